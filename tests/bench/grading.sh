#!/bin/sh
# How mapkit grade grows with the submissions, and mapkit replay with the attempts.
set -eu
PATH=$BUILD/bin:$BUILD/tests/bench:$BUILD/tests/helpers:$PATH
campaign=$PWD/maps/campaign.txt
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
export XDG_DATA_HOME="$folder/data"

mapenc --quiet --keygen key
mapkit pick --levels=23-72 "$campaign" | mapsolve --quiet -o solved.sok - >table
mapenc --quiet --key=key --strip-solutions solved.sok pack
sokoban --import=solved.sok >/dev/null
sokoban --key=key --export=export pack 2>/dev/null

# Each pupil takes back the first step some number of times, where that is a walk.
make_class() {
    rm -rf class && mkdir class
    awk -v count="$1" '/^level/ { lines[++levels] = $0 } END {
        split("l r u d", ways); split("r l d u", backs)
        for (i = 1; i <= 4; i++) waste[ways[i]] = ways[i] backs[i]
        for (pupil = 1; pupil <= count; pupil++) {
            file = "class/" pupil ".txt"
            print "sokoban-submission 1\n+player Pupil " pupil >file
            for (level = 1; level <= levels; level++) {
                split(lines[level], word)
                for (i = int(rand() * 8); i > 0; i--) word[5] = waste[substr(word[5], 1, 1)] word[5]
                print "level", word[2], word[3], word[4], word[5] >file
            }
            print "end" >file
            close(file)
        }
    }' export
}

# row WHAT COMMAND...
row() {
    what=$1
    shift
    for _ in 1 2 3; do run_timer "$@"; done | sort -n | sed -n 2p |
        awk -v what="$what" '{ printf "%-46s %7.0f ms %6.0f MiB\n", what, $1, $2 / 1024 }'
}

awk '{ moves += $5 } END { print "== 50 levels, with " int(moves / NR) " moves a solution (median of 3 runs)" }' table
for count in 1000 10000; do
    make_class $count
    for form in json csv html; do
        row "grade --$form, $count submissions" mapkit grade --key=key --$form pack class
    done
done
# Half of the attempts stop halfway, and so are checked for a deadlock.
for count in 100000 1000000; do
    awk -v count=$count '{ moves[NR] = $6 } END { for (i = 0; i < count; i++) {
        all = moves[i % NR + 1]
        print i % NR + 1, int(i / NR) % 2 ? substr(all, 1, length(all) / 2) : all } }' table >attempts
    row "replay --json, $count attempts" sh -c 'mapkit replay --json --key=key pack attempts 2>&1; [ $? = 1 ]'
done
