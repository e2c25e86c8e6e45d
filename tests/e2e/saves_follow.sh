#!/bin/sh
# No progress is lost by a slip of the hand, or when a pack changes.
. tests/support/e2e.sh
. tests/support/play.sh

WIDE='########|#      #|# @$  .#|#      #|########'
TALL='###|#@#|#$#|# #|#.#|###'
SHORT='#####|#@$.#|#####'
LONG='#######|#@$  .#|#######'
LONGER='########|#@$   .#|########'
LEFT='######|#. $@#|######'

# file NAME BOARD...: writes a plain level file, and makes that the pack.
file() {
    pack=$PWD/$1
    shift
    printf '%s\n\n' "$@" | tr '|' '\n' >"$pack"
}

test_undo_takes_a_load_back() {
    levels "$WIDE" "$TALL"
    play S wdd L u
    has out 'before the load, at turn 3'
    equal "$(last_board)" '########|#   P  #|#  o  O#|#      #|########'
    play d S dw L s u u u
    equal "$(last_board)" '########|#      #|#   PoO#|#      #|########'
}

test_undo_takes_back_each_of_several_loads() {
    levels "$WIDE" "$TALL"
    play S ddw L w L w uuuu
    equal "$(last_board)" '########|#   P  #|#    oO#|#      #|########'
}

test_undo_takes_a_load_back_to_another_stage_after_a_quit() {
    levels "$WIDE" "$TALL"
    play_live S d n s L
    play_live u s d
    has out 'Stage 2 cleared'
    has out 'Turns: 2'
    equal "$(last_board)" '########|#      #|#   PoO#|#      #|########'
}

test_a_replaced_slot_comes_back() {
    levels "$WIDE" "$TALL"
    play dd S
    lacks out ':unsave'
    play n s SSS w S
    has out ':unsave brings that back'
    play :unsave :unsave L d
    has out 'Save slot 1: Stage 1, turns 2'
    has out 'Stage 1 cleared'
    play 2 :unsave
    has out 'it has held nothing else'
}

test_a_play_test_in_between_takes_nothing_over() {
    for name in one.xsb all.xsb; do
        rm -rf .local
        file all.xsb "$SHORT" "$WIDE" "$TALL"
        play_live d dd
        file $name "$TALL"
        play_live s
        lacks out Resumed
        file all.xsb "$SHORT" "$WIDE" "$TALL" "$LONG"
        play_live d
        has out 'New stages: 4.'
        has out 'Stage 2 cleared'
        equal "$(last_board)" '###|#P#|#o#|# #|#O#|###'
    done
}

test_a_play_test_of_half_a_pack_takes_nothing_over() {
    file all.xsb "$LONG" "$LONGER"
    play_live d
    file one.xsb "$LONG"
    play_live dd
    file all.xsb "$LONG" "$LONGER"
    play_live
    lacks out 'has changed'
    has out 'Resumed where you left off, at turn 1'
}

test_going_back_to_an_earlier_file_resumes_the_latest_position() {
    file old.xsb "$SHORT" "$WIDE" "$TALL" "$LEFT"
    play_live ':level 4' a ':level 2' d
    file new.xsb "$LONG" "$SHORT" "$WIDE" "$TALL"
    play_live d
    has out 'New stages: 1.'
    has out 'Stages removed: 1 in all.'
    pack=old.xsb
    play_live d ':level 4' a
    has out 'Stage 2 cleared'
    has out 'Stage 4 cleared'
    play_live q
    lacks out 'has changed'
}

test_a_finished_pack_goes_on_at_its_new_stage_and_ends_again() {
    levels "$SHORT" "$TALL"
    play_live d ss
    has out Congratulations
    levels "$SHORT" "$LEFT" "$TALL"
    play_live aa
    has out 'New stages: 2.'
    lacks out Resumed
    has out 'Stage 2 cleared'
    has out Congratulations
}

test_slots_follow_their_stages() {
    levels "$SHORT" "$WIDE" "$TALL"
    play n dd 1S n s 2S
    levels "$LEFT" "$SHORT" "$WIDE" "$LONG"
    play 2 2L 1 L d 3
    equal "$(grep -c 'Save slot 2: saved on a stage that has since been changed' out)" 3
    has out 'Save slot 1: Stage 3, turns 2'
    has out 'Stage 3 cleared'
    has out 'Save slot 3: empty'
    levels "$LEFT" "$SHORT" "$WIDE" "$LONG" "$TALL"
    play 2L s
    has out 'Stage 5 cleared'
}

test_a_slot_saved_by_a_script_does_not_hide_the_progress() {
    levels "$SHORT" "$WIDE"
    play_live d dd
    levels "$SHORT" "$WIDE" "$TALL"
    play S
    play_live d
    has out 'Stage 2 cleared'
}

test_an_unrelated_file_resumes_nothing() {
    file mine.xsb "$SHORT" "$WIDE"
    play_live d d
    file other.xsb "$LEFT" "$TALL" "$WIDE"
    play_live q
    lacks out Resumed
    lacks out 'has changed'
}

test_a_named_pack_is_followed_from_edition_to_edition() {
    seal_options='--name=course --edition=1 --in-order'
    levels "$SHORT" "$TALL" "$WIDE" "$LEFT"
    play_live d ss d S
    seal_options='--name=course --edition=2 --in-order'
    levels "$LONG" "$LONGER" "$WIDE" '#######|#.  $@#|#######'
    mv "$pack" second.txt
    pack=second.txt
    play_live ':level 4' 1 dd
    has out 'This is edition 2 of course'
    has out 'Changed stages, to be played afresh: 1-2, 4.'
    has out 'Stage 4 is locked: clear stage 3 first.'
    has out 'Save slot 1: Stage 3, turns 1'
    has out 'Stage 3 cleared'
    options='--new --level=4'
    play_live aaa
    has out 'Stage 4 cleared'
}

test_packs_with_different_names_are_different_packs() {
    seal_options='--name=spring'
    levels "$SHORT" "$TALL" "$WIDE"
    play_live d s
    seal_options='--name=autumn'
    levels "$SHORT" "$TALL" "$WIDE" "$LEFT"
    play_live q
    lacks out Resumed
}

test_a_pack_has_one_list_of_boards_however_often_it_changes() {
    set -- "$SHORT" "$WIDE"
    for board in "$TALL" "$LONG" "$LONGER" "$LEFT"; do
        set -- "$@" "$board"
        file levels.xsb "$@"
        play_live n
    done
    has out 'Stage 5'
    run 0 sokoban --backup=-
    equal "$(grep -c ' boards ' out)" 1
}

test_a_step_writes_only_itself() {
    levels "$WIDE"
    mkfifo typed
    on_terminal sokoban --ui=plain "$pack" <typed >out &
    exec 3>typed
    printf ':lurd 50000(ud)\nw\ndd\n:describe\n' >&3
    eventually grep -q 'The player is' out
    cp -R .local kept
    exec 3>&-
    wait $!
    rm -r .local
    mv kept .local
    [ "$(wc -c <"$(progress_files)")" -lt 102000 ] || fail 'a step wrote the whole game'
    # As after a crash in the middle of a later step.
    printf '01234567 99 17' >>"$(progress_files)"
    play_live q
    has out 'at turn 100003'
    lacks out damaged
}

test_redo_takes_an_undone_load_up_again() {
    levels "$WIDE" "$TALL"
    play dd S n s L u u U U
    has out 'Redo: loaded again, at turn 2'
    equal "$(last_board)" '########|#      #|#   PoO#|#      #|########'
    play wdd L u s U
    lacks out 'loaded again'
}

test_undo_takes_a_recalled_snapshot_back() {
    levels "$WIDE" "$TALL"
    play_live d ':snapshot one' dw ':recall one' u
    has out 'before the load, at turn 3'
}

test_a_script_claims_no_record() {
    play a
    lacks out 'New record'
    has out 'Stage 1 cleared'
}

test_new_keeps_the_helped_mark() {
    levels "$WIDE" "$TALL"
    play_live H
    options=--new
    play_live ddd
    has out 'sets no record'
}

test_a_relative_data_folder_is_ignored() {
    export XDG_DATA_HOME=data
    play S
    [ ! -e data ] || fail 'the relative folder was used'
    [ -n "$(progress_files)" ] || fail 'no slot in the default folder'
}

# edition N BOARD...: makes that edition the pack.
edition() {
    number=$1
    shift
    file levels.xsb "$@"
    pack=$PWD/edition$number
    mapenc --quiet --name=week --edition="$number" levels.xsb "$pack"
}

exported() {
    sokoban --export=- "$pack" 2>/dev/null | grep -x '[lurdLURD]*[LURD]' | tr '\n' ' '
}

test_a_solution_follows_a_changed_level_that_it_still_clears() {
    edition 1 "$WIDE" "$LEFT" "$LONGER"
    play_live ddd aa
    # The first is mended and moved, and the second needs other moves.
    edition 2 "$SHORT" '########|##     #|# @$  .#|#      #|########' '#######|#.  $@#|#######' "$LONGER"
    equal "$(exported)" 'RRR '
    play_live q
    has out 'Changed stages that your solutions still clear: 2.'
    equal "$(exported)" 'RRR '
    edition 3 "$SHORT" "$WIDE" '######|#. $@#|# ####|######' "$LONGER"
    equal "$(exported)" 'RRR LL '
}

test_help_and_imports_follow_a_changed_level_too() {
    edition 1 "$TALL" "$WIDE"
    play_live :solve
    sokoban --import=RRR --level=2 "$pack"
    edition 2 '####|#@ #|#$##|# ##|#.##|####' '########|##     #|# @$  .#|#      #|########'
    equal "$(exported)" 'DD RRR '
    equal "$(sokoban --export=- "$pack" | grep -c helped)" 1
}

test_a_solution_does_not_pass_to_a_level_that_was_there_before() {
    edition 1 "$LONG" "$SHORT" "$TALL"
    play_live ddd
    edition 2 "$SHORT" "$TALL"
    equal "$(exported)" ''
}

run_tests
