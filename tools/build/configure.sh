#!/bin/sh
# configure.sh FILE: writes what was found as make variables, touching FILE only if that changed.
# shellcheck source=tools/build/probe.sh
. "$(dirname "$0")/probe.sh"

describe() {
    # shellcheck disable=SC2153 # CFLAGS comes from make
    echo "# Made by configure.sh for: $CC $CPPFLAGS $CFLAGS $LDFLAGS"
    for name in sodium dl expat zlib archive utf8proc iconv image sdl; do
        case " $WITHOUT " in *" $name "*) continue ;; esac
        have $name || continue
        upper=$(echo $name | tr '[:lower:]' '[:upper:]')
        group=FOUND
        [ $name = sdl ] && group=SDL
        echo "FOUND += $name"
        echo "HAVE_$upper := 1"
        echo "${group}_CFLAGS += -DHAVE_$upper $cflags"
        echo "${group}_LIBS += $libs"
    done
}

mkdir -p "$(dirname "$1")"
found=$(describe)
[ "$found" = "$(cat "$1" 2>/dev/null)" ] || printf '%s\n' "$found" >"$1"
