#!/bin/sh
# Keys, passphrases and signatures, and the frozen sample packs.
. tests/support/e2e.sh
. tests/support/terminal.sh

SAMPLES=$ROOT/tests/frozen/packs

samples() {
    cp "$SAMPLES"/* .
    frozen_levels >levels.sok
}

# refused TEXT ARGUMENT...: both programs say so, and show nothing.
refused() {
    why=$1
    shift
    for program in 'mapenc --info' 'sokoban --ui=plain'; do
        # shellcheck disable=SC2086
        run 1 $program "$@"
        has err "$why"
        equal "$(cat out)" ''
    done
}

# opens PACK SECRET OPTION...: with the product, and with the decoder that follows the document.
opens() {
    pack=$1 secret=$2
    shift 2
    mapenc --decrypt "$@" "$pack" - <passphrase | cmp - levels.sok
    pack_decoder "$pack" "$secret" | sed -E '/^(mode|flags|signer|name|edition):/d' | cmp - decoded
}

test_the_frozen_packs_open() {
    samples
    opens built-in.txt ''
    opens key.txt secret.key --key=secret.key
    opens passphrase.txt "$(cat passphrase)" --passphrase-fd=0
    opens signed.txt '' --signer=signing.key.pub
    opens key-signed-in-order.txt secret.key --key=secret.key --signer=signing.key.pub
    run 0 mapenc --info --key=secret.key key-signed-in-order.txt
    has err 'Protection: key file, signed (signer not checked), in order'
    has err "Signer: $(sed -n 's/^SOKOBAN-PUBLIC-KEY-1 //p' signing.key.pub)"
}

test_the_frozen_packs_of_version_2_open() {
    samples
    cp -R "$SAMPLES"2/* .
    opens players.txt ann.key --key=ann.key
    opens players.txt secret.key --key=secret.key
    opens contest.txt bob.key --key=bob.key --signer=signing.key.pub
    opens named.txt ''
    opens named-key.txt secret.key --key=secret.key
    opens named-passphrase.txt "$(cat passphrase)" --passphrase-fd=0
    pack_decoder contest.txt ann.key | sed '3d; 5q' >header
    equal "$(tr '\n' '|' <header)" 'mode: 4|flags: 7|name: 봄 Cup|edition: 300|'
    run 0 mapenc --inspect --json contest.txt
    has out '{"version": 2, "protection": "players", "players": 2, "signer": "'
    has out '"name": "봄 Cup", "edition": 300, "in_order": true, "no_hints": true}'
    mapenc --quiet --to=class.pub levels.sok new.txt
    opens new.txt bob.key --key=bob.key
    run 0 mapkit grade --key=ann.key contest.txt submission.txt
    has out 'submission: solved 1 of 2'
}

test_new_keys_make_packs_that_follow_the_document() {
    samples
    mapenc --keygen new.key && mapenc --keygen-sign me
    equal "$(find new.key me -perm 600 | tr '\n' ' ')" 'new.key me '
    mapenc --key=new.key --sign=me levels.sok pack.txt
    sed 's/$/\r/' new.key | iconv -t UTF-16 >notepad.key
    opens pack.txt new.key --key=notepad.key --signer=me.pub
    printf 'words\r\nmore' | mapenc --passphrase-fd=0 levels.sok phrase.txt
    pack_decoder phrase.txt words >/dev/null
    rm me
    run 1 mapenc --keygen-sign me
    [ ! -e me ] || fail 'half a pair was left'
}

test_wrong_secrets_are_told_apart() {
    samples
    mapenc --keygen other.key && mapenc --keygen-sign other
    refused 'wrong key' --key=other.key key.txt
    refused 'wrong signer' --signer=other.pub signed.txt
    refused 'give --key=FILE' key.txt
    refused 'give --passphrase or' passphrase.txt
    refused 'is a signing key' --key=other key.txt
    refused 'is not a key file' --key=levels.sok key.txt
    refused 'this is a key file' other.key
    refused 'the passphrase is empty' --passphrase-fd=0 passphrase.txt
    refused 'cannot read the passphrase' --passphrase-fd=99 passphrase.txt
    sed 's/.$//' other.key >cut.key
    refused 'is damaged' --key=cut.key key.txt
    echo wrong | run 1 mapenc --lang=ko --check --passphrase-fd=0 passphrase.txt
    has err '암호 문구가 틀렸습니다'
}

test_no_downgrade() {
    samples
    refused 'only the built-in key' --key=secret.key built-in.txt
    refused 'has no protection' --key=secret.key levels.sok
    refused 'has no protection' --passphrase levels.sok
    refused 'is not signed' --signer=signing.key.pub built-in.txt
    refused 'is not signed' --signer=signing.key.pub levels.sok
    run 0 mapenc --key=secret.key built-in.txt key.txt both.txt
    has err '4 levels (key file)'
}

test_the_game_reads_its_commands_after_the_passphrase() {
    samples
    { cat passphrase && echo dd; } | run 0 sokoban --ui=plain --passphrase-fd=0 passphrase.txt
    has out 'Turns: 2'
}

test_a_passphrase_opens_in_either_unicode_form() {
    grep -q HAVE_UTF8PROC "$BUILD/config.mk" || skip 'built without utf8proc'
    printf 'caf\303\251 \355\225\234\n' >composed
    printf 'cafe\314\201 \341\204\222\341\205\241\341\206\253\n' >decomposed
    mapenc --quiet --passphrase-fd=0 "$SAMPLES/levels.sok" pack.txt <composed
    run 0 mapenc --check --passphrase-fd=0 pack.txt <decomposed
    run 0 mapenc --check --passphrase-fd=0 "$SAMPLES/decomposed.txt" <composed
}

test_a_line_end_is_no_part_of_the_longest_passphrase() {
    longest=$(printf '%01024d' 7)
    printf '\357\273\277%s\r\n' "$longest" |
        mapenc --quiet --passphrase-fd=0 "$SAMPLES/levels.sok" pack.txt
    pack_decoder pack.txt "$longest" >/dev/null
    echo "x$longest" | run 1 mapenc --check --passphrase-fd=0 pack.txt
    has err 'longer than 1024 bytes'
}

# core_limit OPTION... PACK: the limit on core files of a game that has opened the pack.
core_limit() {
    rm -f keys && mkfifo keys
    sokoban --ui=plain "$@" <keys >shown &
    exec 3>keys
    eventually grep -q 'SOKOBAN>' shown
    awk '/core file/ { print $5 }' "/proc/$!/limits"
    exec 3>&-
    wait $!
    rm shown
}

test_a_game_that_has_used_a_secret_dumps_no_core() {
    [ -r /proc/self/limits ] || skip 'no /proc'
    ! sanitized || skip 'a sanitizer forbids core files itself'
    # shellcheck disable=SC3045 # every sh in use has it
    ulimit -c 2048 || skip 'core files are forbidden here'
    samples
    [ "$(core_limit built-in.txt)" != 0 ] || fail 'an open pack may be debugged'
    equal "$(core_limit --key=secret.key key.txt)" 0
    equal "$(core_limit --passphrase-fd=4 passphrase.txt 4<passphrase)" 0
    mkdir -p .config/sokoban/keys && cp secret.key .config/sokoban/keys
    equal "$(core_limit key.txt)" 0
}

test_a_pack_quoted_in_a_reply_opens() {
    samples
    for mark in '> ' '>> ' '> > '; do
        { echo 'Ann wrote:' && sed "s/^/$mark/" signed.txt && echo 'Thanks!'; } >reply
        mapenc --decrypt reply - | cmp - levels.sok
    done
}

test_a_passphrase_is_asked_for_unseen() {
    samples
    terminal_open 80 24
    enter 'mapenc --passphrase levels.sok pack.txt'
    screen_shows 'New passphrase for pack.txt:' && enter hidden
    screen_shows 'again:' && enter other
    screen_shows 'do not match'
    enter 'clear; mapenc --passphrase levels.sok pack.txt'
    screen_hides 'do not match' && screen_shows 'New passphrase' && enter hidden
    screen_shows 'again:' && enter hidden
    screen_shows '2 levels (passphrase)'
    enter 'sokoban --ui=plain pack.txt'
    screen_shows 'Passphrase for pack.txt:' && enter hidden
    screen_shows 'SOKOBAN>'
    screen -S - >all
    lacks all hidden
}

test_an_interrupted_prompt_restores_the_echo() {
    samples
    terminal_open 80 24
    enter 'mapenc --info passphrase.txt'
    screen_shows 'Passphrase for' && press C-c
    eventually prompts_are 2
    type_text 'seen again'
    screen_shows 'seen again'
}

prompts_are() {
    [ "$(screen | grep -c '^ready>')" = "$1" ]
}

test_no_program_writes_levels_over_a_key_or_a_pack() {
    mapenc --quiet --keygen secret
    mapenc --quiet --keygen-sign signing
    mapenc --quiet "$ROOT/maps/map.txt" sealed
    for file in secret signing signing.pub sealed; do
        cp $file before
        run 1 mapgen --count=1 --size=6x6 --boxes=1 $file
        run 1 mapsolve --level=1 --output=$file "$ROOT/maps/map.txt"
        cmp before $file
    done
}

test_verify_names_the_file_and_its_own_stage() {
    printf '#####\n#@ $#\n#.  #\n#####\n' >lost.xsb
    run 1 mapenc --verify "$ROOT/maps/map.txt" lost.xsb sealed
    has err 'lost.xsb: error: Stage 1 is unsolvable'
}

run_tests
