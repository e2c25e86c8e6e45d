#!/bin/sh
. tests/support/e2e.sh
. tests/support/terminal.sh

CAMPAIGN=$ROOT/maps/campaign.txt

# count_of NAME: how many different values that field has in the file "info".
count_of() {
    grep -o "\"$1\": *\"[^\"]*\"" info | sort -u | grep -c .
}

test_every_level_is_solved_and_the_solution_clears_it_in_the_game() {
    mapsolve --time=600 "$CAMPAIGN" >solved
    cut -f6 solved | sed 's/^/:lurd /' | sokoban --ui=plain campaign >out
    equal "$(grep -c 'cleared!' out)" 72
    has out 'You have cleared every stage of Campaign!'
}

test_every_stored_solution_clears_its_level_in_the_game() {
    for name in lessons warehouses; do
        solution_keys "$ROOT/maps/$name.txt" | sokoban --ui=plain $name >out
        equal "$(grep -c 'cleared!' out)" "$(grep -c '^Stage' "$ROOT/maps/$name.txt")"
        has out 'You have cleared every stage of '
        lacks out 'whole game'
    done
}

test_after_the_lessons_the_campaign_offers_to_begin_further_on() {
    echo q | run 0 on_terminal sokoban --ui=plain campaign
    lacks out 'further on'
    sokoban --import="$ROOT/maps/lessons.txt" >/dev/null
    echo q | run 0 on_terminal sokoban --ui=plain campaign
    has out 'further on, with :level 13'
    terminal_open 80 24
    enter 'sokoban campaign'
    screen_shows 'Further on, at stage 13'
    press Enter
    screen_shows "Stage 13: Three's a Crowd"
    screen_shows 'Boxes: 0/3'
    press q
    screen_shows 'Bye~'
    echo q | run 0 on_terminal sokoban --ui=plain campaign
    lacks out 'further on'
}

test_the_first_pack_has_one_name() {
    terminal_open 80 24
    enter sokoban
    screen_shows 'The five stages  1/5'
    press o
    screen_shows Warehouses
    equal "$(screen | grep -c 'The five stages  *0 of 5')" 2 # recent, and bundled
    press q
    screen_shows 'Bye~'
}

test_no_bundled_level_comes_twice() {
    mapkit pick --unique --format=xsb "$ROOT"/maps/*.txt >out
    equal "$(grep -c '^ *#.*[@+]' out)" "$(cat "$ROOT"/maps/*.txt | grep -c '^Stage')"
}

# Each level has a par of its own, so the build has nothing to solve.
test_the_warehouses_are_many_long_and_fit_a_terminal() {
    mapenc --info --json "$BUILD/share/sokoban/warehouses_enc.txt" | tr -d ' \n' | tr , '\n' |
        tr -d '"}' | awk -F: '
            $1 == "width" && $2 > 38 || $1 == "height" && $2 > 19 || $1 == "boxes" && $2 < 6 { bad++ }
            $1 == "height" { levels++ }
            $1 == "pushes" { pars++; pushes += $2 }
            END { exit !(!bad && levels >= 30 && pars == levels && pushes >= 80 * levels) }'
    has "$ROOT/maps/warehouses.txt" generated
}

test_the_campaign_keeps_its_boards_and_speaks_korean() {
    equal "$(grep '^[ #]*#' "$CAMPAIGN" | cksum)" '55973481 4831'
    equal "$(grep -c '^Title-ko: ' "$CAMPAIGN")" 73 # with the pack's own
    sokoban --ui=plain --lang=ko --level=2 campaign >out
    has out '기둥'
    lacks out 'Title-ko'
}

test_the_bundled_pack_has_titles_and_par_but_no_solutions() {
    pack=$BUILD/share/sokoban/campaign_enc.txt
    mapenc --info --json "$pack" >info
    equal "$(count_of title)" 73 # with the pack's own
    equal "$(grep -o '"par"' info | grep -c .)" 72
    mapenc --decrypt "$pack" levels
    has levels 'model-selected'
    lacks levels 'Solution'
}

test_the_stored_solutions_of_the_first_levels_have_the_fewest_moves() {
    mapsolve --level=1-30 --optimal=moves --time=600 "$CAMPAIGN" | cut -f5 >fewest
    sed -n 's/^Solution: //p' "$CAMPAIGN" | awk 'NR <= 30 { print length }' | cmp - fewest
}

run_tests
