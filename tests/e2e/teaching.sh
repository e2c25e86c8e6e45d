#!/bin/sh
# A class, as docs/teaching.md tells it. Each pupil has a home of their own.
. tests/support/e2e.sh
. tests/support/grading.sh

MENDED='######|#@$ .#|##   #|######'
LONGER='#####|#@  #|#$  #|#   #|#.  #|#####'

# plays PUPIL PACK MOVES...: clears one stage after another.
plays() {
    name=$1 file=$2
    shift 2
    { printf ':lurd %s\n' "$@" && echo q; } >keys
    HOME=$PWD/$name run 0 on_terminal sokoban --ui=plain "$file" <keys
}

# hands_in PUPIL NAME PACK FILE
hands_in() {
    mkdir -p "$(dirname "$4")"
    HOME=$PWD/$1 run 0 sokoban --export="$4" --player="$2" "$3"
}

# publish EDITION BOARD...
publish() {
    edition=$1
    shift
    for rows; do board "$rows"; done >levels.xsb
    # shellcheck disable=SC2086 # a list of options
    mapenc --quiet $protection --name=week-3 --edition="$edition" --verify --no-hints levels.xsb "week$edition.txt"
}

the_pupils_work() {
    publish 1 "$ONE" "$ROOM" "$TWO"
    plays ann week1.txt RR $ACROSS
    hands_in ann 'Ann Lee' week1.txt download/week-3.txt
    cp download/week-3.txt 'download/week-3 (1).txt' # doubled
    plays bob week1.txt RlrR du$ACROSS               # copied
    hands_in bob 'Bob Ray' week1.txt 'download/my homework FINAL.txt' # renamed
    plays cat week1.txt RR $DOWN D
    hands_in cat 'Cat Kay' week1.txt download/cat/week-3.txt # of the old edition
    publish 2 "$MENDED" "$ROOM" "$LONGER"
    plays ann week2.txt DD
    has out 'your solutions still clear: 1.'
    hands_in ann 'Ann Lee' week2.txt late/ann.txt
    sed -i 's/20[0-9-]*T[0-9:]*Z/2099-03-05T08:00:00Z/' late/ann.txt
    sed -i 's/20[0-9-]*T[0-9:]*Z/2099-03-01T08:00:00Z/' download/*.txt download/cat/*
}

run_class() {
    export TZ=UTC0
    the_pupils_work
    printf '%s\n' 'Ann Lee' 'Bob Ray' 'Cat Kay' 'Dan Oh' >class.txt
    class=download
    if grep -q HAVE_ARCHIVE "$BUILD/config.mk"; then tar -czf download.tgz download && class=download.tgz; fi
    set -- --roster=class.txt --due=2099-03-02 week2.txt $class late
    mapkit grade -o marks.csv "$@"
    equal "$(tr -d '\r' <marks.csv)" 'name,rank,solved,moves,pushes,helped,identical,late,edition,time,1,2,3
"Ann Lee",1,3,26,13,0,1,1,2,2099-03-05 08:00,2,22,2
"Bob Ray",3,2,28,11,0,1,0,1,2099-03-01 08:00,4,24,
"Cat Kay",2,2,24,11,0,0,0,1,2099-03-01 08:00,2,22,
"Dan Oh",,0,,,,,,,,,,'
    run 0 mapkit grade "$@"
    has out 'Stage 2: identical to Bob Ray'
    has out "not in this pack: 1 (stages of the player's edition: 3)"
    has out 'joined from 3 files'
    has out 'Missing: Dan Oh'
    mapkit grade -o results.html "$@"
    has results.html "<button value=\"$DOWN\">22</button>"
}

test_a_class_with_the_built_in_key() {
    protection=''
    run_class
}

test_a_class_with_a_key_of_its_own() {
    mapenc --quiet --keygen class.key
    for home in . ann bob cat; do
        mkdir -p $home/.config/sokoban/keys && cp class.key $home/.config/sokoban/keys
    done
    protection=--key=class.key
    run_class
}

test_a_backup_that_is_handed_in_is_named_as_one() {
    protection=''
    publish 1 "$ONE"
    plays ann week1.txt RR
    hands_in ann 'Ann Lee' week1.txt download/ann.txt
    HOME=$PWD/ann run 0 sokoban --backup=download/eve.txt
    run 1 mapkit grade week1.txt download
    has err 'eve.txt is a backup'
    has out 'Ann Lee'
}

test_the_game_asks_for_the_name_once() {
    protection=''
    publish 1 "$ONE" "$TWO"
    printf '%s\n' ':lurd RR' ':export-pack first.sok' 'Ann Lee' ':export-pack second.sok' q >keys
    run 0 on_terminal sokoban --ui=plain week1.txt <keys
    equal "$(grep -c 'Your name' out)" 1
    run 0 sokoban --export=third.sok week1.txt
    equal "$(grep -l 'Ann Lee' ./*.sok | wc -l)" 3
}

run_tests
