#!/bin/sh
. tests/support/e2e.sh

CAMPAIGN=$ROOT/maps/campaign.txt

# count_of NAME: how many different values that field has in the file "info".
count_of() {
    grep -o "\"$1\": *\"[^\"]*\"" info | sort -u | grep -c .
}

test_every_level_is_solved_and_the_solution_clears_it_in_the_game() {
    mapsolve --time=600 "$CAMPAIGN" >solved
    cut -f6 solved | sed 's/^/:lurd /' | sokoban --ui=plain campaign >out
    equal "$(grep -c 'cleared!' out)" 72
    has out 'You have cleared the whole game!'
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

test_the_stored_solutions_of_the_lessons_have_the_fewest_moves() {
    mapsolve --level=1-30 --optimal=moves --time=600 "$CAMPAIGN" | cut -f5 >fewest
    sed -n 's/^Solution: //p' "$CAMPAIGN" | awk 'NR <= 30 { print length }' | cmp - fewest
}

run_tests
