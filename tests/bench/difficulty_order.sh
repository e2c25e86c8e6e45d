#!/bin/sh
# How well the difficulty, and the count of moves, agree with the order of published collections.
set -e
BUILD=${BUILD:-$PWD/build}
ordered=${COLLECTIONS:-}
if [ ! -d "$ordered" ]; then
    echo 'skipped the order of collections: COLLECTIONS names no folder of them'
    exit
fi

# Spearman's rank correlation of each of two columns with the order of the lines.
correlate() {
    awk -v name="$1" '{ value[1, NR] = $1; value[2, NR] = $2 } END {
        printf "%-34s %6d", name, NR
        for (column = 1; column <= 2; column++) {
            both = spread = order = 0
            for (i = 1; i <= NR; i++) {
                rank = 0
                for (k = 1; k <= NR; k++)
                    rank += (value[column, k] < value[column, i]) - (value[column, k] > value[column, i])
                place = 2 * i - NR - 1
                both += rank * place; spread += rank * rank; order += place * place
            }
            printf " %10.2f", both / sqrt(spread * order)
        }
        print ""
    }'
}

for group in "$ordered"/*/; do
    printf '\n%-34s %6s %10s %10s\n' "$(basename "$group")" levels difficulty moves
    for file in "$group"*.xsb; do
        "$BUILD/tests/bench/difficulty" --order "$file" | correlate "$(basename "$file" .xsb)"
    done | awk '{ print; ours += $3; moves += $4 }
        END { printf "%-41s %10.2f %10.2f\n", "mean", ours / NR, moves / NR }'
done
