#!/bin/sh
# mapkit grade.
. tests/support/e2e.sh
. tests/support/grading.sh

make_pack() {
    { board "$ONE" && board "$TWO"; } >levels.xsb
    mapenc --quiet levels.xsb pack
    one=$(identity_of "$ONE")
}

test_the_ranking_is_by_levels_and_then_by_moves() {
    make_pack
    { board "$ONE" 'Solution: duRR' && board "$TWO" 'Solution: D'; } >ann.sok
    submit bob.txt "level 1 $one unaided dududuRR" "level 1 $one helped rr"
    submit cat.txt "level 1 $one unaided DURRlll"
    board "$ONE" 'Solution: duRR' >dan.sok
    board "$ONE" >eve.sok
    run 0 mapkit grade pack eve.sok dan.sok cat.txt bob.txt ann.sok
    equal "$(cat out)" '  1. ann: solved 2 of 2, moves 5, pushes 3
  2. bob: solved 1 of 2, moves 2, pushes 2
     Stage 1: helped
     stages not solved: 2
  3. cat: solved 1 of 2, moves 4, pushes 2
     stages not solved: 2
  3. dan: solved 1 of 2, moves 4, pushes 2
     stages not solved: 2
  5. eve: solved 0 of 2, moves 0, pushes 0'
    run 0 mapkit grade --json pack cat.txt ann.sok
    has out '{"rank": 2, "name": "cat", "file": "cat.txt", "solved": 1, "moves": 4, "pushes": 2,'
    has out '{"number": 1, "moves": 4, "pushes": 2, "helped": false, "same_as_author": false,'
    has out '"identical": false, "same_as": []}'
}

test_nothing_is_believed() {
    make_pack
    submit short.txt "level 1 $one unaided R" "level 2 $one unaided D" "level 1 $one unaided uRR"
    board '######|#@$. #|#    #|######' 'Solution: R' >easier.sok
    board "$ONE" 'Solution: R' 'Par: 1 moves, 1 pushes' >boast.sok
    run 0 mapkit grade pack short.txt easier.sok boast.sok
    equal "$(grep -c 'solved 0 of 2' out)" 3
    has out 'do not clear their level: 3'
    has out 'is not in this pack: 1'
    run 0 mapkit grade --json pack boast.sok
    has out '"wrong": 1, "foreign": 0, "wrong_levels": [1]'
}

test_a_solution_finds_its_level_however_it_has_moved() {
    make_pack
    { board "$ONE" 'Solution: RR' && board "$TWO" 'Solution: D'; } |
        mapkit pick --levels=2,1 --turn=90 --mirror -o turned.sok -
    submit ann.txt "level 1 $one unaided RR"
    { board "$TWO" && board "$ONE" 'Solution: RR'; } | mapenc --quiet - reordered
    board '######|#@$ .#|##   #|######' | mapenc --quiet - mended
    run 0 mapkit grade reordered turned.sok ann.txt
    has out 'turned: solved 2 of 2, moves 3'
    has out 'ann: solved 1 of 2, moves 2'
    run 0 mapkit grade mended ann.txt
    has out 'ann: solved 1 of 1'
    mapkit pick --turn=90 levels.xsb | mapenc --quiet - upright
    run 0 mapkit grade upright ann.txt
    has out 'ann: solved 1 of 2'
}

test_a_damaged_submission_is_named_and_stops_nobody() {
    make_pack
    mkdir a b
    submit a/mine.txt "level 1 $one unaided du" RR '+ a later line'
    { echo 'Dear host,' && sed 's/$/\r/' a/mine.txt; } | iconv -t UTF-16 >b/mine.txt
    sed "s/ /$(printf '\302\240')/g" a/mine.txt | tr '\n' '\r' >pasted.txt
    run 0 mapkit grade pack pasted.txt
    has out 'solved 1 of 2'
    sed '$d' a/mine.txt >cut.txt
    sed 's/unaided/un aided/' a/mine.txt >typo.txt
    sed '1s/1/2/' a/mine.txt >newer.txt
    run 1 mapkit grade --json pack cut.txt a/mine.txt typo.txt newer.txt absent pack b/mine.txt
    has out '"name": "a/mine.txt", "file": "a/mine.txt", "solved": 1, "moves": 4'
    has out '"name": "b/mine.txt", "file": "b/mine.txt", "solved": 1, "moves": 4'
    has out '{"file": "cut.txt", "error": "cut.txt: the submission is truncated'
    has err 'typo.txt: the submission is damaged at line 2'
    has err 'needs a newer version'
    has err 'could not be graded: 5 of 7'
    run 2 mapkit grade pack
    run 1 mapkit grade a/mine.txt pack
    has err "this is a player's submission"
}

test_the_report_says_why_a_submission_was_not_graded() {
    make_pack
    : >empty.txt
    run 1 mapkit grade --json pack empty.txt pack
    has out '"error": "empty.txt: no level found"'
    has out '"error": "pack is a pack; a submission is made by sokoban --export'
}

test_a_submission_may_be_a_folder_or_an_archive() {
    make_pack
    mkdir ann
    board "$ONE" 'Solution: RR' >ann/1.sok
    board "$TWO" 'Solution: D' >ann/2.sok
    run 0 mapkit grade pack ann/
    has out 'ann: solved 2 of 2'
    need_archives
    tar -czf bob.tgz ann
    run 0 mapkit grade pack bob.tgz
    has out 'bob: solved 2 of 2'
}

test_a_solution_finds_a_level_that_was_mended_and_moved() {
    make_pack
    submit ann.txt "level 1 $one unaided RR"
    board "$ONE" 'Solution: RR' >bob.sok
    submit cat.txt '+pack other' "level 1 $one unaided RR"
    { board '#####|#@$.#|#####' && board '######|#@$ .#|##   #|######'; } |
        mapenc --quiet --name=week - mended
    run 0 mapkit grade mended ann.txt bob.sok cat.txt
    equal "$(grep -c 'solved 1 of 2, moves 2' out)" 2
    has out 'cat.txt is of another pack: other'
    board '######|#.$ @#|# #  #|######' | mapenc --quiet - changed
    run 0 mapkit grade changed ann.txt
    has out "not in this pack: 1 (stages of the player's edition: 1)"
}

test_only_the_chosen_levels_are_graded() {
    make_pack
    { board "$ONE" 'Solution: RR' && board "$TWO" 'Solution: D'; } >ann.sok
    run 0 mapkit grade --levels=2 --csv pack ann.sok
    equal "$(tr -d '\r' <out)" 'name,rank,solved,moves,pushes,helped,identical,late,edition,time,2
"ann",1,1,1,1,0,0,0,,,1'
}

# ---- Copies ----

# solves NAME MOVES...
solves() {
    name=$1
    shift
    mkdir -p class
    for moves; do printf 'Solution: %s\n' "$moves"; done | { board "$ROOM" | sed '$d' && cat; } >"class/$name.sok"
}

test_a_copy_is_found_by_its_pushes() {
    board "$ROOM" >pack
    solves ann $ACROSS
    solves bob du$ACROSS
    solves cat "rrdRurrdLulld${ACROSS#rrd}"
    solves dan $DOWN
    run 0 mapkit grade pack class
    has out 'Stage 1: identical to bob, cat'
    equal "$(grep -c identical out)" 3
    board "$ROOM" "Solution: rl$DOWN" >pack
    run 0 mapkit grade pack class/dan.sok
    has out "Stage 1: the same pushes as the pack's own solution"
}

test_a_copy_of_a_solution_that_was_later_bettered_is_found() {
    board "$ROOM" >pack
    solves ann $DOWN dudu$ACROSS
    solves bob $ACROSS
    run 0 mapkit grade pack class
    has out 'Stage 1: identical to ann'
}

test_a_level_without_a_choice_flags_nobody() {
    {
        board '#################|#@$            .#|#               #|#################' 'Solution: 13R'
        board '###########|#.  $@$  .#|###########' 'Solution: LLLrrrRRR'
    } >pack
    mkdir class
    for name in ann bob; do cp pack class/$name.sok; done
    run 0 mapkit grade pack class
    equal "$(ranked)$(wc -l <out)" 'ann 2|bob 2|2'
}

test_the_pushes_that_much_of_a_class_finds_flag_nobody() {
    board "$ROOM" >pack
    walk=''
    for name in a b c d e f g h i j; do solves $name "${walk:=du}$ACROSS" && walk=du$walk; done
    run 0 mapkit grade pack class
    lacks out identical
    for name in a b c d e f g h i j; do solves $name $ACROSS; done
    run 0 mapkit grade pack class
    has out 'identical to b, c, d, e, f, ...'
}

test_where_many_meet_by_chance_only_those_who_match_throughout_are_flagged() {
    wider='#########|#@      #|# $ $   #|#       #|#    .. #|#########'
    third=rrrDDldRRulllluRRRurDD
    { board "$ROOM" && board "$wider"; } >pack
    mkdir class
    while read -r name one two; do
        { board "$ROOM" "Solution: $one" && board "$wider" "Solution: $two"; } >"class/$name.sok"
    done <<END
ann $ACROSS $ACROSS
bob du$ACROSS du$ACROSS
cat $DOWN $DOWN
dan $DOWN $third
eve $third $DOWN
fay $third $third
END
    run 0 mapkit grade pack class
    equal "$(grep -c 'solved 2 of 2' out)" 6
    equal "$(sed -n 's/.*identical to //p' out | tr '\n' ' ')" 'bob bob ann ann '
}

run_tests
