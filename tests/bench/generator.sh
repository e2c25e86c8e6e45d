#!/bin/sh
# How long mapgen takes, and how its levels and the campaign compare with Microban.
set -eu
PATH=$BUILD/bin:$BUILD/tests/bench:$PATH
microban=../shared/bench/sets/Microban_155.xsb
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# median COLUMN FILE, leaving out the zeros, which stand for what is not known.
median() {
    cut -d' ' -f"$1" "$2" | grep -vx 0 | sort -n |
        awk '{ values[NR] = $1 } END { print values[int((NR + 1) / 2)] }'
}

# row NAME, from the lines of `difficulty` on standard input.
row() {
    cat >"$folder/row"
    printf '%-22s %6d' "$1" "$(wc -l <"$folder/row")"
    for column in 1 2 3 4; do
        printf ' %8d' "$(median $column "$folder/row")"
    done
    awk '$2 { sum += $2; proved++ } END { printf " %8.1f %6d\n", sum / proved, proved }' "$folder/row"
}

timed() {
    start=$(date +%s%N)
    mapgen --quiet --count=10 "$@" "$folder/new"
    echo "mapgen --count=10 $*: $((($(date +%s%N) - start) / 1000000)) ms"
}

echo '== generator'
timed --seed=1 --threads=1
for seed in 1 2 3; do
    timed --seed=$seed
    difficulty "$folder/new" >>"$folder/generated"
done

echo
printf '%-22s %6s %8s %8s %8s %8s %8s %6s\n' \
    '' '' median fewest effort: effort: mean '' \
    '' levels boxes pushes any fewest pushes proved
row 'mapgen, seeds 1-3' <"$folder/generated"
difficulty maps/campaign.txt >"$folder/campaign"
for first in $(seq 1 12 "$(wc -l <"$folder/campaign")"); do
    sed -n "$first,+11p" "$folder/campaign" | row "campaign $first-$((first + 11))"
done
row 'campaign' <"$folder/campaign"
tail -n 10 "$folder/campaign" | row 'campaign, last ten'
tail -n 10 "$folder/campaign" | awk '
    { for (i = 1; i <= NF; i++) if (NR == 1 || $i < least[i]) least[i] = $i }
    END { printf "%-29s %8d %8d %8d %8d\n", "  the least of them", least[1], least[2], least[3], least[4] }'
if [ -f $microban ]; then
    difficulty $microban | row Microban
else
    echo "Microban skipped: $microban is absent"
fi
