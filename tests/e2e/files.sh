#!/bin/sh
# Choosing, dropping and pasting files, on a real terminal.
# shellcheck source=tests/support/ansi.sh
. tests/support/ansi.sh

OWN=.local/share/sokoban/levels

# pick TEXT: clicks a row of the menu, after searching for it.
pick() {
    press Tab
    screen_shows 'Type to search'
    type_text "$1"
    screen_shows 'Menu (matches'
    press Enter
}

row() {
    screen_shows "$1"
    click "$1"
}

paste() {
    send "\033[200~$1\033[201~"
}

test_a_collection_is_opened_from_a_folder_by_clicks() {
    mkdir shelf
    printf 'Title: Plums\n\n######\n#@ $.#\n######\n\n#######\n#@ $ .#\n#######\n' >shelf/p.sok
    : >shelf/a.txt
    play_rooms 80 24
    row 'Tab menu'
    row 'Open a file'
    row 'shelf/'
    row 'p.sok'
    screen_shows 'Stages 2'
    row 'p.sok'
    screen_shows 'Plums (unprotected)'
}

test_tab_completes_a_path_and_a_folder_can_be_played() {
    mkdir -p shelf/inner
    printf '######\n#@ $.#\n######\n' >shelf/inner/한글.xsb
    printf '#######\n#@ $ .#\n#######\n' >shelf/inner/한국.xsb
    play_rooms 80 24
    pick open
    type_text sh
    press Tab
    screen_shows 'Path: shelf/'
    press Tab
    screen_shows 'Path: shelf/inner/'
    press Enter
    screen_shows 'inner (unprotected)'
    screen_shows '1/2'
}

test_a_file_to_write_has_a_name_ready() {
    play_rooms 80 24
    type_text nd
    screen_shows 'cleared'
    press Enter
    pick backup
    row 'Save here as sokoban-backup.txt'
    eventually test -s sokoban-backup.txt
    pick export-pack
    row 'Save here as rooms-solutions.sok'
    eventually test -s rooms-solutions.sok
    has rooms-solutions.sok 'Corridor'
    pick export-pack
    screen_shows exists
    row '  rooms.xsb   '
    screen_shows 'Save here as rooms.xsb'
    lacks rooms.xsb Solution
    type_text other.sok
    press Enter
    eventually test -s other.sok
}

test_a_dropped_backup_is_imported_and_a_pack_is_played() {
    write_rooms
    printf '#####\n#@$.#\n#####\nSolution\nR\n' >solved.sok
    XDG_DATA_HOME=$PWD/other sokoban --import=solved.sok >/dev/null
    XDG_DATA_HOME=$PWD/other sokoban --backup=kept.txt >/dev/null
    gzip kept.txt
    play_rooms 80 24
    type_text 'R:open kept.txt.gz'
    press Enter
    screen_shows kept.txt.gz
    eventually sh -c 'sokoban --stats --json rooms.xsb | grep -q "solved.: 1"'
    screen_shows 'Pulls'
    enter ':open lessons'
    screen_shows 'No Way Back'
}

test_a_pasted_board_is_kept_once_and_played() {
    play_rooms 80 24
    paste '  ####\r###  #\r#@ $.#\r######\r'
    screen_shows 'pasted.sok (unprotected)'
    equal "$(tr '\r' '\n' <$OWN/pasted.sok | head -n 1)" '  ####'
    paste '######\r#@$$.#\r######\r'
    screen_shows 'pasted text:'
    paste '#######\r#@ $ .#\r#######\r'
    screen_shows 'pasted-b.sok (unprotected)'
    paste '  ####\r###  #\r#@ $.#\r######\r'
    screen_shows 'pasted.sok (unprotected)'
    equal "$(ls $OWN)" 'pasted-b.sok
pasted.sok'
    press e
    screen_shows 'solvable'
}

test_a_new_file_is_drawn_and_then_played() {
    play_rooms 80 24
    pick new-levels
    screen_shows 'my-stages.sok'
    enter ':rows ######|#@ $.#|######'
    pick write-as
    row 'Save here as my-stages-copy.sok'
    eventually test -s my-stages-copy.sok
    press S
    eventually test -s $OWN/my-stages.sok
    press Escape
    screen_shows 'my-stages.sok (unprotected)'
}

test_a_level_folder_is_added_and_removed_by_clicks() {
    mkdir -p 'a:b' .config/sokoban
    echo 'levels = /old' >.config/sokoban/config
    play_rooms 80 24
    press ,
    row 'Level folders'
    row 'Add a folder'
    row 'a:b/'
    screen_shows '/a:b -'
    row 'Choose this folder'
    screen_shows 'Level folders: /old:'
    row '  Level folders'
    row 'Stop listing /old'
    screen_hides /old
    equal "$(cat .config/sokoban/config)" "levels = $(pwd -P)/a:b"
}

test_a_skin_is_kept_only_once_it_is_chosen() {
    grep -q HAVE_IMAGE "$BUILD/config.mk" || skip 'built without stb_image'
    make_skin 32 32 good.png
    echo junk >bad.png
    play_rooms 80 24
    pick skin
    row 'From a picture file'
    row bad.png
    screen_shows 'bad.png:'
    row good.png
    press Escape ,
    screen_shows Dark
    row Skin
    row 'From a picture file'
    row good.png
    row good.png
    screen_shows 'Skin: good.png'
    equal "$(cat .config/sokoban/config)" "skin = $(pwd -P)/good.png"
}

test_a_pack_of_ones_own_ends_under_its_name() {
    play_rooms 80 24
    paste '#####\r#@$.#\r#####\r'
    screen_shows 'pasted.sok (unprotected)'
    press d
    screen_shows 'cleared!'
    press Enter
    screen_shows 'every stage of pasted.sok!'
    paste '######\r#@$ .#\r######\r'
    screen_shows 'pasted-b.sok (unprotected)'
}

test_only_an_open_pack_lets_its_board_be_copied() {
    write_rooms
    printf 's\n:copy-board\n' | run 0 sokoban rooms.xsb
    has out '#@ $   #'
    mapenc --quiet --keygen key
    for option in --key=key --no-hints; do
        mapenc --quiet --force $option rooms.xsb sealed.txt
        # shellcheck disable=SC2086
        printf ':copy-board\n:menu copy\n' | run 0 sokoban ${option#--no-hints} sealed.txt
        has out 'may not be copied'
        lacks out '#@'
        lacks out 'Copy the board'
    done
}

test_a_folder_goes_by_its_own_name_and_a_click_on_its_ending_opens_the_library() {
    mkdir shelf
    printf 'Title: Plums\n\n#####\n#@$.#\n#####\n' >shelf/a.sok
    printf 'Title: Pears\n\n######\n#@ $.#\n######\n' >shelf/b.sok
    play_rooms 80 24
    enter ':open shelf'
    screen_shows 'shelf (unprotected)'
    press Right Enter Right Right Enter
    row 'The end'
    screen_shows Library
}

test_an_archive_that_is_opened_offers_its_collections() {
    grep -q HAVE_ARCHIVE "$BUILD/config.mk" || skip 'built without libarchive'
    write_rooms
    printf 'Title: Pears\n\n######\n#@ $.#\n######\n\n#######\n#@ $ .#\n#######\n' >pears.sok
    printf '######\n#.$ @#\n######\n' | tee one.xsb >two.xsb
    tar czf both.tar.gz rooms.xsb pears.sok
    tar cf singles.tar one.xsb two.xsb
    play_rooms 80 24
    enter ':open both.tar.gz'
    screen_shows Pears
    screen_has_no Lessons
    press Enter
    screen_shows 'Pears (unprotected)'
    enter ':open singles.tar'
    screen_shows 'singles.tar (unprotected)'
}

test_an_archive_of_collections_is_listed_as_those() {
    grep -q HAVE_ARCHIVE "$BUILD/config.mk" || skip 'built without libarchive'
    mkdir -p $OWN sub
    write_rooms
    printf 'Title: Pears\n\n######\n#@ $.#\n######\n\n#######\n#@ $ .#\n#######\n' >sub/pears.sok
    echo 'Read me.' >notes.txt
    tar czf $OWN/both.tar.gz notes.txt rooms.xsb sub/pears.sok
    printf '######\n#.$ @#\n######\n' >one.xsb
    printf '########\n#.  $ @#\n########\n' >two.xsb
    tar cf $OWN/singles.tar one.xsb two.xsb
    for _ in read cached; do
        printf ':library\n:open 8\ndd\n' | run 0 sokoban
        has out '7  rooms.xsb  0 of 2'
        has out '8  Pears  0 of 2'
        has out '9  singles.tar  0 of 2'
        has out 'Ta-da! Stage 1 cleared!'
    done
    has .cache/sokoban/library.txt sub/pears.sok
    printf ':open %s/both.tar.gz/none.sok\n' $OWN | run 0 sokoban
    has out 'none.sok'
    has out '(Warning!)'
}

run_tests
