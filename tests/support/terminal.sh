# shellcheck shell=sh
# A real terminal for end-to-end tests: one private tmux server a test.

terminal() {
    tmux -u -f /dev/null -S "$HOME/.tmux-socket" "$@"
}

# terminal_open [COLUMNS ROWS]: starts a shell whose prompt is "ready>".
terminal_open() {
    terminal new-session -d -x "${1:-80}" -y "${2:-24}" "PS1='ready> ' sh -i"
    at_exit 'terminal kill-server 2>/dev/null'
    screen_shows 'ready>'
}

# enter TEXT types a line; type_text TEXT leaves off the Enter; press takes tmux's key names.
enter() {
    type_text "$1"
    press Enter
}

type_text() {
    terminal send-keys -l -- "$1"
}

press() {
    terminal send-keys "$@"
}

# shellcheck disable=SC2120 # capture-pane's flags, such as -e for colours, are optional
screen() {
    terminal capture-pane -p "$@"
}

screen_has() {
    screen | grep -qF -e "$1"
}

screen_has_no() {
    ! screen_has "$1"
}

# screen_shows TEXT and screen_hides TEXT wait for it.
screen_shows() {
    eventually screen_has "$1" || fail "no '$1' on the screen:
$(screen)"
}

screen_hides() {
    eventually screen_has_no "$1" || fail "'$1' is still on the screen:
$(screen)"
}
