#!/bin/sh
# dist.sh FOLDER NAME PATH...: makes FOLDER/NAME.tar.gz, which unpacks as NAME/. It needs no git, so
# an unpacked archive can make the archive again.
set -eu
folder=$1 name=$2
shift 2
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

mkdir -p "$folder" "$stage/$name"
cp -R "$@" "$stage/$name"
find "$stage" -type f \( -name '*~' -o -name '.*.sw?' -o -name '*.orig' \) -exec rm {} +
chmod -R u+w,go-w,a+rX "$stage/$name"

set --
if tar --version 2>/dev/null | grep -q GNU; then
    set -- --sort=name --owner=0 --group=0 --numeric-owner
    [ -z "${SOURCE_DATE_EPOCH:-}" ] || set -- "$@" --mtime="@$SOURCE_DATE_EPOCH"
fi
tar -C "$stage" -cf "$stage/$name.tar" "$@" "$name"
gzip -9n "$stage/$name.tar"
mv "$stage/$name.tar.gz" "$folder"
echo "Made $folder/$name.tar.gz"
