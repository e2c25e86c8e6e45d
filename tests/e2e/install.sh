#!/bin/sh
# shellcheck disable=SC2031 # each test runs inside the subshell that sets HOME
. tests/support/e2e.sh
. tests/support/installing.sh

# Prints each link in the manual under FOLDER whose file or heading is not there.
dead_links() {
    for page in "$1"/README.md "$1"/docs/*.md; do
        grep -o ']([^):]*)' "$page" | sed 's/^](//; s/)$//' | while IFS='#' read -r file heading; do
            target=${page%/*}/${file:-${page##*/}}
            [ -f "$target" ] && { [ -z "$heading" ] || sed -n 's/^##* //p' "$target" |
                tr 'A-Z ' 'a-z-' | tr -dc 'a-z0-9_\n-' | grep -qxe "$heading"; } ||
                echo "${page##*/}: $file#$heading"
        done
    done
}

test_installed_from_the_tree_it_plays_and_takes_a_new_front_end() {
    copy_project
    in_source install PREFIX="$HOME/prefix"
    equal "$(dead_links prefix/share/doc/sokoban)" ''
    plays_from prefix
    mv 'moved here' kit
    PATH=$HOME/kit/bin:$PATH
    export PKG_CONFIG_PATH="$HOME/kit/lib/pkgconfig" XDG_DATA_HOME="$HOME/data"
    equal "sokoban $(pkg-config --modversion sokoban-ui)" "$(sokoban --version)"
    mkdir -p data/sokoban/plugins
    # shellcheck disable=SC2046 # the flags are words
    cc -shared -fPIC $(pkg-config --cflags sokoban-ui) kit/share/doc/sokoban/template.c \
        -o data/sokoban/plugins/mine.so
    echo a | sokoban --ui=mine >out
    has out 'cleared'
}

# shellcheck disable=SC2046 # the flags are words
test_the_examples_solve_with_the_installed_library() {
    sanitized && skip 'the library would need the runtime of the sanitizer'
    copy_project
    in_source install PREFIX="$HOME/prefix"
    rm -rf source
    mv prefix kit
    examples=kit/share/doc/sokoban
    export PKG_CONFIG_PATH="$HOME/kit/lib/pkgconfig"
    cc -std=c99 -pedantic -Werror $examples/solve.c $(pkg-config --cflags --libs sokoban) -o shared
    cc $examples/solve.c $(pkg-config --cflags sokoban) kit/lib/libsokoban.a \
        $(pkg-config --static --libs sokoban | sed 's/-lsokoban//') -o static
    mapsolve --threads=1 --time=600 $examples/map.txt | cut -f1,6 >wanted
    for example in 'env LD_LIBRARY_PATH=kit/lib ./shared' ./static "python3 $examples/solve.py"; do
        $example kit/share/sokoban/map_enc.txt | cmp - wanted
        # shellcheck disable=SC2086
        run 1 $example absent.xsb
        has err 'cannot read absent.xsb'
    done
    printf '#include <%s>\n' sokoban.h sokoban_ui.h | c++ -Ikit/include -fsyntax-only -x c++ -
}

test_the_library_exports_its_own_names_and_leaves_its_process_alone() {
    sanitized && skip 'a sanitizer adds names'
    grep -o 'sokoban_[a-z_]*(' "$ROOT/game/api/sokoban.h" | tr -d '(' | sort -u >declared
    nm -gD --defined-only "$BUILD/lib/libsokoban.so" | awk '{ print $3 }' | sort | cmp - declared
    nm -g --defined-only "$BUILD/lib/libsokoban.a" | awk 'NF == 3 { print $3 }' | sort | cmp - declared
    nm -uD "$BUILD/lib/libsokoban.so" >used
    has used sodium_init
    for name in mallopt prctl setrlimit sigaction setlocale getenv stdout stderr ' exit'; do
        lacks used "$name"
    done
    lacks "$BUILD/lib/libsokoban.so" 'Ta-da'
}

test_destdir_holds_it_all_and_uninstall_leaves_nothing() {
    copy_project
    (umask 077 && in_source install PREFIX=/opt/games DESTDIR="$HOME/it's staged")
    equal "$(cd "it's staged/opt/games/bin" && echo *)" 'ladders mapenc mapgen mapkit mapsolve sokoban'
    for path in man/man1/mapgen.1 bash-completion/completions/mapenc zsh/site-functions/_sokoban \
        fish/vendor_completions.d/ladders.fish sokoban/campaign_enc.txt; do
        [ -s "it's staged/opt/games/share/$path" ] || fail "no $path"
    done
    if [ -f "$BUILD/lib/sokoban/sdl.so" ]; then
        has "it's staged/opt/games/share/applications/sokoban.desktop" 'Exec=sokoban --ui=sdl %f'
        has "it's staged/opt/games/share/icons/hicolor/scalable/apps/sokoban.svg" '<svg'
    fi
    equal "$(find "it's staged" ! -perm -o=r)" ''
    equal "$(grep -rl "it's staged" "it's staged/opt/games/lib" "it's staged/opt/games/bin")" ''
    in_source uninstall PREFIX=/opt/games DESTDIR="$HOME/it's staged" WITHOUT=sdl
    equal "$(find "it's staged" ! -type d -o -name '*sokoban*')" ''
}

# As Homebrew has it: in a folder of its own, where neither the compiler nor the loader looks.
# shellcheck disable=SC2016 # these are the variables of the mock and of make
test_libarchive_is_found_and_loaded_from_a_folder_of_its_own() {
    library=$(ldconfig -p | sed -n 's/.*libarchive.so.13 .*=> //p' | head -n 1)
    grep -q HAVE_ARCHIVE "$BUILD/config.mk" || skip 'built without libarchive'
    [ -n "$library" ] || skip 'ldconfig does not tell where libarchive is'
    mkdir -p mock keg/include keg/lib
    cp "$library" keg/lib/libarchive.so.13
    printf '#!/bin/sh\n[ "$2" = libarchive ] && echo "%s/keg"\n' "$HOME" >mock/brew
    chmod +x mock/brew
    PATH=$HOME/mock:$PATH sh "$ROOT/tools/build/configure.sh" config.mk
    printf 'include config.mk\nall:\n\t%s\n' '$(CC) -D_GNU_SOURCE $(CFLAGS) $(FOUND_CFLAGS) -I$(ROOT)/game \
        -I$(ROOT)/plugins $(ROOT)/game/formats/archive.c $(ROOT)/tools/mapenc/*.c \
        $(BUILD)/obj/libgame.a $(FOUND_LIBS) -pthread -o mapenc' >Makefile
    make ROOT="$ROOT" BUILD="$BUILD"
    printf '#####\n#@$.#\n#####\n' >one.xsb
    tar -cf set.tar one.xsb
    run 0 env LD_DEBUG=files ./mapenc set.tar pack
    has err "calling init: $HOME/keg/lib/libarchive.so.13"
}

test_make_play_installs_only_what_is_missing_and_make_installs_nothing() {
    copy_project
    mock_packages
    echo a | in_source play >out
    has out 'Stage 1 cleared!'
    [ ! -e calls ] || fail "needless calls: $(cat calls)"
    hide_libsodium
    echo a | in_source play >out
    has out 'Stage 1 cleared!'
    equal "$(cat calls)" 'update
install -y --no-install-recommends libsodium-dev'
    rm calls
    hide_libsodium
    for target in all install; do
        run 2 in_source $target PREFIX="$HOME/prefix"
        has err 'Missing: libsodium-dev'
    done
    equal "$(find . -name calls -o -path ./prefix)" ''
}

run_tests
