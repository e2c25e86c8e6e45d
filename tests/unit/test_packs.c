#include "unit/unit.h"

#include "base/array.h"
#include "formats/write.h"
#include "pack/recipients.h"
#include "support/shelf.h"
#include "support/sketch.h"

#include <string.h>

static const char LEVELS[] = "Collection: Set\nAuthor: Us\n\n; Café\n#####\n#@$.#\n#####\n"
                             "Solution: r\nComment: easy\n\n5#|#+$ #|2# 2#\n";
static const char SMALL[] = "#####\n#@$.#\n#####\n";

/* The keys that a mode takes come first, so that a signing key may follow. */
static SealOptions options_for(SealKind mode, bool signs)
{
    static PackKey shared[] = {{KEY_SECRET, {1}}, {KEY_SIGNING, {2}}};
    static PackKey players[] = {{KEY_PLAYER, {0, 3}}, {KEY_SECRET, {4}}, {KEY_SIGNING, {2}}};
    if (mode == SEAL_PLAYERS)
        return (SealOptions){.keyring = {players, .count = 2U + signs}, .name = "Cup"};
    if (mode == SEAL_KEY)
        return (SealOptions){.keyring = {shared, .count = 1U + signs}};
    return (SealOptions){.keyring = {shared + 1, .count = signs},
                         .passphrase = span_of(mode == SEAL_PASSPHRASE ? "open" : "")};
}

static Buffer sealed(const char *levels, const SealOptions *secrets)
{
    Collection collection;
    Buffer text = {0};
    assert_true(shelf_read(&collection, span_of(levels), NULL, &(Error){0}));
    assert_true(shelf_seal(&collection, secrets, &text, &(Error){0}));
    return text;
}

static void assert_refused(Span text, const SealOptions *secrets, const char *why)
{
    Pack pack;
    Error error = {0};
    assert_false(shelf_open(&pack, text, secrets, &error));
    if (!strstr(error.text, why))
        fail_msg("'%s' lacks '%s'", error.text, why);
}

TEST(every_mode_gives_back_what_was_sealed)
{
    for (int i = 2 * SEAL_BUILT_IN; i < 2 * SEAL_KIND_COUNT; i++) {
        SealOptions secrets = options_for((SealKind)(i / 2), i % 2);
        Buffer text = sealed(LEVELS, &secrets);
        Buffer got = {0};
        Pack pack;
        assert_true(shelf_open(&pack, buffer_span(&text), &secrets, &(Error){0}));
        shelf_describe(&got, &pack.levels);
        assert_string_equal(got.data, "<Set by Us> Café{#####|#@$.#|#####} [Comment: easy] =R "
                                      "par 1/1 {#####|#+$ #|## ##}");
        assert_int_equal(pack.protection.seal, i / 2);
        assert_int_equal(pack.protection.is_signed, i % 2);
        assert_int_equal(pack.levels.format, FORMAT_SOK);
        pack_free(&pack);
        buffer_free(&got);
        buffer_free(&text);
    }
}

static bool is_space(int c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* One kind of white space may stand for another, and the last line need not end. */
TEST(every_change_and_cut_of_the_text_is_refused)
{
    SealOptions secrets = options_for(SEAL_BUILT_IN, false);
    Buffer text = sealed(SMALL, &secrets);
    for (size_t i = 0; i < text.size; i++) {
        char right = text.data[i];
        for (int wrong = 0; wrong <= UINT8_MAX; wrong++) {
            text.data[i] = (char)wrong;
            if ((char)wrong != right && !(is_space(right) && is_space(wrong)))
                assert_refused(buffer_span(&text), &secrets, "pack");
        }
        text.data[i] = right;
        if (i + 1 < text.size)
            assert_refused((Span){text.data, i}, &secrets, "");
    }
    buffer_free(&text);
}

static void assert_bytes_refused(Span bytes, const SealOptions *secrets, const char *why)
{
    Buffer text = {0};
    armour_encode(&bytes, 1, shelf_collect, &text);
    assert_int_equal(text.size, armour_size(bytes.size));
    assert_refused(buffer_span(&text), secrets, why);
    buffer_free(&text);
}

static Buffer sealed_bytes(const SealOptions *secrets)
{
    Buffer bytes = sealed(SMALL, secrets);
    assert_true(armour_decode(&bytes, &(Error){0}));
    return bytes;
}

TEST(every_change_and_cut_of_the_bytes_is_refused)
{
    for (int kind = 0; kind < 4; kind++) {
        SealOptions secrets = options_for(kind < 2 ? SEAL_KEY : SEAL_PLAYERS, kind % 2);
        Buffer bytes = sealed_bytes(&secrets);
        for (size_t i = 0; i < bytes.size; i++) {
            assert_bytes_refused((Span){bytes.data, i}, &secrets, "pack");
            for (int bit = 1; bit <= 0x80; bit *= 2) {
                bytes.data[i] = (char)(bytes.data[i] ^ bit);
                assert_bytes_refused(buffer_span(&bytes), &secrets, "pack");
                bytes.data[i] = (char)(bytes.data[i] ^ bit);
            }
        }
        buffer_free(&bytes);
    }
}

TEST(each_attack_has_its_own_message)
{
    enum { AT_FLAGS = 10, AT_PASSES = 12, AT_MEMORY_TOP = 19, SIGNATURE_SIZE = 64 };
    SealOptions secrets = options_for(SEAL_PASSPHRASE, true);
    Buffer bytes = sealed_bytes(&secrets);
    assert_bytes_refused((Span){bytes.data, bytes.size - SIGNATURE_SIZE}, &secrets,
                         "has been removed");
    bytes.data[AT_FLAGS] ^= 2;
    assert_bytes_refused(buffer_span(&bytes), &secrets, "signature does not match");
    bytes.data[AT_FLAGS] ^= 6;
    assert_bytes_refused(buffer_span(&bytes), &secrets, "newer version");
    bytes.data[AT_FLAGS] ^= 4;
    bytes.data[AT_PASSES] = 9;
    assert_bytes_refused(buffer_span(&bytes), &secrets, "Argon2 cost (passes: 9,");
    bytes.data[AT_PASSES] = 1;
    bytes.data[AT_MEMORY_TOP] = 1;
    assert_bytes_refused(buffer_span(&bytes), &secrets, "over the limit of 8 passes and 1 GiB");
    bytes.data[AT_MEMORY_TOP] = 0;
    secrets.passphrase.size--;
    assert_bytes_refused(buffer_span(&bytes), &secrets, "wrong passphrase");
    buffer_free(&bytes);
}

/* The version tells a released game to refuse what it would misread. */
TEST(only_new_options_make_version_2)
{
    enum { AT_VERSION = 8 };
    PackKey keys[] = {{KEY_SECRET, {1}}, {KEY_SECRET, {1}}, {KEY_SECRET, {2}}};
    const struct {
        SealOptions options;
        int version;
    } cases[] = {{{.in_order = true}, 1},
                 {{.keyring = {keys, .count = 2}}, 1},
                 {{.keyring = {keys, .count = 3}}, 2},
                 {{.no_hints = true}, 2},
                 {{.name = "Cup"}, 2},
                 {options_for(SEAL_PASSPHRASE, true), 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer bytes = sealed_bytes(&cases[i].options);
        assert_int_equal(bytes.data[AT_VERSION], cases[i].version);
        buffer_free(&bytes);
    }
}

static OpenResult open_with(Pack *pack, const Buffer *text, OpenOptions options)
{
    Buffer bytes = {0};
    buffer_add_span(&bytes, buffer_span(text));
    options.read.name = "file";
    options.needs_secret = true;
    return pack_read(pack, &bytes, &options, &(Error){0});
}

TEST(a_caller_learns_which_secret_is_needed)
{
    Pack pack;
    SealOptions secrets = options_for(SEAL_PASSPHRASE, false);
    secrets.name = "Cup";
    secrets.edition = 4;
    Buffer text = sealed(SMALL, &secrets);
    assert_int_equal(open_with(&pack, &text, (OpenOptions){0}), PACK_NEEDS_PASSPHRASE);
    assert_string_equal(pack.name, "Cup");
    assert_int_equal(pack.edition, 4);
    assert_int_equal(open_with(&pack, &text, (OpenOptions){.passphrase = span_of("shut")}),
                     PACK_NEEDS_PASSPHRASE);
    buffer_free(&text);
    secrets = options_for(SEAL_PLAYERS, false);
    text = sealed(SMALL, &secrets);
    assert_int_equal(open_with(&pack, &text, (OpenOptions){0}), PACK_NEEDS_KEY);
    buffer_free(&text);
}

TEST(each_of_many_players_opens_and_none_is_named)
{
    enum { COUNT = 150 };
    PackKey own[COUNT + 1] = {0};
    PackKey halves[COUNT];
    assert_true(crypto_start(&(Error){0}));
    for (size_t i = 0; i <= COUNT; i++)
        own[i] = (PackKey){KEY_PLAYER, {0, (uint8_t)i}};
    for (size_t i = 0; i < COUNT; i++)
        halves[i] = key_public_half(&own[i]);
    Buffer text = sealed(SMALL, &(SealOptions){.keyring = {halves, .count = COUNT}});
    for (size_t i = 0; i <= COUNT; i += 10) {
        Pack pack;
        assert_int_equal(open_with(&pack, &text, (OpenOptions){.keyring = {&own[i], .count = 1}}),
                         i < COUNT ? PACK_OPENED : PACK_NEEDS_KEY);
        assert_int_equal(pack.protection.players, COUNT);
        pack_free(&pack);
    }
    assert_true(armour_decode(&text, &(Error){0}));
    for (size_t i = 0; i < COUNT; i++)
        assert_null(memmem(text.data, text.size, halves[i].bytes, KEY_SIZE));
    buffer_free(&text);
}

/* A host could otherwise show each player other levels under one signature. */
TEST(a_root_key_that_the_header_does_not_commit_to_is_refused)
{
    PackKey player = {KEY_PLAYER, {0, 1}};
    Keyring keyring = {&player, 1, 1};
    uint8_t body[] = "body";
    const uint8_t root[KEY_SIZE] = {1};
    const uint8_t other_root[KEY_SIZE] = {2};
    Buffer boxes = {0};
    Buffer text = {0};
    assert_true(crypto_start(&(Error){0}));
    assert_true(recipients_seal(&boxes, &keyring, other_root, &(Error){0}));
    PackHeader header = {.protection.seal = SEAL_PLAYERS,
                         .body_size = sizeof body,
                         .sealed_keys = buffer_span(&boxes)};
    assert_true(envelope_seal(&header, body, root, NULL, shelf_collect, &text, &(Error){0}));
    assert_refused(buffer_span(&text), &(SealOptions){.keyring = keyring}, "wrong key");
    buffer_free(&text);
    buffer_free(&boxes);
}

TEST(a_pack_has_a_limit_on_players)
{
    Keyring keyring = {0};
    Buffer boxes = {0};
    Error error = {0};
    for (unsigned i = 0; i <= MAX_PLAYERS; i++) {
        PackKey key = {KEY_PLAYER_PUBLIC, {9, (uint8_t)i, (uint8_t)(i >> 8)}};
        assert_true(keyring_add(&keyring, &key, &error));
    }
    assert_false(recipients_seal(&boxes, &keyring, BUILT_IN_ROOT, &error));
    assert_string_equal(error.text, "50001 players are over a pack's limit of 50000");
    keyring_free(&keyring);
}

/* Reads a header of version 2, mode 1, with these fields. */
static bool header_takes(Span fields)
{
    char start[72] = "SOKOPACK\2\1";
    start[68] = (char)fields.size;
    Buffer bytes = {0};
    buffer_add(&bytes, start, sizeof start);
    buffer_add_span(&bytes, fields);
    buffer_add_repeated(&bytes, 0, 48);
    PackHeader header;
    Span rest = buffer_span(&bytes);
    bool read = header_read(&header, &rest, &(Error){0});
    buffer_free(&bytes);
    return read;
}

TEST(a_header_skips_later_fields_and_refuses_doubtful_ones)
{
    assert_true(header_takes(span_of("\14\1A\77\2xy\15\1\7")));
    assert_false(header_takes(span_of("\14\1A\14\1B\15\1\7")));
    assert_false(header_takes(span_of("\14\1A")));
    assert_false(header_takes(span_of("\15\1\7")));
    assert_false(header_takes(span_of("\16\1x")));
    assert_false(header_takes(span_of("\77\3xy")));
}

#define BYTES(text) ((Span){text, sizeof(text) - 1})
#define IDENTITY                                                                                   \
    "\x0A\x10"                                                                                     \
    "0123456789abcdef"

static void assert_body_gives(Span body, const char *wanted)
{
    SealOptions secrets = options_for(SEAL_BUILT_IN, false);
    Buffer text = {0};
    Error error = {0};
    Pack pack;
    Collection copy = {0};
    shelf_seal_body(body, &text);
    bool valid = shelf_open(&pack, buffer_span(&text), &secrets, &error) &&
                 collection_copy_level(&copy, &pack.levels, 0, NULL, &error);
    buffer_clear(&text);
    shelf_describe(&text, &copy);
    assert_string_equal(valid ? text.data : error.text, wanted);
    collection_free(&copy);
    pack_free(&pack);
    buffer_free(&text);
}

TEST(a_body_is_not_trusted)
{
    static const char MALFORMED[] = "Stage 1: the board is malformed";
    static const char NO_LIST[] = "file: the pack decrypts, but its list of levels is malformed";
    assert_body_gives(BYTES("\x7F\1?\1\x0D\x7F\1?\2\5\3\1\0\x40\2\3\1\033" IDENTITY),
                      "\xEF\xBF\xBD{@$.}");
    assert_body_gives(BYTES(IDENTITY), NO_LIST);
    assert_body_gives(BYTES("\1\7\2\5\3\1\0\x40\2"), NO_LIST);
    assert_body_gives(BYTES(IDENTITY "\1\xFF\xFF\xFF\xFF\xFF\1"), NO_LIST);
    assert_body_gives(BYTES("\1\0" IDENTITY), MALFORMED);
    assert_body_gives(BYTES("\1\7\2\5\3\1\3\x40\2" IDENTITY), MALFORMED);
    assert_body_gives(BYTES("\1\7\2\5\3\1\1\x40\2" IDENTITY), MALFORMED);
    assert_body_gives(BYTES("\1\7\2\5\3\1\0\x50\2" IDENTITY), MALFORMED);
    assert_body_gives(BYTES("\1\7\2\5\4\1\0\x40\2" IDENTITY), MALFORMED);
    assert_body_gives(BYTES("\1\x0C\2\5\3\1\0\x40\2\7\3\x08\1L" IDENTITY),
                      "Stage 1: a stored solution does not clear the level");
}

static Identity identity_of(const char *levels)
{
    SealOptions secrets = options_for(SEAL_BUILT_IN, false);
    Buffer text = sealed(levels, &secrets);
    Pack pack;
    assert_true(shelf_open(&pack, buffer_span(&text), &secrets, &(Error){0}));
    Identity identity = pack.identity;
    pack_free(&pack);
    buffer_free(&text);
    return identity;
}

TEST(identity_is_of_the_boards_alone)
{
    Board padded = sketch("       |  #####|  #@$.#|  #####| ");
    Identity level = level_identity(&padded);
    Identity same = identity_of("Stage 9\n#####\n#PoO#\n#####\n");
    Identity other = identity_of("#####\n#.$@#\n#####\n");
    assert_string_equal(identity_text(&level, (char[IDENTITY_TEXT_SIZE]){0}),
                        "0cdc46a159f678e6146b050ce150b118");
    assert_memory_equal(&level, &same, sizeof level);
    assert_memory_not_equal(&level, &other, sizeof level);
    board_free(&padded);
}

TEST(a_stored_level_has_its_boards_identity)
{
    Random random = {3};
    Collection collection = {0};
    while (collection.count < 200) {
        Board board = sketch_random(&random, 3 + random_below(&random, 30), 5, 2);
        if (collection_add(&collection, &(Level){0}, &board, &(Error){0})) {
            Identity stored = level_identity_at(&collection, collection.count - 1);
            Identity direct = level_identity(&board);
            assert_memory_equal(&stored, &direct, sizeof stored);
        }
        board_free(&board);
    }
    collection_free(&collection);
}

/* From a level file to a pack and back to a file, with warnings on the way. */
static bool go_round(Span levels, Format format, Buffer *out, Error *error)
{
    SealOptions secrets = options_for(SEAL_KEY, true);
    Buffer told = {0};
    ReadOptions options = {
        .name = "file", .faults = diagnostics_to_buffer(&told), .warn = true, .skip_invalid = true};
    Collection collection;
    Buffer text = {0};
    Pack pack = {0};
    bool done = shelf_read(&collection, levels, &options, error) &&
                shelf_seal(&collection, &secrets, &text, error) &&
                shelf_open(&pack, buffer_span(&text), &secrets, error) &&
                collection_write(&pack.levels, format, out, error);
    buffer_free(&told);
    pack_free(&pack);
    buffer_free(&text);
    return done;
}

static void fail_each_allocation(Span levels, Format format)
{
    Buffer wanted = {0};
    assert_true(go_round(levels, format, &wanted, &(Error){0}));
    bool reached = true;
    for (long index = 0; reached; index++) {
        Buffer out = {0};
        Error error = {0};
        allocation_fail_at(index);
        bool done = go_round(levels, format, &out, &error);
        reached = allocation_failed();
        if (done)
            assert_string_equal(out.data, wanted.data);
        else
            assert_non_null(strstr(error.text, "out of memory"));
        buffer_free(&out);
    }
    buffer_free(&wanted);
}

TEST(every_allocation_may_fail)
{
    fail_each_allocation(span_of(LEVELS), FORMAT_SLC);
    fail_each_allocation(span_of("Stage 1\n#x#\n=\nStage 2\nTitle: T\n####\n\nPoO#\n####\n\nA\nr"),
                         FORMAT_SOK);
    fail_each_allocation(BYTES("\xFF\xFE@\0$\0.\0"), FORMAT_STAGE);
#ifdef HAVE_EXPAT
    fail_each_allocation(
        span_of("<?xml version='1.0' encoding='latin1'?>"
                "<SokobanLevels><Url>\xE9</Url><Level Id='a'><L>@$.</L><Notes>n</Notes>"
                "<Solution Title='t'>r</Solution></Level></SokobanLevels>"),
        FORMAT_XSB);
#endif
#ifdef HAVE_ZLIB
    fail_each_allocation(BYTES("\37\213\10\0\0\0\0\0\2\3\163\120\321\3\0\273\270\345\242\3\0\0\0"),
                         FORMAT_XSB);
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_gives_back_what_was_sealed),
        cmocka_unit_test(every_change_and_cut_of_the_text_is_refused),
        cmocka_unit_test(every_change_and_cut_of_the_bytes_is_refused),
        cmocka_unit_test(each_attack_has_its_own_message),
        cmocka_unit_test(only_new_options_make_version_2),
        cmocka_unit_test(a_caller_learns_which_secret_is_needed),
        cmocka_unit_test(each_of_many_players_opens_and_none_is_named),
        cmocka_unit_test(a_root_key_that_the_header_does_not_commit_to_is_refused),
        cmocka_unit_test(a_pack_has_a_limit_on_players),
        cmocka_unit_test(a_header_skips_later_fields_and_refuses_doubtful_ones),
        cmocka_unit_test(a_body_is_not_trusted),
        cmocka_unit_test(identity_is_of_the_boards_alone),
        cmocka_unit_test(a_stored_level_has_its_boards_identity),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
