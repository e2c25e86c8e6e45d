#!/bin/sh
# deb.sh FOLDER VERSION: packs the tree installed in FOLDER/debian/sokoban, and puts the package
# beside FOLDER. Its maintainer is DEBFULLNAME <DEBEMAIL>, or else whoever builds it.
set -eu
umask 022
folder=$1 version=$2
name=${DEBFULLNAME:-$(git config user.name 2>/dev/null || id -un)}
address=${DEBEMAIL:-$(git config user.email 2>/dev/null || echo "$(id -un)@$(uname -n)")}
maintainer="$name <$address>"
architecture=$(dpkg --print-architecture)
package=sokoban_${version}_$architecture.deb
tree=debian/sokoban

# Only the window needs SDL, and the game runs without the window.
dependencies() {
    set --
    for file in "$tree"/usr/bin/* "$tree"/usr/lib/*.so.* "$tree"/usr/lib/sokoban/*.so; do
        case $file in
        */sdl.so) set -- "$@" -dRecommends "$file" ;;
        *) set -- "$@" -dDepends "$file" ;;
        esac
    done
    echo 'Source: sokoban' >debian/control
    dpkg-shlibdeps -Tdebian/substvars "$@"
    sed 's/^shlibs:\([A-Za-z]*\)=/\1: /' debian/substvars
}

# Not in the games section because the programs are in /usr/bin, where every PATH finds them.
# libarchive is loaded on demand, so dpkg-shlibdeps cannot see it.
control() {
    cat <<END
Package: sokoban
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk $tree/usr | cut -f1)
$1
Suggests: fonts-nanum, libarchive13t64 | libarchive13, cavepacker-data
Section: misc
Priority: optional
Description: box-pushing puzzle game, with tools for level authors
 The game runs in a terminal or a window, in English or Korean, with hints,
 undo and a campaign of original levels. Its front ends are plugins, and the
 header for writing one is included, as is libsokoban for other programs.
 .
 mapenc checks, converts and encrypts level files, mapsolve solves levels and
 mapgen makes new ones, and mapkit studies, arranges and draws them.
 ladders solves games of snakes and ladders.
END
}

changelog() {
    printf 'sokoban (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' "$version" \
        "$version" "$maintainer" "$(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")"
}

follow_policy() {
    strip --strip-unneeded -R .comment -R .note $tree/usr/bin/* $tree/usr/lib/*.so.* \
        $tree/usr/lib/sokoban/*.so
    strip --strip-debug $tree/usr/lib/*.a
    echo 'activate-noawait ldconfig' >$tree/DEBIAN/triggers
    echo "libsokoban 1 sokoban (>= $version)" >$tree/DEBIAN/shlibs
    gzip -9n $tree/usr/share/man/man1/*
    changelog | gzip -9n >$tree/usr/share/doc/sokoban/changelog.gz
    mv $tree/usr/share/zsh/site-functions $tree/usr/share/zsh/vendor-completions
}

[ ! -f LICENSE ] || cp LICENSE "$folder/$tree/usr/share/doc/sokoban/copyright"
cd "$folder"
mkdir $tree/DEBIAN
follow_policy
needs=$(dependencies)
control "$needs" >$tree/DEBIAN/control
(cd $tree && find usr -type f -exec md5sum {} + | sort -k2 >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build $tree "../$package" >/dev/null
echo "Made $(dirname "$folder")/$package"
