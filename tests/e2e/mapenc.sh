#!/bin/sh
# mapenc's commands, on our own level files.
. tests/support/e2e.sh

MAP=$ROOT/maps/map.txt
SAMPLES=$ROOT/tests/frozen/packs

boards() {
    mapenc --info --json "$1" | sed -n 's/.*"rows": \(.*\), "grid".*/\1/p'
}

test_info_of_the_first_two_stages() {
    run 0 mapenc --info "$MAP"
    equal "$(grep . out | head -n 22 | tr '\n' '|')" "Stage 1|#####|#OoP#|#####|Width: 5|Height: 3|\
Holes: 1|Balls: 1|Player at (2, 4)|Stage 2|  #######|###  O  ###|#    o    #|# Oo P oO #|\
###  o  ###| #   O  #| ########|Width: 11|Height: 7|Holes: 4|Balls: 4|Player at (4, 6)|"
    run 0 mapenc "$MAP" --info --lang=ko
    equal "$(sed -n 7,11p out | tr '\n' '|')" \
        '가로크기: 5|세로크기: 3|구멍의 수: 1|공의 수: 1|플레이어 위치 (2, 4)|'
}

test_json() {
    printf '"a" \\ b\n ####\n#Qo0 #\n######\nx\ny\nPar: 9 moves, 2 pushes\n' >map.txt
    mapenc --title=T --author=A --in-order map.txt - | mapenc --info --json - >out
    equal "$(cat out)" '{"title": "T", "author": "A", "notes": "", "protection": "built-in", "in_order": true, "levels": [
  {"number": 1, "title": "\"a\" \\ b", "author": "", "notes": "x\ny", "width": 6, "height": 3, "goals": 2, "boxes": 2, "player": [2, 2], "rows": [" ####", "#+$* #", "######"], "grid": [[null, 0, 0, 0, 0, null], [0, -1, 2, -2, null, 0], [0, 0, 0, 0, 0, 0]], "par": {"moves": 9, "pushes": 2}}
]}'
}

test_a_pack_hides_the_levels_and_gives_them_back() {
    run 0 mapenc "$MAP" pack.txt
    equal "$(cat out err)" 'pack.txt: 5 levels (built-in key)'
    lacks pack.txt '#'
    run 0 mapenc --decrypt pack.txt back.txt
    equal "$(cat back.txt)" "$(cat "$MAP")"
    equal "$(mapenc --info pack.txt)" "$(mapenc --info "$MAP")"
    run 1 mapenc --decrypt "$MAP" -
    has err 'is not a pack'
    run 0 mapenc --quiet "$MAP" again.txt
    equal "$(cat out err)" ''
    ! cmp -s pack.txt again.txt || fail 'the nonce was used twice'
}

test_decrypt_keeps_the_format() {
    frozen_levels >wanted.sok
    for format in stage xsb sok slc; do
        mapenc --format=$format "$SAMPLES/levels.sok" $format.txt
        mapenc $format.txt - | mapenc --decrypt - - | cmp - $format.txt
        mapenc --format=sok $format.txt - | cmp - wanted.sok
    done
}

test_files_and_packs_survive_editors_and_mail() {
    mapenc --format=xsb "$MAP" map.xsb
    mapenc "$MAP" pack.txt
    wanted=$(boards "$MAP") cr=$(printf '\r') nbsp=$(printf '\302\240')
    for file in "$MAP" map.xsb pack.txt; do
        for change in "sed 's/\$/$cr/'" "tr '\n' '\r'" "printf '\357\273\277'; cat" 'iconv -t UTF-16' \
            "sed 's/\$/  /'" "sed 's/^/    /'" "sed G" "echo; echo; sed '/^\$/G'; echo" gzip \
            "echo 'My levels'; cat" "sed 's/^/ /; s/ /$nbsp/g'"; do
            sh -c "$change" <"$file" >changed
            equal "$change $(boards changed)" "$change $wanted"
        done
    done
    { echo 'Here it is:' && tr '\n' ' ' <pack.txt | fold -w 51 && echo 'Have fun'; } >mailed
    equal "$(boards mailed)" "$wanted"
    cat pack.txt pack.txt >two.txt
    run 1 mapenc --check two.txt
    has err 'more than one pack'
}

test_all_faults_are_told_in_one_run() {
    printf 'Stage 1\n#####\n#OxP#\n#####\n=\nStage 2\n#####\n#OoP#\n#####\n' >a.txt
    printf '; Cellar\n####\n#$.#\n####\n' >b.txt
    mapenc "$MAP" pack.txt
    cp pack.txt before
    run 1 mapenc a.txt b.txt missing.txt pack.txt
    equal "$(cat err)" "a.txt:3:3: error: Stage 1: unknown symbol 'x'; a board is made of spaces and # O o 0 P Q
    3 | #OxP#
      |   ^
mapenc: error: a.txt: invalid levels: 1 of 2; --skip-invalid keeps the rest
b.txt:2:1: error: Stage 1 (Cellar): no player; add one '@'
    2 | ####
      | ^
mapenc: error: b.txt: invalid levels: 1 of 1
mapenc: error: cannot read missing.txt: No such file or directory"
    cmp pack.txt before
    run 1 mapenc --check --lang=ko a.txt "$MAP"
    has err "a.txt:3:3: 오류: Stage 1: 알 수 없는 기호 'x'"
    has out '레벨 5개'
    run 0 mapenc --skip-invalid a.txt pack.txt
    has err 'a.txt:3:3: warning:'
    has err 'pack.txt: 1 level '
    run 0 mapenc --skip-invalid a.txt b.txt pack.txt
    has err 'pack.txt: 1 level '
}

test_several_inputs_keep_their_credit() {
    printf 'Title: More\nAuthor: Guest\n\n#####\n#@$.#\n#####\nTitle: Extra\n' >more.xsb
    mapenc "$SAMPLES/built-in.txt" more.xsb pack.txt
    run 0 mapenc --info --json pack.txt
    has out '{"title": "Samples", "author": "The Sokoban project"'
    has out '\n\nMore"'
    has out '"number": 3, "title": "Extra", "author": "Guest"'
}

test_nothing_but_a_pack_is_overwritten() {
    cp "$MAP" a.txt && cp "$MAP" b.txt
    mapenc a.txt pack.txt && mapenc --keygen key && cp key key.before
    run 1 mapenc a.txt b.txt
    has err 'b.txt exists and is not a pack'
    run 1 mapenc pack.txt a.txt
    run 1 mapenc --format=xsb a.txt ./a.txt
    run 1 mapenc --decrypt a.txt pack.txt
    cmp a.txt "$MAP" && cmp b.txt "$MAP"
    run 1 mapenc --force a.txt key
    run 1 mapenc --force --decrypt pack.txt key
    run 1 mapenc --force --keygen key
    cmp key key.before
    run 0 mapenc a.txt pack.txt
    run 0 mapenc --force a.txt b.txt
    has b.txt 'BEGIN SOKOBAN PACK'
    run 1 mapenc a.txt no/folder.txt
    has err 'cannot write no/folder.txt'
}

test_wrong_usage() {
    for words in '' one --info '--info a b' '--json a b' '--info --check a' '--format=x a b' \
        '--verify=0 a b' '--key=k --passphrase a b' '--decrypt --sign=k a b' '--encoding=none a b' \
        '--passphrase=secret a b' '--keygen-sign -'; do
        # shellcheck disable=SC2086
        run 2 mapenc $words
        has err "Try 'mapenc --help'"
    done
    run 0 mapenc --help
    has out Examples
}

test_verify_records_solutions_and_par() {
    { cat "$SAMPLES/levels.sok" && printf '\nLast\n#######\n#@ $ .#\n#######\n'; } |
        sed 's/#+\$ \* #/#+ $  #/' >map.sok
    run 0 mapenc --verify map.sok pack.txt
    run 0 mapenc --decrypt pack.txt -
    equal "$(grep -c '^[lurdLURD]\{2,\}$' out)" 3
    has out rRR
    run 0 mapenc --strip-solutions pack.txt stripped.txt
    run 0 mapenc --decrypt stripped.txt -
    lacks out rRR
    has out 'Par: 3 moves, 2 pushes'
}

test_verify_tells_unsolvable_from_undecided() {
    printf '; Corner\n#####\n#$ .#\n#@  #\n#####\n\n; Vast\n' >map.xsb
    echo '302#|#@299-#|100(#-99(-$.)--#|#300-#|)302#' >>map.xsb
    run 0 mapenc --check map.xsb
    has err 'map.xsb:3:2: warning: Stage 1 (Corner): deadlocked from the start'
    # No machine solves the vast level in a millisecond, and any proves the corner lost in an hour.
    run 1 mapenc --verify=0.001 map.xsb pack.txt
    has err 'error: Stage 2 (Vast) was not decided'
    head -n 5 map.xsb >corner.xsb
    run 1 mapenc --verify=3600 corner.xsb pack.txt
    has err 'error: Stage 1 (Corner) is unsolvable'
    [ ! -e pack.txt ] || fail 'a pack was written'
}

test_equal_boards_are_warned_of_and_strict_makes_that_fail() {
    printf '; A\n######\n#@$ .#\n######\n\n; B\n#####\n#@$.#\n#####\n' >a.xsb
    printf '; Turned\n###\n#.#\n#$#\n#@#\n###\n' >b.xsb
    run 0 mapenc --strict a.xsb pack
    cp pack before
    run 1 mapenc --strict a.xsb b.xsb pack
    has err 'b.xsb: warning: Stage 1 (Turned) is a duplicate of Stage 2 (B) in a.xsb'
    cmp before pack
    { cat a.xsb && echo && cat a.xsb; } >twice.xsb
    run 0 mapenc twice.xsb twice
    has err '2 levels are duplicates'
    run 1 mapenc --check --strict twice
    printf '#####\n#@ $#\n#.  #\n#####\n' >lost.xsb
    run 1 mapenc --strict --format=sok lost.xsb lost.sok
    [ ! -e lost.sok ] || fail 'a file was written'
}

run_tests
