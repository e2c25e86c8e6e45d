#!/bin/sh
# mapkit analyze. Its findings are checked against brute force in tests/unit/test_findings.c.
. tests/support/e2e.sh

write_levels() {
    cat >levels.sok <<'END'
Roundabout

#######
#     #
#@$ . #
#*    #
#######

Solution
RurrdLulldRR

Cornered

#####
#$@.#
#####

Roundabout, mirrored

#######
#  @  #
# . $ #
#    *#
#######
END
}

# field LEVEL NAME: from the JSON in out, which has one level a line.
field() {
    sed -n "/\"number\": $1,/s/.*\"$2\": \([^\"]*\), \".*/\1/p" out
}

test_the_report_marks_findings_on_the_board() {
    write_levels
    run 0 mapkit analyze --levels=1 levels.sok
    equal "$(cat out)" "Stage 1 (Roundabout)
#######
#~~~~~#
#@\$ .~#
#!~~~~#
#######
Solvable. Pushes: 2 (the fewest). Moves: 2.
Difficulty: 3 (parts 1, interleaving 0; the hardest part has boxes 1, returns 0, pushes 2)
Spare squares (~): 10
Idle boxes (!): 1
There is a shortcut: the stage's own solution is longer. Pushes: 4. Moves: 12.

Stages: 1. Solvable: 1. Unsolvable: 0. Unknown: 0. Duplicates: 0."
    run 0 mapkit analyze --lang=ko -o report levels.sok
    equal "$(cat out)" ''
    has report '풀 수 없습니다.'
    has report '1번 스테이지와 같습니다.'
}

test_json_has_every_finding() {
    write_levels
    run 0 mapkit analyze --json levels.sok
    has out '{"number": 2, "title": "Cornered", "verdict": "unsolvable", "pushes": null, "moves": null, "optimal": false, "difficulty": null, "spare_squares": null, "idle_boxes": null, "duplicate_of": null, "shortcut": null}'
    has out '"shortcut": {"own_pushes": 4, "own_moves": 12}'
    equal "$(field 1 pushes) $(field 1 moves) $(field 1 optimal) $(field 1 idle_boxes)" '2 2 true [[4, 2]]'
    equal "$(field 3 duplicate_of) $(field 3 difficulty)" "1 $(field 1 difficulty)"
    equal "$(field 3 spare_squares)" '[[2, 2], [2, 3], [3, 2], [4, 2], [4, 3], [4, 4], [4, 5]]'
}

test_what_time_did_not_allow_is_unknown() {
    need_shared
    run 0 mapkit analyze --json --time=0.001 --levels=29 "$SHARED/bench/sets/XSokoban_90.xsb"
    has out '"verdict": "unknown", "pushes": null, "moves": null, "optimal": false, "difficulty": null, "spare_squares": null'
    run 0 mapkit analyze --time=0.001 --levels=29 "$SHARED/bench/sets/XSokoban_90.xsb"
    has out 'A longer --time'
}

test_it_opens_packs_and_refuses_wrong_usage() {
    write_levels
    mapenc --keygen key 2>err
    mapenc --quiet --key=key levels.sok pack 2>err
    run 1 mapkit analyze pack
    run 0 mapkit analyze --key=key pack
    has out 'Stages: 3. Solvable: 2. Unsolvable: 1. Unknown: 0. Duplicates: 1.'
    run 2 mapkit analyze --time=soon levels.sok
    run 1 mapkit analyze --levels=4 levels.sok
}

run_tests
