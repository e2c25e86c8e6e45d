#!/bin/sh
# sokoban endless and sokoban daily.
. tests/support/e2e.sh
. tests/support/terminal.sh

# The first board in what the plain front end printed.
first_board() {
    awk '/^ *#/ { print; seen = 1; next } seen { exit }' "$1"
}

solution_of() {
    mapsolve --time=600 "$@" | cut -f6
}

test_a_day_has_its_frozen_level() {
    for day in 01 02 03 04 05 06 07; do
        TZ=XXX-14 sokoban --ui=plain daily --date=2027-03-$day >out
        has out "Stage 1: 2027-03-$day"
        first_board out
    done >boards
    cmp boards "$ROOT/tests/frozen/daily.txt"
}

test_today_is_by_utc_and_can_be_cleared() {
    before=$(date -u +%F)
    TZ=XXX-14 sokoban --ui=plain daily >out
    grep -qE "Stage 1: ($before|$(date -u +%F))" out
    sokoban --ui=plain daily --date=2027-03-01 >out
    first_board out >board
    echo ":lurd $(solution_of board)" | sokoban --ui=plain daily --date=2027-03-01 >out
    has out 'cleared!'
}

test_a_skip_leads_to_an_easier_level_and_is_kept() {
    printf 'n\np\n:skip\nn\n:skip\n' | run 0 on_terminal sokoban --ui=plain endless --seed=1
    has out 'n skips a stage.'
    has out 'Stage 2: Step 1'
    has out 'Only the newest stage'
    has out 'Stage 3: Step 1'
    echo t | run 0 on_terminal sokoban --ui=plain endless
    has out 'Stage 3: Step 1'
    has out '0 of 3'
}

test_the_next_level_is_harder_after_a_clean_clear_and_easier_after_help() {
    sokoban --ui=plain endless --seed=1 >out
    has out 'Stage 1: Step 3'
    first_board out >board
    moves=$(solution_of board)
    echo ":lurd $moves" | sokoban --ui=plain endless --seed=1 >out
    has out 'Stage 2: Step 4'
    printf 'H\nr\n:lurd %s\n' "$moves" | sokoban --ui=plain endless --seed=1 >out
    has out 'Stage 2: Step 1'
    equal "$(find . -name 'endless*')" ''
}

kept_levels() {
    sokoban --backup=- 2>/dev/null | sed -n 's/.* level endless [^=]*=\(.*\)/\1\n/p' | tr '\t' '\n'
}

test_a_run_goes_on_where_it_stopped_and_a_new_one_keeps_the_old() {
    levels=run.xsb
    terminal_open 100 50
    enter 'sokoban --ui=plain endless --seed=1'
    screen_shows 'Stage 1: Step 3'
    kept_levels >$levels
    enter ":lurd $(solution_of $levels)"
    screen_shows 'Stage 2: Step 4'
    kept_levels >$levels
    moves=$(solution_of --level=2 $levels)
    enter ":lurd ${moves%?}"
    enter q
    screen_shows 'Bye~'
    enter 'clear; sokoban --ui=plain endless'
    screen_hides 'Bye~'
    screen_shows 'Stage 2: Step 4'
    enter ":lurd ${moves#"${moves%?}"}"
    screen_shows 'Stage 3: Step 5'
    enter q
    screen_shows 'Bye~'
    enter 'clear; sokoban --ui=plain endless --new --seed=2' # a chance level might be one that is solved
    screen_shows 'Stage 1: Step 3'
    run 0 sokoban --stats endless
    has out '2 of 4'
    run 0 sokoban --export=- endless
    has out 'Step 4'
}

test_wrong_usage() {
    run 2 sokoban daily --date=2027-02-30
    has err 'must be a date'
    run 2 sokoban campaign --seed=1
    has err "goes with 'sokoban endless'"
}

run_tests
