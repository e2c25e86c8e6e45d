#!/bin/sh
# port_root.sh PORT FOLDER: fills FOLDER/include and FOLDER/lib with the libraries of a port in
# ports.mk. They come from the machine's own Debian archive, or from conda-forge. All are shared
# libraries, since the unit tests would make the allocations of a static one fail too.
set -eu
port=$1 root=$2
work=$root.work
# shellcheck source=tools/build/own_apt.sh
. "$(dirname "$0")/own_apt.sh"

# conda FOLDER ARGUMENT...
conda() {
    command -v micromamba >/dev/null || {
        echo "This needs micromamba, to install packages from conda-forge." >&2
        exit 1
    }
    micromamba create --yes --override-channels --channel conda-forge --prefix "$@"
}

# configure_install SOURCE FOLDER: of its folders, builds only that one.
configure_install() (
    cd "$1"
    autoreconf --install
    ./configure --prefix="$root" --disable-static
    make -C "$2" install
)

musl() {
    open_archive deb-src
    apt source libsodium cmocka expat zlib
    export CC=musl-gcc CFLAGS=-O1 CPPFLAGS='' LDFLAGS=''
    configure_install libsodium-*/ src
    configure_install expat-*/expat lib
    (cd zlib-*/ && ./configure --prefix="$root" && make install)
    cmake -S cmocka-*/ -B built -DCMAKE_INSTALL_PREFIX="$root" -DCMAKE_INSTALL_LIBDIR=lib -DWITH_EXAMPLES=OFF
    make -C built install
}

# Programs run in `system`, whose C library has iconv's tables, unlike the cross compiler's.
arm() {
    open_archive 'deb [arch=arm64]'
    mkdir -p "$root/lib"
    for name in libc6 libcmocka0 libcmocka-dev libsodium23 libsodium-dev libexpat1 libexpat1-dev \
        zlib1g zlib1g-dev libutf8proc2 libutf8proc-dev; do
        apt download $name:arm64
        dpkg-deb --extract ${name}_*.deb "$root/system"
    done
    cp -R "$root/system/usr/include" "$root"
    for name in cmocka sodium expat z utf8proc; do
        ln -s "$(find "$root/system" -type f -name "lib$name.so.*")" "$root/lib/lib$name.so"
    done
}

macos() {
    CONDA_OVERRIDE_OSX=13 conda "$root" --platform osx-arm64 libsodium libiconv expat zlib libarchive
    conda "$root/zig" 'zig=0.15'
    # This is the one header of Apple's that zig lacks.
    mkdir -p "$root/include/sys"
    cat >"$root/include/sys/xattr.h" <<'END'
#include <sys/types.h>
ssize_t getxattr(const char *, const char *, void *, size_t, u_int32_t, int);
int fsetxattr(int, const char *, const void *, size_t, u_int32_t, int);
END
}

# From 2.32.50 on, the package of this name is sdl2-compat.
sdl2_compat() {
    conda "$root" 'sdl2>=2.32.50'
}

rm -rf "$root" "$work"
mkdir -p "$work"
cd "$work"
echo "Fetching the libraries for $port"
trap '[ $? = 0 ] || tail -n 40 "$work/log" >&3' EXIT
exec 3>&2 >log 2>&1
unset MAKELEVEL
MAKEFLAGS=-j$(getconf _NPROCESSORS_ONLN)
export MAKEFLAGS
"$(echo "$port" | tr - _)"
# stb is only headers, so the machine's own serve every port.
[ ! -d /usr/include/stb ] || cp -R /usr/include/stb "$root/include"
cd /
rm -rf "$work"
