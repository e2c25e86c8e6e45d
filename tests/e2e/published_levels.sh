#!/bin/sh
# Real files, which are their authors' and so lie outside the project.
. tests/support/e2e.sh

LEVELS=$SHARED/levels

levels_of() {
    mapenc --info --json "$@" | sed 's/"protection": "[a-z-]*"//'
}

# The few files that are not UTF-8 are Western, but for one.
encoding_option() {
    if iconv -f UTF-8 -t UTF-8 "$1" >/dev/null 2>&1 || grep -q -a -e '<?xml' "$1"; then
        echo --lang=en
    elif [ "${1%shiftjis*}" != "$1" ]; then
        # musl knows this encoding only by the name of the older one that it extends.
        if grep -q musl "$BUILD/config.mk"; then echo --encoding=SHIFT_JIS; else echo --encoding=CP932; fi
    else
        echo --encoding=CP1252
    fi
}

test_each_file_gives_its_counts_and_survives_every_format() {
    need_shared
    tail -n +2 "$LEVELS/index.tsv" | while read -r name valid invalid boxes _; do
        file=$LEVELS/$name
        if [ "$valid" = 0 ]; then
            run 1 mapenc --skip-invalid "$file" pack.txt
            has err 'error: no level found: unknown symbol'
            continue
        fi
        run $((invalid > 0)) mapenc --check "$file"
        [ "$invalid" = 0 ] || has err "invalid levels: $invalid of"
        levels_of --skip-invalid "$(encoding_option "$file")" "$file" >wanted
        equal "$name $(awk -F '"boxes": ' 'NF > 1 { n++; sum += $2 } END { print n, sum }' wanted)" \
            "$name $valid $boxes"
        mapenc --skip-invalid "$(encoding_option "$file")" "$file" pack.txt
        for format in stage xsb sok slc; do
            mapenc --format=$format pack.txt - | mapenc - - | levels_of - | cmp - wanted
        done
    done
}

test_solutions_are_told_from_unfinished_games() {
    need_shared
    mapenc "$LEVELS/collections/original_extra_solutions.sok" pack.txt
    run 0 mapenc --format=slc pack.txt -
    equal "$(grep -c '<Solution' out)" 193
    equal "$(grep -c '<Snapshot Title="SaveGame' out)" 3
}

test_titles_are_found() {
    need_shared
    while read -r name number title; do
        file=$LEVELS/collections/$name
        levels_of "$(encoding_option "$file")" "$file" >out
        has out "{\"number\": $number, \"title\": \"$title\""
    done <<'END'
microban.xsb 155 155
microban2_crlf.txt 1 1
boxworld_dash.xsb 2 Boxworld 2
dh1_three_titles.txt 1 Spade
drfogh2_emptyrows.txt 50 100 Snooker
nabokosmos_latin1.txt 1 NABOKOSMOS 01
revenge_title_after.txt 1 Level 1
yoshio_shiftjis.txt 1 撃ち合い
END
}

run_tests
