#!/bin/sh
# A whole contest, as docs/contests.md tells it. Each person has a home of their own.
. tests/support/e2e.sh

FIRST='; Opening|#######|#@ $ .#|#     #|#######'
MENDED='; Opening|#######|#@ $ .#|##    #|#######'
OTHERS='; Middle|#####|#@  #|#$  #|#.  #|#####||; Finale|######|#.$ @#|#    #|######'

# as NAME COMMAND...
as() {
    home=$PWD/$1
    shift
    HOME=$home "$@"
}

# plays NAME PACK LINE...: at a terminal, with no option.
plays() {
    name=$1 file=$2
    shift 2
    printf '%s\n' "$@" >keys
    run 0 as "$name" on_terminal sokoban --ui=plain "$file" <keys
}

# publish EDITION FIRST_LEVEL PLAYER...
publish() {
    edition=$1
    echo "$2||$OTHERS" | tr '|' '\n' >levels.xsb
    shift 2
    for name in host "$@"; do cat "$name.pub"; done >players.pub
    mapenc --quiet --strict --to=players.pub --sign=sign.key --name=cup --edition="$edition" \
        --in-order --no-hints --verify --strip-solutions levels.xsb "cup$edition.txt"
}

enrol() {
    for name; do
        mkdir -p "$name/.config/sokoban/keys"
        mapenc --quiet --keygen-player "$name.key"
        mv "$name.key" "$name/.config/sokoban/keys"
        mv "$name.key.pub" "$name.pub"
    done
}

first_edition() {
    publish 1 "$FIRST" ann bob cat
    run 1 as outsider sokoban cup1.txt
    plays ann cup1.txt ddd s q
    plays bob cup1.txt swddd :solve q
    has out 'Stage 1 cleared'
    lacks out 'Stage 2 cleared'
    plays cat cup1.txt ddd q
    as cat sokoban --export=cat.txt cup1.txt
}

# Level 1 is mended, and cat is dropped.
second_edition() {
    publish 2 "$MENDED" ann bob
    run 1 as cat sokoban cup2.txt
    has err 'no key that is there fits'
    run 0 as cat sokoban cup1.txt
    plays ann cup2.txt a ':level 3' a q
    has out 'your solutions still clear: 1.'
    has out 'Stage 3 cleared'
    plays bob cup2.txt s q
    has out 'Stage 2 cleared'
    plays bob cup1.txt q
    has out 'older edition'
}

# Bob has the levels and everybody's public key, but not the host's signing key.
forgery() {
    mapenc --quiet --keygen-sign bob.sign
    run 0 as bob mapenc --reseal --to=players.pub --sign=bob.sign --edition=3 cup2.txt forged.txt
    run 1 as ann sokoban forged.txt
    has out "Trust another signer for 'cup'?"
    lacks out Opening
    run 1 mapenc --inspect --signer=sign.key.pub forged.txt
    run 0 mapenc --inspect --signer=sign.key.pub cup2.txt
}

test_a_whole_contest() {
    enrol host ann bob cat
    mapenc --quiet --keygen-sign sign.key
    first_edition
    second_edition
    forgery
    for name in ann bob; do as $name sokoban --export=$name.txt cup2.txt; done
    for secret in Opening Middle Finale '##'; do lacks ann.txt $secret; done
    # The cheat claims each of Ann's levels in one move.
    sed -E '/^level/s/ [lurdLURD]+$/ R/' ann.txt >cheat.txt
    head -n 2 ann.txt >torn.txt
    run 1 as host mapkit grade cup2.txt torn.txt cheat.txt cat.txt bob.txt ann.txt
    equal "$(cat out)" '  1. ann: solved 3 of 3, moves 6, pushes 4
  2. bob: solved 1 of 3, moves 1, pushes 1
     stages not solved: 1, 3
  3. cat: solved 1 of 3, moves 3, pushes 2
     stages not solved: 2-3
     cat.txt is of edition 1
  4. cheat: solved 0 of 3, moves 0, pushes 0
     not counted, since they do not clear their level: 3 (stages: 1-3)
Not graded, since it cannot be read: torn.txt'
    has err 'torn.txt: the submission is truncated'
}

run_tests
