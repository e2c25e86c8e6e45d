#!/bin/sh
# Players' keys, the key folder, --reseal and --inspect.
. tests/support/e2e.sh

LEVELS=$ROOT/tests/frozen/packs/levels.sok
KEYS=.config/sokoban/keys

players() {
    for name; do mapenc --quiet --keygen-player "$name"; done
}

# opens PACK KEY...: with each of them.
opens() {
    pack=$1
    shift
    for key; do equal "$(mapenc --decrypt --key="$key" "$pack" -)" "$(frozen_levels)"; done
}

test_a_pack_opens_for_its_players_alone() {
    players ann bob cat eve
    equal "$(find ann ann.pub -perm 600)" ann
    cat bob.pub ann.pub cat.pub >class.pub
    run 0 mapenc --to=ann.pub "$LEVELS" --to class.pub pack
    has err 'pack: 2 levels (3 players)'
    opens pack ann bob cat
    run 1 sokoban --key=eve pack
    has err 'wrong key'
    run 0 mapenc --check --key=eve --key=cat pack
    run 1 mapenc --check --key=ann.pub pack
    has err "ann.pub is a player's public key"
    run 1 mapenc --to=ann "$LEVELS" other
    has err "ann is a player's own key"
    run 1 mapenc --force "$LEVELS" class.pub
    has err 'is a key file'
    run 2 mapenc --to=ann.pub --passphrase "$LEVELS" other
}

test_a_repeated_key_seals_for_all() {
    players ann
    mapenc --quiet --keygen one && mapenc --quiet --keygen two
    mapenc --quiet --key=one --key=two --key=ann "$LEVELS" pack
    opens pack one two ann
}

test_a_list_of_players_is_read_as_people_save_it_but_no_slip_is_passed_over() {
    players ann bob
    { printf '\n  %s  # Ann\n\n' "$(tail -n 1 ann.pub)" && printf %s "$(cat bob.pub)"; } |
        sed 's/$/\r/' | iconv -t UTF-16 >class.pub
    mapenc --quiet --to=class.pub "$LEVELS" pack
    opens pack ann bob
    { cat ann.pub && sed '2s/ [0-9a-e]/ f/; t; 2s/ f/ 0/' bob.pub; } >typo.pub
    run 1 mapenc --to=typo.pub "$LEVELS" other
    has err 'typo.pub:4: this key is damaged'
    { cat ann.pub && echo 'bob, to follow'; } >notes.pub
    run 1 mapenc --to=notes.pub "$LEVELS" other
    has err 'notes.pub:3: this line is neither'
    : >nobody.pub
    run 1 mapenc --to=nobody.pub "$LEVELS" other
    [ ! -e other ] || fail 'a pack was written'
}

test_every_program_tries_the_key_folder() {
    players ann eve
    mapenc --quiet --keygen club
    mapenc --quiet --to=ann.pub "$ROOT/maps/map.txt" for-ann
    mapenc --quiet --key=club "$LEVELS" for-club
    run 1 sokoban for-ann
    has err "copy the key into the folder $PWD/$KEYS"
    mkdir -p $KEYS/folder && mkfifo $KEYS/pipe && cp eve eve.pub $KEYS
    sed 's/.$//' ann >$KEYS/cut
    run 1 sokoban for-ann
    has err 'no key that is there fits'
    has err 'keys/cut is damaged'
    cp ann club $KEYS
    for program in sokoban 'mapenc --info' 'mapsolve --level=1' 'mapkit pick'; do
        # shellcheck disable=SC2086
        run 0 $program for-ann
    done
    run 0 mapenc --check for-club "$LEVELS"
    mv .config elsewhere
    XDG_CONFIG_HOME=$PWD/elsewhere mapenc --quiet --check for-ann
    run 1 env XDG_CONFIG_HOME=elsewhere mapenc --check for-ann
}

# Anybody can seal for a public key, so that must not pass for a pack sealed with the club's.
test_a_named_key_is_not_downgraded_to_one_in_the_folder() {
    players ann
    mapenc --quiet --keygen club
    mkdir -p $KEYS && cp ann $KEYS
    mapenc --quiet --to=ann.pub "$LEVELS" forged
    run 1 mapenc --check --key=club forged
    mapenc --quiet --name=cup "$LEVELS" open
    run 1 mapenc --check --key=ann open
    has err 'only the built-in key'
    run 1 mapenc --reseal --open-with=ann --to=ann.pub open new
    has err 'only the built-in key'
}

test_reseal_changes_the_players_and_keeps_all_else() {
    players ann bob cat
    mapenc --quiet --keygen-sign me
    mapenc --quiet --to=ann.pub --to=bob.pub --sign=me --name=cup --edition=3 --in-order \
        --no-hints "$LEVELS" old 2>/dev/null
    run 1 mapenc --reseal --to=cat.pub --sign=me old new
    has err 'give --open-with=KEY'
    run 1 mapenc --reseal --open-with=ann --to=cat.pub old new
    has err 'give --sign'
    [ ! -e new ] || fail 'a pack was written'
    run 0 mapenc --reseal --open-with=ann --to=ann.pub --to=cat.pub --sign=me old new
    equal "$(cat err)" 'new: 2 levels (2 players, signed, in order, no hints)'
    equal "$(mapenc --decrypt --key=cat new -)" "$(mapenc --decrypt --key=bob old -)"
    run 1 mapenc --check --key=bob new
    equal "$(mapenc --inspect --json new)" "$(mapenc --inspect --json old)"
    run 0 mapenc --reseal --force --open-with=ann --edition=4 new open
    has err 'anyone could open or forge'
    has err 'the new one is not'
    run 0 mapenc --inspect open
    equal "$(tr '\n' '|' <out)" \
        'Version: 2|Protection: built-in key, in order, no hints|Name: cup|Edition: 4|'
}

test_reseal_takes_a_pack_from_its_passphrase_to_a_key() {
    players ann
    old=$ROOT/tests/frozen/packs/passphrase
    run 1 mapenc --reseal --to=ann.pub "$old.txt" new
    has err '--open-with-fd=N'
    mapenc --quiet --reseal --open-with-fd=0 --to=ann.pub "$old.txt" new <"$old"
    opens new ann
}

test_inspect_needs_no_key_and_checks_the_signature() {
    cp "$ROOT"/tests/frozen/packs/* .
    mapenc --quiet --keygen-sign other
    run 0 mapenc --inspect --json key.txt
    has out '{"version": 1, "protection": "key", "players": 0, "signer": null,'
    run 0 mapenc --inspect --json --signer=signing.key.pub key-signed-in-order.txt
    has out "\"signer\": \"$(sed -n 's/^SOKOBAN-PUBLIC-KEY-1 //p' signing.key.pub)\""
    has out '"signer_checked": true'
    run 1 mapenc --inspect --signer=other.pub signed.txt
    has err 'wrong signer'
    run 1 mapenc --inspect --signer=other.pub key.txt
    sed '5y/ABCDEFGH/BCDEFGHA/' signed.txt >changed
    run 1 mapenc --inspect changed
    has err 'signature does not match'
    run 1 mapenc --inspect levels.sok
    has err 'not a pack'
}

test_a_name_must_be_one_that_lasts() {
    for options in --edition=2 --name= '--name=a --edition=0' "--name=$(printf 'a\033b')" \
        "--name=$(printf '%0201d' 1)"; do
        # shellcheck disable=SC2086
        run 2 mapenc $options "$LEVELS" pack
    done
}

run_tests
