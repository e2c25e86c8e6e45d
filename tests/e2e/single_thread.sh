#!/bin/sh
# With no threads at all, the loop runs every job in steps.
. tests/support/ansi.sh

LOOK="$LOOK SOKOBAN_THREADS=0 XDG_DATA_DIRS=/nonexistent"

has_one_thread() {
    [ ! -d /proc/self/task ] || equal "$(find "/proc/$(cat pid)/task" -mindepth 1 -maxdepth 1 | wc -l)" 1
}

test_a_hint_is_found() {
    play_rooms
    press H
    screen_shows 'Hint: push'
    has_one_thread
}

test_a_search_leaves_the_game_alive_and_is_cancelled() {
    need_shared
    terminal_open
    start --level=50 "$SHARED/bench/sets/Sasquatch_II_50.xsb"
    screen_shows 'Stage 50'
    press H
    screen_shows Thinking
    has_one_thread
    press x
    screen_shows 'Search cancelled'
    press e
    screen_shows searching
    has_one_thread
    press q
    ends_with 0
}

test_the_editor_gives_its_verdict() {
    write_rooms
    terminal_open
    start --edit rooms.xsb
    screen_shows 'Verdict: solvable'
    has_one_thread
}

test_the_library_lists_and_opens_a_pack() {
    mkdir -p .local/share/sokoban/levels
    printf 'Collection: Far corner\n\n#####\n#@$.#\n#####\n' >.local/share/sokoban/levels/far.xsb
    play_rooms 80 24
    press o
    screen_shows 'Far corner'
    type_text /Far
    press Enter
    screen_shows 'Far corner (unprotected)'
    has_one_thread
}

test_endless_play_gives_the_same_levels() {
    sokoban --ui=plain endless --seed=3 | awk '/^ *#/' >board
    for threads in 0 2; do
        echo ":lurd $(mapsolve --time=600 board | cut -f6)" |
            SOKOBAN_THREADS=$threads sokoban --ui=plain endless --seed=3 >"with_$threads"
    done
    has with_0 'Stage 2: Step 4'
    cmp with_0 with_2
}

run_tests
