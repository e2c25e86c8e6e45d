#!/bin/sh
# The options and the manners that the tools share.
. tests/support/e2e.sh

MAP=$ROOT/maps/map.txt

numbers() {
    sed -n 's/.*"number": \([0-9]*\).*/\1/p' | tr '\n' ' '
}

test_both_spellings_choose_levels_in_every_tool() {
    for tool in 'mapsolve --json' 'mapkit analyze --json' 'mapenc --info --json'; do
        equal "$($tool --level=2 --levels 1 --threads=1 --quiet "$MAP" | numbers)" '2 1 '
        # shellcheck disable=SC2086 # a command and its option
        run 1 $tool --levels=6 "$MAP"
        has err 'there is no stage 6; the last is 5'
        # shellcheck disable=SC2086
        run 2 $tool --threads=0 "$MAP"
    done
}

test_only_the_chosen_levels_are_verified_and_sealed() {
    printf '####\n#@.#\n# $#\n####\n' >lost.xsb
    mapenc --verify --levels=3,2 -o pack lost.xsb "$MAP"
    equal "$(mapenc --info pack | grep ^Stage | tr '\n' ' ')" 'Stage 2 Stage 1 '
}

test_every_tool_takes_an_output() {
    mapgen --quiet --seed=1 --count=1 --effort=1 -o new.xsb
    mapgen --quiet --seed=1 --count=1 --effort=1 --format=xsb - | cmp - new.xsb
    run 2 mapgen -o one.xsb two.xsb
    mapenc --format=sok -o new.sok new.xsb
    mapenc --info -o report new.sok
    has report 'Balls: 4'
    run 1 mapenc -o new.xsb new.sok
    has err 'is not a pack'
    run 2 mapenc --check -o report new.sok
}

test_mapsolve_numbers_several_inputs_as_one_list() {
    cp "$MAP" copy.txt
    equal "$(mapsolve --levels=5-6 -o both.sok "$MAP" copy.txt | cut -f 1,2 | tr '\t\n' '  ')" '5 solved 6 solved '
    run 2 mapsolve -o copy.txt "$MAP" copy.txt
    cmp "$MAP" copy.txt
}

test_a_lost_public_key_is_printed_again() {
    for kind in sign player; do
        mapenc --quiet --keygen-$kind $kind
        mapenc --public-key $kind | cmp - $kind.pub
    done
    mapenc --quiet --keygen secret
    for file in secret sign.pub "$MAP"; do
        run 1 mapenc --public-key "$file"
        has err 'only those have a public key'
    done
    run 1 mapenc --public-key --force -o sign sign
    has sign SOKOBAN-SIGNING-KEY
}

test_pick_strips_solutions_and_keeps_pars() {
    printf '#####\n#@$.#\n#####\nSolution: R\n' | mapkit pick --strip-solutions - >out
    lacks out Solution
    has out 'Par: 1 move, 1 push'
}

test_a_picture_gives_a_moved_level_one_number() {
    mapkit pick --levels=2,1 "$MAP" | mapkit draw --html - >out
    has out '<b>Stage 1</b>'
    lacks out '. Stage'
}

test_a_long_run_shows_progress_unless_it_is_quiet() {
    for command in analyze 'pick --sort=difficulty'; do
        # shellcheck disable=SC2086 # a command and its option
        run 0 on_terminal sh -c "mapkit $command --force -o result '$MAP' 2>&0"
        has out 'Stages done: 5 of 5'
        run 0 on_terminal sh -c "mapkit $command --quiet --force -o result '$MAP' 2>&0"
        lacks out 'Stages done'
    done
}

# An easy level, and then a hall of 81 boxes that takes the solver far longer than the test waits.
easy_and_hard() {
    printf '#####\n#@$.#\n#####\n\n'
    awk 'BEGIN { srand(3); for (row = 0; row < 22; row++) { line = ""
        for (column = 0; column < 22; column++) {
            edge = row % 21 == 0 || column % 21 == 0
            inner = row > 1 && row < 20 && column > 1 && column < 20
            line = line (edge ? "#" : row + column == 2 ? "@" : !inner || (row + column) % 2 ? " " : row < 11 ? "$" : ".")
        }
        print line } }'
}

# Whether the process has a handler for SIGTERM, which is bit 14 of this mask.
catches_signals() {
    grep -q '^SigCgt:.*[4567cdef]...$' "/proc/$1/status"
}

test_an_interrupted_run_keeps_what_is_done() {
    easy_and_hard >levels.xsb
    mkfifo pipe
    mapkit analyze --json --time=1000 --threads=1 levels.xsb >pipe 2>err &
    { read -r _ && kill $! && cat; } <pipe >out
    wait $! && fail 'the status is 0'
    has out '"number": 1'
    has out '], "interrupted": true}'
    has err 'interrupted with'
    for command in 'draw --solution --time=1000 --html' 'pick --sort=difficulty'; do
        # shellcheck disable=SC2086 # a command and its options
        mapkit $command --force -o result levels.xsb 2>err &
        eventually catches_signals $!
        kill $!
        wait $! && fail 'the status is 0'
        has result '#@$.#'
        has err 'interrupted with'
    done
}

run_tests
