#!/bin/sh
# packages.sh --install JOB   installs the packages that JOB lacks, and nothing if it lacks none
# packages.sh --name JOB      only names them, and fails
set -u
# shellcheck source=tools/build/probe.sh
. "$(dirname "$0")/probe.sh"

# What to look for, the jobs that need it, and its packages by manager ("-" for none).
table() {
    cat <<'END'
need         jobs                apt-get          dnf              pacman    apk            brew
sodium       play,test,web,lint,fuzz,bench,deb,screenshot libsodium-dev libsodium-devel libsodium libsodium-dev libsodium
pkg-config   test,lint,deb       pkg-config       pkgconf          pkgconf   pkgconf        pkgconf
expat        test,lint,fuzz,deb  libexpat1-dev    expat-devel      expat     expat-dev      expat
zlib         test,lint,fuzz,deb  zlib1g-dev       zlib-devel       zlib      zlib-dev       zlib
archive      test,lint,fuzz,deb  libarchive-dev   libarchive-devel libarchive libarchive-dev libarchive
utf8proc     test,lint,deb       libutf8proc-dev  utf8proc-devel   libutf8proc utf8proc-dev utf8proc
image        test,web,lint,fuzz,deb,musl,arm,macos libstb-dev stb_image-devel,stb_image_write-devel stb stb -
cmocka       test,lint,fuzz,bench libcmocka-dev    libcmocka-devel  cmocka    cmocka-dev     cmocka
ncurses      test,lint           libncurses-dev   ncurses-devel    ncurses   ncurses-dev    ncurses
tmux         test                tmux             tmux             tmux      tmux           tmux
python3      test,test-web               python3          python3          python    python3        python
c++          test                g++              gcc-c++          gcc       g++            -
mypy         lint                mypy             python3-mypy     mypy      py3-mypy       mypy
setfacl      test                acl              acl              acl       acl            -
xmllint      test                libxml2-utils    libxml2          libxml2   libxml2-utils  libxml2
sdl          test,lint,deb       libsdl2-dev,libsdl2-ttf-dev,libfontconfig-dev SDL2-devel,SDL2_ttf-devel,fontconfig-devel sdl2,sdl2_ttf,fontconfig sdl2-dev,sdl2_ttf-dev,fontconfig-dev sdl2,sdl2_ttf,fontconfig
korean-font  test,test-web               fontconfig,fonts-nanum google-noto-sans-cjk-fonts noto-fonts-cjk font-noto-cjk -
Xvfb         test,screenshot     xvfb             xorg-x11-server-Xvfb xorg-server-xvfb xvfb -
xdotool      test,screenshot     xdotool          xdotool          xdotool   xdotool        -
xclip        test                xclip            xclip            xclip     xclip          -
xterm        screenshot          xterm            xterm            xterm     xterm          -
import       screenshot          imagemagick      ImageMagick      imagemagick imagemagick  -
mono-font    screenshot          fontconfig,fonts-dejavu-core dejavu-sans-mono-fonts ttf-dejavu font-dejavu -
clang        lint,fuzz           clang            clang            clang     clang          llvm
clang-format lint                clang-format     clang-tools-extra clang    clang-extra-tools clang-format
clang-tidy   lint                clang-tidy       clang-tools-extra clang    clang-extra-tools llvm
shellcheck   lint                shellcheck       ShellCheck       shellcheck shellcheck    shellcheck
libfuzzer    fuzz                libclang-rt-dev  compiler-rt      compiler-rt compiler-rt  llvm
emcc         web                 emscripten       emscripten       emscripten emscripten    emscripten
node         web,lint            nodejs           nodejs           nodejs    nodejs         node
npm          web,lint            npm              npm              npm       npm            node
chromium     test-web,bench      chromium         chromium         chromium  chromium       -
firefox      test-web            firefox-esr      firefox          firefox   firefox        -
age          bench               age              age              age       age            age
cavepacker   bench               cavepacker-data  -                -         -              -
dpkg-source  musl,web            dpkg-dev         -                -         -              -
dpkg-shlibdeps deb          dpkg-dev         dpkg-dev         dpkg      dpkg-dev       dpkg
musl-gcc     musl                musl-tools       -                -         -              -
autoreconf   musl                autoconf         -                -         -              -
automake     musl                automake         -                -         -              -
libtoolize   musl                libtool          -                -         -              -
cmake        musl                cmake            -                -         -              -
xz           musl,web            xz-utils         -                -         -              -
bzip2        musl,web            bzip2            -                -         -              -
arm-compiler arm                 gcc-aarch64-linux-gnu,libc6-dev-arm64-cross - - -          -
qemu-aarch64 arm                 qemu-user        -                -         -              -
END
}

# Sets $manager, and $column to its place in the table.
find_manager() {
    column=3
    for manager in apt-get dnf pacman apk brew; do
        command -v $manager >/dev/null && return
        column=$((column + 1))
    done
    manager='' column=1
}

missing() {
    table | awk -v job=",$1," -v column=$column 'index("," $2 ",", job) { print $1, $column }' |
        while read -r need packages; do
            [ "$packages" = - ] || have "$need" || printf ' %s' "$packages"
        done | tr , ' '
}

install_command() {
    root=''
    [ "$(id -u)" = 0 ] || root='sudo '
    case $manager in
    apt-get) echo "${root}apt-get update && ${root}apt-get install -y --no-install-recommends$1" ;;
    dnf) echo "${root}dnf install -y$1" ;;
    pacman) echo "${root}pacman -S --needed --noconfirm$1" ;;
    apk) echo "${root}apk add$1" ;;
    brew) echo "brew install$1" ;;
    esac
}

find_manager
packages=$(missing "$2")
[ -n "$packages" ] || exit 0
command=$(install_command "$packages")
echo "Missing:$packages" >&2
if [ -z "$manager" ]; then
    echo "No known package manager is here: install these, with their headers, and try again." >&2
    exit 1
elif [ "$1" = --name ]; then
    echo "Install with: $command" >&2
    exit 1
fi
echo "$command" >&2
DEBIAN_FRONTEND=noninteractive sh -c "$command" </dev/null
