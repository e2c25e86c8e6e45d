# shellcheck shell=sh
# Playing the plain front end, for end-to-end tests. Each argument is a line of commands; the
# transcript is left in the file out. $pack names the pack, and $options adds to the command line.

pack=$BUILD/share/sokoban/map_enc.txt
options=''

# solution N: the keys that clear that stage of maps/map.txt.
solution() {
    sed -n "$1p" "$ROOT/tests/support/stages.txt"
}

# play LINE...: as a script on a pipe.
play() {
    printf '%s\n' "$@" >keys
    # shellcheck disable=SC2086 # a list of words
    run 0 sokoban --ui=plain $options "$pack" <keys
}

# play_live LINE...: as a player at a terminal, so with the autosave and records.
play_live() {
    printf '%s\n' "$@" >keys
    # shellcheck disable=SC2086
    run 0 on_terminal sokoban --ui=plain $options "$pack" <keys
}

# Each entry that a game saves is at least a millisecond later than its last, so a burst of them is
# dated a little ahead. A game that is already running must wait that out to count as the later one.
let_clock_catch_up() {
    sleep 0.1
}

# levels BOARD...: seals XSB boards, written with | between rows, and makes that the pack.
levels() {
    printf '%s\n\n' "$@" | tr '|' '\n' >levels.xsb
    # shellcheck disable=SC2086
    mapenc --quiet ${seal_options:-} levels.xsb levels_enc.txt 2>/dev/null
    pack=$PWD/levels_enc.txt
}

# The last board in the transcript, with | between rows.
last_board() {
    awk '/^ *#/ { board = (open ? board "|" : "") $0; open = 1; next } { open = 0 }
        END { print board }' out
}

# The paths of the files that hold the player's progress.
progress_files() {
    find "$HOME/.local/share/sokoban/progress" -type f
}
