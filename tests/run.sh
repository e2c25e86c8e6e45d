#!/bin/sh
# run.sh TEST...: runs cmocka programs, fuzz targets (on their seeds) and end-to-end scripts from
# the project's root, JOBS at a time, and adds up their results. EMULATOR runs programs that were
# built for another processor.

run() {
    case $1 in
    *.sh) sh "$1" ;;
    */fuzz_*) CMOCKA_MESSAGE_OUTPUT=TAP $EMULATOR "$1" "tests/fuzz/corpus/${1##*/fuzz_}"/* ;;
    *) CMOCKA_MESSAGE_OUTPUT=TAP $EMULATOR "$1" ;;
    esac
}

# judge TEST LOG: runs one, prints its report, and leaves its counts in LOG.counts.
judge() {
    run "$1" >"$2" 2>&1 </dev/null
    status=$?
    skips=$(grep -ac '^\(not \)\{0,1\}ok .*# SKIP' "$2")
    good=$(grep -av '# SKIP' "$2" | grep -ac '^ok ')
    bad=$(grep -av '# SKIP' "$2" | grep -ac '^not ok ')
    if [ "$bad" = 0 ] && { [ $status != 0 ] || [ $((good + skips)) = 0 ]; }; then bad=1; fi
    if [ "$bad" = 0 ]; then
        printf 'PASS %s (%d)\n' "${1##*/}" "$good"
        grep -a '# SKIP' "$2" | sed 's/^\(not \)*ok/     skipped/'
    else
        printf 'FAIL %s (status %d)\n' "${1##*/}" $status
        grep -av '^ok ' "$2" | sed 's/^/     /'
    fi
    echo "$good $bad $skips" >"$2.counts"
}

# A report is printed in one piece, so that two do not mingle.
if [ "$1" = --one ]; then
    printf '%s\n' "$(judge "$3" "$2/${3##*/}")"
    exit
fi

# A sanitizer's finding must not pass for the product's own status 1.
export ASAN_OPTIONS="exitcode=99:allocator_may_return_null=1:${ASAN_OPTIONS:-}"
export UBSAN_OPTIONS="exitcode=99:print_stacktrace=1" TSAN_OPTIONS="exitcode=99:halt_on_error=1"
export LANG=C.UTF-8
unset MAKEFLAGS MFLAGS MAKELEVEL LC_ALL LC_MESSAGES

logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
export XDG_DATA_HOME="$logs/data" XDG_CONFIG_HOME="$logs/config" XDG_CACHE_HOME="$logs/cache"
# Tests of screens mostly wait, so there are more jobs than cores.
printf '%s\n' "$@" | xargs -n 1 -P "${JOBS:-$((3 * $(getconf _NPROCESSORS_ONLN)))}" sh "$0" --one "$logs"
cat "$logs"/*.counts | awk -v tests=$# '
    { passed += $1; failed += $2; skipped += $3 }
    END {
        failed += tests - NR
        printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
        exit failed || !passed
    }'
