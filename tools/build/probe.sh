# shellcheck shell=sh
# Finds libraries. Sourced by configure.sh and packages.sh.

# builds CFLAGS LIBS 'HEADER...' EXPRESSION
builds() {
    program=$(mktemp -d) || return
    # shellcheck disable=SC2086 # flags are lists of words
    {
        printf '#include <%s>\n' $3
        echo "int main(void) { return (int)($4); }"
    } >"$program/probe.c"
    # shellcheck disable=SC2086
    ${CC:-cc} ${CPPFLAGS:-} $1 "$program/probe.c" -o "$program/probe" ${LDFLAGS:-} $2 2>/dev/null
    built=$?
    rm -rf "$program"
    return $built
}

# library 'PKG-CONFIG NAME...' LIBS 'HEADER...' EXPRESSION
# Sets $cflags and $libs. pkg-config is asked first, but is not required.
library() {
    # shellcheck disable=SC2086
    if [ -n "$1" ] && libs=$(${PKG_CONFIG:-pkg-config} --libs $1 2>/dev/null); then
        cflags=$(${PKG_CONFIG:-pkg-config} --cflags $1 | sed 's/\(^\| \)-I/ -isystem /g')
    else
        cflags='' libs=$2
        # Homebrew keeps its libraries where the compiler does not look.
        prefix=${HOMEBREW_PREFIX:-$(brew --prefix 2>/dev/null)}
        [ -z "$prefix" ] || cflags="-isystem $prefix/include" libs="-L$prefix/lib $2"
    fi
    builds "$cflags" "$libs" "$3" "$4"
}

# libarchive is loaded on demand, so nothing is linked, and its folder is recorded for where the
# loader does not look. Homebrew keeps it apart even from its other libraries.
find_libarchive() {
    keg=$(brew --prefix libarchive 2>/dev/null) || keg=''
    if [ -d "$keg" ]; then
        cflags="-isystem $keg/include" libs="-L$keg/lib -larchive"
        builds "$cflags" "$libs" archive.h '!archive_read_new()'
    else
        library libarchive -larchive archive.h '!archive_read_new()'
    fi || return
    folder=$(echo " $libs" | sed -n 's/.* -L\([^ ]*\).*/\1/p')
    [ -z "$folder" ] || cflags="$cflags -DLIBARCHIVE_FOLDER='\"$folder/\"'"
    libs=''
}

# have NAME: is that library, or else that program, here?
have() {
    case $1 in
    sodium) library libsodium -lsodium sodium.h 'sodium_init()' ;;
    expat) library expat -lexpat expat.h '!XML_ParserCreate(0)' ;;
    zlib) library zlib -lz zlib.h '!zlibVersion()' ;;
    archive) find_libarchive ;;
    utf8proc) library libutf8proc -lutf8proc utf8proc.h '!utf8proc_version()' ;;
    image) library '' '' stb/stb_image.h STBI_rgb_alpha ;; # only a header
    ncurses) library ncursesw -lncursesw curses.h 'isendwin()' ;;
    cmocka) library cmocka -lcmocka 'stdarg.h stddef.h stdint.h setjmp.h cmocka.h' 0 ;;
    iconv) library '' '' iconv.h '!iconv_open("", "")' ||
        library '' -liconv iconv.h '!iconv_open("", "")' ;;
    dl) library '' '' dlfcn.h '!dlopen(0, 0)' || library '' -ldl dlfcn.h '!dlopen(0, 0)' ;;
    sdl) libs=$(${PKG_CONFIG:-pkg-config} --libs sdl2 SDL2_ttf fontconfig 2>/dev/null) &&
        library 'sdl2 SDL2_ttf fontconfig' '' SDL_ttf.h 'TTF_GlyphIsProvided32(0, 0)' ;;
    arm-compiler) CC=aarch64-linux-gnu-gcc builds '' '' stdio.h 0 ;;
    korean-font) [ -n "$(fc-list :lang=ko 2>/dev/null)" ] ;;
    mono-font) [ -n "$(fc-list 'DejaVu Sans Mono' 2>/dev/null)" ] ;;
    firefox) have firefox-esr || command -v firefox >/dev/null ;;
    cavepacker) [ -d /usr/share/games/cavepacker/maps ] ;;
    libfuzzer) echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
        clang -fsanitize=fuzzer,address -x c - -o /dev/null 2>/dev/null ;;
    *) command -v "$1" >/dev/null ;;
    esac
}
