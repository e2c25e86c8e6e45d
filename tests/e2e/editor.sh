#!/bin/sh
# The editor by commands, in the plain front end; and play-testing.
. tests/support/e2e.sh

file=mine.xsb
options=''

# edit LINE...: as a script. The transcript is left in the file out.
edit() {
    printf '%s\n' "$@" >keys
    # shellcheck disable=SC2086 # a list of words
    run 0 sokoban --edit --ui=plain $options "$file" <keys
}

# begin ARGUMENT...: runs the game in the background, for `tell` to give it lines.
begin() {
    rm -f pipe
    mkfifo pipe
    sokoban --ui=plain "$@" <pipe >out 2>err &
    game=$!
    at_exit "kill $game 2>/dev/null"
    exec 3>pipe
    answers SOKOBAN
}

tell() {
    printf '%s\n' "$@" >&3
}

answers() {
    eventually grep -qF -e "$1" out || has out "$1"
}

finish() {
    exec 3>&-
    wait "$game"
}

# end_by SIGNAL
end_by() {
    kill -s "$1" "$game"
    wait "$game" || :
}

# The number of copies of unsaved work.
copies() {
    find .local/share/sokoban/unsaved -type f ! -name '*.original' ! -name '*.lock' | wc -l
}

# leave_unsaved SAMPLE [ENDING]: puts a frozen sample where the file's unsaved work is looked for.
leave_unsaved() {
    edit ':set 1 1 #'
    stem=$(echo .local/share/sokoban/unsaved/*.1)
    stem=${stem%.1}
    rm "$stem".*
    for sample in "$ROOT/tests/frozen/$1"*; do cp "$sample" "$stem${2:-}${sample#*"/$1"}"; done
}

# The boards in the file, with | between rows and a space between boards.
boards() {
    tr -d '\r' <"$file" | awk '/^ *#/ { printf "%s%s", open ? "|" : gap, $0; open = 1; gap = " "; next }
        { open = 0 }'
}

write_three() {
    printf '%s\r\n' '; Caf'"$(printf '\351')"' levels' '' \
        '#####   ' '#@$.#' '#####' 'Title: One' '' \
        ':: a remark' '######' '#@$-.#' '######' 'Title: Two' 'Solution: RR' '' \
        '#####' '#.$@#' '#####' 'Title: Three' >"$file"
    cp "$file" before
}

test_from_nothing_to_a_cleared_pack() {
    for file in mine.txt mine.xsb mine.sok mine.slc; do
        edit ':rectangle 1 1 3 6' ':set 2 2 P' ':set 2 3 $' :play ':set 2 5 O' :check \
            ':title First steps' :play dd :write q
        has out 'Invalid: no player, no box.'
        has out 'It cannot be played yet: needs 1 more goal.'
        has out 'Verdict: solvable. Pushes: 2. Difficulty: 3.'
        has out 'Dead squares: (2, 2)'
        has out 'Solution: RR'
        has out 'Stage 1 cleared!'
        has out "Wrote $file."
        run 0 mapenc --verify "$file" pack
        echo dd | run 0 sokoban --ui=plain pack
        has out 'First steps'
        has out 'You have cleared the whole game!'
    done
}

test_squares_keep_their_numbers_while_the_board_grows() {
    edit ':set 3 4 .' ':set 3 3 o' ':set 3 2 @' ':set 3 1 #' ':set 3 5 0' ':set 3 5  ' :enclose :write
    equal "$(boards)" '#####|#@$.#|#####'
    edit ':set 0 1 ##' ':set 1 513 #' ':set 1 1 x' ':set 1 one #' :write
    has out 'A board is at most 512 x 512.'
    has out 'The symbols are'
    has out 'Usage: :set ROW COL SYMBOL'
    equal "$(boards)" '##|#####|#@$.#|#####'
}

test_areas_are_filled_moved_copied_and_turned() {
    edit ':rows ######|#@$. #|#    #|######' ':mark 2 3 2 4' ':move 3 3' :write
    equal "$(boards)" '######|#@   #|# $. #|######'
    edit ':mark 3 3 3 4' :copy ':paste 2 4' ':mark 3 3 3 4' :mirror :write
    equal "$(boards)" '######|#@ $.#|# .$ #|######'
    edit :goal ':fill 3 5' ':fill 9 9' ':mark 2 4 2 5' :cut :turn :write
    has out 'outside the walls'
    equal "$(boards)" '####|# @#|#. #|#$ #|#. #|####'
}

test_writing_changes_only_the_edited_level() {
    write_three
    edit :write
    cmp before "$file"
    edit ':set 1 1 -' n :delete :add ':set 1 1 #' u u u u :write
    cmp before "$file"
    options=--level=3
    edit ':set 2 2 $' ':set 2 3 .' ':title 한글' :write
    has out 'That command cannot be carried out'
    LC_ALL=C sed 's/#\.\$@#/#$.@#/' before | cmp - "$file"
    [ ! -e "$file.~1~" ]
}

test_levels_are_added_copied_deleted_and_reordered() {
    write_three
    edit :duplicate ':title Again' ':author Me' ':notes Left.\nRight.' ':reorder 4' ':level 1' \
        :delete :add ':rows @*$.' :enclose :browse :write
    run 0 mapenc --info --json "$file"
    equal "$(grep -o '"title": "[A-Z][a-z]*"' out | cut -d'"' -f4 | xargs)" 'Two Three Again'
    equal "$(boards)" '######|#@$-.#|###### ######|#@*$.#|###### #####|#.$@#|##### #####|#@$.#|#####'
    has "$file" ':: a remark'
    has out '"author": "Me"'
    grep -q '^Right\.' "$file"
}

test_a_solution_turns_with_its_level_and_is_set_aside_when_it_fails() {
    write_three
    options=--level=2
    edit :turn :write
    has "$file" DD
    lacks out 'no longer works'
    edit ':set 4 2 #' ':set 4 2 -' ':set 1 4 #' :write
    has "$file" DD
    edit ':set 2 2 .' ':set 5 2 @' :write :write
    has out 'Stored solution: broken.'
    equal "$(grep -c 'The solution of stage 2 no longer works' out)" 1
    equal "$(grep -a DD "$file")" "$(printf ':: Set aside: solution DD\r')"
    edit :keep :write
    run 0 mapenc --info --json "$file"
    has out '"par": {"moves": 2, "pushes": 1}'
}

write_solved() {
    printf '%s\n' 'Collection: Set' 'Author: Me' '' 'Room' '#######' '#@$  .#' '#     #' '#######' \
        'Author: You' 'Comment:' 'Go right.' 'Comment-End:' '' 'Solution by 김 -- 100%' RRR \
        'Solver: Eye' '' 'Snapshot' 'dr*r' '' 'Hall' '#####' '#@$.#' '#####' >solved.sok
}

# same_levels FILE FILE
same_levels() {
    mapenc --quiet --force --format=sok "$1" first.sok
    mapenc --quiet --force --format=sok "$2" second.sok
    diff first.sok second.sok
}

test_a_solution_that_was_written_broken_works_again_when_the_board_does() {
    write_solved
    for format in stage xsb sok slc; do
        file=mine.$format
        mapenc --quiet --format=$format solved.sok "$file"
        for symbol in '#' '$'; do
            edit ":set 2 5 $symbol" :write
            edit ':set 3 6 #' :write
            has out 'broken'
            run 0 mapenc --skip-invalid --force --format=sok "$file" shared.sok
            lacks shared.sok RRR
            edit ':set 2 5 -' ':set 3 6 -' :write
            lacks "$file" 'Set aside'
            run 0 mapenc --force --format=sok "$file" again.sok
            equal "$(grep -A2 'Solution by' again.sok)" "$(grep -A2 'Solution by' solved.sok)"
            has again.sok 'dr*r'
        done
    done
}

test_a_copy_has_the_format_that_its_ending_names() {
    write_solved
    file=solved.sok
    edit ':write a.slc' ':write a.XSB' ':write a.sok' ':write a.bak'
    has a.slc '<Level Id="Room"'
    has a.XSB 'Title: Room'
    same_levels "$file" a.slc
    same_levels "$file" a.XSB
    cmp "$file" a.sok
    cmp "$file" a.bak
    file=a.slc
    edit ':set 2 5 $' ':write b.sok' ':write b.xsb' q n
    for file in b.sok b.xsb; do
        lacks "$file" '<Level'
        edit ':set 2 5 -' :write
        equal "$(boards)" '#######|#@$  .#|#     #|####### #####|#@$.#|#####'
        run 0 mapenc --info --json "$file"
        has out '"par": {"moves": 3, "pushes": 3}'
    done
    file=new.xsb
    edit ':write empty.slc' ':rows #$$' ':write half.slc'
    has empty.slc '<SokobanLevels>'
    has half.slc '<L>#$$</L>'
}

test_an_unfinished_level_is_saved_and_opened_again() {
    for file in mine.txt mine.sok mine.slc; do
        edit ':rows ####|#$$' ':title Half' :write
        run 1 mapenc --check "$file"
        edit ':set 2 3 .' ':set 3 2 @' :write
        has out 'Invalid: no player, needs 2 more goals.'
        has out 'Half'
        has out 'Verdict: unsolvable.'
    done
}

test_quitting_asks() {
    write_three
    edit ':set 1 1 -' q cancel q n
    equal "$(grep -c 'Write the unsaved changes' out)" 2
    cmp before "$file"
    edit q
    lacks out unsaved
    edit ':level 2' ':set 2 4 #' q y
    has out 'no longer works'
    has "$file" '#@$#.#'
}

test_unsaved_work_survives_a_kill() {
    write_three
    begin --edit "$file"
    tell ':level 3' ':set 2 2 *'
    answers 'needs 1 more goal'
    end_by KILL
    cmp before "$file"
    edit ':set 2 3 -'
    has out 'Recovered unsaved work.'
    mkdir elsewhere
    (cd elsewhere && echo :write | run 0 sokoban --edit --ui=plain "../$file")
    LC_ALL=C sed 's/#\.\$@#/#* @#/' before | cmp - "$file"
    edit q
    lacks out Recovered
}

test_unsaved_work_is_whole_after_a_hang_up() {
    write_solved
    cp solved.sok "$file"
    begin --edit "$file"
    tell ':set 2 5 #' ':reorder 2' ':level 1' :add ':level 3' ':goto 2 3'
    answers 'Row 2, column 3'
    end_by HUP
    edit ':set 2 5 -' ':reorder 1' ':level 3' :delete :write
    has out 'Editing stage 3: Room'
    has out 'Deleted stage 3.'
    same_levels solved.sok "$file"
    equal "$(ls .local/share/sokoban/unsaved)" ''
}

test_a_large_file_loses_no_change_to_a_signal() {
    awk 'BEGIN { for (i = 1; i <= 12000; i++) printf "; %d\n######\n#@$ .#\n######\n\n", i }' >"$file"
    cp "$file" before
    for signal in HUP TERM KILL; do
        begin --edit "$file"
        tell ':level 7000' ':set 2 3 -$' ':goto 2 4'
        answers 'Row 2, column 4'
        end_by $signal
        edit :write
        equal "$(diff before "$file" | grep '^>')" '> #@ $.#'
        cp before "$file"
    done
}

test_unsaved_work_belongs_to_one_editor() {
    write_three
    begin --edit "$file"
    tell ':title Mine'
    answers Changed.
    mv out first
    edit ':title Theirs' :revert y ':level 3' ':title Last' :write
    lacks out Recovered
    has out 'Another editor is running'
    lacks "$file" Mine
    end_by KILL
    edit :write y
    has out 'Another program has changed'
    has "$file" Mine
    has "$file.~1~" Last
}

test_the_work_of_two_dead_editors_is_taken_up_in_turn() {
    write_three
    begin --edit "$file"
    tell ':title Earlier'
    answers Changed.
    earlier=$game
    exec 4>&3
    mv out first
    begin --edit "$file"
    tell ':title Later'
    answers Changed.
    end_by KILL
    game=$earlier
    end_by KILL
    edit ':write later.xsb' q n
    has out 'Other unsaved versions: 1.'
    has later.xsb Later
    edit :write
    lacks out 'Other unsaved'
    has "$file" Earlier
    equal "$(copies)" 0
}

test_unsaved_work_of_the_first_version_is_recovered() {
    leave_unsaved unsaved-1
    edit ':goto 1 1'
    has out 'Editing stage 2'
    edit :write
    equal "$(boards)" '#####|#@$.#|##### ####|#$$'
    equal "$(copies)" 0
}

test_unsaved_work_of_the_second_version_is_recovered() {
    file=mine.sok
    leave_unsaved unsaved-2 .1
    edit ':set 2 5 -' :write y
    has out 'Editing stage 2: Walled'
    equal "$(boards)" '#####|#@$.#|##### #######|#@$  .#|#     #|####### ####|#$$'
    run 0 mapenc --skip-invalid --format=sok "$file" again.sok
    for text in 'Author: You' 'Go right.' 'Solution by 김 -- 100%' RRR 'Solver: Eye' 'dr*r'; do
        has again.sok "$text"
    done
}

test_unsaved_work_outlives_a_change_in_how_levels_are_counted() {
    file=mine.sok
    leave_unsaved unsaved-2 .1
    sed -i -e '/^original /s/ 2$/ 3/' -e '1a later 3 new' "$stem.1"
    edit :write y
    equal "$(boards)" \
        '#######|#@$  .#|#     #|####### #####|#@$.#|##### #######|#@$ #.#|#     #|####### ####|#$$'
}

test_unsaved_work_that_cannot_be_read_is_kept() {
    leave_unsaved unsaved-2 .1
    sed -i '$d' "$stem.1"
    echo 'sokoban unsaved 3' >"$stem.2"
    edit ':set 1 1 #' :write
    has out "/$stem.1.unreadable."
    has "$stem.1.unreadable" Walled
    has "$stem.1.original.unreadable" Hall
    has "$stem.2" 'unsaved 3'
}

test_a_script_is_repeatable_but_a_person_gets_its_work() {
    edit ':set 1 1 @'
    has out 'are unsaved'
    edit ':set 1 1 @'
    equal "$(copies)" 1
    edit q
    lacks out Recovered
    printf ':revert\ny\nq\n' | run 0 on_terminal sokoban --edit --ui=plain "$file"
    has out 'Recovered unsaved work.'
    equal "$(ls .local/share/sokoban/unsaved)" ''
    [ ! -e "$file" ]
}

test_a_change_from_outside_is_noticed() {
    write_three
    begin --edit "$file"
    sed -i s/One/Uno/ "$file"
    answers 'has changed, and was reloaded'
    answers Uno
    tell ':set 1 1 -'
    answers ' ####'
    sed -i s/Uno/Eins/ "$file"
    tell :write n
    answers 'Nothing was written.'
    has "$file" Eins
    tell :write y
    finish
    has "$file" Uno
    has "$file.~1~" Eins
}

test_what_cannot_be_edited_is_refused() {
    write_three
    mapenc --encoding=CP1252 --quiet "$file" pack
    mapenc --keygen key 2>err
    gzip -c "$file" >levels.gz
    run 1 sokoban --edit --ui=plain pack </dev/null
    has err --decrypt
    for name in key levels.gz . - nowhere/new.xsb; do
        run 1 sokoban --edit --ui=plain "$name" </dev/null
        has err "$name"
    done
    run 1 sokoban --edit --ui=plain --level=4 "$file" </dev/null
    has err 'has no stage 4'
    run 2 sokoban --edit
    echo e | run 0 sokoban --ui=plain pack
    has out --decrypt
    edit ':write pack' ':write copy.xsb'
    run 0 mapenc --check pack
    cmp before copy.xsb
}

test_a_key_leads_from_play_to_the_editor_and_back() {
    write_three
    printf '%s\n' n e ':set 2 3 -$' :cancel y dd | run 0 sokoban --ui=plain "$file"
    has out 'was reloaded'
    has out 'Stage 2 cleared!'
    has out 'Turns: 2'
    has "$file" '$.#'
}

test_a_play_tested_file_is_reloaded() {
    printf '#######\n#@ $ .#\n#######\n' >"$file"
    begin "$file"
    tell d
    answers '# Po O#'
    printf '#####\n#@$.#\n#####\n\n' | cat - "$file" >new
    mv new "$file"
    answers 'was reloaded'
    printf '#####\n#@$ #\n#####\n' >"$file"
    answers "cannot be reloaded: $file:"
    tell dd
    answers 'Stage 2 cleared!'
    answers 'Turns: 3'
    printf '#####\n#.$@#\n#####\n' >"$file"
    answers '#OoP#'
    finish
}

test_korean() {
    options=--lang=ko
    edit ':rows @$.' '?' q n
    has out '판정: 풀 수 있음.'
    has out '빠진 벽을 세웁니다'
}

test_snapshots_turn_with_their_level_and_go_with_its_copy() {
    printf '%s\n' '######' '#@$ .#' '######' '' Snapshot R >turned.sok
    printf '%s\n' ':mirror' ':duplicate' ':write' | sokoban --edit --ui=plain turned.sok >/dev/null
    equal "$(grep -A 1 Snapshot turned.sok | grep -v -e -- | xargs)" 'Snapshot L Snapshot L'
}

run_tests
