#!/bin/sh
# However the game ends, the terminal is as it was and the position is kept.
# shellcheck source=tests/support/ansi.sh
. tests/support/ansi.sh

modes() {
    state '#{alternate_on} #{cursor_flag} #{wrap_flag} #{mouse_any_flag} #{mouse_sgr_flag}'
    stty -g <"$(state '#{pane_tty}')"
}

modes_are() {
    [ "$(modes)" = "$1" ]
}

# Leaves the terminal's first modes in $before.
play_three_turns() {
    write_rooms
    terminal_open 80 12
    before=$(modes)
    enter 'ulimit -c 0'
    start rooms.xsb
    screen_shows 'Stage 1'
    type_text sdd
    turns_are 3
    equal "$(modes | head -n 1)" '1 0 0 1 1'
}

is_restored() {
    eventually modes_are "$before" || equal "$(modes)" "$before"
}

resumes() {
    start rooms.xsb
    screen_shows '##    @@[]    ##'
    press u
    turns_are 2
}

# ends_by STATUS COMMAND...
ends_by() {
    status=$1
    shift
    play_three_turns
    "$@"
    ends_with "$status"
    is_restored
    resumes
}

signal() {
    kill -s "$1" "$(cat pid)"
}

test_q() {
    ends_by 0 press q
}

test_q_says_goodbye() {
    play_rooms 80 12
    press q
    screen_shows 'Bye~'
}

test_control_d() {
    ends_by 0 press C-d
}

test_control_c() {
    ends_by 130 press C-c
}

test_terminate() {
    ends_by 143 signal TERM
}

test_hang_up() {
    ends_by 129 signal HUP
}

test_any_other_fatal_signal() {
    play_three_turns
    for name in USR1 USR2 VTALRM PROF RTMAX; do
        signal $name
        is_restored
        start rooms.xsb
        turns_are 3
    done
}

test_crash() {
    ! sanitized || skip 'the sanitizer takes over a crash'
    ends_by 139 signal SEGV
}

test_control_z_and_back() {
    play_three_turns
    playing=$(modes)
    press C-z
    screen_shows Stopped
    is_restored
    enter fg
    screen_shows '##    @@[]    ##'
    equal "$(modes)" "$playing"
    press Right
    turns_are 4
}

test_kill_9_loses_nothing() {
    play_three_turns
    signal KILL
    close_terminal
    terminal_open 80 12
    resumes
}

test_closing_the_terminal_loses_nothing() {
    play_three_turns
    close_terminal
    terminal_open 80 12
    resumes
}

test_a_vanished_terminal_ends_a_game_that_ignores_hang_ups() {
    write_rooms
    terminal_open 80 12
    enter "trap '' HUP"
    start rooms.xsb
    screen_shows 'Stage 1'
    close_terminal
}

test_without_a_terminal_it_says_so() {
    write_rooms
    run 1 sokoban --ui=ansi rooms.xsb
    has err terminal
    equal "$(cat out)" ''
}

run_tests
