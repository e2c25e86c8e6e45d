#!/bin/sh
# How fast a C program plays through the shared library.
set -e
BUILD=${BUILD:-$PWD/build}
program=$BUILD/tests/bench/move_timer_shared
${CC:-cc} -O2 -Igame tests/bench/move_timer.c -L"$BUILD/lib" -lsokoban -o "$program"
LD_LIBRARY_PATH=$BUILD/lib "$program" maps/warehouses.txt
