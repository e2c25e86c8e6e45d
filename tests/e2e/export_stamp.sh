#!/bin/sh
# The name, the edition and the time in an export.
. tests/support/e2e.sh

# solved MAPENC_OPTION...: a pack whose one level is solved.
solved() {
    printf '%s\n' 'Player: @' 'Export-Player: the teacher' '' '; 1' '######' '#@$ .#' '######' >levels.xsb
    mapenc --quiet --name='week 3' --edition=2 "$@" levels.xsb pack
    sokoban --import=RR --level=1 "$@" pack >/dev/null
}

test_a_submission_tells_who_made_it_and_when() {
    mapenc --quiet --keygen key
    solved --key=key
    run 0 sokoban --key=key --export=mine.txt --player=' 김 민수 ' pack
    equal "$(sed -n 1,4p mine.txt | tr '\n' '|')" 'sokoban-submission 1|+player 김 민수|+pack week 3|+edition 2|'
    grep -qx '+time 2[0-9-]\{9\}T[0-9:]\{8\}Z' mine.txt
    XDG_DATA_HOME=$PWD/other run 0 sokoban --key=key --import=mine.txt pack
}

test_an_export_with_boards_tells_the_same() {
    solved
    run 0 sokoban --export=mine.sok --player='#1 Ann' pack
    has mine.sok 'Export-Player: #1 Ann'
    has mine.sok 'Export-Edition: 2'
    has mine.sok 'Export-Time: 2'
    has mine.sok 'Player: @'
    lacks mine.sok teacher
    run 0 sokoban --export=- levels.xsb
    lacks out Export-
}

exports_at_another_time() {
    sokoban --export=mine.sok --player=Ann pack && ! grep -qF "$1" mine.sok
}

test_only_another_players_export_is_kept_as_a_backup() {
    solved
    sokoban --export=mine.sok --player=Ann pack
    eventually exports_at_another_time "$(grep Export-Time mine.sok)"
    equal "$(echo mine*)" mine.sok
    sokoban --export=mine.sok --player=Bob pack
    has 'mine.sok.~1~' 'Export-Player: Ann'
}

test_a_name_is_one_printable_line() {
    solved
    for name in '' '  ' "$(printf 'Ann\nend')" "$(printf 'Ann\033[2J')" "$(printf 'Jos\351')" \
        "$(printf '%0201d' 0)"; do
        run 2 sokoban --export=mine.sok --player="$name" pack
        has err "a player's name is one line"
    done
    run 2 sokoban --player=Ann pack
    has err '--player goes with --export'
}

test_the_frozen_exports_are_read() {
    frozen=$ROOT/tests/frozen
    run 0 mapkit grade --key="$frozen/packs2/ann.key" "$frozen/packs2/contest.txt" \
        "$frozen/exports2/submission.txt"
    has out '1. 김민수 Ann: solved 1 of 2'
    run 0 mapkit grade "$frozen/packs2/named.txt" "$frozen/exports2/named.sok"
    has out '1. 김민수 Ann: solved 1 of 2'
}

run_tests
