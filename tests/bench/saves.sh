#!/bin/sh
# Whether saves and the library stay quick as a player's history grows.
set -e
BUILD=${BUILD:-$PWD/build}
PATH=$BUILD/bin:$BUILD/tests/bench:$BUILD/tests/helpers:$PATH
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
export HOME LC_ALL=C.UTF-8 TERM=xterm-256color XDG_DATA_DIRS=/nonexistent
unset XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME
cd "$HOME"
saves=.local/share/sokoban

# levels FIRST COUNT [PER_FILE FOLDER]: levels that all differ, each with its solution.
levels() {
    awk -v first="$1" -v count="$2" -v each="${3:-0}" -v folder="$4" 'BEGIN {
        for (n = 0; n < 50; n++) detour = detour "ud"
        for (n = first; n < first + count; n++) {
            row = ""
            for (bit = 0; bit < 19; bit++) row = row (int(n / 2 ^ bit) % 2 ? "#" : " ")
            wall = "#####################"
            text = wall "\n# " substr(wall, 3) "\n#@$.                #\n#" row "#\n" wall "\n\nSolution\n" detour "R\n"
            if (!each) { print text; continue }
            file = folder "/set" int(n / each) ".sok"
            print text >file
            if (n % each == each - 1) close(file)
        }
    }'
}

# measure WHAT TIMER-ARGUMENT...
measure() {
    printf '%-56s' "$1"
    shift
    play_timer 100 30 "$@"
}

printf '%-56s%8s %8s %8s\n' 'Saves and the library (in ms)' median slowest bytes
for moves in 10 1000000; do
    levels 0 1 >one.sok
    echo ":lurd $((moves / 2))(du)" | on_terminal sokoban --ui=plain --new one.sok >/dev/null
    measure "a step after $moves moves" key sw s w sokoban one.sok
done

levels 0 2000 >growing.sok
for revision in $(seq 311); do
    levels $((2000 + revision)) 1 >>growing.sok
    [ "$revision" != 1 ] || echo s | on_terminal sokoban --ui=plain growing.sok >/dev/null
    run_timer on_terminal sokoban --ui=plain growing.sok >>starts
done
for first in 2 301; do
    sed -n "$first,+10s/ .*//p" starts | sort -n | awk -v before=$((first - 1)) '{ time[NR] = $1 } END {
        printf "%-56s%8.2f %8.2f\n", "start and quit a changed pack; old revisions: " before, time[6], time[NR] }'
done
sokoban --backup=- 2>/dev/null | grep -c ' revision ' | grep -q '^3..$'

# history SCALE: so many times 40,000 records and 2,000 earlier runs, each of which made a move.
history() {
    rm -rf $saves .cache
    mkdir -p $saves/levels
    levels 0 $((40000 * $1)) 40 $saves/levels
    sokoban --import=$saves/levels >/dev/null
    rm -r $saves/imported
    earlier_runs $saves one.sok $((2000 * $1))
    [ "$(sokoban --backup=- 2>/dev/null | grep -c ' solution ')" = $((40000 * $1)) ]
    echo o | sokoban >/dev/null
}

for scale in 1 10; do
    history $scale
    echo "with $((40000 * scale)) records in $((1000 * scale)) collections, and $((2000 * scale)) earlier runs:"
    measure '  the first frame' start sokoban one.sok
    measure '  a step' key sw s w sokoban one.sok
    measure '  opening the library' until '' o '40 of 40' sokoban one.sok
done
history 1
export XDG_CACHE_HOME=/dev/null
measure 'a key during the first scan of 1,000 collections' until o o 'archive:' sokoban one.sok
