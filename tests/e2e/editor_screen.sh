#!/bin/sh
# The editor in a terminal, by keys and by mouse. For the window, see sdl.sh.
# shellcheck source=tests/support/ansi.sh
. tests/support/ansi.sh

# On a new sheet a square is four columns by two lines, and the first dot is the square before (1, 1).
open_new_file() {
    terminal_open
    start --edit mine.xsb
    screen_shows 'mine.xsb is a new file'
    corner=$(place_of '.   .   .')
}

# square ROW COLUMN
square() {
    echo "$((${corner%;*} + 4 * $2));$((${corner#*;} + 2 * $1))"
}

# stroke BUTTON PLACE...: presses at the first, moves through the rest, and lets go.
stroke() {
    button=$1
    send "\033[<$button;${2}M"
    shift
    for place in "$@"; do send "\033[<$((button + 32));${place}M"; done
    send "\033[<$button;${place}m"
}

writes() {
    type_text S
    screen_shows 'Wrote mine.xsb.'
    equal "$(grep '#' mine.xsb | paste -sd'|')" "$1"
}

seal_and_start() {
    ends_with 0
    run 0 mapenc --verify mine.xsb pack
    start pack
    turns_are 0
}

test_by_keys_from_nothing_to_a_cleared_pack() {
    open_new_file
    type_text rdddddss
    screen_shows 'Move to the other corner'
    press Enter Up Left
    type_text '.aa$'
    screen_shows 'Invalid: no player'
    type_text a@
    screen_shows 'Verdict: solvable'
    screen_shows 'Difficulty: 3'
    type_text e
    turns_are 0
    type_text dd
    screen_shows 'Stage 1 cleared!'
    press Enter
    screen_shows 'Editing stage 1'
    enter 'TFirst steps'
    screen_shows 'Editing stage 1: First steps'
    type_text q
    screen_shows 'Write the unsaved changes to mine.xsb?'
    type_text y
    seal_and_start
    screen_shows 'First steps'
    type_text dd
    screen_shows 'Stage 1 cleared!'
}

push_by_mouse() {
    drag "$(place_of '+----+')" "$(place_of '+----+' 6)"
    screen_shows 'Stage 1 cleared!'
}

test_by_mouse_from_nothing_to_a_cleared_pack() {
    open_new_file
    stroke 0 "$(square 1 1)" "$(square 1 5)" "$(square 3 5)" "$(square 3 1)" "$(square 1 1)"
    screen_shows 'Size: 5x3'
    for piece in '@@ 2' '[] 3' '() 4'; do
        click "${piece% *}"
        stroke 0 "$(square 2 "${piece#* }")"
    done
    screen_shows 'Verdict: solvable'
    click play
    turns_are 0
    push_by_mouse
    click 'Stage 1 cleared!'
    screen_shows 'Editing stage 1'
    click write
    screen_shows 'Wrote mine.xsb.'
    click quit
    seal_and_start
    push_by_mouse
}

test_the_mouse_erases_fills_marks_and_carries() {
    open_new_file
    click rectangle
    stroke 0 "$(square 1 1)" "$(square 6 9)" "$(square 4 5)"
    click '()'
    click fill
    stroke 0 "$(square 2 2)"
    click pen
    stroke 2 "$(square 2 2)" "$(square 2 4)" "$(square 3 4)"
    writes '#####|#   #|#.. #|#####'
    click mark
    stroke 0 "$(square 3 2)" "$(square 3 3)"
    stroke 0 "$(square 3 3)" "$(square 4 4)" "$(square 2 4)"
    screen_hides Wrote
    writes '#####|# ..#|#   #|#####'
    click undo
    click undo
    screen_hides Wrote
    writes '#####|#...#|#...#|#####'
}

test_keys_draw_lines_carry_and_paste_text() {
    open_new_file
    send '\033[200~#####\r#@$.#\r#####\033[201~'
    screen_shows 'Verdict: solvable'
    type_text 'ddddvss'
    type_text md
    screen_shows 'Walls: open'
    press Enter
    type_text C
    writes '######|#@$. #|######'
    press Enter Down Down Enter u S-Up S-Up
    screen_shows 'Size: 1x3'
    type_text 'cdVt'
    screen_shows 'Move it into place'
    press Escape
    screen_hides 'Move it into place'
    screen_hides unsaved
}

# A stored solution is broken by a wall, and the wall is taken away again in the next run.
survives() {
    printf '######\n#@$ .#\n######\nSolution: RR\n' >mine.xsb
    terminal_open
    start --edit mine.xsb
    screen_shows 'Verdict: solvable'
    type_text 'sddd#'
    screen_shows 'Stored solution: broken'
    "$@"
    eventually has_ended "$(cat pid)"
    printf '%s\n' ':set 2 4 -' :write | run 0 sokoban --edit --ui=plain mine.xsb
    has out 'Recovered unsaved work.'
    has mine.xsb 'Solution: RR'
}

test_unsaved_work_survives_control_c() {
    survives press C-c
}

test_unsaved_work_survives_a_closed_terminal() {
    survives close_terminal
}

test_the_verdict_and_overlays_follow_and_no_key_waits() {
    need_shared
    cp "$SHARED/bench/suite/Sasquatch_VI_50.xsb" hard.xsb
    chmod u+w hard.xsb
    printf '\n######\n#@$ .#\n#    #\n######\n' >>hard.xsb
    terminal_open 100 30
    start --edit --level=50 hard.xsb
    screen_shows 'Verdict: searching'
    enter ':level 51'
    screen_shows 'Spare: 4'
    screen_shows '//'
    type_text 2
    screen_shows 'xx'
    screen_hides '//'
    type_text 'sddd#'
    screen_shows 'Verdict: unsolvable'
    type_text 'b<'
    screen_shows 'Stages of hard.xsb'
    screen_shows '50/51'
}

run_tests
