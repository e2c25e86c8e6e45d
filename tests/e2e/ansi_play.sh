#!/bin/sh
# The game's features, by keys and mouse, in a terminal.
# shellcheck source=tests/support/ansi.sh
. tests/support/ansi.sh

test_five_stages_to_the_ending() {
    run 0 mapenc "$ROOT/maps/map.txt" map_enc.txt
    LOOK='TERM=xterm-256color'
    terminal_open
    start map_enc.txt
    stage=0
    while read -r keys; do
        stage=$((stage + 1))
        screen_shows "$stage/5"
        type_text "$keys"
        screen_shows "Ta-da! Stage $stage cleared!"
        turns_are ${#keys}
        press Enter
    done <"$ROOT/tests/support/stages.txt"
    equal $stage 5
    screen_shows 'You have cleared the whole game!'
    press Enter
    ends_with 0
}

test_arrows_push_undo_and_restart() {
    play_rooms
    press Down Right Right
    board_is '################
##            ##
##    @@[]    ##
##        ()  ##
##            ##
################'
    screen_shows 'Pushes: 1 '
    press u
    turns_are 2
    press U
    turns_are 3
    press r
    turns_are 0
    press u
    turns_are 3
}

test_slots_save_and_load() {
    play_rooms
    type_text dd2
    screen_shows 'Save slot 2: empty'
    type_text Sdd
    turns_are 4
    press L
    turns_are 2
}

test_a_click_walks_and_is_one_undo() {
    play_rooms
    click '()' 2 1
    turns_are 8
    screen_shows '  @@##'
    press u
    turns_are 0
}

test_a_clicked_box_shows_where_it_can_go() {
    play_rooms
    click '[]'
    screen_shows '##....><......##'
    screen_shows '##........<>..##'
    click '><' 2 0
    screen_shows '##    @@[]    ##'
    turns_are 3
}

test_a_box_is_dragged_at_any_size() {
    play_rooms 80 24
    drag "$(place_of '+----+' 5 2)" "$(place_of '.--.' -1 0)"
    screen_shows 'Ta-da! Stage 1 cleared!'
    screen_shows 'Pushes: 3 '
    click 'Ta-da!'
    screen_shows 'Stage 2'
}

test_key_help_can_be_clicked() {
    play_rooms
    type_text dd
    turns_are 2
    click undo
    turns_are 1
    click '? help'
    screen_shows 'Help:'
    click back
    screen_hides 'Help:'
}

test_a_deadlocked_box_is_marked() {
    play_rooms
    type_text ssddw
    screen_shows Deadlock
    screen_shows '##    XX      ##'
    press u
    screen_hides XX
    enter :warnings
    press w
    screen_shows '##    []      ##'
}

test_a_hint_marks_the_box_and_its_way() {
    play_rooms
    type_text sdddwdH
    screen_shows 'Hint: push'
    screen_shows '##        vv  ##'
    screen_shows '##        ?)  ##'
    press s
    screen_shows 'You were helped'
}

spinner() {
    screen | sed -n 's/^ *\(.\) Thinking.*/\1/p'
}

spinner_is_not() {
    [ "$(spinner)" != "$1" ]
}

test_a_search_spins_until_cancelled() {
    need_shared
    terminal_open
    start --level=50 "$SHARED/bench/sets/Sasquatch_II_50.xsb"
    screen_shows 'Stage 50'
    press H
    screen_shows Thinking
    eventually spinner_is_not "$(spinner)"
    press x
    screen_shows 'Search cancelled'
}

test_solve_plays_the_stage_out() {
    play_rooms
    type_text :solv
    screen_shows ':solv'
    equal "$(state '#{cursor_flag} #{cursor_x}')" '1 6'
    enter e
    screen_shows 'Ta-da! Stage 1 cleared!'
    equal "$(state '#{cursor_flag}')" 0
}

test_a_replay_pauses_and_steps() {
    play_rooms
    type_text ddds
    enter :replay
    screen_shows 'End of the replay: turn 4 of 4'
    press Left Left
    screen_shows 'Paused: turn 2 of 4'
    screen_shows '##    @@      ##'
    press Escape
    turns_are 4
}

paste() {
    terminal set-buffer "$1"
    terminal paste-buffer -p
}

test_a_paste_is_moves_and_never_commands() {
    play_rooms
    paste 'q'
    paste 'd2R
r'
    turns_are 4
    screen_shows 'Pushes: 2 '
}

test_exported_moves_reach_the_clipboard() {
    play_rooms
    terminal set-option -g set-clipboard on
    for moves in drR drRR drRRu; do
        enter "r:lurd $moves"
        enter :export
        screen_shows "turns ${#moves},"
        equal "$(terminal show-buffer)" $moves
        press Escape
    done
}

test_the_browser_previews_searches_and_marks() {
    play_rooms 80 24
    type_text nd
    screen_shows 'Ta-da! Stage 2 cleared!'
    press Enter b
    screen_shows 'Stages (2)'
    screen | grep '\* .*Corridor' | grep -q 'best 1/1'
    type_text /corr
    screen_shows '1 of 2 match'
    screen_hides '1  Open room'
    screen_shows '####################'
    press Enter
    screen_shows 'Stage 2: Corridor'
}

test_the_browser_scrolls_by_wheel_and_plays_by_click() {
    awk 'BEGIN { while (n++ < 3000) print "#####\n#@$.#\n#####\nTitle: Room " n "!\n" }' >many.xsb
    terminal_open
    start many.xsb
    screen_shows '1/3000'
    press b End
    screen_shows 'Room 3000!'
    for _ in $(seq 30); do send '\033[<64;9;9M'; done
    screen_shows 'Room 2970!'
    screen_hides 'Room 3000!'
    click 'Room 2975!'
    screen_shows '>  2975'
    click 'Room 2975!'
    screen_shows '2975/3000'
}

test_help_scrolls_on_a_low_terminal() {
    play_rooms
    press '?'
    screen_shows 'w W k Up'
    press End
    screen_shows ':setting NAME'
    screen_shows 'q quit'
}

press_end_and_see() {
    press End
    screen_has "$1"
}

test_help_wraps_on_a_narrow_terminal() {
    play_rooms 40 14
    press '?'
    screen_shows 'a A h Left'
    eventually press_end_and_see 'change one'
}

test_the_clear_screen_shows_par_and_waits() {
    printf '#####\n#@$.#\n#####\nSolution\nR\n' >one.sok
    terminal_open
    start one.sok
    screen_shows 'Par: 1/1'
    press d
    screen_shows 'Par: turns 1, pushes 1'
    screen_shows 'Press any key'
    press Enter
    screen_shows 'Congratulations!'
}

# macOS cannot poll /dev/tty. Here it cannot even be opened, since the game has a session of its own.
test_a_piped_pack_is_played_without_dev_tty() {
    write_rooms
    terminal_open 80 12
    enter "$LOOK setsid -w sokoban - <rooms.xsb"
    screen_shows 'Stage 1'
    press d
    turns_are 1
    press q
    ends_with 0
}

run_tests
