#!/bin/sh
# mapkit grade on a class: whose each file is, the roster, the spreadsheet and the page.
. tests/support/e2e.sh
. tests/support/grading.sh

make_pack() {
    { board "$ONE" && board "$TWO"; } | mapenc --quiet - pack
    first="level 1 $(identity_of "$ONE") unaided RR"
    second="level 2 $(identity_of "$TWO") unaided D"
}

test_each_file_or_subfolder_of_a_class_is_a_player() {
    make_pack
    submit class/ann.txt "$first"
    submit 'class/ann (1).txt' "$second"
    submit 'class/B. Lee/a.txt' "$first"
    submit 'class/B. Lee/more/b.txt' "$second"
    board "$ONE" 'Solution: RR' >class/2024001.sok
    board "$ONE" 'Solution: RR' >class/2024002.sok
    run 0 mapkit grade pack class/
    equal "$(ranked)" 'B. Lee 2|ann 2|2024001 1|2024002 1|'
    has out 'joined from 2 files: class/'
    need_archives
    mkdir download
    mv class 'download/Week 3'
    tar -czf all.tgz ./download
    run 0 mapkit grade pack all.tgz
    equal "$(ranked)" 'B. Lee 2|ann 2|2024001 1|2024002 1|'
}

test_the_name_in_a_file_comes_before_its_place() {
    make_pack
    submit class/export.txt '+player Ann Lee' "$first"
    submit 'class/export (1).txt' '+player Bob' "$first"
    submit late/x.txt '+player ann  LEE' "$second"
    submit late/bob.txt "$second"
    submit class/s17/new.txt '+player Cat' "$first"
    submit class/s17/old.txt "$second"
    submit class/dan.txt "$(printf '+player Jos\351')" "$first"
    run 0 mapkit grade pack class late
    equal "$(ranked)" 'Ann Lee 2|Bob 2|Cat 2|dan 1|'
}

test_namesakes_whom_nothing_confirms_stay_apart() {
    make_pack
    submit 'class/Kim Min_101_assignsubmission_file/a.txt' "$first"
    submit 'class/Kim Min_102_assignsubmission_file/a.txt' "$second"
    submit 'class/Ann_103_assignsubmission_file_/a.txt' "$first"
    submit 'class/Ann_103_assignsubmission_onlinetext_/a.txt' "$second"
    run 0 mapkit grade pack class
    equal "$(ranked)" 'Ann 2|class/Kim Min_102_assignsubmission_file 1|class/Kim Min_101_assignsubmission_file 1|'
}

test_nothing_in_a_class_is_passed_over_in_silence() {
    make_pack
    submit class/ann.txt "$first"
    echo 'Sorry, I was ill.' >class/bob.txt
    printf '\211PNG\r\n\032\n\0\0\0\1' >class/cat.png
    mv pack class/pack
    run 0 mapkit grade class/pack class
    equal "$(grep -c 'Passed over' out)" 2
    run 0 mapkit grade --csv class/pack class
    has err 'no submission: class/cat.png'
    head -n 2 class/ann.txt >class/dan.txt
    printf 'PK\3\4 and no more' >class/eve.zip
    run 1 mapkit grade --json class/pack class
    has out '"name": "ann"'
    has out '"ignored": ["class/bob.txt", "class/cat.png"]'
    has out '{"file": "class/dan.txt", "error": "class/dan.txt: the submission is truncated'
    has out '{"file": "class/eve.zip"'
    mkdir empty
    run 1 mapkit grade class/pack empty
    has err 'empty holds no submission'
}

test_the_roster_shows_who_is_missing() {
    make_pack
    submit class/a.txt '+player ann lee' "$first"
    submit 'class/week 3 - Bob_Ray.txt' "$first"
    submit late/bob_ray.txt "$second"
    submit 'class/Cat Kay/x.txt' '+player kitty' "$first"
    submit class/zed.txt "$first"
    printf '\357\273\277"Lee, Dan"\r\n\r\n Cat Kay \r\nBob Ray\r\nBob\r\nAnn Lee' >roster
    run 0 mapkit grade --roster=roster pack class late
    equal "$(ranked)" 'Bob Ray 2|Ann Lee 1|Cat Kay 1|zed 1|'
    equal "$(grep -e Missing -e roster out | tr '\n' '|')" '     not on the roster|Missing: Lee, Dan|Missing: Bob|'
    run 0 mapkit grade --roster=roster --json pack class late
    has out '"missing": ["Lee, Dan", "Bob"]'
    run 0 mapkit grade --roster=roster --csv pack class late
    equal "$(sed -n 2p out)" "$(printf '"Lee, Dan",,0,,,,,,,,,\r')"
}

test_a_faulty_roster_is_refused() {
    make_pack
    submit ann.txt '+player José' "$first"
    printf 'Ann\nJos\351\n' >roster
    run 1 mapkit grade --roster=roster pack ann.txt
    has err 'roster:2:1: this name is not UTF-8'
    run 0 mapkit grade --roster=roster --encoding=LATIN1 pack ann.txt
    equal "$(ranked)$(grep Missing out)" 'José 1|Missing: Ann'
    printf 'Ann\nann\n' >roster
    run 1 mapkit grade --roster=roster pack ann.txt
    has err 'is on the roster twice'
    echo >roster
    run 1 mapkit grade --roster=roster pack ann.txt
    has err 'no name found'
}

test_a_files_name_may_be_in_another_encoding() {
    make_pack
    submit "$(printf 'class/Jos\351.txt')" "$first"
    run 0 mapkit grade pack class
    has err 'give its --encoding'
    run 0 mapkit grade --encoding=LATIN1 pack class
    equal "$(ranked)" 'José 1|'
}

test_a_name_is_the_same_however_its_letters_are_composed() {
    grep -q HAVE_UTF8PROC "$BUILD/config.mk" || skip 'built without utf8proc'
    make_pack
    submit "$(printf 'JOSE\314\201.txt')" "$first"
    echo José >roster
    run 0 mapkit grade --roster=roster pack ./*.txt
    equal "$(ranked)" 'José 1|'
}

test_what_came_only_after_the_due_date_is_marked() {
    make_pack
    submit a.txt '+player Ann' '+time 2026-03-02T23:59:59Z' "$first"
    submit b.txt '+player Ann' '+time 2026-03-03T00:00:00Z' "$first" "$second"
    TZ=UTC0 run 0 mapkit grade --due=2026-03-02 pack a.txt b.txt
    equal "$(grep late out)" '     Stage 2: late'
    TZ=KST-9 run 0 mapkit grade --due='2026-03-03 09:00' --csv pack a.txt b.txt
    has out '"Ann",1,2,3,3,0,0,0,,2026-03-03 09:00,2,1'
    for date in 2026-02-30 2026-03 02/03/2026 '2026-03-02 24:00' ''; do
        run 2 mapkit grade --due="$date" pack a.txt
    done
}

test_a_name_is_never_a_formula_or_markup() {
    make_pack
    count=0
    for name in '=1+1' '+1' '-1' '@A1' '＝1' 'a",=1' '</script><img src=x>' 김; do
        submit "class/$((count += 1)).txt" "+player $name" "$first"
    done
    run 0 mapkit grade -o marks.csv pack class
    equal "$(sed '1s/,.*//; s/,1,1,2,2.*//' marks.csv | tr '\n' ' ')" \
        "$(printf '\357\273\277')name \"'+1\" \"'-1\" \"</script><img src=x>\" \"'=1+1\" \"'@A1\" \"a\"\",=1\" \"김\" \"'＝1\" "
    run 0 mapkit grade -o results.html pack class
    has results.html '<bdi>&#60;/script&#62;&#60;img src=x&#62;</bdi>'
    has results.html '<button value="RR">2</button>'
    for outside in '<img' ' src="' '<link' 'url(http' 'fetch('; do lacks results.html "$outside"; done
    run 2 mapkit grade --csv --json pack class
}

run_tests
