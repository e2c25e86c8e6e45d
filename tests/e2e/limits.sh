#!/bin/sh
# Each limit is refused by name, in 5 seconds of processor time and 1 GiB.
. tests/support/e2e.sh

LEVEL='######
#@ $.#
######'

# refused LIMIT [FILE]
refused() {
    caps='ulimit -t 5 && ulimit -v 1048576 &&'
    if sanitized || grep -q -e --coverage "$BUILD/config.mk"; then caps=''; fi
    run 1 sh -c "$caps"' exec mapenc "$@"' - "${2:-file}" pack.txt
    has err "$1"
}

# repeat COUNT TEXT
repeat() {
    awk -v count="$1" 'BEGIN { while (count-- > 0) print ARGV[1] }' "$2"
}

test_board_size() {
    echo '512#|#@$.507-#|509(#510-#|)512#' >file
    run 0 mapenc file pack.txt
    for board in '513#|#@$.#|5#' '5#|#@$.#|510(#3-#|)5#' '99999(99999(99999#|))'; do
        echo "$board" >file
        refused '512 x 512'
    done
    { repeat 100000 '#   #' && echo "$LEVEL"; } >file
    refused '512 x 512'
}

test_level_count() {
    repeat 1000001 '#@$.#|5#
' | sed 's/^#/5#|#/' >file
    refused '1,000,000'
}

test_file_size() {
    dd if=/dev/null of=file bs=1 seek=536870913 2>/dev/null
    refused '512 MiB'
    refused '512 MiB' /dev/zero
}

test_gzip_blow_up() {
    dd if=/dev/zero bs=1048576 count=16 2>/dev/null | gzip >part
    repeat 128 part | xargs cat >file
    refused '512 MiB'
    gzip <part >file
    refused 'gzip data inside gzip'
    head -c 100 part >file
    refused 'cut short'
}

test_run_length_blow_up() {
    repeat 3000 '512#|#@$.507-#|509(#510-#|)512#
' >file
    refused '512 MiB'
    { echo "$LEVEL" && repeat 100 'Solution: 4999999(rl)rr'; } >file
    refused '512 MiB'
}

test_moves() {
    printf '%s\nSolution: 4999999(rl)rr\n' "$LEVEL" >file
    run 0 mapenc --info --json file
    has out '"moves": 10000000,'
    printf '%s\nSolution: 5000000(rl)rr\n' "$LEVEL" >file
    refused '10,000,000'
}

test_nesting() {
    open=$(repeat 33 '(' | tr -d '\n') close=$(repeat 33 ')' | tr -d '\n')
    printf '%s\n%s\n' "$LEVEL" "${open}rr$close" >file
    refused 'limit of 32'
    echo "${open}5#$close|#@\$.#|5#" >file
    refused 'limit of 32'
}

test_xml_entities() {
    {
        echo '<?xml version="1.0"?><!DOCTYPE SokobanLevels [<!ENTITY e0 "##########">'
        for n in 1 2 3 4 5 6 7 8 9; do
            echo "<!ENTITY e$n \"$(repeat 10 "&e$((n - 1));" | tr -d '\n')\">"
        done
        echo ']><SokobanLevels><Level><L>&e9;</L></Level></SokobanLevels>'
    } >file
    refused 'XML entity'
}

run_tests
