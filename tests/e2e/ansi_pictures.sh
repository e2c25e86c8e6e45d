#!/bin/sh
# Pictures in the terminal, decoded back into boards.
# shellcheck source=tests/support/e2e.sh
. tests/support/e2e.sh
# shellcheck source=tests/support/pictures.sh
. tests/support/pictures.sh

START='|  ######|
|###----#|
|#@$-.--#|
|#-*-$.-#|
|########|'

PUSHED='|  ######|
|###----#|
|#--@*--#|
|#-*-$.-#|
|########|'

# play KIND [ARGUMENT...]: with cells of 10 x 19 pixels, which neither squares nor bands divide.
play() {
    kind=$1
    shift
    echo "$START" | tr -d '|' | tr - ' ' >room.xsb
    pictures_open "$kind" 60 16 10 19 8 sokoban --new "$@" room.xsb
    at_exit pictures_close
}

board_matches() {
    [ "$(seen board)" = "$1" ]
}

board_is() {
    eventually board_matches "$1" || equal "$(seen board)" "$1"
}

text_has() {
    seen text | grep -qF -e "$1"
}

text_shows() {
    eventually text_has "$1" || fail "no '$1' in: $(seen text)"
}

# The help page must take the pictures away, and leaving it must bring them back.
shows_each_position() {
    play "$1"
    board_is "$START"
    pictures_type dd
    board_is "$PUSHED"
    pictures_type '?'
    board_is ''
    pictures_type '\033'
    board_is "$PUSHED"
    pictures_type 'wddss\014'
    board_is '|  ######|
|###----#|
|#---*--#|
|#-*-$+-#|
|########|'
    pictures_type r
    board_is "$START"
}

test_sixel_shows_each_position() {
    shows_each_position sixel
}

test_kitty_shows_each_position() {
    shows_each_position kitty
}

test_sixel_keeps_to_sixteen_colours_where_it_must() {
    play vt340
    board_is "$START"
    pictures_type dd
    board_is "$PUSHED"
}

# push_costs_under KIND BYTES
push_costs_under() {
    play "$1"
    board_is "$START"
    pictures_type d
    board_is "$(echo "$START" | sed 's/@\$-/-@$/')"
    before=$(seen bytes)
    pictures_type d
    board_is "$PUSHED"
    [ $(($(seen bytes) - before)) -lt "$2" ] || fail "$(($(seen bytes) - before)) bytes"
}

test_sixel_sends_only_what_changed() {
    push_costs_under sixel 4096
}

test_kitty_sends_only_what_changed() {
    push_costs_under kitty 400
}

test_keys_typed_before_the_answers_are_kept() {
    play kitty
    pictures_type dd
    board_is "$PUSHED"
    text_shows 'Turns: 2 '
}

test_a_terminal_that_never_answers_plays_in_characters() {
    play mute
    pictures_type dd
    text_shows 'Turns: 2 '
    equal "$(seen board)" ''
}

# click_square ROW COLUMN PIXELS-ACROSS PIXELS-DOWN: of a unit in the mouse's reports.
click_square() {
    side=$(seen side)
    place="$((($(seen left) + $2 * side + side / 2) / $3 + 1));$((($(seen top) + $1 * side + side / 2) / $4 + 1))"
    pictures_type "\033[<0;${place}M\033[<0;${place}m"
}

# clicks_push KIND PIXELS-ACROSS PIXELS-DOWN
clicks_push() {
    play "$1"
    board_is "$START"
    click_square 2 2 "$2" "$3"
    click_square 2 4 "$2" "$3"
    board_is "$PUSHED"
}

test_a_click_in_cells_finds_its_square() {
    clicks_push sixel 10 19
}

test_a_click_in_pixels_finds_its_square() {
    clicks_push kitty 1 1
}

test_the_setting_turns_pictures_off_and_on() {
    echo 'pictures = off' >config
    play kitty --config=config
    text_shows 'Turns: 0 '
    equal "$(seen board)" ''
    pictures_type ':setting pictures auto\r'
    board_is "$START"
    pictures_type ':setting pictures off\r'
    board_is ''
}

corner_is() {
    [ "$(seen board | sed -n 2p | cut -c1-5)" = "$1" ]
}

test_zoom_shows_the_whole_of_a_large_level() {
    big_level 200 >big.xsb
    for kind in sixel kitty; do
        pictures_open $kind 80 30 10 19 200 sokoban --new big.xsb
        pictures_type 0
        eventually corner_is '|#@-$' || fail "$kind: $(seen board | head -n 3)"
        equal "$(seen side) $(seen board | wc -l)" '2 200'
        pictures_type dd
        eventually corner_is '|#--@' || fail "$kind: $(seen board | head -n 3)"
        pictures_close
    done
}

need_skins() {
    grep -q HAVE_IMAGE "$BUILD/config.mk" || skip 'built without stb_image'
}

test_a_skin_replaces_the_tiles() {
    need_skins
    for case in sixel:png kitty:png kitty:bmp kitty:jpg; do
        make_skin 32 32 "swapped.${case#*:}"
        echo "$START" | tr -d '|' | tr - ' ' >room.xsb
        pictures_open "${case%:*}" 60 16 10 19 8 sokoban --skin="swapped.${case#*:}" room.xsb
        board_is "$(echo "$START" | tr '$@' '@$')"
        pictures_close
    done
}

test_a_bad_skin_is_refused_by_name() {
    need_skins
    make_skin 32 32 good.png
    make_skin 30 32 ragged.png
    make_skin 32 15 low.png
    make_skin 32 32 good.bmp
    make_skin 32 32 good.jpg
    # The header is made to claim 16,416 x 16,416 pixels.
    { head -c 18 good.bmp && printf ' @\0\0 @\0\0' && tail -c +27 good.bmp; } >wide.png
    { head -c 54 good.bmp && head -c 3072 /dev/zero; } >blank.png
    head -c 2000 good.bmp >cut-bmp.png
    head -c $(($(wc -c <good.jpg) - 20)) good.jpg >cut-jpg.png
    head -c 90 good.png >cut.png
    echo text >text.png
    mkdir folder.png
    mkfifo pipe.png
    for case in 'ragged:30 x 32' 'low:four high' 'wide:too large' 'cut:damaged' 'text:not a PNG' \
        'cut-bmp:damaged' 'cut-jpg:damaged' 'blank:looks like its floor' \
        'folder:not a PNG' 'pipe:not a PNG' 'absent:dark, light and contrast'; do
        run 1 sokoban --ui=plain --skin="${case%%:*}.png"
        has err "${case%%:*}.png: "
        has err "${case#*:}"
    done
    for skin in good.png dark light contrast; do
        run 0 sokoban --ui=plain --skin=$skin
    done
    echo 'skin = text.png' >config
    run 0 sokoban --ui=plain --config=config
    has out 'config:1:8: text.png: not a skin'
}

run_tests
