#!/bin/sh
# The web page in Chromium: its size, its start, a move, and the solver beside its native self.
set -e
BUILD=${BUILD:-$PWD/build}
make -s web BUILD="${BUILD#"$PWD/"}" >/dev/null
export BUILD
NODE_PATH=$BUILD/web/node_modules node tests/bench/web.cjs
