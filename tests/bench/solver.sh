#!/bin/sh
# The solver on standard collections: one thread, and one process a level.
#   FESTIVAL=PATH, YASS=PATH   also run that peer, on each level in turn with ours
#   SETS='XSokoban_90 ...'     the sets of ../shared/bench/sets to run
#   LEVEL_SECONDS=10           the limit for each level
#   RESULTS=FOLDER             keep a table of the levels for each set and solver
set -e
BUILD=${BUILD:-$PWD/build}
sets=$PWD/../shared/bench/sets
if [ ! -d "$sets" ]; then
    echo 'skipped the solver: ../shared is absent'
    exit
fi
seconds=${LEVEL_SECONDS:-10}
solvers="mapsolve${FESTIVAL:+ festival}${YASS:+ yass}"
FESTIVAL=${FESTIVAL:+$(realpath "$FESTIVAL")}
YASS=${YASS:+$(realpath "$YASS")}
RESULTS=${RESULTS:+$(mkdir -p "$RESULTS" && realpath "$RESULTS")}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export PATH="$BUILD/bin:$BUILD/tests/bench:$PATH"

# timed COMMAND...: prints its milliseconds and KiB, and leaves what it printed in the file out.
timed() {
    run_timer sh -c '"$@" >out 2>&1; :' sh "$@"
}

# Prints the levels solved and their pushes, from mapsolve's lines or a peer's file of solutions.
tally() {
    if [ "$1" = mapsolve ]; then
        awk -F '\t' '$2 == "solved" { n++; pushes += $4 } END { print n + 0, pushes + 0 }' out
    else
        cat ./*.sok 2>/dev/null | tr -d '\r' | awk '/^Solution( |\/|$)/ { n++ }
            /^[lurdLURD]+$/ { pushes += gsub(/[LURD]/, "") } END { print n + 0, pushes + 0 }'
    fi
}

# attempt SOLVER FIRST LAST SECONDS: prints milliseconds, KiB, levels solved and pushes.
attempt() {
    rm -f ./*.sok
    case $1 in
    mapsolve) cost=$(timed mapsolve --threads=1 --time="$seconds" --level="$2-$3" set.xsb) ;;
    yass) cost=$(timed timeout "$4" "$YASS" set.xsb -level "$2" - "$3" -prompt no) ;;
    # Festival gives up early when told of a short limit, so it is stopped from outside.
    festival) cost=$(timed timeout "$4" "$FESTIVAL" set.xsb -from "$2" -to "$3" -time 600 \
        -cores 1 -out_dir . -out_file festival.sok) ;;
    esac
    echo "$cost $(tally "$1")"
}

# Each solver's totals; for a peer, also ours over its on the levels that both solved.
summarise() {
    paste mapsolve.levels "$2.levels" | awk -v set="$1" -v solver="$2" '
        { solved += $9; peak = $8 > peak ? $8 : peak }
        $9 { ms += $7; pushes += $10 }
        $4 && $9 { our_ms += $2; their_ms += $7; our_pushes += $5; their_pushes += $10 }
        END {
            printf "%-22s %-9s %3d of %3d %9.2f %8d %9.1f", set, solver, solved, NR, ms / 1000,
                pushes, peak / 1024
            if (solver != "mapsolve" && their_ms)
                printf " %10.3f %12.3f", our_ms / their_ms, our_pushes / their_pushes
            print ""
        }'
}

run_set() {
    count=$(mapenc --info --json set.xsb | grep -c '"number"')
    rm -f ./*.levels
    for level in $(seq "$count"); do
        for solver in $solvers; do
            echo "$level $(attempt "$solver" "$level" "$level" "$seconds")" >>"$solver.levels"
        done
    done
    for solver in $solvers; do
        summarise "$1" "$solver"
        [ -z "$RESULTS" ] || cp "$solver.levels" "$RESULTS/$1.$solver"
    done
}

# Here start-up costs are paid once. Festival is left out: it takes far longer than YASS.
run_microban_whole() {
    for solver in mapsolve ${YASS:+yass}; do
        echo "$solver $(attempt "$solver" 1 155 600)"
    done | awk 'NR == 1 { ms = $2; pushes = $5 } {
        printf "%-22s %-9s %3d of 155 %9.2f %8d %9.1f", "Microban, one process", $1, $4, $2 / 1000,
            $5, $3 / 1024
        if (NR > 1 && $5)
            printf " %10.3f %12.3f", ms / $2, pushes / $5
        print ""
    }'
}

echo "Solver ($seconds s a level; seconds and pushes are of the levels solved; ratios are ours to the peer's)"
printf '%-22s %-9s %10s %9s %8s %9s %10s %12s\n' set solver solved seconds pushes 'peak MiB' \
    'time ratio' 'pushes ratio'
for set in ${SETS:-Microban_155 XSokoban_90 Sasquatch_50 Sasquatch_II_50}; do
    cat "$sets/$set.xsb" >set.xsb
    if [ "$set" = Microban_155 ]; then run_microban_whole; else run_set "$set"; fi
done

printf '%-32s %12s %12s %12s\n' 'Deadlock warnings (mean, in us)' 'at the start' preparing 'after a push'
for file in "$sets/Microban_155.xsb" "$sets/XSokoban_90.xsb" \
    "$sets/../../levels/collections/aeternus_200x200.xsb"; do
    printf '%-32s %s\n' "$(basename "$file" .xsb)" "$(deadlock_timer "$file")"
done
