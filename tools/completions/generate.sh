#!/bin/sh
# generate.sh bash|zsh|fish PROGRAM: prints that shell's completion for a built program.
set -eu
here=$(dirname "$0")
help=$("$2" --help --lang=en)
printf '%s\n' "$help" | awk -v program="${2##*/}" -f "$here/options.awk" -f "$here/$1.awk"
