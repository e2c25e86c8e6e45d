# shellcheck shell=sh
# shellcheck disable=SC2031 # each test runs inside the subshell that sets HOME
# For tests that build and install a copy of the project.

# A copy of the project in source/, with its build and their times, so that little is built again.
copy_project() {
    mkdir -p source/build
    (cd "$ROOT" && cp -pR Makefile README.md CHANGELOG.md docs game maps plugins tools "$HOME/source")
    (cd "$BUILD" && cp -pR config.mk obj bin lib share "$HOME/source/build")
}

in_source() {
    make -C source BUILD=build "$@"
}

# Puts a package manager on PATH that only notes its calls, and "installs" what hide_libsodium hid.
mock_packages() {
    mkdir mock
    printf '#!/bin/sh\necho "$*" >>"%s/calls"; rm -f "%s/hidden/sodium.h"\n' "$HOME" "$HOME" \
        >mock/apt-get
    printf '#!/bin/sh\nexec "$@"\n' >mock/sudo
    chmod +x mock/*
    PATH=$HOME/mock:$PATH
}

hide_libsodium() {
    mkdir -p hidden
    echo '#error not installed' >hidden/sodium.h
    export CPATH="$HOME/hidden"
}

# plays_from PREFIX: moves that tree, and uses it as a newcomer who has nothing else would.
plays_from() {
    rm -rf source
    mv "$1" 'moved here'
    mkdir elsewhere
    cd elsewhere || exit
    PATH="$HOME/moved here/bin:$PATH"
    equal "$(command -v sokoban)" "$HOME/moved here/bin/sokoban"
    run 0 sokoban <"$ROOT/tests/support/stages.txt"
    has out 'You have cleared the whole game!'
    run 0 sokoban campaign </dev/null
    has out 'SOKOBAN> '
    printf 'Stage 1\n######\n#PoO #\n######\n' >map.txt
    mapenc map.txt map_enc.txt
    echo d | sokoban map_enc.txt >out
    has out 'You have cleared the whole game!'
    sokoban --list-ui >out
    has out "$HOME/moved here/lib/sokoban/ansi.so"
    cd "$HOME" || exit
}
