#!/bin/sh
# Whatever happens at a write, a sync or a rename, the old file or the new one is whole.
. tests/support/e2e.sh
. tests/support/play.sh

# each_fault FUNCTION: calls it for each kind of fault at each call, for as long as one is reached.
each_fault() {
    ${CC:-cc} -D_GNU_SOURCE -shared -fPIC -o disk.so "$ROOT/tests/fixtures/faulty_disk.c" -ldl
    for fault in kill full read-only; do
        at=0
        while at=$((at + 1)) && rm -f struck && echo "$fault at call $at" && "$1" && [ -f struck ]
        do :; done
        [ ! -f struck ] || fail "$1 failed"
        [ $at -gt 3 ] || fail "only $at calls were reached"
    done
}

# faulty [on_terminal] COMMAND...: leaves the output in out and the status in $status.
faulty() {
    status=0 through=''
    [ "$1" != on_terminal ] || { through=$1 && shift; }
    $through env LD_PRELOAD="$PWD/disk.so" FAULT="$fault" FAULT_AT="$at" FAULT_LOG="$PWD/struck" \
        ASAN_OPTIONS="verify_asan_link_order=0:${ASAN_OPTIONS:-}" "$@" >out 2>&1 || status=$?
}

# A folder's sync comes after the new file is in place, so nothing is lost when it fails.
is_a_loss() {
    [ -f struck ] && [ "$fault" != kill ] && [ "$(cat struck)" != folder ]
}

was_told() {
    grep -qE 'No space left on device|Read-only file system' out || fail "not told: $(cat out)"
    equal "$(find . -name '*.tmp')" ''
}

seal_over_an_old_pack() {
    rm -f .sokoban-*.tmp
    cp levels_enc.txt pack.txt
    faulty mapenc "$ROOT/maps/map.txt" pack.txt
    if is_a_loss; then
        equal $status 1
        was_told
        cmp -s pack.txt levels_enc.txt || fail 'the old pack has changed'
    elif [ $status = 0 ] || ! cmp -s pack.txt levels_enc.txt; then
        run 0 mapenc --info pack.txt
        has out 'Stage 5'
    fi
}

test_mapenc_never_leaves_half_a_pack() {
    levels '#####|#@$.#|#####'
    each_fault seal_over_an_old_pack
}

play_over_old_saves() {
    rm -rf .local
    cp -R before .local
    printf 'd\nS\nd\n' >keys
    faulty on_terminal sokoban --ui=plain "$pack" <keys
    if is_a_loss; then
        equal $status 0
        was_told
    fi
    play_live b 1
    lacks out damaged
    has out 'Resumed'
    grep -qE 'Save slot 1: Stage 1, turns [12],' out || fail "the slot is lost: $(cat out)"
    grep -qE 'best [35]/3' out || fail "the record is lost: $(cat out)"
}

test_the_game_never_leaves_half_a_save() {
    levels '########|#      #|# @$  .#|#      #|########' '#####|#@$.#|#####'
    play_live wsddd p d S
    mv .local before
    each_fault play_over_old_saves
}

test_a_folder_that_cannot_be_made_is_reported() {
    : >file
    run 1 mapenc "$ROOT/maps/map.txt" file/pack.txt
    has err 'cannot write file/pack.txt: Not a directory'
    export XDG_DATA_HOME="$PWD/file"
    play_live a S
    has out 'Progress cannot be saved'
    has out 'Stage 1 cleared'
}

test_output_that_cannot_be_written_is_a_failure() {
    [ -c /dev/full ] || skip 'no /dev/full'
    for command in "mapenc --info $pack" "sokoban --list-ui" "sokoban $pack"; do
        run 1 sh -c "$command >/dev/full"
        has err 'No space left on device'
    done
}

run_tests
