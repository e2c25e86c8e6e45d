#!/bin/sh
# web_sources.sh FOLDER: unpacks the sources of the libraries that the web page is built with.
set -eu
# shellcheck source=tools/build/own_apt.sh
. "$(dirname "$0")/own_apt.sh"
LIBRARIES='libsodium zlib expat libarchive'

if ! command -v apt-get >/dev/null; then
    echo "Unpack the sources of these into one folder, each under its name: $LIBRARIES" >&2
    echo "Then give that folder to make as WEB_SOURCES." >&2
    exit 1
fi
rm -rf "$1" "$1.new"
mkdir -p "$1.new"
(
    cd "$1.new"
    open_archive deb-src
    for name in $LIBRARIES; do
        apt source --only-source "$name" >/dev/null
        mv "$name"-*/ "$name"
    done
)
mv "$1.new" "$1"
