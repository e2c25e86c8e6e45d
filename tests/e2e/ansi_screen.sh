#!/bin/sh
# How the ANSI front end uses the terminal: sizes, colours, text and bytes.
# shellcheck source=tests/support/ansi.sh
. tests/support/ansi.sh
# shellcheck source=tests/support/idle.sh
. tests/support/idle.sh

ESC=$(printf '\033')

resize() {
    terminal resize-window -x "$1" -y "$2"
}

# top_wall_is COLUMNS PLACE: the top wall's width, and where it starts.
top_wall_is() {
    [ "$(board | awk '{ print length($0); exit }') $(place_of '##')" = "$1 $2" ]
}

test_squares_grow_with_the_terminal_and_stay_centred() {
    play_rooms
    eventually top_wall_is 16 '33;4'
    resize 60 18
    eventually top_wall_is 32 '15;3'
    resize 100 31
    eventually top_wall_is 48 '27;7'
    screen | tail -n 2 | grep -q 'q quit'
}

test_a_tiny_terminal_still_plays() {
    play_rooms
    for size in '1 1' '2 2' '9 3' '20 5'; do
        # shellcheck disable=SC2086 # two words
        resize $size
        press d '?' Escape b Escape
    done
    screen_shows '@@'
    resize 80 12
    turns_are 4
}

test_a_panel_follows_a_resize() {
    play_rooms
    press '?'
    screen_shows 'Help:'
    resize 80 30
    screen_shows 'to the last move'
}

write_hall() {
    awk 'BEGIN { for (row = 0; row < 60; row++) { line = ""
        for (column = 0; column < 90; column++)
            line = line (row % 59 == 0 || column % 89 == 0 ? "#" : row == 1 && column == 1 ? "@" \
                : row == 57 && column == 86 ? "$" : row == 57 && column == 87 ? "." : " ")
        print line } }' >hall.xsb
}

test_a_large_board_scrolls_with_the_player() {
    write_hall
    terminal_open
    start hall.xsb
    screen_shows '##@@'
    screen_hides '[]'
    enter ':lurd 56d83r'
    screen_shows '@@  []()'
    click '[]' -2
    screen_shows '@@[]()'
}

test_a_far_hint_is_shown_and_the_player_is_not_lost() {
    awk 'BEGIN { wall = sprintf("%70s", ""); gsub(/ /, "#", wall)
        printf "%s\n#@%65s$.#\n%s\n", wall, "", wall }' >long.xsb
    terminal_open
    start long.xsb
    screen_shows '##@@'
    press H
    screen_shows '>>?)'
    press d
    screen_shows '##  @@'
}

test_looking_around_moves_nothing() {
    write_hall
    terminal_open
    start hall.xsb
    screen_shows '##@@'
    press -N 8 S-Right
    for _ in $(seq 12); do send '\033[<65;9;9M'; done
    screen_shows '[]()'
    turns_are 0
    press d
    screen_shows '##  @@'
}

# sgr_in SETTINGS: leaves in the file sgr each SGR sequence of a game with those settings.
sgr_in() {
    write_rooms
    LOOK=$1
    terminal_open
    record
    start rooms.xsb
    screen_shows 'Stage 1'
    press b
    screen_shows 'Stages (2)'
    press Escape
    screen_hides 'Stages (2)'
    end_recording
    grep -ao "$ESC\[[0-9;]*m" log | sort -u >sgr
}

test_true_colour() {
    sgr_in 'TERM=xterm-256color COLORTERM=truecolor'
    has sgr '48;2;'
    lacks sgr '8;5;'
}

test_256_colours() {
    sgr_in 'TERM=xterm-256color'
    has sgr '48;5;'
    lacks sgr '8;2;'
}

test_16_colours() {
    sgr_in 'TERM=linux'
    has sgr '43m'
    lacks sgr '38;'
    lacks sgr '48;'
}

test_a_stock_xterm_gets_256_colours() {
    sgr_in 'TERM=xterm XTERM_VERSION=XTerm'
    has sgr '48;5;'
    lacks sgr '44m'
}

test_gnu_screen_gets_no_true_colour_and_no_questions() {
    sgr_in 'TERM=screen.xterm-256color STY=1.tty COLORTERM=truecolor'
    has sgr '48;5;'
    lacks sgr '8;2;'
    lacks log "${ESC}_G"
}

test_no_color() {
    sgr_in 'TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1'
    has log '▒'
    equal "$(grep -c '[[;][349][0-9]' sgr)" 0
}

test_only_ascii_without_utf8() {
    sgr_in 'TERM=xterm-256color LC_ALL=C'
    has log '|_'
    equal "$(LC_ALL=C tr -d '\000-\177' <log | wc -c | tr -d ' ')" 0
}

# The columns of each line that has a panel's edge in it, counting two for a Hangul syllable.
panel_widths() {
    screen | grep -e '│' -e '┐' -e '┘' | LC_ALL=C sed "s/[$(printf '\352-\355')]../xx/g" |
        LC_ALL=C tr -d '\200-\277' | LC_ALL=C awk '{ print length($0) }' | sort -u | wc -l
}

test_korean_lines_up_without_its_locale() {
    LOOK='TERM=xterm LANG=ko_XX.UTF-8 NO_COLOR=1'
    play_rooms 80 24
    screen_shows '소코반의 세계에 오신 것을 환영합니다!'
    press '?'
    screen_shows '┘'
    [ "$(panel_widths)" -eq 1 ] || fail "$(screen)"
    press Escape
    type_text nd
    screen_shows '빠밤! Stage 2 클리어!'
    screen_shows '┘'
    [ "$(panel_widths)" -eq 1 ] || fail "$(screen)"
}

test_a_title_cannot_steer_the_terminal() {
    printf '#####\n#@$.#\n#####\nTitle: a\033]2;owned\007\033[2Jb\n' >evil.xsb
    terminal_open
    start evil.xsb
    screen_shows 'owned'
    [ "$(state '#{pane_title}')" != owned ]
}

# The tenth turn and a box that reaches its goal change the counters most.
test_a_push_sends_under_300_bytes() {
    LOOK='TERM=xterm-256color COLORTERM=truecolor'
    printf '########\n#@ $.  #\n# $  . #\n#      #\n#      #\n########\n' >two.xsb
    terminal_open 80 12
    start two.xsb
    screen_shows 'Stage 1'
    type_text dadadadad
    turns_are 9
    record
    press d
    screen_shows '1/2'
    end_recording
    bytes=$(grep -abo "$ESC\[?2004l" log | cut -d: -f1)
    if [ "$bytes" -lt 30 ] || [ "$bytes" -ge 300 ]; then fail "$bytes bytes"; fi
}

wall_has_flashed() {
    tr -d '\n' <log | grep -aq "7m##.*27m.*##"
}

test_a_bump_is_a_nudge_that_passes() {
    play_rooms
    record
    press a
    eventually wall_has_flashed || fail "$(cat -v log)"
    screen_hides Warning
    falls_idle "$(cat pid)"
}

screen_is_as_changed() {
    screen | cmp -s - changed
}

test_changes_add_up_to_a_whole_frame() {
    LOOK='TERM=xterm-256color LANG=ko_KR.UTF-8'
    play_rooms 70 20
    type_text 'sdd?xb'
    press Escape
    type_text 'uzdwds'
    screen_shows '턴수: 6 '
    screen >changed
    printf '\033[Hscribble' >"$(state '#{pane_tty}')"
    screen_shows scribble
    press C-l
    screen_hides scribble
    eventually screen_is_as_changed || equal "$(screen)" "$(cat changed)"
}

send_bytes_apart() {
    for byte in $(printf '%b' "$1" | od -An -tx1); do
        press -H "$byte"
        sleep "$2"
    done
}

test_sequences_may_arrive_a_byte_at_a_time() {
    play_rooms
    send_bytes_apart '\033[B\033OC' 0.01
    screen_shows '##  @@[]'
    send_bytes_apart '\033[A' 0.2
    screen_shows '##  @@        ##'
    turns_are 3
    place=$(place_of '@@' 4)
    send_bytes_apart "\033[<0;${place}M\033[<0;${place}m\033[200~rr\033[201~" 0.01
    turns_are 7
    screen_shows 'Slot: 1'
}

test_a_flood_of_keys_is_not_drawn_key_by_key() {
    play_rooms
    record
    type_text "$(awk 'BEGIN { while (n++ < 1000) printf "da" }')"
    turns_are 2000
    end_recording
    [ "$(wc -c <log)" -lt 10000 ]
}

test_an_idle_game_never_wakes() {
    play_rooms
    falls_idle "$(cat pid)"
}

test_zoom_goes_down_to_one_character_a_square() {
    big_level 50 >big.xsb
    terminal_open 60 60
    start big.xsb
    screen_shows '##@@  []  ()'
    press 0
    screen_shows '#@ $ .'
    equal "$(screen | sed -n 's/^ *#/#/p')" "$(cat big.xsb)"
    click '#@ ' 2 0
    turns_are 1
    press 0
    screen_shows '##  @@[]  ()'
}

test_helped_stays_on_a_full_status_line() {
    printf '######\n#@ $.#\n######\nSolution\nrR\n' >short.xsb
    terminal_open 64 24
    start short.xsb
    screen_shows 'Par: 2/1'
    press H
    screen_shows 'Helped: yes'
}

test_tmux_is_not_asked_for_pictures_whatever_term_says() {
    LOOK='TERM=xterm-256color'
    play_rooms
    press d
    turns_are 1
    state '#{pane_title}' >title
    lacks title 'Gi=31'
}

run_tests
