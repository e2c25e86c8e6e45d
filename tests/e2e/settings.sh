#!/bin/sh
# The settings file, and the game's ways of changing it.
. tests/support/e2e.sh
. tests/support/play.sh

ROOM='#######|#     #|# @$ .#|#     #|#######'
CONFIG=.config/sokoban/config

configure() {
    mkdir -p .config/sokoban
    printf '%s\n' "$@" >$CONFIG
}

test_keys_can_be_changed_and_help_shows_them() {
    levels "$ROOM"
    configure 'key.undo = z r' 'key.restart = F5'
    play_live dz du sdw '?'
    has out 'Undo: back to turn 0.'
    has out 'U: (Warning!)'
    has out 'Press z to undo.'
    grep -Eq '^ +z r +undo a turn' out
    grep -Eq '^ +F5 +restart' out
}

test_a_chosen_key_is_taken_from_the_action_that_had_it() {
    levels "$ROOM"
    configure 'key.undo = r'
    play_live dr '?'
    has out 'Undo: back to turn 0.'
    grep -Eq '^ +:restart +restart' out
}

test_a_key_that_cannot_arrive_is_refused() {
    levels "$ROOM"
    configure ''
    play_live ':setting key.undo z Ctrl-z' ':setting key.undo Ctrl-m' ':setting key.undo ㅋ' du
    has out 'Ctrl-z cannot be used: the terminal takes it'
    has out 'Ctrl-m cannot be used: it arrives as Enter.'
    has out 'it arrives as z.'
    has out 'Undo: back to turn 0.'
    lacks $CONFIG key.undo
}

test_a_chosen_key_leaves_the_line_that_had_it() {
    levels "$ROOM"
    configure 'key.restart = z F5'
    play_live ':setting key.undo z' dz
    has out 'Undo: back to turn 0.'
    has $CONFIG 'key.restart = F5'
}

test_a_bad_line_gets_its_place_and_the_rest_hold() {
    levels "$ROOM"
    configure '# mine' 'sound = loud' 'colour = red' 'key.undo = z Hyper' 'key.fly = f' 'nonsense' \
        'mine.speed = 3' 'warnings = off'
    play_live sdw u
    has out "$CONFIG:2:9: sound must be on|off"
    has out "$CONFIG:3:1: there is no setting 'colour'"
    has out "$CONFIG:4:12: 'Hyper' is no key"
    has out "$CONFIG:5:1: there is no action 'fly'"
    has out "$CONFIG:6:"
    lacks out "$CONFIG:7:"
    lacks out Deadlock
    has out 'Undo: back to turn 2.'
}

test_a_script_reads_only_settings_that_it_names() {
    configure 'language = ko' 'key.left = z'
    play z ':setting sound off'
    has out 'Z: (Warning!)'
    lacks $CONFIG sound
    options=--config=$CONFIG
    play z
    has out '빠밤!'
    options="--config=$CONFIG --lang=en"
    play z
    has out 'Ta-da!'
    run 1 sokoban --config=absent
    has err absent
}

test_a_change_in_the_game_lasts_and_keeps_the_comments() {
    configure '# my settings' 'speed = slow # on purpose' 'levels = /old'
    play_live ':setting speed = fast' ':setting key.undo z' m ':setting levels /a:/b' \
        ':setting speed warp' ':setting language ko' w
    has out 'speed must be normal|slow|fast|instant'
    has out '(경고!)'
    equal "$(cat $CONFIG)" '# my settings
speed = fast # on purpose
levels = /old
key.undo = z
sound = off
levels = /a
levels = /b
language = ko'
    play_live ':setting key.undo' ':setting language auto' ':setting levels' ':setting levels /a' ,
    grep -Eq 'levels +/old:/a:/b$' out
    grep -Eq 'key.undo +u Backspace' out
}

test_the_front_end_is_a_setting() {
    configure 'ui = nothing'
    run 1 on_terminal sokoban </dev/null
    has out "front end 'nothing'"
    configure 'ui = plain'
    echo q | run 0 on_terminal sokoban
    has out 'SOKOBAN>'
}

test_a_level_folder_is_remembered_by_its_whole_path() {
    configure ''
    mkdir mine
    play_live ':setting levels mine'
    has "$CONFIG" "levels = $(pwd -P)/mine"
}

run_tests
