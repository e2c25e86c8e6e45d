#!/bin/sh
# What a front end's author relies on: the header, the examples, and the frozen revisions.
# shellcheck source=tests/support/ansi.sh
. tests/support/ansi.sh

STRICT='-Wall -Wextra -Wpedantic -Wconversion -Werror'
FROZEN=$ROOT/tests/frozen/abi1
SECOND=$ROOT/tests/frozen/abi1-edition2
TEMPLATE=$ROOT/plugins/template/template.c

# build COMPILER FLAG...: makes mine.so
build() {
    # shellcheck disable=SC2086 # a list of words
    "$@" $STRICT -shared -fPIC -fvisibility=hidden -o mine.so
}

clears_a_stage() {
    printf 'a\nq\n' >commands
    run 0 sokoban --ui=./mine.so "$ROOT/maps/map.txt" <commands
    has out '#.$@#'
    has out 'Ta-da! Stage 1 cleared!'
    has out 'Bye~'
}

test_the_header_stands_alone_in_c99() {
    echo '#include "sokoban_ui.h"
        int has_path(const SokobanView *view) { return SOKOBAN_HAS(SokobanView, view, path); }' >a.c
    build cc -std=c99 -I"$ROOT/plugins" a.c
}

test_the_template_is_short_and_plays_from_a_pipe() {
    [ "$(wc -l <"$TEMPLATE")" -lt 100 ]
    build cc -std=c99 -I"$ROOT/plugins" "$TEMPLATE"
    clears_a_stage
    printf 'a\nwasaddswdd' | run 0 sokoban --ui=./mine.so "$ROOT/maps/map.txt"
    has out 'Ta-da! Stage 2 cleared!'
}

test_the_template_builds_as_cpp() {
    command -v c++ >/dev/null || skip 'no C++ compiler'
    build c++ -std=c++11 -I"$ROOT/plugins" -x c++ "$TEMPLATE"
    clears_a_stage
}

test_the_template_plays_on_a_terminal() {
    build cc -I"$ROOT/plugins" "$TEMPLATE"
    terminal_open 80 40
    start --ui=./mine.so "$ROOT/maps/map.txt"
    screen_shows '#.$@#'
    enter a
    screen_shows 'Stage 2'
    press C-d
    screen_shows 'Bye~'
}

test_the_template_and_ansi_keep_the_contract() {
    build cc -I"$ROOT/plugins" "$TEMPLATE"
    run 0 sokoban --check-ui=./mine.so
    run 0 sokoban --check-ui=ansi
}

# constants OLD NEW: those of the header in one folder, as the header in the other has them.
constants() {
    {
        echo '#include <stdio.h>
            #include "sokoban_ui.h"
            int main(void) {'
        grep -o 'SOKOBAN_[A-Z_]*[A-Z0-9]\b' "$1/sokoban_ui.h" | sort -u |
            grep -v -e _UI_H -e _EXPORT -e _HAS -e _EDITION -e _KEY_CONTROL |
            sed 's/.*/printf("& %d\\n", &);/'
        echo '}'
    } | cc -I"$2" -x c - -o constants
    ./constants
}

test_no_constant_has_changed() {
    for revision in "$FROZEN" "$SECOND"; do
        constants "$revision" "$revision" >frozen
        has frozen 'SOKOBAN_KEY_END 1114119'
        equal "$(constants "$revision" "$ROOT/plugins")" "$(cat frozen)"
    done
}

test_our_front_ends_refuse_a_game_of_the_first_revision() {
    cat >old_game.c <<'END'
#include "sokoban_ui.h"
#include <dlfcn.h>
#include <stdio.h>
static void report(const SokobanHost *host, const char *text) { (void)host; puts(text); }
int main(int argc, char **argv) {
    const SokobanUi *ui = dlsym(dlopen(argv[argc - 1], RTLD_NOW), "sokoban_ui");
    SokobanHost host = {.size = sizeof host, .language = "en", .report_error = report};
    return ui->open(&host) != NULL;
}
END
    # shellcheck disable=SC2086 # the flags are words
    ${CC:-cc} ${CFLAGS:-} ${LDFLAGS:-} -I"$FROZEN" old_game.c -o old_game -ldl
    for ui in "$BUILD"/lib/sokoban/*.so; do
        run 0 ./old_game "$ui"
        has out 'needs a newer sokoban'
    done
}

test_a_plugin_of_the_first_abi_still_runs() {
    build cc -std=c99 "$FROZEN/witness.c"
    write_rooms
    run 0 sokoban --ui=./mine.so rooms.xsb
    while read -r line; do
        has out "$line"
    done <"$FROZEN/seen.txt"
}

test_a_plugin_of_the_second_revision_plays_by_actions_alone() {
    build cc -std=c99 -D_POSIX_C_SOURCE=200809L "$SECOND/gamepad.c"
    cat "$SECOND/config" >config
    run 0 sokoban --ui=./mine.so --config=config "$SECOND/levels.sok"
    while read -r line; do
        has out "$line"
    done <"$SECOND/seen.txt"
    lacks out 'not offered'
}

test_the_curses_example_plays_and_survives_control_c() {
    pkg-config --exists ncursesw || skip 'no ncurses'
    # shellcheck disable=SC2046 # a list of words
    build cc -I"$ROOT/plugins" "$ROOT/plugins/template/curses_ui.c" $(pkg-config --cflags --libs ncursesw)
    export ASAN_OPTIONS="${ASAN_OPTIONS:-}:detect_leaks=0" # curses keeps its terminal for good
    run 0 sokoban --check-ui=./mine.so
    write_rooms
    LOOK='LANG=C.UTF-8'
    terminal_open
    start --ui=./mine.so rooms.xsb
    screen_shows '#@     #'
    press Down Right Right
    screen_shows '#  @$  #'
    press C-z
    screen_shows Stopped
    enter fg
    screen_shows '#  @$  #'
    press b Down Enter Right
    screen_shows 'Stage 2 cleared!'
    press C-c
    ends_with 130
    equal "$(state '#{cursor_flag} #{keypad_cursor_flag}')" '1 0'
}

run_tests
