#!/bin/sh
# What a front end's author relies on: the header, the template, and the frozen first ABI.
# shellcheck source=tests/support/ansi.sh
. tests/support/ansi.sh

STRICT='-Wall -Wextra -Wpedantic -Wconversion -Werror'
FROZEN=$ROOT/tests/frozen/abi1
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

# constants FOLDER: the first header's constants, as the header in FOLDER has them.
constants() {
    {
        echo '#include <stdio.h>
            #include "sokoban_ui.h"
            int main(void) {'
        grep -o 'SOKOBAN_[A-Z_]*[A-Z]\b' "$FROZEN/sokoban_ui.h" | sort -u |
            grep -v -e _UI_H -e _EXPORT -e _HAS | sed 's/.*/printf("& %d\\n", &);/'
        echo '}'
    } | cc -I"$1" -x c - -o constants
    ./constants
}

test_no_constant_has_changed() {
    constants "$FROZEN" >frozen
    has frozen 'SOKOBAN_KEY_END 1114119'
    equal "$(constants "$ROOT/plugins")" "$(cat frozen)"
}

test_a_plugin_of_the_first_abi_still_runs() {
    build cc -std=c99 "$FROZEN/witness.c"
    write_rooms
    run 0 sokoban --ui=./mine.so rooms.xsb
    while read -r line; do
        has out "$line"
    done <"$FROZEN/seen.txt"
}

run_tests
