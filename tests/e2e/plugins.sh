#!/bin/sh
# Finding, probing and checking front ends, and outliving their faults.
. tests/support/e2e.sh
. tests/support/play.sh
. tests/support/terminal.sh

FOLDER=.local/share/sokoban/plugins

# faulty_ui NAME [FLAG...]: builds the fixture into the user's plugin folder.
faulty_ui() {
    name=$1
    shift
    mkdir -p $FOLDER
    ${CC:-cc} -shared -fPIC -I"$ROOT/plugins" "$@" -o "$FOLDER/$name.so" \
        "$ROOT/tests/fixtures/faulty_ui.c"
}

test_a_dropped_in_plugin_is_used_by_name_or_path() {
    faulty_ui mine
    echo aw >keys
    run 0 sokoban --ui=mine <keys
    has out 'turn 1'
    mv $FOLDER/mine.so .
    run 1 sokoban --ui=mine
    run 0 sokoban --ui=./mine.so
    mkdir first
    mv mine.so first/plain.so
    run 0 env SOKOBAN_PLUGIN_PATH=":$PWD/none:$PWD/first" sokoban
    has out 'turn 0'
    run 0 env SOKOBAN_PLUGIN_PATH="$PWD/first" sokoban --list-ui
    has out "cannot be used: $PWD/first/plain.so comes first"
}

test_a_missing_plugin_names_places_and_choices() {
    run 1 sokoban --ui=nope
    has err "'nope'"
    has err "$PWD/$FOLDER"
    has err "$BUILD/lib/sokoban"
    has err 'available: ansi, plain'
    run 1 sokoban --ui=plain.so
    has err 'give a path'
    run 1 sokoban --check-ui=./nope.so
    has err 'not found'
}

test_broken_plugins_are_listed_with_reasons() {
    faulty_ui good
    faulty_ui future -DABI=2
    faulty_ui small -DSIZE=8
    faulty_ui partial -DRENDER=NULL
    faulty_ui other -Dsokoban_ui=something_else
    head -c 5000 $FOLDER/good.so >$FOLDER/cut.so
    echo text >$FOLDER/text.so
    run 0 sokoban --list-ui
    mv out list
    grep -q "^good	for .*tests	$PWD/$FOLDER/good.so\$" list
    lacks list "$(printf '\033')"
    for case in 'future:ABI 2' 'small:size of 8' 'partial:render is missing' \
        'other:not a plugin' 'cut:' 'text:does not load'; do
        grep -q "^${case%%:*}	cannot be used: .*${case#*:}" list || fail "$case: $(cat list)"
        run 1 sokoban --ui="${case%%:*}"
        has err 'available: good, ansi'
    done
}

test_a_constructor_cannot_take_the_game_down() {
    faulty_ui bad
    run 1 env UI_FAULT=constructor sokoban --ui=bad
    has err 'it crashed'
    run 1 env UI_FAULT=constructor-exit sokoban --ui=bad
    has err 'it ended the process'
}

test_a_failing_front_end_is_named() {
    faulty_ui bad
    run 1 env UI_FAULT=open sokoban --ui=bad
    has err "front end 'faulty': no "
    lacks err "$(printf '\033')"
    run 1 env UI_FAULT=render sokoban --ui=bad
    run 1 sokoban --ui=ansi
    has err '--ui=plain'
}

test_the_bundled_front_ends_pass_the_check() {
    ${CC:-cc} -shared -fPIC -I"$ROOT/plugins" -o template.so "$ROOT/plugins/template/template.c"
    faulty_ui sound
    for ui in "$BUILD"/lib/sokoban/*.so ./template.so sound; do
        run 0 sokoban --check-ui="$ui"
        equal "$(grep -c '^ok' out)" 16
    done
}

test_a_sound_plugin_of_the_first_revision_passes_the_check() {
    ${CC:-cc} -shared -fPIC -I"$ROOT/tests/frozen/abi1" -o old.so "$ROOT/plugins/template/template.c"
    run 0 sokoban --check-ui=./old.so
}

test_each_point_of_the_check_can_fail() {
    faulty_ui bad
    set -- 'constructor:loads' 'late:timeouts' 'spin:timeouts' \
        'deaf:typed keys' 'no-quit:end of input' 'tiny:tiny boards' 'huge:huge boards' \
        'panel:panels' 'text:long text' 'size:terminal sizes' 'mode:terminal restored' \
        'screen:terminal restored' 'no-wake:wake descriptor' 'blank:drawing' 'mirror:drawing' \
        'raw:directions' 'no-panel:drawing' \
        'swapped:directions' 'own-screen:terminal after a signal' "editor:editor's boards"
    for case; do
        UI_FAULT=${case%%:*} sokoban --check-ui=bad >"${case%%:*}" 2>&1 && : >passed &
    done
    wait
    [ ! -f passed ] || fail 'a faulty plugin passed'
    for case; do
        equal "$(sed -n 's/^FAIL  \([^:]*\).*/\1/p' "${case%%:*}")" "${case#*:}"
    done
    run 1 env UI_FAULT=reopen sokoban --check-ui=bad
    has out 'FAIL  open and close'
    run 1 env UI_FAULT=keeps-view sokoban --check-ui=bad
    has out 'FAIL  timeouts'
}

test_a_crash_in_mid_game_loses_neither_progress_nor_the_terminal() {
    faulty_ui bad
    terminal_open 80 24
    for fault in turn-3 stack exit; do
        rm -rf .local/share/sokoban/progress after
        enter "clear; ulimit -c 0; stty -g >before; UI_FAULT=$fault sokoban --ui=bad --level=2; stty -g >after"
        screen_shows 'turn 0'
        type_text dad
        eventually test -s after
        equal "$(cat after)" "$(cat before)"
        equal "$(terminal display -p '#{alternate_on}#{mouse_any_flag}')" 00
        play_live u
        has out 'at turn 3'
    done
}

run_tests
