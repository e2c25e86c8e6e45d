# shellcheck shell=sh
# Plays through the ANSI front end on a real terminal.
# shellcheck source=tests/support/e2e.sh
. tests/support/e2e.sh
# shellcheck source=tests/support/terminal.sh
. tests/support/terminal.sh

# Plain ASCII, so that a test can read the board and count its columns.
LOOK='TERM=xterm LANG=C NO_COLOR=1'

write_rooms() {
    cat >rooms.xsb <<'END'
########
#@     #
#  $   #
#    . #
#      #
########
Title: Open room

#####
#@$.#
#####
Title: Corridor
END
}

has_ended() {
    ! kill -0 "$1" 2>/dev/null || grep -qs ') Z' "/proc/$1/stat"
}

# As closing its window would. Waits for the game, which may still be saving.
close_terminal() {
    server=$(state '#{pid}' 2>/dev/null) || return 0
    terminal kill-server
    eventually has_ended "$server" && eventually has_ended "$(cat pid)"
}

# start ARGUMENT...: runs the game in $LOOK, with its process number in the file pid.
start() {
    at_exit close_terminal
    enter "clear; $LOOK sh -c 'echo \$\$ >pid; exec sokoban $*'"
}

# Twelve lines give the first room the smallest squares: two columns by one line.
play_rooms() {
    write_rooms
    terminal_open "${1:-80}" "${2:-12}"
    start rooms.xsb
    screen_shows 'Stage 1'
}

state() {
    terminal display-message -p "$1"
}

game_has_left() {
    [ "$(state '#{alternate_on}')" = 0 ]
}

# ends_with STATUS: waits for the game to end so.
ends_with() {
    eventually game_has_left || fail "the game is still on the screen:
$(screen)"
    enter 'echo "status=$?."'
    screen_shows "status=$1."
}

turns_are() {
    screen_shows "Turns: $1 "
}

# The lines from the first wall to the last, without the margin.
board() {
    screen | sed -n 's/^ *\(##.*\)/\1/p'
}

board_matches() {
    [ "$(board)" = "$1" ]
}

board_is() {
    eventually board_matches "$1" || equal "$(board)" "$1"
}

# place_of TEXT [COLUMNS LINES]: "COLUMN;LINE" of TEXT on the screen, or that far from it.
place_of() {
    screen | awk -v text="$1" -v right="${2:-0}" -v down="${3:-0}" '
        index($0, text) { print index($0, text) + right ";" NR + down; found = 1; exit }
        END { exit !found }'
}

send() {
    # shellcheck disable=SC2059 # the escapes are the point
    type_text "$(printf "$1")"
}

# drag PLACE PLACE
drag() {
    send "\033[<0;${1}M\033[<0;${2}m"
}

# click TEXT [COLUMNS LINES]
click() {
    place=$(place_of "$@")
    drag "$place" "$place"
}

# Copies all that the game writes from now on to the file log.
record() {
    terminal pipe-pane "cat >'$PWD/log'"
}

# Quits, and waits for the recording to be whole.
end_recording() {
    press q
    eventually grep -aqs 'Bye~' log
}
