#!/bin/sh
# No run gives away a key's protection, a solution or a seed unless it is told to.
. tests/support/e2e.sh

level() {
    printf '%s\n' '#######' '#@ $ .#' '#######' "$@" >level.xsb
}

keys() {
    mapenc --quiet --keygen key
    for name in me other third; do mapenc --quiet --keygen-sign $name; done
}

# refused OPTION ARGUMENT...: mapenc names the option that is missing, and writes nothing.
refused() {
    option=$1
    shift
    before=$(cksum ./*.txt*)
    run 1 mapenc "$@"
    has err "give $option"
    has err 'give --force'
    equal "$(cksum ./*.txt*)" "$before"
}

test_a_key_from_the_key_folder_is_not_dropped() {
    level && keys
    mapenc --quiet --key=key --name=cup level.xsb cup.txt
    mkdir -p .config/sokoban/keys && cp key .config/sokoban/keys
    refused --key --reseal --edition=2 cup.txt new.txt
    refused --key cup.txt new.txt
    refused --key level.xsb cup.txt new.txt
    refused --key cup.txt -
    equal "$(cat out)" ''
    run 0 mapenc --force cup.txt new.txt
    has err 'warning: this pack needs a key'
}

test_sealing_over_a_pack_loses_none_of_its_safeguards() {
    level && keys
    all='--key=key --sign=me --name=cup --edition=3 --no-hints'
    # shellcheck disable=SC2086 # lists of words
    mapenc --quiet $all level.xsb cup.txt
    refused --key --sign=me --name=cup --edition=3 --no-hints level.xsb cup.txt
    refused --sign --key=key --name=cup --edition=3 --no-hints level.xsb cup.txt
    refused --no-hints --key=key --sign=me --name=cup --edition=3 level.xsb cup.txt
    refused --name --key=key --sign=me --no-hints level.xsb cup.txt
    refused --name --key=key --sign=me --name=cup --no-hints level.xsb cup.txt
    has err 'an --edition of 3 or more'
    refused --name --reseal --key=key --sign=me --edition=2 cup.txt new.txt
    # shellcheck disable=SC2086
    run 0 mapenc --strict $all level.xsb cup.txt
    run 0 mapenc --force level.xsb cup.txt
}

test_a_pack_for_many_players_is_not_replaced_by_an_open_one() {
    level
    for name in $(seq 160); do mapenc --quiet --keygen-player "$name"; done
    cat ./*.pub >class
    mapenc --quiet --to=class level.xsb pack.txt
    refused --key level.xsb pack.txt
}

test_another_signer_is_told_of_and_the_old_pack_kept() {
    level && keys
    mapenc --quiet --sign=me level.xsb cup.txt
    run 0 mapenc --sign=other level.xsb cup.txt
    has err 'signed by another key'
    run 0 mapenc --inspect --signer=me.pub cup.txt.~1~
}

test_any_of_several_signers_will_do() {
    level && keys
    cat me.pub other.pub >both.pub
    for name in me other third; do mapenc --quiet --sign=$name level.xsb $name.txt; done
    for signers in '--signer=me.pub --signer=other.pub' --signer=both.pub; do
        for program in 'mapenc --inspect' 'mapenc --check' sokoban mapsolve 'mapkit pick'; do
            # shellcheck disable=SC2086
            run 0 $program $signers me.txt && run 0 $program $signers other.txt &&
                run 1 $program $signers third.txt
            has err 'wrong signer'
        done
    done
}

test_every_key_of_a_file_counts() {
    level && keys
    mapenc --quiet --keygen second
    cat key second >both
    mapenc --quiet --key=second level.xsb pack.txt
    run 0 mapenc --check --key=both pack.txt
    cat me other >two
    run 1 mapenc --sign=two level.xsb signed.txt
    has err 'two holds several signing keys'
}

test_no_option_drops_a_repeated_value() {
    level && keys
    run 2 mapenc --sign=me --sign other level.xsb pack.txt
    has err "--sign takes one value, but is given both 'me' and 'other'"
    run 2 mapsolve -o a.sok --output=b.sok level.xsb
    run 2 sokoban --export=a --export=b level.xsb
    run 0 mapenc --title=Same --title=Same level.xsb pack.txt
}

test_solutions_in_notes_are_stripped_and_prose_stays() {
    for note in 'Solution = rRR' 'Solution: rRR (3 moves)' 'Comment: a dull one, rRR will do'; do
        level "$note" 'Rudd found it dull.'
        for option in --strip-solutions --no-hints; do
            mapenc --quiet --force $option level.xsb pack.txt 2>/dev/null
            mapenc --decrypt pack.txt - >shown
            lacks shown rRR
            has shown 'Rudd found it dull.'
        done
        mapkit draw --html level.xsb >shown
        lacks shown rRR
        has shown 'Rudd found it dull.'
    done
    has shown 'a dull one, … will do'
    mapkit draw --html --solution level.xsb | grep -q rRR
}

test_resealing_without_hints_strips_too() {
    level 'Solution: rRR'
    mapenc --quiet level.xsb old.txt
    mapenc --quiet --reseal --no-hints old.txt new.txt
    run 0 mapenc --decrypt new.txt -
    lacks out rRR
    has out 'Par: 3 moves, 2 pushes'
}

test_the_seed_stays_in_the_file_that_mapgen_wrote() {
    for set in set.sok set.slc; do
        mapgen --quiet --solutions --seed=987654321 --count=2 --size=6x6 --boxes=1 --effort=1 $set
        mapsolve --optimize --time=0.01 --output=$set $set >/dev/null 2>&1 || :
        has $set 'seed=987654321'
        mapenc --quiet --strip-solutions $set $set.pack
        {
            mapkit draw --html --solution --levels=1 $set
            mapkit pick --levels=1 $set
            mapenc --info --json $set.pack
        } >shown
        has shown 'Stage 1'
        lacks shown 987654321
    done
}

test_fresh_seeds_use_all_64_bits() {
    for _ in 1 2 3 4 5 6 7 8 9 10 11 12; do
        { mapgen --count=1 --size=6x6 --boxes=1 --effort=1 - >/dev/null; } 2>&1
    done >said
    # All twelve are below 10^18 once in 10^15 times.
    grep -Eq -e '--seed=[0-9]{19}' said
}

run_tests
