#!/bin/sh
# Two games, two computers, backups, and the list of a stage's solutions.
. tests/support/e2e.sh
. tests/support/play.sh

WIDE='########|#      #|# @$  .#|#      #|########'
TALL='###|#@#|#$#|# #|#.#|###'
SHORT='#####|#@$.#|#####'

on() {
    export XDG_DATA_HOME="$PWD/$1"
}

# sync FROM TO: as the simplest sync tool does, with no regard for which file is newer.
sync() {
    mkdir -p "$2"
    cp -R "$1/." "$2"
}

# Starts a game that takes its lines from descriptor 3, and waits until it has had these.
keep_playing() {
    mkfifo typed
    on_terminal sokoban --ui=plain "$pack" <typed >running &
    exec 3>typed
    printf '%s\n' "$@" :describe >&3
    eventually grep -q 'The player is' running
}

stop_playing() {
    let_clock_catch_up
    printf '%s\n' "$@" >&3
    exec 3>&-
    wait $!
}

test_a_copy_made_during_a_game_spoils_nothing() {
    levels "$WIDE" "$TALL"
    on desktop
    keep_playing w
    sync desktop laptop
    stop_playing ddd
    sync desktop laptop
    sync laptop desktop
    for computer in desktop laptop; do
        on $computer
        play_live q
        has out 'at turn 4'
        lacks out elsewhere
    done
}

test_a_later_and_worse_record_replaces_nothing() {
    levels "$WIDE" "$TALL"
    on desktop
    play_live ddd
    on laptop
    play_live wsddd ss
    sync laptop desktop
    on desktop
    play_live b
    has out '[x] 1  Stage 1  best 3/3'
    has out '[x] 2  Stage 2  best 2/2'
}

test_a_conflict_copy_is_read() {
    levels "$WIDE" "$TALL"
    play_live ddd
    file=$(progress_files)
    mv "$file" "${file%.txt} (conflicted copy 2027-01-31).txt"
    play_live b
    has out 'best 3/3'
}

test_a_displaced_game_becomes_a_snapshot() {
    levels "$WIDE" "$TALL"
    keep_playing
    play_live ':lurd 25(ud)'
    stop_playing a
    play_live v ':recall other game'
    has out 'at turn 1'
    has out 'the others (1) are now snapshots'
    has out "Snapshot 'other game': turn 50"
    play_live q
    lacks out elsewhere
}

test_a_backup_holds_no_board_and_merges() {
    mapenc --quiet --keygen key
    seal_options=--key=key options=--key=key
    levels "$WIDE" "$TALL"
    on desktop
    play_live ddd s ':snapshot half' S ':backup inside.txt'
    has out 'Wrote all your progress to inside.txt (solutions: 1, snapshots: 1)'
    run 0 sokoban --backup=outside.txt
    run 0 sokoban --backup=outside.txt
    iconv -f UTF-8 -t UTF-16 outside.txt >wide.txt
    [ ! -e outside.txt.~1~ ] || fail 'a backup with nothing else in it was kept'
    lacks outside.txt '#'
    for way in outside.txt wide.txt desktop desktop/sokoban desktop/sokoban/progress inside; do
        rm -rf laptop
        on laptop
        if [ $way = inside ]; then play_live ':import inside.txt'; else run 0 sokoban --import=$way; fi
        has out 'new solutions: 1'
        play_live ':level 2' 1 :snapshots b
        has out 'Save slot 1: Stage 2, turns 1'
        has out 'half  1/1'
        has out 'best 3/3'
    done
    on empty
    run 0 sokoban --backup=outside.txt
    has outside.txt.~1~ solution
}

test_a_cut_backup_gives_what_is_whole_and_says_so() {
    levels "$SHORT" "$TALL"
    play_live d
    run 0 sokoban --backup=-
    sed '$d' out >cut.txt
    on laptop
    run 0 sokoban --import=cut.txt
    has out 'A save is damaged'
}

test_old_saves_are_imported_and_their_damage_costs_little() {
    cp -R "$ROOT/tests/frozen/saves1" old
    pack=old/levels.xsb
    record=old/sokoban/records/0cdc46a159f678e6146b050ce150b118.txt
    printf 'sokoban-save 1\nmoves R\npush' >$record
    sed 's/^time .*/time 5/; s/ 0 3 u.*/ 0 1 d/' old/sokoban/packs/*/autosave.txt >stale
    mv stale "$(echo old/sokoban/packs/*)/draft.txt"
    run 0 sokoban --import=old
    has out "$record"
    play_live b UU
    has out 'best 1/1'
    has out 'on to turn 4'
    [ ! -e old/sokoban/progress ] || fail 'the folder that was imported has changed'
}

test_every_solution_of_a_stage_is_within_reach() {
    printf '%s\nSolution: udRRR\n\n%s\n' "$WIDE" "$TALL" | tr '|' '\n' >levels.sok
    pack=levels.sok
    play_live dwddsasaawddd p wswswswswswsddd p wsad ':snapshot walk' d ':snapshot push' ':shorten #2'
    play_live ':level 1' v ':copy-moves fewest pushes' ':watch shortened' ':shorten push' v
    grep -Eq '#1  fewest turns +13/5  20' out
    grep -Eq '#2  fewest pushes +15/3  20' out
    grep -Eq '#3  shortened +3/3  20' out
    grep -Eq "#4  the pack's own +5/3\$" out
    grep -Eq '#5  walk +4/0  20' out
    has out ududududududRRR
    grep -Eq '#7  push, shortened +1/1' out
    play_live ':level 1' ':recall #2' d
    has out 'Turns: 15'
    lacks out 'sets no record'
    play_live ':level 1' ':copy-moves #4' ddd
    has out 'sets no record'
}

test_moves_come_in_from_files_of_their_own() {
    mkdir set
    printf '%s\n' "$WIDE" | tr '|' '\n' >set/wide.sok
    printf '\357\273\277ud\r\n3r\r\n' >set/wide.sol
    printf '%s\n' "$TALL" | tr '|' '\n' >set/tall.sok
    echo uu >set/tall.sol
    echo rr >set/lonely.sol
    tar cf set.tar set
    for way in set set.tar set/wide.sok set/wide.sol; do
        [ $way != set.tar ] || grep -q HAVE_ARCHIVE "$BUILD/config.mk" || continue
        rm -rf .local
        run 0 sokoban --import=$way
        has out 'solutions: 1, stages: 1'
        [ $way != set ] || { has out 'lonely.sol: no level file' && has out 'tall.sol: its moves fit no'; }
        run 0 sokoban --export=-
        has out udRRR
    done
    levels "$SHORT" "$TALL" "$WIDE"
    run 1 sokoban --import=set/lonely.sol
    has err 'name its pack'
    echo 2d >moves.txt
    run 0 sokoban --import=moves.txt "$pack"
    run 0 sokoban --import=set/lonely.sol --level=3 "$pack"
    has out 'now snapshots: 1'
    run 1 sokoban --import=moves.txt --level=1 "$pack"
    play_live b
    has out '[ ] 1  Stage 1'
    has out '[x] 2  Stage 2  best 2/2'
}

test_wrapped_solutions_of_a_plain_pack_come_in_and_go_out() {
    printf '%s\n\n' "$TALL" "$WIDE" | tr '|' '\n' >plain.xsb
    printf 'd\nd\n\n; the second\nudR\nRR\n' >moves.txt
    run 0 sokoban --import=moves.txt plain.xsb
    has out 'solutions: 2, stages: 2'
    lacks out 'fit no stage'
    run 0 sokoban --export=-
    has out udRRR
}

test_a_game_that_was_started_over_comes_back() {
    levels "$WIDE"
    play_live wdd
    options=--new
    play_live :unforget ':recall before starting over'
    has out "Snapshot 'before starting over': turn 3"
}

test_a_damaged_step_of_a_killed_game_costs_no_later_one() {
    levels "$WIDE"
    on desktop
    keep_playing wswswswswsws
    sync desktop laptop
    stop_playing
    sed -i 's/=udu:3:0/=udd:3:0/' laptop/sokoban/progress/*
    on laptop
    play_live q
    has out 'A save is damaged'
    has out 'at turn 12'
}

test_an_endless_run_that_forked_keeps_both_levels() {
    pack=endless
    on desktop
    options=--seed=3
    play_live q
    sync desktop laptop
    play :solve :export
    moves=$(grep '^[lurdLURD]*$' out | grep .)
    options=''
    play_live ":lurd $moves"
    on laptop
    play_live H ":lurd $moves"
    sync desktop laptop
    play_live b
    has out 'Stages (3)'
}

test_saved_games_and_reverse_solutions_come_in_and_go_out() {
    printf '%s\nReverse solution\n[urrrd]LL\n\n%s\nMy try\nuL*d\n' \
        '#######|#     #|#@ $ .#|#######' '######|#.   #|#  $ #|#   @#|######' | tr '|' '\n' >in.sok
    run 0 sokoban --import=in.sok
    has out 'solutions: 1, stages: 1'
    has out 'now snapshots: 1'
    pack=in.sok
    play_live n R w ':snapshot solution from behind'
    run 0 sokoban --export=out.sok
    has out.sok rRR
    has out.sok 'uL*d'
    run 0 sokoban --import=out.sok
    on laptop
    run 0 sokoban --import=out.sok
    has out 'now snapshots: 2'
    play_live ':level 2' :snapshots
    grep -Eq 'My try +2/1' out
    has out '] solution from behind  reverse'
}

test_daily_levels_are_counted_exported_and_listed() {
    pack=daily
    for day in 01 02 04; do
        options=--date=2027-01-$day
        play_live q
        sokoban --backup=- 2>/dev/null | sed -n "s/.* level daily 2027-01-$day [^=]*=//p" |
            tr '\t' '\n' >day.xsb
        play_live ":lurd $(mapsolve --time=600 day.xsb | cut -f6)"
    done
    options=--date=2027-01-05
    play_live o
    has out '3 of 4  2027-01-04, 2027-01-01..2027-01-02'
    run 0 sokoban --stats daily
    has out '3 of 4'
    run 0 sokoban --export=- daily
    has err 'stages: 3'
    run 0 sokoban --export=-
    has out 2027-01-04
}

run_tests
