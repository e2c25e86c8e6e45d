#!/bin/sh
# A player's solutions: import, export and statistics.
. tests/support/e2e.sh
. tests/support/play.sh

export XDG_DATA_DIRS=/nonexistent

WIDE='########|#      #|# @$  .#|#      #|########'
TURNED='#####|#   #|# @ #|# $ #|#   #|#   #|# . #|#####'
TALL='###|#@#|#$#|# #|#.#|###'
SHORT='#####|#@$.#|#####'

# write FILE TEXT...: paragraphs, with | between lines.
write() {
    name=$1
    shift
    printf '%s\n\n' "$@" | tr '|' '\n' >"$name"
}

# figures [PACK]: the levels, solved, helped, moves and pushes of --stats.
figures() {
    sokoban --stats --json "$@" | head -n 1 | sed 's/, "par".*//; s/.*"levels"//; s/[^0-9,]//g'
}

test_an_imported_solution_counts_on_a_turned_board() {
    write mine.sok "$WIDE" 'Solution|udRRR'
    run 0 sokoban --import=mine.sok
    has out 'Imported mine.sok (solutions: 1, stages: 1, stages with a better record: 1).'
    levels "$SHORT" "$TURNED"
    equal "$(figures "$pack")" 2,1,0,5,3
    play_live n ':export moves'
    equal "$(cat moves)" lrDDD
}

test_a_worse_solution_replaces_nothing() {
    write good.sok "$WIDE" 'Solution|RRR'
    write bad.sok "$WIDE" 'Solution|udRRR'
    run 0 sokoban --import=good.sok
    run 0 sokoban --import=bad.sok
    has out 'better record: 0)'
    equal "$(figures good.sok)" 1,1,0,3,3
}

test_a_file_without_a_solution_is_an_error() {
    write none.sok "$WIDE" 'Solution|RR'
    run 1 sokoban --import=none.sok
    has err 'none.sok holds no solution'
    run 1 sokoban --import=absent.sok
    has err 'cannot read absent.sok'
    run 1 sokoban --export=out.sok
    has err 'no solution to export'
    [ ! -e out.sok ] || fail 'an empty export was written'
    run 2 sokoban --json
    run 2 sokoban --stats --export=out.sok
}

test_an_export_has_both_bests_and_marks_help() {
    levels "$WIDE" "$TALL" "$SHORT"
    play_live dwddsasaawddd p wswswswswswsddd H ss
    run 0 sokoban --export=best.sok "$pack"
    equal "$(grep -c '^Solution' best.sok)" 3
    has best.sok Solution/Moves
    has best.sok Solution/Pushes
    has best.sok 'Solution (helped)'
    equal "$(figures "$pack")" 3,2,1,13,3
    export XDG_DATA_HOME="$PWD/clean"
    run 0 sokoban --import=best.sok
    equal "$(figures "$pack")" 3,2,1,13,3
}

test_an_export_of_everything_finds_the_boards() {
    write gone.sok "$WIDE" 'Solution|RRR'
    run 0 sokoban --import=gone.sok
    rm gone.sok
    play_live a
    levels "$TALL"
    play_live ss
    run 0 sokoban --export=all.sok
    has err 'solutions: 3, stages: 3'
    equal "$(figures)" 7,3,0,6,6
    rm "$pack"
    run 0 sokoban --export=all.sok
    has err 'Records left out: 1.'
    equal "$(figures all.sok.~1~)" 3,3,0,6,6
}

test_an_export_of_everything_has_the_endless_run() {
    pack=endless options=--seed=1
    play_live :solve
    run 0 sokoban --export=all.sok
    has all.sok 'Solution (helped)'
    lacks err 'left out'
}

test_an_export_keeps_what_it_replaces() {
    play_live a
    echo precious >notes.txt
    run 0 sokoban --export=notes.txt "$pack"
    equal "$(cat notes.txt.~1~)" precious
    cp "$pack" own.txt
    run 1 sokoban --export=own.txt own.txt
    cmp "$pack" own.txt
}

test_an_export_keeps_an_earlier_one_with_other_solutions() {
    levels "$SHORT" "$WIDE"
    play_live d ':export moves'
    sokoban --export=out.sok "$pack"
    cp out.sok first
    rm -r .local
    play_live n ddd
    run 0 sokoban --export=out.sok "$pack"
    cmp first out.sok.~1~
    play_live ':level 2' w ':export moves' s ':export moves'
    equal "$(cat moves.~1~ moves.~2~ moves | xargs)" 'R u ud'
}

test_a_keyed_pack_exports_no_board() {
    mapenc --keygen key 2>/dev/null
    seal_options='--key=key --title=Secret' options=--key=key
    levels "$SHORT" "$WIDE"
    play_live d ddd
    run 0 sokoban --key=key --export=mine.txt "$pack"
    lacks mine.txt '#'
    lacks mine.txt Secret
    export XDG_DATA_HOME="$PWD/clean"
    run 1 sokoban --import=mine.txt
    has err 'name its pack too'
    run 0 sokoban --key=key --import=mine.txt "$pack"
    equal "$(figures --key=key "$pack")" 2,2,0,4,4
    ! grep -r '#' clean
}

test_the_solutions_in_a_pack_are_help() {
    write own.sok "$WIDE" 'Solution|RRR'
    mapenc --quiet own.sok open.txt 2>/dev/null
    mapenc --quiet --no-hints own.sok contest.txt 2>/dev/null
    run 1 sokoban --import=contest.txt
    has err 'allows no help'
    run 0 sokoban --import=open.txt
    equal "$(figures own.sok)" 1,1,1,0,0
}

test_statistics_stand_against_par() {
    write par.sok "$WIDE" 'Solution|RRR' "$TALL" 'Solution|DD' "$SHORT"
    pack=par.sok
    play_live wsddd ss :stats
    has out '7 to 5 (+2)'
    run 0 sokoban --stats par.sok
    has out 'Solved: 2 of 3'
    has out 'At or under par: 1 of 2'
    run 0 sokoban --stats --json par.sok
    has out '"par": {"levels": 2, "reached": 1, "moves": 5, "pushes": 5, "best_moves": 7,'
    run 0 sokoban --lang=ko --stats par.sok
    has out '3개 중 2개'
}

test_inside_the_game() {
    write mine.sok "$WIDE" 'Solution|RRR' "$SHORT" 'Solution|R'
    levels "$SHORT" "$WIDE" "$TALL"
    play_live ':import mine.sok' N N s ':export moves' s ':export-pack ~/best.sok' N
    has out 'Imported mine.sok (solutions: 2'
    has out 'This is the only open stage'
    has out 'Stage 3 cleared'
    has out 'Every stage of this pack is solved.'
    equal "$(cat moves)" D
    has out 'solutions: 3, stages: 3'
    equal "$(figures best.sok)" 3,3,0,6,6
}

test_published_solutions_go_in_and_come_out() {
    need_shared
    solutions=$SHARED/levels/collections/original_extra_solutions.sok
    run 0 sokoban --import="$solutions"
    has out '(solutions: 193,'
    own=$(figures "$solutions")
    classic=$(figures "$SHARED/bench/sets/XSokoban_90.xsb")
    # The other five differ from the boards in that file.
    equal "${classic%,*,*}" 90,85,0
    run 0 sokoban --export=all.sok
    export XDG_DATA_HOME="$PWD/clean"
    run 0 sokoban --import=all.sok
    equal "$(figures "$solutions")" "$own"
    run 0 sokoban --export=again.sok
    equal "$(grep -c '^Solution' again.sok)" "$(grep -c '^Solution' all.sok)"
}

run_tests
