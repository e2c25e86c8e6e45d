# shellcheck shell=sh
# For end-to-end scripts. A script sources this, defines functions named test_*, and ends with
# run_tests. Each test runs under `set -e` in an empty folder of its own, which is also $HOME.
# TEST=WORD runs only those with WORD in their name.

ROOT=$(pwd)
BUILD=${BUILD:-$ROOT/build}
SHARED=$ROOT/../shared
PATH=$BUILD/bin:$BUILD/tests/helpers:$PATH
export LANG=C.UTF-8
unset LC_ALL LC_MESSAGES LC_CTYPE NO_COLOR COLORTERM SOKOBAN_PLUGIN_PATH
unset XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME XDG_STATE_HOME
unset TMUX STY XTERM_VERSION DISPLAY WAYLAND_DISPLAY

fail() {
    echo "$*" >&2
    exit 1
}

skip() {
    echo "$*" >&2
    exit 77
}

need_shared() {
    [ -d "$SHARED/levels" ] || skip "../shared is absent"
}

# True when the programs carry a sanitizer, which rules out memory caps and some signals.
sanitized() {
    grep -q -e -fsanitize "$BUILD/config.mk"
}

# run STATUS COMMAND...: expects that status, and leaves the output in the files out and err.
run() {
    wanted=$1 got=0
    shift
    "$@" >out 2>err || got=$?
    [ "$got" = "$wanted" ] || fail "status $got, not $wanted: $*
$(tail -n 30 out err)"
}

# has FILE TEXT, lacks FILE TEXT: TEXT is one line, taken literally.
has() {
    grep -aqF -e "$2" "$1" || fail "no '$2' in $1:
$(tail -n 40 "$1")"
}

lacks() {
    [ -f "$1" ] || fail "no file $1"
    ! grep -aF -e "$2" "$1" >&2 || fail "'$2' is in $1"
}

# equal GOT WANTED
equal() {
    [ "$1" = "$2" ] || fail "got:
$1
wanted:
$2"
}

# The frozen packs' levels as they are written today, with a word before the solution's label.
frozen_levels() {
    sed 's/^Straight on$/Solution "&"/' "$ROOT/tests/frozen/packs/levels.sok"
}

# big_level SIDE: an empty room, with a push to make in its top left corner.
big_level() {
    awk -v side="$1" 'BEGIN {
        while (length(wall) < side) wall = wall "#"
        print wall
        for (row = 2; row < side; row++) printf "#%-" side - 2 "s#\n", row == 2 ? "@ $ ." : ""
        print wall
    }'
}

# eventually COMMAND...: waits up to half a minute for it to succeed.
eventually() {
    tries=600
    until "$@"; do
        tries=$((tries - 1))
        [ $tries -gt 0 ] || return 1
        sleep 0.05
    done
}

# at_exit COMMAND: runs it when the test ends, however it ends.
at_exit() {
    clean_up="$1 || :; $clean_up"
}

run_test() (
    export HOME="$2"
    cd "$HOME" || exit
    clean_up=:
    trap 'eval "$clean_up"' EXIT
    set -e
    "$1"
)

run_tests() {
    sed -n 's/^\(test_[a-z0-9_]*\)().*/\1/p' "$0" | grep -e "${TEST:-.}" | while read -r name; do
        folder=$(mktemp -d)
        run_test "$name" "$folder" >"$folder.log" 2>&1 </dev/null
        case $? in
        0) echo "ok - $name" ;;
        77) echo "ok - $name # SKIP $(tail -n 1 "$folder.log")" ;;
        *) echo "not ok - $name" && sed 's/^/# /' "$folder.log" ;;
        esac
        chmod -R u+rwx "$folder"
        rm -rf "$folder" "$folder.log"
    done
}
