#!/bin/sh
# The library: its list, opening packs from it, and returning to the last one.
. tests/support/ansi.sh
. tests/support/play.sh

export XDG_DATA_DIRS=/nonexistent

WIDE='########|#      #|# @$  .#|#      #|########'
TALL='###|#@#|#$#|# #|#.#|###'
SHORT='#####|#@$.#|#####'
LONG='#######|#@$  .#|#######'
OWN=.local/share/sokoban/levels

# write FILE TEXT...: paragraphs, with | between lines.
write() {
    name=$1
    shift
    mkdir -p "$(dirname "$name")"
    printf '%s\n\n' "$@" | tr '|' '\n' >"$name"
}

# alone LINE...: plays with no pack named.
alone() {
    printf '%s\n' "$@" >keys
    run 0 on_terminal sokoban --ui=plain <keys
}

test_the_list_has_every_kind_of_pack() {
    write $OWN/deep/er/mine.xsb 'Title: Mine|Author: Me' "$SHORT" "$WIDE"
    write more/b10.xsb "$TALL" "$LONG"
    write more/b9.xsb "$TALL" "$WIDE"
    write more/b11.xsb "$LONG" "$WIDE"
    write more/README 'No level here.'
    ln -s . more/loop
    mkfifo more/pipe
    write .config/sokoban/config 'levels = ~/more' 'levels = /nonexistent'
    play_live a o
    equal "$(sed -n '/^Recent/,/^:open/p' out | grep -v 'Lessons\|Campaign\|Warehouses\|Endless\|the day' |
        sed 's/^ *[0-9]*  //')" 'Recent
The five stages  1 of 5
Bundled
The five stages  1 of 5
Your level folders
b9.xsb  0 of 2
b10.xsb  0 of 2
b11.xsb  0 of 2
Mine  1 of 2
:open N plays a pack; so does :open FILE. :library TEXT searches.'
    play_live ':library me'
    has out Mine
    lacks out b10.xsb
}

test_files_of_one_level_show_as_sets() {
    export XDG_DATA_DIRS="$PWD/share"
    maps=share/games/cavepacker/maps
    write $maps/easy01_1.sok "$SHORT"
    write $maps/easy01_1.sol R
    write $maps/easy01_2.sok "$TALL"
    write $maps/easy01_10.sok "$WIDE"
    write $maps/easy02_1.sok "$LONG"
    play_live ':library easy'
    has out 'Installed on this system'
    has out 'easy02_1.sok  0 of 1'
    number=$(sed -n 's/^ *\([0-9]*\)  easy01  0 of 3.*/\1/p' out)
    play_live ":open $number" d ss d
    has out 'Stage 2 cleared'
    alone o
    has out 'Resumed where you left off, at turn 1'
    has out 'easy01  2 of 3'
}

test_the_installed_cavepacker_levels_are_sets() {
    [ -d /usr/share/games/cavepacker/maps ] || skip 'cavepacker-data is not installed'
    unset XDG_DATA_DIRS
    play o
    has out 'microban01  0 of 155'
    has out 'xsokoban  0 of 90'
    [ "$(sed -n '/^Installed/,$p' out | grep -c ' of ')" -lt 20 ] || fail "$(cat out)"
}

test_the_cache_follows_changes_and_holds_no_board() {
    write $OWN/mine.xsb "$SHORT"
    play o
    has out 'mine.xsb  0 of 1'
    lacks .cache/sokoban/library.txt '#'
    sed 's/ \t$/ Cached\t/' .cache/sokoban/library.txt >changed
    cp changed .cache/sokoban/library.txt
    play o
    has out 'Cached  0 of 1'
    write $OWN/mine.xsb "$SHORT" "$WIDE"
    play o
    has out 'mine.xsb  0 of 2'
    echo junk >.cache/sokoban/library.txt
    play o
    has out 'mine.xsb  0 of 2'
    equal "$(ls .cache/sokoban)" library.txt
}

test_a_file_with_a_faulty_level_offers_the_rest() {
    write bad.xsb "$SHORT" '#####|#@$$#|#####' "$TALL"
    play ':open bad.xsb' d ss
    has out 'Faulty stages left out: 1. The first fault: bad.xsb:'
    has out Congratulations
}

test_folders_and_archives_open() {
    write 'my set/2.xsb' "$SHORT"
    write 'my set/10.xsb' "$TALL"
    play ":open 'my set'" d ss
    has out Congratulations
    play ':open absent' ':open 999' a
    has out 'There is no file or folder absent.'
    has out 'The library has no pack 999.'
    has out 'Stage 1 cleared'
    tar -czf set.tar.gz 'my set'
    mapenc --check set.tar.gz >/dev/null 2>&1 || skip 'this build reads no archives'
    # shellcheck disable=SC2088 # the game expands it
    play :open '~/set.tar.gz' d ss
    has out Congratulations
}

test_a_passphrase_is_asked_for() {
    write secret.xsb 'Title: Hidden' "$TALL" "$SHORT"
    mkdir -p $OWN
    echo 'open sesame' | mapenc --quiet --passphrase-fd=0 secret.xsb $OWN/secret.txt 2>/dev/null
    play_live o ":open $OWN/secret.txt" wrong 'open sesame' ss
    has out 'secret.txt  passphrase'
    equal "$(grep -c 'Passphrase for secret.txt' out)" 2
    has out 'Stage 1 cleared'
    ! grep -r 'Hidden\|sesame' .cache .local || fail 'a secret was kept'
    alone 'open sesame' d
    has out Congratulations
}

test_sokoban_alone_returns_to_the_last_pack() {
    alone q
    equal "$(last_board)" '#####|#OoP#|#####'
    write mine.xsb "$TALL"
    pack=mine.xsb
    play_live s
    alone q
    equal "$(last_board)" '###|# #|#P#|#o#|#O#|###'
    echo q | sokoban >out
    equal "$(last_board)" '#####|#OoP#|#####'
    write map_enc.txt "$LONG"
    alone q
    equal "$(last_board)" '#######|#Po  O#|#######'
    rm map_enc.txt
    alone q
    has out 'The last pack could not be opened'
    equal "$(last_board)" '#####|#OoP#|#####'
}

test_the_screen_previews_searches_and_opens() {
    write $OWN/alpha.xsb "$WIDE" "$SHORT"
    write $OWN/beta.xsb "$LONG" "$TALL"
    terminal_open 100 30
    start
    screen_shows 'Stage 1'
    press o
    screen_shows 'Your level folders'
    screen_shows '0 of 2'
    type_text /beta
    screen_hides alpha.xsb
    screen_shows '##############'
    press Enter
    screen_hides 'Your level folders'
    type_text ddd
    screen_shows 'Stage 1 cleared'
    press Enter o
    screen_shows '1 of 2'
    press Escape
    screen_hides Recent
    press q
    ends_with 0
}

test_the_ending_leads_to_the_next_pack() {
    write $OWN/1.xsb "$SHORT" "$TALL"
    write $OWN/2.xsb "$TALL" "$SHORT"
    write $OWN/3.xsb 'Title: Third' "$LONG" "$WIDE"
    terminal_open 100 30
    start $OWN/1.xsb
    screen_shows 'Stage 1'
    press d Enter s s
    screen_shows 'Stage 2 cleared'
    press Enter
    screen_shows 'Press n for the next pack'
    press n
    screen_shows Third
    screen_hides Library
    press q
    screen_shows 'Bye~'
}

test_a_retry_after_the_last_clear_keeps_the_progress() {
    write two.xsb "$SHORT" "$TALL"
    terminal_open 100 30
    start two.xsb
    screen_shows 'Stage 1'
    press d Enter s s
    screen_shows 'Stage 2 cleared'
    press r s q
    screen_shows 'Bye~'
    pack=two.xsb
    play_live s
    has out Congratulations
}

run_tests
