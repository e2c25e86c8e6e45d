#!/bin/sh
. tests/support/e2e.sh

# Of 6x5, 8x4 and 7x6 squares, with one, two and two boxes.
write_levels() {
    cat >a.xsb <<'END'
Title: Mine
Author: Ann

######
#@   #
# $  #
#  . #
######
Title: One
Remember the corner.

########
#@$ $..#
#      #
########
Title: Two

#####
# @ #
#   # *
#.$ # #
#   #
#####
Title: Three
END
}

titles() {
    sed -n 's/^Title: //p' "$1" | tr '\n' ' '
}

boards() {
    grep '^[ #]*#' "$1"
}

test_pick_gives_the_levels_in_the_order_asked_for() {
    write_levels
    run 0 mapkit pick --levels=3,1-2,1 a.xsb
    equal "$(titles out)" 'Three One Two One '
    has out 'Remember the corner.'
    has out 'Author: Ann'
    run 1 mapkit pick --levels=2,4 a.xsb
    has err 'there is no stage 4; the last is 3'
}

test_merged_levels_keep_their_credit() {
    write_levels
    printf 'Author: Bob\n\n#####\n#@$.#\n#####\n' >b.xsb
    mapkit pick --levels=4 -o picked.slc a.xsb b.xsb
    has picked.slc '<SokobanLevels>'
    has picked.slc 'Copyright="Bob"'
}

test_solutions_are_turned_with_their_boards() {
    for turn in 90 180 270; do
        mapkit pick --turn=$turn --mirror -o turned.sok "$ROOT/maps/campaign.txt"
        run 0 mapenc --check turned.sok
        lacks err warning
        equal "$(grep -c '^Solution' turned.sok)" 72
    done
    printf '#####\n#@$.#\n#  ##\n####\nSolution: R\n' | mapkit pick --turn=90 - >out
    equal "$(boards out)" "$(printf '####\n# @#\n# $#\n##.#\n ###')"
    equal "$(tail -n 1 out)" D
}

test_unique_keeps_the_first_and_gives_it_a_dropped_solution() {
    printf '######\n#@   #\n# $  #\n#  . #\n######\nTitle: One\n\n' >twins.xsb
    printf '#####\n#  @#\n# $ #\n#.  # *\n#   # #\n#####\nTitle: Twin\nSolution: lDrdL\n' >>twins.xsb
    run 0 mapkit pick --unique twins.xsb
    equal "$(titles out)" 'One '
    equal "$(tail -n 1 out)" dRurD
    mapkit pick --turn=270 --mirror -o turned.txt "$ROOT/maps/campaign.txt"
    mapkit pick --unique "$ROOT/maps/campaign.txt" turned.txt >merged
    equal "$(grep -c '^Solution' merged)" 72
}

test_sorting_keeps_ties_in_order() {
    write_levels
    mapkit pick --levels=2,3,1 --sort=boxes a.xsb >out
    equal "$(titles out)" 'One Two Three '
    mapkit pick --sort=size a.xsb >out
    equal "$(titles out)" 'One Two Three '
    mapkit pick --levels=60,1,30 --sort=difficulty "$ROOT/maps/campaign.txt" >out
    equal "$(titles out)" 'First Delivery Spindle Bookends '
}

test_tidy_drops_what_plays_no_part_and_mends_the_solution() {
    cat >messy.xsb <<'END'
#########
#########  #
##@ $ . ## *
### #######
### #  ###
#########
Solution: rdduuRR
END
    run 0 mapkit pick --tidy messy.xsb
    equal "$(boards out)" "$(printf '#######\n#@ $ .#\n#######')"
    equal "$(tail -n 1 out)" rRR
}

test_packs_open_with_their_keys() {
    write_levels
    mapenc --keygen k
    mapenc --key=k a.xsb pack
    run 1 mapkit pick pack
    run 0 mapkit pick --key=k --levels=2 pack
    equal "$(titles out)" 'Two '
}

test_wrong_usage() {
    write_levels
    run 2 mapkit
    has err 'name a command'
    run 2 mapkit a.xsb
    has err "unknown command 'a.xsb'"
    run 2 mapkit pick
    run 2 mapkit pick --turn=45 a.xsb
    run 2 mapkit draw --unique a.xsb
    has err '--unique goes with pick, not with draw'
    run 2 mapkit draw -o a.xsb a.xsb
    has a.xsb 'Title: One'
}

well_formed() {
    command -v xmllint >/dev/null || skip 'xmllint is not installed'
    xmllint --noout "$@"
}

test_a_picture_has_every_piece() {
    write_levels
    run 0 mapkit draw --levels=2 a.xsb
    equal "$(grep -c 'href="#box"' out) $(grep -c 'href="#goal"' out)" '2 2'
    has out '<use xlink:href="#player" x="32" y="32"/>'
    has out '2. Two'
    has out Ann
    lacks out animate
    well_formed out
}

test_a_solution_is_found_and_played() {
    printf '######\n#@$ .#\n######\n\n#####\n#$@.#\n#####\n' >two.xsb
    run 0 mapkit draw --solution -o two.svg two.xsb
    has two.svg 'values="64 32;64 32;96 32;128 32;128 32" keyTimes="0;0.30000000;0.35000000;0.4'
    has err 'stage 2 has no solution'
    well_formed two.svg
}

test_titles_stay_text() {
    printf '#####\n#@$.#\n#####\nTitle: <script>"&\033[2J\nAuthor: </svg>\n<img src=x>\n' >odd.xsb
    for picture in odd.svg odd.html; do
        mapkit draw -o $picture odd.xsb
        has $picture '&#60;script&#62;&#34;&#38;'
        lacks $picture '<script'
        lacks $picture '<img'
        lacks $picture "$(printf '\033')"
        well_formed $picture
    done
}

test_a_gallery_stands_alone_and_keeps_solutions_back() {
    mapkit draw -o all.html "$ROOT/maps/campaign.txt"
    equal "$(grep -c '<figure' all.html)" 72
    lacks all.html 'Solution'
    equal "$(grep -oE '(href|src)="[^#]|url\([^#]' all.html || :)" ''
}

test_tidying_keeps_snapshots_playable() {
    printf '%s\n' '########' '### ####' '### ####' '#  @   #' '# $  . #' '#      #' '########' '' \
        'Snapshot' 'uuddll*dR' '' 'Snapshot in a dead end' 'lruu' '' \
        'Snapshot in reverse' '[uu]dddL' >in.sok
    run 0 mapkit pick --tidy in.sok
    equal "$(grep -A 1 '^Snapshot' out | grep -v -e Snap -e -- | xargs)" 'll*dR lr [d]L'
}

test_lists_of_levels_add_up() {
    equal "$(mapkit pick --levels=3 --levels 1 "$ROOT/maps/map.txt")" \
        "$(mapkit pick --levels=3,1 "$ROOT/maps/map.txt")"
}

run_tests
