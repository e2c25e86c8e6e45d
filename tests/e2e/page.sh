#!/bin/sh
# mapenc --page, around a runtime that is only a frame. tests/web plays real pages.
. tests/support/e2e.sh

MAP=$ROOT/maps/map.txt

# A copy of the programs in a tree of their own, which they look for the runtime in.
install_programs() {
    mkdir -p tree/bin tree/share/sokoban
    cp "$BUILD/bin/mapenc" "$BUILD/bin/sokoban" tree/bin
    ln -s "$BUILD/lib" tree/lib
    PATH=$PWD/tree/bin:$PATH
}

install_runtime() {
    install_programs
    cp "$ROOT/plugins/web/page.html" tree/share/sokoban/runtime.html
}

armour() {
    sed -n '/^-----BEGIN/,/^-----END/p' "$1"
}

test_without_the_runtime_it_says_how_to_get_it() {
    [ ! -f /usr/local/share/sokoban/runtime.html ] || skip 'a runtime is installed'
    install_programs
    run 1 mapenc --page "$MAP" game.html
    has err 'make web'
    [ ! -e game.html ]
}

test_a_page_is_a_pack_for_every_tool() {
    install_runtime
    run 0 mapenc --page --title=Hidden "$MAP" game.html
    equal "$(head -n 1 game.html) $(tail -n 1 game.html)" '<!doctype html> </html>'
    lacks game.html Hidden
    run 0 mapenc --decrypt game.html -
    has out Hidden
    run 0 mapsolve game.html
    echo a | run 0 sokoban --ui=plain game.html
    has out 'Stage 2'
}

test_a_finished_pack_is_wrapped_as_it_is_with_no_key() {
    install_runtime
    mapenc --quiet --keygen key
    mapenc --quiet --keygen-sign author
    mapenc --quiet --key=key --sign=author --name=Cup --edition=3 "$MAP" cup.txt
    { echo '</script> Dear class,' && sed 's/^/> /; s/$/\r/' cup.txt; } >mail.txt
    run 0 mapenc --page --signer=author.pub mail.txt game.html
    equal "$(armour game.html)" "$(cat cup.txt)"
    lacks game.html Dear
    run 0 mapenc --page game.html again.html
    cmp game.html again.html
}

test_an_option_that_changes_a_finished_pack_drops_no_protection() {
    install_runtime
    mapenc --quiet --keygen key
    mapenc --quiet --key=key "$MAP" cup.txt
    run 1 mapenc --page --open-with=key --title=New cup.txt game.html
    has err --force
    run 0 mapenc --page --key=key --title=New cup.txt game.html
    run 0 mapenc --inspect game.html
    has out 'key file'
}

test_a_page_with_a_key_is_not_replaced_by_one_without() {
    install_runtime
    mapenc --quiet --keygen key
    mapenc --quiet --page --key=key "$MAP" game.html
    mapenc --quiet "$MAP" open.txt
    cp game.html before
    run 1 mapenc --page "$MAP" game.html
    run 1 mapenc --page open.txt game.html
    cmp game.html before
    echo '<p>My home page' >index.html
    run 1 mapenc --page open.txt index.html
    has index.html 'My home page'
}

test_a_damaged_pack_is_not_wrapped() {
    install_runtime
    mapenc --quiet "$MAP" open.txt
    sed '5y/ABCDEFGHabcdefgh/BCDEFGHAbcdefgha/' open.txt >damaged.txt
    run 1 mapenc --page damaged.txt game.html
    has err damaged
}

test_a_pack_that_is_named_as_a_page_is_warned_of() {
    run 0 mapenc "$MAP" game.html
    has err 'give --page'
}

test_the_editor_makes_a_page_of_valid_levels_without_their_solutions() {
    install_runtime
    printf '######\n#@$ .#\n######\nSolution\nRR\n' >own.sok
    echo :write-page own.html | run 0 sokoban --ui=plain --edit own.sok
    run 0 mapenc --decrypt own.html -
    has out '#@$ .#'
    lacks out RR
    printf '%s\n' ':set 2 4 $' ':write-page bad.html' | run 0 sokoban --ui=plain --edit own.sok
    has out 'stage 1 is not finished'
    [ ! -e bad.html ]
}

run_tests
