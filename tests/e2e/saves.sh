#!/bin/sh
# Slots, the autosave and records.
. tests/support/e2e.sh
. tests/support/play.sh

WIDE='########|#      #|# @$  .#|#      #|########'
TALL='###|#@#|#$#|# #|#.#|###'
SHORT='#####|#@$.#|#####'

test_a_slot_outlives_the_process_with_its_history() {
    levels "$SHORT" "$WIDE"
    play d dwsu 2S
    has out 'Save slot 2: empty'
    has out 'Saving progress to slot 2.'
    play 3L 2L Uuu dd
    has out 'Save slot 3: empty'
    has out 'Save slot 2: Stage 2, turns 2, 20'
    has out 'Loading progress from slot 2.'
    has out 'on to turn 3'
    has out 'Turns: 3'
    has out 'Congratulations!'
}

test_slots_belong_to_a_pack() {
    play a S
    levels "$WIDE"
    play 1
    has out 'Save slot 1: empty'
}

test_a_damaged_slot_is_reported_once_and_costs_no_other() {
    levels "$WIDE"
    play d 1S d 2S
    file=$(progress_files)
    sed -i 's/ RR:/ UU:/' "$file"
    play 2 1
    equal "$(grep -c 'A save is damaged' out)" 1
    has out 'Save slot 2: empty'
    has out 'Save slot 1: Stage 1, turns 1'
    play 2S L
    lacks out damaged
    has out 'Loading progress'
    has "$file" ' UU:'
}

test_a_save_from_a_later_version_is_left_alone() {
    play S
    later=$(dirname "$(progress_files)")/0123456789abcdef-26.txt
    printf 'sokoban-progress 2 1\nwhat\n' >"$later"
    play L
    has out 'newer version'
    for _ in 1 2 3 4 5 6 7 8 9 10; do play a S; done
    lacks out 'newer version'
    has "$later" what
    [ "$(progress_files | wc -l)" -lt 9 ] || fail 'the other files were not merged'
}

test_the_next_start_resumes_with_undo_history() {
    levels "$SHORT" "$WIDE"
    play_live d dwr
    play_live uu dd
    has out 'Resumed'
    has out 'Stage 2 cleared'
    has out 'Turns: 3'
    has out 'Congratulations!'
    play_live q
    has out 'Stage 1'
    lacks out 'Resumed'
}

test_scripts_neither_read_nor_write_the_autosave() {
    play a w
    [ ! -e .local ] || fail 'a script wrote saves'
    play_live a w
    play q
    lacks out 'Stage 2'
}

test_new_starts_over_and_keeps_records() {
    levels "$WIDE" "$TALL"
    play_live wsddd s
    options=--new
    play_live q
    lacks out 'Stage 2'
    options=''
    play_live wswsddd
    has out 'Your best: turns 5, pushes 3'
    equal "$(last_board)" '###|#P#|#o#|# #|#O#|###'
}

test_moves_and_pushes_have_records_of_their_own() {
    levels "$WIDE" "$TALL"
    play_live dwddsasaawddd p
    has out 'New record for turns and pushes!'
    play_live wswswswswswsddd p
    has out 'New record for pushes!'
    play_live H ddd b
    has out 'best 13/3'
}

test_progress_follows_a_board_into_a_rebuilt_pack() {
    levels "$SHORT" "$WIDE" "$TALL"
    play_live d dd
    levels "$TALL" '#####|#.$@#|#####' "$SHORT" "$WIDE"
    play_live b d ss a
    has out 'Stage 4 cleared'
    has out '[x] 3  Stage 3  best 1/1'
    has out 'Congratulations!'
}

test_editing_the_current_stage_keeps_the_rest() {
    levels "$SHORT" "$WIDE" "$TALL"
    play_live d n s p d
    levels "$SHORT" '######|#@$ .#|######' "$TALL"
    play_live dd s
    has out 'Stage 2 cleared'
    has out 'Congratulations!'
}

test_a_rebuilt_pack_takes_over_only_this_way_through() {
    levels "$SHORT" "$WIDE" "$TALL" '#####|#.$@#|#####'
    play_live d ddd ss a
    play_live d
    levels "$SHORT" "$WIDE" "$TALL"
    play_live ddd
    has out 'Stage 3'
    lacks out Congratulations
}

test_one_shared_board_does_not_make_packs_related() {
    levels "$SHORT" "$WIDE" "$TALL"
    play_live d d
    levels '#####|#.$@#|#####' '######|#. $@#|######' "$WIDE"
    play_live q
    has out 'Stage 1'
    lacks out Resumed
}

test_loading_a_slot_keeps_the_help_and_the_order() {
    levels "$WIDE" "$TALL" "$SHORT"
    play S H L ddd ss L ddd
    equal "$(grep -c 'sets no record' out)" 1
    equal "$(grep '^Stage' out | tr -d 'Stage \n')" 112312
}

test_a_pack_may_hold_one_board_twice() {
    levels "$WIDE" "$WIDE" "$SHORT"
    play_live ddd d
    play_live dd
    has out 'Stage 2 cleared'
}

test_two_games_at_once_lose_nothing() {
    levels "$WIDE" "$TALL" "$SHORT" '######|#. $@#|######' '######|#@$ .#|######'
    mkfifo first_keys
    on_terminal sokoban --ui=plain "$pack" <first_keys >first &
    exec 3>first_keys
    eventually grep -q SOKOBAN first
    printf 'ddd\nnnnr\ndu\npa\npp\n:describe\n' >&3
    eventually grep -q 'The player is' first
    play_live ':level 3' d ':level 5' d
    let_clock_catch_up
    printf 's\n' >&3
    exec 3>&-
    wait $!
    play_live b s ':level 5' d ':level 4' a
    has out '[x] 1  Stage 1  best 3/3'
    has out '[x] 3  Stage 3  best 1/1'
    has out 'Stage 2 cleared'
    has out 'Stage 5 cleared'
    has out 'Stage 4 cleared'
}

test_without_a_home_play_goes_on() {
    levels "$WIDE" "$TALL"
    printf 'ddd\nS\nL\nb\n' >keys
    run 0 env -u HOME on_terminal sokoban --ui=plain "$pack" <keys
    has out 'Progress cannot be saved: neither XDG_DATA_HOME nor HOME is set'
    has out 'Slot 1 was not saved'
    has out 'best 3/3'
    has out 'Bye~'
}

test_saves_hold_no_board() {
    export XDG_DATA_HOME="$PWD/data"
    play_live a w S
    grep -rq 'solution .* own [LURD]$' data/sokoban/progress
    ! grep -r '#' data
}

test_saves_of_the_first_version_still_open() {
    cp -R "$ROOT/tests/frozen/saves1" data
    export XDG_DATA_HOME="$PWD/data"
    pack=data/levels.xsb
    play_live b UU uu 2L u 2L d
    has out 'Resumed where you left off, at turn 1'
    has out '[x] 1  Stage 1  best 1/1'
    has out '[x] 3  Stage 3  best 1/1' # the mirror image of stage 1
    has out 'on to turn 4'
    has out 'Save slot 2: Stage 2, turns 2'
    has out 'Stage 2 cleared'
    lacks out damaged
    rm -r data
    cp -R "$ROOT/tests/frozen/saves1" data
    levels "$TALL" "$SHORT" "$WIDE"
    play_live dd
    has out 'Stage 3 cleared'
}

# The same version, with all that was added to it: lists, a journal, loads, snapshots, settings.
test_the_additions_to_the_first_version_still_open() {
    cp -R "$ROOT/tests/frozen/saves1b" data
    export XDG_DATA_HOME="$PWD/data" XDG_CONFIG_HOME="$PWD/data"
    pack=data/pack.txt
    play_live b zz :unsave :unforget ':recall gone' R z
    has out 'Resumed where you left off, at turn 3'
    has out '[x] 1  Stage 1  best 2/2'
    has out 'before the load, at turn 3'
    has out 'Save slot 1: Stage 2, turns 1'
    has out "Snapshot 'gone': turn 3"
    has out 'Undo: back to turn 1'
    lacks out damaged
    diff -r -x progress "$ROOT/tests/frozen/saves1b" data
    rm -r data
    cp -R "$ROOT/tests/frozen/saves1b" data
    seal_options='--name=frozen --edition=2 --in-order'
    levels "$SHORT" '#####|#.$@#|#####' "$WIDE"
    play_live 1
    has out 'Resumed where you left off, at turn 3'
    has out 'Save slot 1: Stage 3, turns 2'
}

test_merged_progress_of_the_first_version_still_opens() {
    cp -R "$ROOT/tests/frozen/progress1" data
    export XDG_DATA_HOME="$PWD/data"
    pack=data/levels.xsb
    for source in folder backup; do
        play_live b uu 2 v R u
        has out 'Resumed where you left off, at turn 3'
        has out '[x] 1  Stage 1  best 1/1'
        has out 'before the load, at turn 3'
        has out 'Save slot 2: Stage 2, turns 2'
        has out 'near  2/2'
        has out 'Undo: back to turn 0'
        lacks out damaged
        run 0 sokoban --stats daily
        has out '1 of 1'
        run 0 sokoban --stats endless
        has out '0 of 1'
        rm -r data/sokoban
        [ $source = backup ] || run 0 sokoban --import=data/backup.txt
    done
}

run_tests
