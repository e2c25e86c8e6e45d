#!/bin/sh
# Playing by ear.
. tests/support/e2e.sh
. tests/support/play.sh

speech_on() {
    echo 'speech = on' >ear
    options=--config=ear
}

# The room as XSB, from nothing but the rows that were read out in the file out.
room_from_words() {
    awk -F': ' '
        BEGIN { split("floor=-,goal=.,box=$,box on a goal=*,you=@,you on a goal=+", pairs, ",")
                for (i in pairs) { split(pairs[i], pair, "="); symbol[pair[1]] = pair[2] } }
        / rows, .* columns/ { split($0, size, " "); width = size[3] }
        /^Row [0-9]+: / {
            for (column = 1; column <= width; column++) cell[column] = "#"
            sub("[.]$", "", $2)
            for (run = split($2, runs, "; "); run > 0; run--) {
                if (!match(runs[run], / [0-9]/)) continue
                last = split(substr(runs[run], RSTART + 1), ends, " to ")
                for (column = ends[1] + 0; column <= ends[last] + 0; column++)
                    cell[column] = symbol[substr(runs[run], 1, RSTART - 1)]
            }
            for (column = 1; column <= width; column++) printf "%s", cell[column]
            print ""
        }' out
}

test_lessons_are_cleared_from_the_words_alone() {
    speech_on
    pack=lessons
    for lesson in 1 2 3 19; do
        play ":level $lesson" xR
        room_from_words >heard.xsb
        play ":level $lesson" "$(mapsolve heard.xsb | cut -f6 | tr LURD lurd | tr lurd awds)"
        has out "Ta-da! Stage $lesson cleared!"
        has out 'It is on a goal: '
        lacks out Blocked
        lacks out '#'
    done
}

test_a_word_is_a_command_and_spare_moves_stay_out_of_the_next_room() {
    levels '#####|#@$.#|#####' '#######|#@ $ .#|#######'
    speech_on
    play help dd
    has out ':menu'
    has out 'Stage 1 cleared'
    lacks out Blocked
    lacks out Stepped
}

test_each_move_says_what_happened_or_what_is_in_the_way() {
    levels '########|#  #   #|#@ $ $.#|#   .  #|########'
    speech_on
    play adddu
    equal "$(sed -n '/^SOKOBAN/,$p' out | grep -v '^SOKOBAN\|^$')" 'Blocked left: a wall.
Stepped right: row 3, column 3.
Box ahead.
Pushed the box right, to row 3, column 5.
Blocked right: the box has another behind it.
Undo: back to turn 1.
You are at row 3, column 3.
The box is back at row 3, column 4.
Bye~'
    play dsdw ':goto 3 5' dd
    has out 'Blocked up: the box has a wall behind it.'
    has out 'It is on a goal: 1 of 2 placed.'
    play dd :replay b
    equal "$(grep -c 'Pushed the box right' out)" 2
    lacks out '#'
}

test_the_room_is_explored_without_a_move() {
    levels '########|#  #   #|#@ $ $.#|#   .  #|########'
    speech_on
    play xwwwsrcBgx u xbwat
    has out 'The board ends here.'
    has out 'Row 2: floor 2 to 3; floor 5 to 7.'
    has out 'Column 2: floor 2; you 3; floor 4.'
    has out 'box: row 3, column 6.'
    has out 'From you, 4 right.'
    has out 'Up: floor. Left: box. Down: floor. Right: wall.'
    has out 'There is nothing to undo.'
    has out 'You are at row 2, column 3.'
}

test_without_the_setting_the_dialogue_is_as_it_was() {
    play x
    has out 'X: (Warning!) That command cannot be carried out!'
    lacks out Explor
    play ':speech on' ':speech off' a
    has out 'A: Moving left.'
    has out '#0P #'
}

run_tests
