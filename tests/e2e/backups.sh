#!/bin/sh
# No program loses a file by replacing it, and no rebuild leaves litter.
. tests/support/e2e.sh

GENERATE='mapgen --quiet --count=1 --size=6x6 --boxes=1 --effort=1'

two_files() {
    printf '; First\n#####\n#@$.#\n#####\n' >a.xsb
    printf '; Second\n######\n#@$ .#\n######\n' >b.xsb
}

no_litter() {
    equal "$(find . -name '*~' -o -name '*.tmp')" ''
}

# kept FILE COMMAND...: the command replaces the file, keeps it, and says so.
kept() {
    file=$1
    shift
    cp "$file" before
    run 0 "$@"
    has err "kept as $file.~1~"
    ! cmp -s before "$file" || fail "$file was not replaced"
    cmp before "$file.~1~"
    mv "$file.~1~" "$file"
}

test_each_slip_of_the_hand_leaves_a_backup() {
    two_files
    echo 'my notes' >notes.txt
    for name in a b; do mapenc --quiet $name.xsb $name.pack; done
    kept a.xsb mapsolve --output a.xsb b.xsb
    kept b.xsb mapenc --format=sok a.xsb b.xsb
    kept notes.txt mapenc --decrypt a.pack notes.txt
    # shellcheck disable=SC2086
    kept a.xsb $GENERATE a.xsb
    kept b.pack mapenc a.pack b.pack
    kept a.xsb mapkit pick -o a.xsb b.xsb
    kept a.xsb sh -c 'mapsolve --output=a.xsb - <a.xsb'
    printf ':: a remark\nOne\n#####\n#@$.#\n#####\nAuthor: Me\n' >c.sok
    kept c.sok mapsolve --output=c.sok c.sok
    no_litter
}

test_the_game_keeps_the_moves_that_an_export_replaces() {
    two_files
    echo rrRR >moves
    kept=$(printf 'd\n:export moves\n' | sokoban b.xsb | grep -c 'kept as moves.~1~')
    equal "$kept $(cat moves) $(cat moves.~1~)" '1 R rrRR'
}

test_backups_are_numbered_and_force_keeps_none() {
    two_files
    for text in one two; do
        echo $text >out.sok
        mapsolve --output=out.sok a.xsb >/dev/null
    done
    equal "$(cat out.sok.~1~ out.sok.~2~ | tr '\n' ' ')" 'one two '
    rm ./*~
    for command in 'mapsolve a.xsb --output' 'mapenc --format=sok a.xsb' "$GENERATE" \
        'mapkit pick a.xsb -o'; do
        echo mine >out.sok
        # shellcheck disable=SC2086
        run 0 $command out.sok --force
        lacks out.sok mine
    done
    no_litter
}

build() {
    mapenc --quiet a.xsb a.pack
    mapenc --format=slc a.xsb a.slc
    mapenc --decrypt a.pack a.txt
    mapsolve --output=a.sok a.xsb >/dev/null
    mapkit pick --mirror -o mirror.xsb a.xsb
    $GENERATE --seed=1 made.xsb
}

need_marks() {
    ${CC:-cc} -x c -o probe - <<'END'
#include <sys/xattr.h>
int main(void) { return setxattr(".", "user.probe", "1", 1, 0) != 0; }
END
    ./probe || skip 'no extended attributes here'
}

test_a_rebuild_leaves_no_litter_unless_its_output_was_edited() {
    two_files
    need_marks
    build
    build
    cp b.xsb a.xsb
    touch a.pack a.sok
    build
    has a.txt Second
    no_litter
    echo '; mine' >>a.sok
    kept a.sok mapsolve --output=a.sok a.xsb
    # shellcheck disable=SC2086
    kept made.xsb $GENERATE --seed=2 made.xsb
}

test_work_in_place_is_never_taken_for_a_rebuild() {
    two_files
    mapkit pick --turn=90 -o a.xsb a.xsb
    rm a.xsb.~1~
    kept a.xsb mapkit pick --turn=90 -o a.xsb a.xsb
}

test_runs_that_read_a_pipe_are_never_the_same_job() {
    two_files
    need_marks
    mkfifo named
    for command in 'mapenc --quiet - out' 'mapenc --format=sok - out' 'mapsolve --output=out -' \
        'mapkit pick -o out /dev/stdin' 'mapgen --quiet --seed=1 --count=1 --from=- out'; do
        rm -f out
        printf '######\n#@   #\n# $ .#\n######\n' | sh -c "$command" >/dev/null
        cp out first
        printf '#######\n#@    #\n# $  .#\n#######\n' | sh -c "$command" >/dev/null 2>&1
        cmp first out.~1~
        rm out.~1~
    done
    for name in a b; do
        cat $name.xsb >named &
        mapenc --format=sok named piped.sok
    done
    has piped.sok.~1~ First
}

test_a_replaced_file_keeps_its_access_list_and_gains_none() {
    two_files
    mkdir shared
    echo old | tee listed.sok >shared/plain.sok
    chmod 640 shared/plain.sok
    setfacl -m u::rw,u:12345:rw,g::-,o::- listed.sok 2>/dev/null || skip 'no access lists here'
    setfacl -d -m u:12345:rw shared
    for file in listed.sok shared/plain.sok; do
        before=$(getfacl -n $file)
        mapenc --format=sok a.xsb $file
        equal "$(getfacl -n $file)" "$before"
    done
}

test_standard_output_by_name_is_written_not_replaced() {
    two_files
    for name in /dev/stdout /dev/fd/1; do
        echo earlier >log
        mapenc --format=xsb a.xsb $name >>log
        mapenc --quiet a.xsb $name >>log
        equal "$(grep -c -e earlier -e First -e BEGIN log)" 3
    done
    no_litter
}

test_a_link_is_followed_even_if_it_dangles() {
    two_files
    mkdir folder
    ln -s ../made.pack folder/link
    ln -s folder/link first
    mapenc --quiet a.xsb first
    equal "$(find . -type l | wc -l)" 2
    run 0 mapenc --check made.pack
    ln -s loop loop
    run 1 mapenc a.xsb loop
}

test_a_replaced_file_keeps_its_owner_and_mode() {
    two_files
    echo old >out.sok
    chown 12345:54321 out.sok 2>/dev/null || skip 'only root gives files away'
    chmod 640 out.sok
    mapenc --format=sok a.xsb out.sok
    equal "$(stat -c '%u %g %a' out.sok)" '12345 54321 640'
}

test_an_interrupted_decryption_leaves_no_plain_text() {
    two_files
    ${CC:-cc} -D_GNU_SOURCE -shared -fPIC -o disk.so "$ROOT/tests/fixtures/faulty_disk.c" -ldl
    mapenc --quiet a.xsb a.pack
    mkdir to
    for at in 1 2; do
        run 137 env LD_PRELOAD="$PWD/disk.so" FAULT=kill FAULT_AT=$at FAULT_LOG=struck \
            ASAN_OPTIONS="verify_asan_link_order=0" mapenc --decrypt a.pack to/a.txt
        equal "$(find to -type f -perm /044)" ''
    done
}

test_what_killed_programs_left_is_swept() {
    two_files
    dead=$(sh -c 'echo $$')
    saves=.local/share/sokoban
    mkdir -p $saves/progress
    touch ".sokoban-$dead-0.tmp" "$saves/progress/.sokoban-$dead-0.tmp" \
        ".sokoban-$$-0.tmp" .sokoban-mine.tmp
    mapenc --quiet a.xsb a.pack
    echo S | run 0 sokoban a.pack
    equal "$(find . -name '*.tmp' | sort | tr '\n' ' ')" "./.sokoban-$$-0.tmp ./.sokoban-mine.tmp "
}

test_mapsolve_writes_its_file_when_nobody_reads_the_table() {
    mkfifo table
    sh -c 'exec 3<>table 4>table 3<&-; exec mapsolve --output=s.sok "$0" >&4' "$ROOT/maps/map.txt"
    run 0 mapenc --info --json s.sok
    equal "$(grep -c '"par"' out)" 5
}

test_a_pack_is_kept_when_its_successor_has_fewer_players_or_more_solutions() {
    printf '#####\n#@$.#\n#####\nComment: by mapgen --seed=5\n' >one.xsb
    mapenc --quiet --keygen-player ann
    mapenc --quiet --keygen-player bob
    run 0 mapenc --to=ann.pub --to=bob.pub one.xsb class.txt
    run 0 mapenc --to=ann.pub one.xsb class.txt
    has err 'sealed for 2 keys'
    run 0 mapenc --info --key=bob class.txt.~1~
    run 0 mapenc --strip-solutions one.xsb open.txt
    run 0 mapenc one.xsb open.txt
    run 0 mapenc --decrypt open.txt.~1~ -
    lacks out seed
}

run_tests
