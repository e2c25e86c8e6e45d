#!/bin/sh
. tests/support/e2e.sh
. tests/support/terminal.sh

quick() {
    mapgen --size=7x7 --boxes=2 --effort=1 --count=3 "$@"
}

grids() {
    mapenc --info --json "$1" | tr -d ' \n' | grep -o '"grid":[][0-9nul,-]*]'
}

test_each_run_has_a_fresh_seed_and_tells_how_to_repeat_it() {
    run 0 quick first
    equal "$(cat out)" ''
    # shellcheck disable=SC2046 # the options are words
    mapgen $(sed 's/.*Made with: mapgen//' err) again
    cmp first again
    run 0 quick --quiet second
    equal "$(cat out err)" ''
    [ "$(grep '#' first)" != "$(grep '#' second)" ] || fail 'two runs gave the same levels'
}

test_every_format_holds_the_same_levels() {
    quick --seed=2 - >levels.txt
    equal "$(grep -v '^[ #OoPQ0]*$' levels.txt | xargs)" 'Stage 1 ===== Stage 2 ===== Stage 3'
    grids levels.txt >wanted
    equal "$(grep -c . wanted)" 3
    for format in xsb sok; do
        quick --seed=2 --format=$format named
        quick --seed=2 levels.$format
        cmp named levels.$format
        has named '$'
        grids named | cmp - wanted
    done
    lacks levels.xsb Solution
    has levels.sok Solution
    has levels.sok 'mapgen --seed=2 '
}

test_new_levels_can_be_packed_and_played_to_the_end() {
    quick --seed=3 --solutions levels.txt
    mapenc levels.txt pack.txt
    solution_keys levels.txt | sokoban --ui=plain pack.txt >out
    has out 'You have cleared the whole game!'
}

test_impossible_requests_are_refused_with_the_reason() {
    echo precious >levels
    run 1 mapgen --size=4x4 levels
    has err 'too small for a push'
    run 1 mapgen --size=5x5 --boxes=20 levels
    has err 'too many boxes for a 5x5 board: 20, where at most 3'
    run 1 mapgen --size=20x3 --boxes=2 --lang=ko levels
    has err '최대 1개'
    run 1 mapgen --size=5x4 --boxes=2 --count=500 --effort=1 levels
    has err 'found no'
    equal "$(cat levels)" precious
    equal "$(ls -A)" "$(printf '%s\n' err levels out)"
}

test_a_larger_count_begins_with_the_same_levels_in_each_style() {
    for style in classic miniature warehouse; do
        mapgen --seed=1 --count=1 --effort=1 --style=$style one
        mapgen --seed=1 --count=2 --effort=1 --style=$style two
        equal "$(grids two | head -n 1)" "$(grids one)"
        equal "$(grids two | sort -u | grep -c .)" 2
    done
}

test_a_style_that_cannot_fit_is_refused_at_once() {
    run 1 mapgen --style=warehouse --boxes=5 levels
    has err 'at least 6 boxes'
    run 1 mapgen --style=warehouse --boxes=20 --size=12x12 levels
    has err 'too small for a warehouse of 20 boxes'
    run 1 mapgen --boxes=9 --difficulty=5 levels
    has err 'too many for that --difficulty'
}

difficulties() {
    mapkit analyze --json "$1" | sed -n 's/.*"difficulty": *\([0-9]*\).*/\1/p'
}

test_levels_lie_in_the_band_that_was_asked_for() {
    run 0 mapgen --seed=1 --count=3 --effort=1 --difficulty=25-30 levels
    has err ' --difficulty=25-30 '
    equal "$(difficulties levels | grep -cxE '2[5-9]|30')" 3
    run 1 mapgen --seed=1 --count=1 --effort=1 --size=6x5 --boxes=1 --difficulty=hard levels
    has err 'found none of difficulty 40 to 69, and the nearest was'
}

# The walls and goals alone.
bare() {
    grep '#' "$1" | tr '$@*+' '  ..'
}

test_an_authors_room_keeps_its_walls_goals_and_credit() {
    printf '####\n# .#\n#  ###\n#.   #\n#    #  *\n#  ###\n####\nAuthor: Ann\n' >room.xsb
    run 0 mapgen --from=room.xsb --count=3 --seed=1 starts.sok
    equal "$(bare starts.sok)" "$(bare room.xsb; bare room.xsb; bare room.xsb)"
    equal "$(grep -c '^Author: Ann' starts.sok) $(grep -c '^Solution' starts.sok)" '3 3'
    equal "$(mapkit pick --unique starts.sok | grep -c '^Solution')" 3
    equal "$(difficulties starts.sok | head -n 1)" 16
}

test_a_room_with_few_starts_gives_what_it_has_unless_more_are_demanded() {
    printf '######\n#   .#\n######\n' >room.xsb
    run 0 mapgen --from=room.xsb starts.xsb
    has err 'Levels: 2.'
    equal "$(grep -F '$' starts.xsb | head -n 1)" '#@$ .#'
    run 1 mapgen --from=room.xsb --count=3 starts.xsb
    has err 'no more starts for room 1 than 2'
}

test_a_room_that_will_not_do_is_told_why() {
    printf '#####\n#@  #\n#####\n' >goalless
    printf '#######\n#  .#.#\n#######\n' >parted
    printf '####\n# .#\n####\n' >cramped
    mapenc --quiet "$ROOT/maps/map.txt" pack
    for case in 'goalless:from 1 to 64 goals' 'parted:cuts some goals off' 'cramped:has no start' \
        'pack:is a pack' 'absent:cannot read'; do
        run 1 mapgen --from="${case%%:*}" levels
        has err "${case#*:}"
    done
    run 2 mapgen --from=parted --boxes=2 levels
}

test_a_bad_output_is_found_before_the_work() {
    run 1 mapgen --count=100000 --effort=10000 absent/levels
    has err 'cannot write absent/levels'
    run 1 mapgen --count=100000 --effort=10000 .
}

test_wrong_usage() {
    for option in --size=9 --size=9x --size=2x9 --size=41x9 --size=9x9x9 --boxes=0 --boxes=65 \
        --count=0 --seed=-1 --format=png --effort=0 --threads=0 --style=maze \
        --difficulty=9-5 --difficulty=soft --difficulty=0 --difficulty=5- extra; do
        run 2 mapgen levels $option
        has err "${option%=*}"
    done
    run 2 mapgen
    has err 'name the file'
}

test_a_terminal_shows_progress_and_an_interrupt_leaves_nothing() {
    terminal_open 80 24
    enter 'mapgen --count=100000 --size=8x8 --boxes=2 --effort=1 --threads=1 levels'
    screen_shows '/100000  about'
    press C-c
    enter 'echo; echo files: levels*'
    screen_shows 'files: levels*'
}

run_tests
