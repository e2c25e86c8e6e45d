#!/bin/sh
. tests/support/e2e.sh

THREE='3 7   32 62  42 68  12 98   95 13  97 25  93 37  79 27  75 19  49 47  67 17'
FIVE='4 9   8 52  6 80  26 42  2 72   51 19  39 11  37 29  81 3  59 5  79 23  53 7  43 33  77 21'

test_the_published_examples() {
    equal "$(echo "$THREE" | ladders)" 3
    echo "$FIVE" >five
    equal "$(ladders five)" 5
    equal "$(ladders - <five)" 5
}

test_a_file_saved_as_utf16() {
    printf '\377\3761\0 \0000\0\r\0\n\0002\0 \0009\0009\0' >board
    equal "$(ladders board)" 2
}

test_six_snakes_in_a_row_cannot_be_passed() {
    echo '0 6  8 2  9 2  10 2  11 2  12 2  13 2' >board
    run 0 ladders --path board
    equal "$(cat out)" -1
    equal "$(ladders board --faces=7)" 15
}

test_the_path_may_need_a_snake() {
    echo '2 1  2 60  40 100  61 39' >board
    equal "$(ladders --path board)" '3
Throw 1: 1 -> 2, ladder to 60
Throw 1: 60 -> 61, snake to 39
Throw 1: 39 -> 40, ladder to 100'
    equal "$(echo 0 0 | ladders --path --squares=4 --lang=ko)" '1
주사위 3: 1 -> 4'
}

test_other_boards_and_dice() {
    echo 0 0 >board
    equal "$(ladders board)" 17
    equal "$(ladders board --squares=1)" 0
    equal "$(ladders board --squares=30 --faces=1)" 29
    equal "$(ladders board --squares=1000000 --faces=400000)" 3
}

test_all_faults_are_reported_in_order() {
    printf '2 2\n5 9\n9 x\n5 200\n' >board
    run 1 ladders board
    equal "$(cat out)" ''
    equal "$(cut -d' ' -f1-2 err)" 'board:1:1: error:
board:2:3: error:
board:3:3: error:
board:4:1: error:
board:4:3: error:'
    run 1 ladders --lang=ko <board
    has err '<stdin>:4:3: 오류: 200번 칸'
}

test_a_flood_of_faults_is_cut_short() {
    yes x | head -n 1500 >board
    run 1 ladders board
    has err '500 more faults'
}

test_wrong_usage_and_missing_files() {
    run 2 ladders --faces=0
    run 2 ladders --squares=10000001
    has err 'from 1 to 10000000'
    run 2 ladders one two
    run 1 ladders absent
    has err 'cannot read absent'
}

run_tests
