#!/bin/sh
# The source archive and the Debian package.
# shellcheck disable=SC2031 # each test runs inside the subshell that sets HOME
. tests/support/e2e.sh
. tests/support/installing.sh

test_the_archive_builds_with_no_git_and_libsodium_alone_and_clang_if_it_is_here() {
    make -C "$ROOT" dist BUILD="$HOME/made"
    tar -xzf made/sokoban-*.tar.gz
    mv sokoban-[0-9]* source
    in_source dist
    equal "$(tar -tzf source/build/sokoban-*.tar.gz | sort)" "$(tar -tzf made/*.tar.gz | sort)"
    in_source -j2 install PREFIX="$HOME/prefix" CC="$(command -v clang || echo cc)" CFLAGS=-O0 \
        WITHOUT='expat zlib archive utf8proc image sdl'
    equal "$(cd prefix/lib/sokoban && echo *)" 'ansi.so plain.so'
    lacks prefix/bin/mapenc libexpat.so
    prefix/bin/mapgen --seed=1 --count=3 --size=9x9 --boxes=4 --effort=1 --solutions levels
    mapgen --seed=1 --count=3 --size=9x9 --boxes=4 --effort=1 --solutions - | cmp - levels
    plays_from prefix
}

test_the_debian_package_plays_and_only_recommends_sdl() {
    dpkg -S "$(command -v make)" >/dev/null 2>&1 || skip 'this is not a Debian system'
    command -v dpkg-shlibdeps >/dev/null || skip 'dpkg-dev is not installed'
    copy_project
    mock_packages
    in_source deb
    dpkg-deb --field source/build/sokoban_*.deb Depends >depends
    has depends libsodium
    lacks depends sdl
    dpkg-deb --field source/build/sokoban_*.deb Recommends >recommends
    [ ! -f "$BUILD/lib/sokoban/sdl.so" ] || has recommends libsdl2-ttf
    dpkg-deb --extract source/build/sokoban_*.deb unpacked
    [ ! -f "$BUILD/lib/sokoban/sdl.so" ] || has unpacked/usr/share/applications/sokoban.desktop Icon=
    plays_from unpacked/usr
}

run_tests
