#!/bin/sh
# The window front end, on a display of its own. SDL2_COMPAT names a library to use in place of SDL2.
# shellcheck source=tests/support/e2e.sh
. tests/support/e2e.sh
# shellcheck source=tests/support/idle.sh
. tests/support/idle.sh

unset SDL_VIDEODRIVER
export SDL_AUDIODRIVER=none-such
# SDL, Xlib and the graphics drivers keep memory for good.
export ASAN_OPTIONS="${ASAN_OPTIONS:-}:detect_leaks=0" SDL_RENDER_DRIVER=software

PRELOADED=${SDL2_COMPAT:-}
export ASAN_OPTIONS="$ASAN_OPTIONS:verify_asan_link_order=0"

need_plugin() {
    [ -f "$BUILD/lib/sokoban/sdl.so" ] || skip 'built without SDL2'
}

open_display() {
    need_plugin
    command -v Xvfb >/dev/null || skip 'no Xvfb'
    command -v xdotool >/dev/null || skip 'no xdotool'
    Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1024x800x24 3>display 2>/dev/null &
    at_exit "kill $!"
    eventually test -s display
    DISPLAY=:$(cat display)
    export DISPLAY XDG_RUNTIME_DIR="$PWD"
}

has_title() {
    window=$(xdotool search --name "^$1 - Sokoban\$" 2>/dev/null)
}

title_is() {
    eventually has_title "$1" || fail "no window '$1': $(cat err)"
}

# play TITLE ARGUMENT...: without a window manager, keys go to the window under the pointer.
play() {
    title=$1
    shift
    LD_PRELOAD=$PRELOADED sokoban --ui=sdl "$@" >out 2>err &
    game=$!
    at_exit "kill $game 2>/dev/null"
    title_is "$title"
    [ -z "${SDL2_COMPAT:-}" ] || has "/proc/$game/maps" libSDL3
    xdotool mousemove --window "$window" 5 5 windowfocus --sync "$window"
}

# In a window of 800 x 600, squares are 90 pixels wide and the middle one is at (400, 285).
play_corridor() {
    open_display
    printf '#######\n#     #\n#@ $ .#\n#     #\n#######\n' >corridor.xsb
    play 'Stage 1' corridor.xsb
}

point_at() {
    xdotool mousemove --window "$window" $((400 + ($2 - 3) * 90)) $((285 + ($1 - 2) * 90))
}

# Leaves the moves made in moves.sok.
quit_and_export() {
    xdotool type ':export moves.sok'
    xdotool key Return q
    wait "$game"
    has out 'Bye~'
}

test_five_stages_by_keys() {
    open_display
    play 'Stage 1'
    stage=0
    while read -r keys; do
        stage=$((stage + 1))
        title_is "Stage $stage.*"
        xdotool type --delay 2 "$keys"
        title_is "Ta-da! Stage $stage cleared!"
        xdotool key Return
    done <"$ROOT/tests/support/stages.txt"
    title_is 'The end'
    xdotool key Return
    wait "$game"
    has out 'Congratulations!'
}

test_a_stage_by_clicks() {
    play_corridor
    point_at 2 3
    xdotool click 1
    point_at 2 5
    xdotool click 1
    title_is 'Ta-da! Stage 1 cleared!'
}

test_a_stage_by_a_drag() {
    play_corridor
    point_at 2 3
    xdotool mousedown 1
    point_at 2 5
    xdotool mouseup 1
    title_is 'Ta-da! Stage 1 cleared!'
}

test_arrows_a_walk_and_a_command() {
    play_corridor
    xdotool key Up Right
    point_at 1 5
    xdotool click 1
    quit_and_export
    has moves.sok urrrr
}

test_the_keypad_has_arrows_and_with_num_lock_digits() {
    play_corridor
    xdotool key KP_Up KP_Right KP_Down KP_Left KP_Home KP_End Num_Lock
    xdotool type ':goto '
    xdotool key 88 space 83 Return # the keypad's 2 and 4
    quit_and_export
    has moves.sok urdl
    equal "$(grep -o 'urdl[a-z]*' moves.sok | wc -c)" 8
}

test_the_window_keeps_its_size() {
    play_corridor
    xdotool windowsize --sync "$window" 640 420 key b
    title_is 'Stages.*'
    xdotool key q
    wait "$game"
    play 'Stage 1' corridor.xsb
    xdotool getwindowgeometry "$window" >size
    has size 640x420
}

# Zoomed to the whole, the squares are 2 pixels wide, and the level's corner is at (200, 85).
test_zoom_shows_the_whole_of_a_large_level() {
    open_display
    big_level 200 >big.xsb
    play 'Stage 1' big.xsb
    xdotool key 0 b
    title_is 'Stages.*'
    xdotool key Escape
    title_is 'Stage 1'
    click_at $((200 + 2 * 198 + 1)) $((85 + 2 * 198 + 1))
    quit_and_export
    equal "$(grep '^[rd]*$' moves.sok | tr -d '\n' | wc -c)" $((2 * 197))
}

# shellcheck disable=SC2046 # the flags are words
test_a_gamepad_plays() {
    need_plugin
    ${CC:-cc} -D_GNU_SOURCE -shared -fPIC -o gamepad.so "$ROOT/tests/fixtures/virtual_gamepad.c" \
        $(pkg-config --cflags --libs sdl2)
    mkfifo gamepad
    exec 7<>gamepad
    PRELOADED="$PWD/gamepad.so $PRELOADED"
    play_corridor
    echo back >&7
    title_is 'Stages.*'
    echo b >&7
    title_is 'Stage 1'
    printf '%s\n' dpright 'leftx 30000' 'leftx 30000' >&7
    title_is 'Ta-da! Stage 1 cleared!'
    echo a >&7
    title_is 'The end'
}

test_a_dropped_file_opens() {
    play_corridor
    ${CC:-cc} -o drop_file "$ROOT/tests/fixtures/drop_file.c" -lX11
    printf '#####\n#@$.#\n#####\nTitle: Dropped\n' >'my levels.xsb'
    timeout 30 ./drop_file "$window" "file://$PWD/my%20levels.xsb"
    title_is 'Stage 1.*Dropped'
}

clipboard_is() {
    [ "$(xclip -o -selection clipboard 2>/dev/null)" = "$1" ]
}

test_moves_come_from_and_go_to_the_clipboard() {
    command -v xclip >/dev/null || skip 'no xclip'
    play_corridor
    printf ud2r | xclip -selection clipboard 2>/dev/null
    eventually clipboard_is ud2r
    xdotool key ctrl+v type ':export'
    xdotool key Return
    eventually clipboard_is udrR
}

test_korean_panels_and_a_huge_board() {
    need_shared
    open_display
    play 'Stage 1.*' --lang=ko "$SHARED/levels/collections/aeternus_200x200.xsb"
    xdotool windowsize "$window" 60 40 key a b
    xdotool windowsize "$window" 1000 780 key Escape question Escape a
    xdotool mousemove --window "$window" 400 300 click 4 key shift+Left
    quit_and_export
    has moves.sok ll
}

# click_at X Y
click_at() {
    xdotool mousemove --window "$window" "$1" "$2" click 1
}

# drag_between X Y X Y
drag_between() {
    xdotool mousemove --window "$window" "$1" "$2" mousedown 1 \
        mousemove --window "$window" "$3" "$4" mouseup 1
}

# The editor's buttons are on the line y = 70. Its squares are 43 pixels wide, from (141, 184).
test_the_editor_by_mouse_from_nothing_to_a_cleared_pack() {
    open_display
    play 'Editing stage 1' --edit mine.xsb
    click_at 444 70 # rectangle
    drag_between 141 184 313 270
    click_at 328 70 # player
    click_at 184 227
    click_at 185 70 # box
    click_at 227 227
    click_at 233 70 # goal
    click_at 270 227
    click_at 606 70 # play
    title_is 'Stage 1'
    drag_between 400 285 484 285
    title_is 'Ta-da! Stage 1 cleared!'
    click_at 400 285
    title_is 'Editing stage 1'
    click_at 660 70 # write
    eventually test -f mine.xsb
    has mine.xsb '#@$.#'
    xdotool key q
    wait "$game"
    run 0 mapenc --verify mine.xsb pack
    play 'Stage 1' pack
    drag_between 400 285 484 285
    title_is 'Ta-da! Stage 1 cleared!'
}

test_an_idle_window_sleeps_even_after_a_signal() {
    play_corridor
    falls_idle "$game"
    kill -s WINCH "$game"
    falls_idle "$game"
    kill "$game"
    wait "$game" || equal $? 143
}

is_audible() {
    [ -f sound.raw ] && [ "$(tr -d '\000' <sound.raw | wc -c)" -gt 1000 ]
}

test_moves_sound_until_muted() {
    export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw
    play_corridor
    xdotool key m d b
    title_is 'Stages.*'
    [ ! -e sound.raw ] || fail 'a muted game opened the audio device'
    xdotool key Escape m d
    eventually is_audible
}

test_no_audio_device_is_no_error() {
    export SDL_AUDIODRIVER=alsa AUDIODEV=none-such
    play_corridor
    xdotool key d b
    title_is 'Stages.*'
    xdotool key q
    wait "$game"
    equal "$(cat err)" ''
}

# On the Russian layout no key types a Latin letter, as with a Korean input method.
test_moves_are_keys_and_not_text() {
    command -v setxkbmap >/dev/null || skip 'no setxkbmap'
    open_display
    setxkbmap ru
    printf '######\n#@ $.#\n######\n' >short.xsb
    play 'Stage 1' short.xsb
    xdotool key 40 40 # the key that a US keyboard has d on
    title_is 'Ta-da! Stage 1 cleared!'
}

test_symbols_follow_the_keyboard_s_layout() {
    command -v setxkbmap >/dev/null || skip 'no setxkbmap'
    open_display
    setxkbmap de
    play 'Stage 1'
    xdotool key shift+20 # the question mark, where a US keyboard has the underscore
    title_is 'Help.*'
}

test_it_keeps_the_contract() {
    need_plugin
    run 0 env LD_PRELOAD="$PRELOADED" sokoban --check-ui=sdl
}

test_no_display_suggests_the_terminal() {
    need_plugin
    run 1 env LD_PRELOAD="$PRELOADED" sokoban --ui=sdl
    has err 'no display'
    has err '--ui=ansi'
    run 1 sokoban --ui=sdl --lang=ko
    has err '디스플레이가 없습니다'
}

test_no_font_is_explained() {
    need_plugin
    echo '<fontconfig><cachedir>cache</cachedir><dir>none</dir></fontconfig>' >fonts.conf
    run 1 env SDL_VIDEODRIVER=dummy FONTCONFIG_FILE="$PWD/fonts.conf" sokoban --ui=sdl
    has err 'no font'
}

run_tests
