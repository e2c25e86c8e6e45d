#!/bin/sh
# web_sources.sh FOLDER: unpacks the sources of the libraries that the web page is built with.
# They are the system's own source packages, so apt checks their signatures. It works in a state of
# its own, needs no root, and changes nothing outside FOLDER.
set -eu
LIBRARIES='libsodium zlib expat libarchive'

if ! command -v apt-get >/dev/null; then
    echo "Unpack the sources of these into one folder, each under its name: $LIBRARIES" >&2
    echo "Then give that folder to make as WEB_SOURCES." >&2
    exit 1
fi
rm -rf "$1" "$1.new"
mkdir -p "$1.new/apt/lists/partial" "$1.new/apt/none"
cd "$1.new"

own_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts="$PWD/apt/none" \
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt" -o Acquire::Retries=3 \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# The release's own suite, of which every mirror has the sources.
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
for origin in Debian Ubuntu; do
    # shellcheck disable=SC2016 # these are apt's fields
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' "Origin: $origin" "Release: $release"
done | sort -u >apt/sources.list
[ -s apt/sources.list ] || { echo "apt has no lists of packages: run apt-get update" >&2 && exit 1; }
own_apt update
for name in $LIBRARIES; do
    own_apt source --only-source "$name" >/dev/null
    mv "$name"-*/ "$name"
done
rm -rf apt ./*.dsc ./*.tar.*
cd "$OLDPWD"
mv "$1.new" "$1"
