#!/bin/sh
# Folders, archives, merged files, and what other programs need of the files that we write.
. tests/support/e2e.sh

# level FILE TITLE [HEADER]
level() {
    mkdir -p "$(dirname "$1")"
    printf '%b#####\n#@$.#\n#####\nTitle: %s\n' "${3:-}" "$2" >"$1"
}

# each KEY FILE...: that member of each level, with commas between.
each() {
    key=$1
    shift
    mapenc "$@" - | mapenc --info --json - |
        sed -n "s/^  {.*\"$key\": \"\\([^\"]*\\)\".*/\\1/p" | paste -s -d , -
}

make_folder() {
    level set/level10.xsb ten && level set/Level9.xsb nine && level set/more/1.xsb deep
    level set/level2.xsb two && gzip set/level2.xsb
    level set/.hidden hidden && level 'set/level10.xsb.~1~' backup
    printf 'Caf\351 rules\n' >set/README
    printf '<!DOCTYPE html><p>Levels' >set/index.html
    printf '\211PNG\1\n#@$ #\n' >set/picture.png
}

need_archives() {
    grep -q HAVE_ARCHIVE "$BUILD/config.mk" || skip 'built without libarchive'
}

test_a_folder_is_read_in_natural_order() {
    make_folder
    ln -s .. set/more/loop
    equal "$(each title set/ 2>err)" two,nine,ten,deep
    lacks err README
    run 0 mapsolve set
    equal "$(grep -c solved out)" 4
    echo a | sokoban --ui=plain set >out
    has out two
    mkdir empty
    run 1 mapenc --check empty
    has err 'empty: no level found'
}

test_an_archive_is_read_like_its_folder() {
    need_archives
    make_folder
    tar -cf set.tar set && tar -czf set.tgz set
    tar -cf nested.tar set.tgz
    for archive in set.tar set.tgz nested.tar; do
        equal "$(each title $archive)" two,nine,ten,deep
    done
    run 0 mapenc --format=xsb - - <"$ROOT/tests/fuzz/corpus/archive/zip"
    equal "$(grep -c '^#####' out)" 4
}

test_a_fault_names_its_file() {
    need_archives
    level set/a a && printf '#####\n#@x.#\n#####\n' >set/b
    tar -cf set.tar set
    run 1 mapenc --check set.tar
    has err 'set.tar/set/b:2:3: error:'
    has err 'set.tar: invalid levels: 1 of 2'
    equal "$(each title --skip-invalid set)" a
    head -c 200 "$ROOT/tests/fuzz/corpus/archive/zip" >cut.zip
    run 1 mapenc --check cut.zip
    has err 'cut.zip: the archive cannot be read'
}

test_a_tar_that_is_cut_between_entries_is_refused() {
    need_archives
    level a one && level b two
    tar --format=ustar -cf set.tar a b
    for size in 1024 1100 2048; do
        head -c $size set.tar >cut.tar && gzip <cut.tar >cut.tgz
        for archive in cut.tar cut.tgz; do
            run 1 mapenc $archive pack.txt
            grep -q -e 'cut short' -e Truncated err || fail "$size: $(cat err)"
        done
    done
    head -c 2560 set.tar >ended.tar
    equal "$(each title ended.tar)" one,two
}

test_a_tar_from_before_posix_is_not_taken_for_text() {
    level a one
    tar --format=v7 -cf old.tar a
    run 1 mapenc old.tar pack.txt
    has err 'this is no text'
}

test_the_links_of_a_tar_are_read_as_in_its_folder() {
    need_archives
    level set/.kept one && level set/2 two && mkdir set/more
    ln set/.kept set/1 && ln set/2 set/3 && ln -s ../3 set/more/4
    ln -s absent set/5 && ln -s 6 set/6 && ln -s more set/7
    tar -cf set.tar set/.kept set/[1-7] set/more
    equal "$(each title set)" one,two,two,two
    equal "$(each title set.tar)" one,two,two,two
    tar --delete -f set.tar set/2
    run 1 mapenc set.tar pack.txt
    has err 'set.tar: the archive lacks set/2, which one of its hard links points to'
}

# The zip has a level in a.xsb, and another in the encrypted entry .b.xsb.
test_an_encrypted_entry_fails_a_zip_only_if_it_would_be_read() {
    need_archives
    zip=$ROOT/tests/fuzz/corpus/archive/encrypted
    equal "$(each title "$zip")" one
    LC_ALL=C sed 's/\.b\.xsb/bb.xsb/g' "$zip" >shown.zip
    run 1 mapenc shown.zip pack.txt
    has err 'shown.zip: bb.xsb is encrypted'
}

test_padding_after_gzip_data_is_no_damage() {
    grep -q HAVE_ZLIB "$BUILD/config.mk" || skip 'built without zlib'
    level a one && level b two '\n'
    for padding in '\n' '\r\n ' '\0\0\0' '\0032\0032'; do
        { gzip <a && printf %b "$padding" && gzip <b && printf %b "$padding"; } >set.gz
        equal "$(each title set.gz)" one,two
    done
    { gzip <a && echo && cat b; } >set.gz
    run 1 mapenc set.gz pack.txt
    has err 'damaged'
}

test_the_limits_hold_for_the_total() {
    need_archives
    mkdir set
    { printf '\1' && dd if=/dev/zero bs=1048576 count=16 2>/dev/null; } | gzip -1 >part
    for name in $(seq 33); do cp part "set/$name"; done
    tar -cf set.tar set
    run 1 mapenc --check set.tar
    has err '512 MiB'
}

# A file whose author, on its fifth line, is in GBK.
chinese() {
    printf '%s\n' '######' '#@ $.#' '######' 'Title: Up' 'Author: 推箱子' | iconv -f UTF-8 -t GBK
}

test_an_unnamed_encoding_is_played_solved_and_checked() {
    chinese >gbk.xsb
    run 0 mapenc --check gbk.xsb
    has err 'gbk.xsb:5:9: warning: this text cannot be read'
    run 0 mapenc --info --json gbk.xsb
    has out '"author": "������"'
    run 0 mapsolve gbk.xsb
    echo dd | sokoban --ui=plain gbk.xsb >out
    has out cleared
}

test_text_that_cannot_be_read_is_never_stored() {
    chinese >gbk.xsb
    level set/1.xsb one && chinese >set/gbk.xsb
    { chinese && echo 'Solution: rR'; } >solved.txt
    sokoban --import=solved.txt --encoding=GBK
    while read -r command; do
        rm -f made*
        # shellcheck disable=SC2086
        run 1 $command
        grep -q 'error: .*gbk.xsb:5:9: .*--encoding=CP1252.* GBK' err || fail "$command: $(cat err)"
        equal "$(echo made*)" 'made*'
        # shellcheck disable=SC2086
        run 0 $command --encoding=GBK
        grep -q BEGIN made* && mapenc --decrypt made made.xsb
        grep -q 推箱子 made* || fail "$command: $(cat made*)"
    done <<'END'
mapenc gbk.xsb made
mapenc --strip-solutions --verify set/1.xsb gbk.xsb made
mapenc set made
mapenc --format=slc gbk.xsb made
mapsolve --output=made gbk.xsb
mapkit pick --tidy --unique --output=made gbk.xsb
mapkit draw --output=made.svg gbk.xsb
mapkit draw --output=made.html gbk.xsb
mapgen --from=gbk.xsb --count=1 --effort=1 made
sokoban --export=made gbk.xsb
END
}

test_one_file_in_an_unnamed_encoding_does_not_stop_the_export_of_all() {
    mkdir levels && chinese >levels/gbk.xsb
    echo "levels = $PWD/levels" >config
    { chinese && echo 'Solution: rR'; } >solved.txt
    sokoban --import=solved.txt --encoding=GBK
    rm -r .local/share/sokoban/imported
    run 0 sokoban --config=config --export=all.sok
    has all.sok 'Title: gbk.xsb: 1'
    has all.sok rR
    lacks all.sok Author
}

test_a_replacement_character_in_a_valid_file_is_no_fault() {
    level in.xsb 'Up �'
    equal "$(each title in.xsb)" 'Up �'
}

test_a_folder_does_not_pass_over_utf_16_without_a_mark() {
    level set/1.xsb one && level 2.xsb склад
    iconv -f UTF-8 -t UTF-16BE 2.xsb >set/2.xsb
    run 1 mapenc set pack.txt
    has err 'set/2.xsb: NUL bytes between characters'
}

test_a_pack_in_utf_16_without_a_mark_opens_once_that_is_named() {
    level in.xsb one
    mapenc in.xsb - | iconv -f UTF-8 -t UTF-16LE >pack.txt
    run 1 mapenc --check pack.txt
    has err 'give --encoding=UTF-16LE'
    mapenc in.xsb ordinary.txt
    equal "$(each title --encoding=UTF-16LE pack.txt ordinary.txt)" one,one
}

test_bare_names_under_boards_stay_with_them() {
    board='#####\n#@$.#\n#####\n'
    printf '%b' "Set\n\n${board}First\n\n${board}Second\n\n${board}Third\n" >under
    equal "$(each title under)" First,Second,Third
    printf '%b' "First\n\n${board}\nSecond\n\n${board}The end\n" >over
    equal "$(each title over)" First,Second
    printf '%b' "${board}R\n\n${board}R\n" >solved
    equal "$(each title solved)" ,
}

test_credit_stays_with_its_levels() {
    level ann.xsb a 'Author: Ann\n\n' && level bob.xsb b 'Copyright: Bob\n\n' && level none.xsb n
    equal "$(each author ann.xsb bob.xsb)" ,Bob
    equal "$(each author bob.xsb ann.xsb)" Bob,Ann
    equal "$(each author ann.xsb none.xsb)" Ann,
    mapenc ann.xsb none.xsb - | mapenc --info --json - >out
    has out '{"title": "", "author": "",'
}

test_sok_is_written_as_its_readers_expect() {
    printf '%s\n' 'Collection: Set' '' '######' '#@ $.#' '######' '' 'Snapshot' 'r*l' '' 'Quick' \
        'r*R' 'Solver: Ann' >in.sok
    mapenc in.sok - | mapenc --format=sok - - | tail -n +3 | paste -s -d '|' - >out
    equal "$(cat out)" \
        'Collection: Set||(untitled)|######|#@ $.#|######||Snapshot|r*l||Solution "Quick"|rR|Solver: Ann'
}

test_every_label_has_a_word_that_jsoko_looks_for() {
    printf '%s\n' '######' '#@ $.#' '######' '' 'So far' 'r' '' 'Quick' 'rR' '' 'SaveGame' 'r' >in.sok
    for format in stage xsb sok; do
        mapenc --format=$format in.sok - | mapenc --format=$format - - | tr -d : >out
        equal "$(grep ^S out | paste -s -d '|' -)" 'Snapshot "So far"|Solution "Quick"|SaveGame'
    done
}

test_slc_has_what_its_schema_requires() {
    printf '#####\n#@$.#\n#####\n-\n*\n' >in.xsb
    run 0 mapenc --format=slc in.xsb -
    has out '<Description></Description>'
    has out '<LevelCollection Copyright="">'
    has out '<L> </L>'
}

test_an_encoding_that_is_meant_for_another_file_garbles_nothing() {
    printf '#####\n#@$.#\n#####\nTitle: Caf\351\n' >old.xsb
    printf '######\n#@$ .#\n######\nTitle: Café\n' >new.xsb
    run 1 mapenc --encoding=CP1252 old.xsb new.xsb pack.txt
    has err 'new.xsb: this file is UTF-8'
    run 1 mapenc "--title=$(printf 'Caf\351')" new.xsb pack.txt
    has err '--title is not UTF-8'
    [ ! -e pack.txt ] || fail 'a pack was written'
}

run_tests
