#!/bin/sh
. tests/support/e2e.sh

# The room is so small that many first attempts repeat a level and are made again.
test_any_number_of_threads_gives_the_same_file() {
    for threads in 1 2 7; do
        mapgen --seed=5 --count=16 --size=6x5 --boxes=1 --effort=1 --threads=$threads $threads
    done
    cmp 1 2
    cmp 1 7
}

test_a_failure_stops_every_thread() {
    run 1 mapgen --seed=5 --count=1000 --size=5x3 --effort=1 --threads=4 levels
    has err 'cannot make level 2'
}

run_tests
