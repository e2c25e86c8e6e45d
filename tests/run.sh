#!/bin/sh
# run.sh TEST...: runs cmocka programs, fuzz targets (on their seeds) and end-to-end scripts from
# the project's root, and adds up their results.
log=$(mktemp)
trap 'rm -f "$log"' EXIT
passed=0 failed=0 skipped=0

# A sanitizer's finding must not pass for the product's own status 1.
export ASAN_OPTIONS="exitcode=99:allocator_may_return_null=1:${ASAN_OPTIONS:-}"
export UBSAN_OPTIONS="exitcode=99:print_stacktrace=1" TSAN_OPTIONS="exitcode=99:halt_on_error=1"
export LANG=C.UTF-8
unset MAKEFLAGS MFLAGS MAKELEVEL LC_ALL LC_MESSAGES

run() {
    case $1 in
    *.sh) sh "$1" ;;
    */fuzz_*) CMOCKA_MESSAGE_OUTPUT=TAP "$1" "tests/fuzz/corpus/${1##*/fuzz_}"/* ;;
    *) CMOCKA_MESSAGE_OUTPUT=TAP "$1" ;;
    esac
}

for test in "$@"; do
    run "$test" >"$log" 2>&1 </dev/null
    status=$?
    skips=$(grep -ac '^\(not \)\{0,1\}ok .*# SKIP' "$log")
    good=$(grep -av '# SKIP' "$log" | grep -ac '^ok ')
    bad=$(grep -av '# SKIP' "$log" | grep -ac '^not ok ')
    if [ "$bad" = 0 ] && { [ $status != 0 ] || [ $((good + skips)) = 0 ]; }; then bad=1; fi
    if [ "$bad" = 0 ]; then
        printf 'PASS %s (%d)\n' "${test##*/}" "$good"
        grep -a '# SKIP' "$log" | sed 's/^\(not \)*ok/     skipped/'
    else
        printf 'FAIL %s (status %d)\n' "${test##*/}" $status
        grep -av '^ok ' "$log" | sed 's/^/     /'
    fi
    passed=$((passed + good)) failed=$((failed + bad)) skipped=$((skipped + skips))
done
echo "$passed passed, $failed failed, $skipped skipped"
[ $failed = 0 ] && [ $passed -gt 0 ]
