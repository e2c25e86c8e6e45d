#!/bin/sh
# install.sh install|uninstall FOLDER, with the variables in capitals set by install.mk.
# What is installed finds the rest from its own place, so the tree can be moved.
set -eu
umask 022
action=$1
case $2 in
\~ | \~/*) root=$HOME${2#\~} ;; # not every shell expands it in PREFIX=~/.local
*) root=$2 ;;
esac

pkg_config_file() {
    cat <<END
prefix=\${pcfiledir}/../..
includedir=\${prefix}/include
plugindir=\${prefix}/lib/sokoban

Name: sokoban-ui
Description: The interface between the Sokoban game and its front ends
Version: $VERSION
Cflags: -I\${includedir}
END
}

library_config_file() {
    cat <<END
prefix=\${pcfiledir}/../..
includedir=\${prefix}/include
libdir=\${prefix}/lib

Name: sokoban
Description: Sokoban's level files, packs, rules, solver and generator
Version: $VERSION
Cflags: -I\${includedir}
Libs: -L\${libdir} -lsokoban
Libs.private: $LIBS -pthread
END
}

# put MODE PATH COMMAND...: installs what COMMAND prints. It takes its name only when whole, and a
# running game keeps the file that it has open.
put() {
    mode=$1 path=$root/$2
    shift 2
    if [ "$action" = uninstall ]; then
        rm -f "$path"
        return
    fi
    mkdir -p "${path%/*}"
    if ! { "$@" >"$path.new" && chmod "$mode" "$path.new" && mv -f "$path.new" "$path"; }; then
        rm -f "$path.new"
        exit 1
    fi
}

# built MODE PATH: the build has the installed tree's shape.
built() {
    put "$1" "$2" cat "$BUILD/$2"
}

# completion SHELL PROGRAM
completion() {
    sh tools/completions/generate.sh "$1" "$BUILD/bin/$2"
}

for name in $PROGRAMS; do
    built 755 "bin/$name"
    put 644 "share/man/man1/$name.1" cat "docs/man/$name.1"
    put 644 "share/bash-completion/completions/$name" completion bash "$name"
    put 644 "share/zsh/site-functions/_$name" completion zsh "$name"
    put 644 "share/fish/vendor_completions.d/$name.fish" completion fish "$name"
done
for name in $FRONT_ENDS; do
    built 644 "lib/sokoban/$name.so"
done
case " $FRONT_ENDS " in *" sdl "*)
    put 644 share/applications/sokoban.desktop cat plugins/sdl/sokoban.desktop
    put 644 share/icons/hicolor/scalable/apps/sokoban.svg cat plugins/sdl/sokoban.svg
    ;;
esac
for map in maps/*.txt; do
    built 644 "share/sokoban/$(basename "$map" .txt)_enc.txt"
done
# Both are there only after `make web`.
if [ "$action" = uninstall ] || [ -f "$BUILD/sokoban.html" ]; then
    built 644 share/sokoban/runtime.html
    put 644 share/sokoban/sokoban.html cat "$BUILD/sokoban.html"
fi
put 644 include/sokoban_ui.h cat plugins/sokoban_ui.h
put 644 lib/pkgconfig/sokoban-ui.pc pkg_config_file
put 644 include/sokoban.h cat game/api/sokoban.h
put 644 lib/pkgconfig/sokoban.pc library_config_file
built 644 lib/libsokoban.a
built 644 "lib/$SHARED_NAME"
rm -f "$root/lib/$SHARED_LINK"
[ "$action" = uninstall ] || ln -s "$SHARED_NAME" "$root/lib/$SHARED_LINK"
for example in docs/examples/*; do
    put 644 "share/doc/sokoban/${example##*/}" cat "$example"
done
put 644 share/doc/sokoban/template.c cat plugins/template/template.c
put 644 share/doc/sokoban/curses_ui.c cat plugins/template/curses_ui.c
put 644 share/doc/sokoban/map.txt cat maps/map.txt
# The manual comes with every source file that it links to.
linked=$(grep -oh ']([.][.]/[^)#]*' docs/*.md | cut -c6- | sort -u)
for page in README.md CHANGELOG.md docs/*.* $linked; do
    put 644 "share/doc/sokoban/$page" cat "$page"
done

if [ "$action" = install ]; then
    echo "Installed in $root"
else
    # Folders that other programs share stay, and so does one that holds somebody's own front end.
    for folder in lib/sokoban share/sokoban share/doc/sokoban; do
        find "$root/$folder" -depth -type d -exec rmdir {} + 2>/dev/null || :
    done
fi
