# shellcheck shell=sh disable=SC2034 # the scripts that source this use the variables
# Levels and solutions for the tests of mapkit grade.

ONE='######|#@$ .#|#    #|######'
TWO='#####|#@  #|#$  #|#.  #|#####'
# A level that leaves a choice, and two ways to solve it.
ROOM='########|#@     #|# $ $  #|#      #|#    ..#|########'
ACROSS=rrdRRurDDllllluRRRurDD
DOWN=rrrDDldRRuuulllDDldRRR

# board ROWS [LINE...]
board() {
    printf '%s\n' "$@" '' | tr '|' '\n'
}

identity_of() {
    board "$1" | mapenc --quiet - identity.tmp
    pack_decoder identity.tmp | sed -n 's/^identity: //p'
    rm identity.tmp
}

# submit FILE LINE...
submit() {
    file=$1
    shift
    mkdir -p "$(dirname "$file")"
    printf '%s\n' 'sokoban-submission 1' "$@" end >"$file"
}

# The players of a ranking in the file out, as "NAME SOLVED|".
ranked() {
    sed -n 's/^ *[0-9]*\. \(.*\): solved \([0-9]*\) .*/\1 \2/p' out | tr '\n' '|'
}

need_archives() {
    grep -q HAVE_ARCHIVE "$BUILD/config.mk" || skip 'built without libarchive'
}
