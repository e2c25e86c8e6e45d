#include "pack/key_file.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "text/message.h"

#include <errno.h>
#include <limits.h>
#include <sodium.h>
#include <stdio.h>

/* A file of secrets must fit FILE_READ_STEP, since a Buffer that grows leaves copies in memory. */
enum {
    KEY_FILE_START_SIZE = 4096,
    SECRETS_MAX_SIZE = FILE_READ_STEP - 1,
    PUBLIC_MAX_SIZE = 64 << 20
};
enum { KEY_TEXT_SIZE = 2 * KEY_SIZE + 1, CHECK_SIZE = 4, CHECK_TEXT_SIZE = 2 * CHECK_SIZE + 1 };

static const struct {
    const char *label;
    const char *comment;
    mode_t permissions;
    MessageId name;
} KINDS[KEY_KIND_COUNT] = {
    {"SOKOBAN-SECRET-KEY-1", "Whoever has this file can open and make its packs.", 0600,
     MSG_KEY_KIND_SECRET},
    {"SOKOBAN-SIGNING-KEY-1", "Whoever has this file can sign packs as you. Keep it to yourself.",
     0600, MSG_KEY_KIND_SIGNING},
    {"SOKOBAN-PUBLIC-KEY-1", "Players check your packs with this file: --signer=FILE.", 0644,
     MSG_KEY_KIND_PUBLIC},
    {"SOKOBAN-PLAYER-KEY-1", "This file opens the packs sealed for you. Keep it to yourself.", 0600,
     MSG_KEY_KIND_PLAYER},
    {"SOKOBAN-PLAYER-PUBLIC-KEY-1", "Authors seal packs for you with this file: --to=FILE.", 0644,
     MSG_KEY_KIND_PLAYER_PUBLIC},
};

/* KEY_KIND_COUNT if the word is no label. */
static KeyKind kind_of_label(Span word)
{
    KeyKind kind = KEY_SECRET;
    while (kind < KEY_KIND_COUNT && !span_equals(word, KINDS[kind].label))
        kind++;
    return kind;
}

/* Moves `text` past the next line that starts with a label. KEY_KIND_COUNT if there is none. */
static KeyKind take_key(Span *text, Span *digits)
{
    KeyKind kind = KEY_KIND_COUNT;
    while (text->size > 0 && kind == KEY_KIND_COUNT) {
        kind = kind_of_label(span_next_word(text));
        if (kind != KEY_KIND_COUNT)
            *digits = span_next_word(text);
        span_split(text, '\n');
    }
    return kind;
}

/* Keeps the ASCII alone, which undoes byte order marks and UTF-16 without making a copy. Each line
 * then ends in one LF. */
static Span keep_ascii(char *out, Span text)
{
    size_t size = 0;
    uint8_t before = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint8_t byte = (uint8_t)text.data[i];
        if (byte != 0 && !(byte == '\n' && before == '\r'))
            out[size++] = (char)(byte == '\r' ? '\n' : byte >= 0x80 ? ' ' : byte);
        before = byte ? byte : before;
    }
    return (Span){out, size};
}

bool key_file_present(Span text)
{
    char ascii[KEY_FILE_START_SIZE];
    Span digits;
    text.size = text.size < sizeof ascii ? text.size : sizeof ascii;
    text = keep_ascii(ascii, text);
    bool present = take_key(&text, &digits) != KEY_KIND_COUNT && digits.size >= KEY_SIZE;
    sodium_memzero(ascii, sizeof ascii);
    return present;
}

static bool key_from_digits(PackKey *key, Span digits)
{
    return digits.size == KEY_TEXT_SIZE - 1 &&
           sodium_hex2bin(key->bytes, KEY_SIZE, digits.data, digits.size, NULL, NULL, NULL) == 0;
}

/* A slip in a public key would lock its player out unnoticed, so check digits follow it. */
static const char *check_digits(const PackKey *key, char text[CHECK_TEXT_SIZE])
{
    uint8_t hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, key->bytes, KEY_SIZE, NULL, 0);
    return sodium_bin2hex(text, CHECK_TEXT_SIZE, hash, CHECK_SIZE);
}

static bool refuse_kind(const char *place, KeyKind found, KeyKind wanted, Error *error)
{
    const char *name = message_text(error->language, KINDS[wanted].name);
    if (wanted == KEY_SECRET)
        name = message_text(error->language, MSG_KEY_KIND_OPENING);
    if (found == KEY_KIND_COUNT)
        return error_set(error, MSG_KEY_FILE_FOREIGN, place, name);
    return error_set(error, MSG_KEY_FILE_OTHER_KIND, place, name,
                     message_text(error->language, KINDS[found].name));
}

/* Any line that is not a key or a comment is an error, since it may be a player's damaged key. */
bool key_list_parse(Keyring *keyring, Buffer *bytes, const char *path, Error *error)
{
    Span text = keep_ascii(bytes->data, buffer_span(bytes));
    KeyKind first = take_key(&(Span){text.data, text.size}, &(Span){0});
    if (first != KEY_PLAYER_PUBLIC)
        return refuse_kind(path, first, KEY_PLAYER_PUBLIC, error);
    for (size_t number = 1; text.size > 0; number++) {
        Span line = span_split(&text, '\n');
        line = span_split(&line, '#');
        Span label = span_next_word(&line);
        if (label.size == 0)
            continue;
        PackKey key = {.kind = kind_of_label(label)};
        if (key.kind != KEY_PLAYER_PUBLIC)
            return error_set(error, MSG_KEY_LIST_FOREIGN, path, NUMBER(number));
        if (!key_from_digits(&key, span_next_word(&line)) ||
            !span_equals(span_trim(line), check_digits(&key, (char[CHECK_TEXT_SIZE]){0})))
            return error_set(error, MSG_KEY_LIST_DAMAGED, path, NUMBER(number));
        if (!keyring_add(keyring, &key, error))
            return false;
    }
    return true;
}

static bool is_public(KeyKind kind)
{
    return kind == KEY_SIGNER || kind == KEY_PLAYER_PUBLIC;
}

static bool serves_as(KeyKind kind, KeyKind wanted)
{
    return kind == wanted || (wanted == KEY_SECRET && kind == KEY_PLAYER);
}

/* A file that starts with no key of the wanted kind is a fault only if it is `required`. */
static bool add_keys(Keyring *keyring, Span text, const char *path, KeyKind wanted, bool required,
                     Error *error)
{
    Span digits = {0};
    PackKey key = {.kind = take_key(&text, &digits)};
    bool added =
        serves_as(key.kind, wanted) || !required || refuse_kind(path, key.kind, wanted, error);
    for (; added && key.kind != KEY_KIND_COUNT; key.kind = take_key(&text, &digits))
        if (serves_as(key.kind, wanted))
            added = key_from_digits(&key, digits) ? keyring_add(keyring, &key, error)
                                                  : error_set(error, MSG_KEY_FILE_DAMAGED, path);
    sodium_memzero(&key, sizeof key);
    return added;
}

static bool read_keys(Keyring *keyring, const char *path, KeyKind wanted, bool required,
                      Error *error)
{
    Buffer text = {0};
    int fault = file_read(path, is_public(wanted) ? PUBLIC_MAX_SIZE : SECRETS_MAX_SIZE, &text);
    bool read = false;
    if (fault == EFBIG && !is_public(wanted))
        read = !required || refuse_kind(path, KEY_KIND_COUNT, wanted, error);
    else if (fault)
        error_cannot_read(error, path, fault);
    else if (wanted == KEY_PLAYER_PUBLIC)
        read = key_list_parse(keyring, &text, path, error);
    else
        read = add_keys(keyring, keep_ascii(text.data, buffer_span(&text)), path, wanted, required,
                        error);
    buffer_wipe(&text);
    return read;
}

bool key_file_read(Keyring *keyring, const char *path, KeyKind wanted, Error *error)
{
    if (!crypto_start(error))
        return false;
    size_t before = keyring->count;
    return read_keys(keyring, path, wanted, true, error) &&
           (wanted != KEY_SIGNING || keyring->count == before + 1 ||
            error_set(error, MSG_KEY_FILE_SEVERAL_SIGNING, path));
}

bool key_folder_read(Keyring *keyring, const char *folder, Error *error)
{
    Buffer names = {0};
    Buffer path = {0};
    int fault = folder_list(span_of(folder), &names);
    bool all = !fault || fault == ENOENT || error_cannot_read(error, folder, fault);
    for (Span rest = buffer_span(&names); rest.size > 0;)
        if (path_info(path_join(&path, span_of(folder), span_split(&rest, '\0').data)).type ==
            PATH_FILE)
            all = read_keys(keyring, path.data, KEY_SECRET, false, error) && all;
    buffer_free(&names);
    buffer_free(&path);
    return all;
}

static void key_file_text(char text[KEY_FILE_START_SIZE], const PackKey *key)
{
    char digits[KEY_TEXT_SIZE];
    char check[1 + CHECK_TEXT_SIZE] = "";
    if (key->kind == KEY_PLAYER_PUBLIC) {
        check[0] = ' ';
        check_digits(key, check + 1);
    }
    snprintf(text, KEY_FILE_START_SIZE, "# %s\n%s %s%s\n", KINDS[key->kind].comment,
             KINDS[key->kind].label, sodium_bin2hex(digits, sizeof digits, key->bytes, KEY_SIZE),
             check);
    sodium_memzero(digits, sizeof digits);
}

static bool key_file_write(const char *path, const PackKey *key, Error *error)
{
    char text[KEY_FILE_START_SIZE];
    key_file_text(text, key);
    int fault = file_create(path, span_of(text), KINDS[key->kind].permissions);
    sodium_memzero(text, sizeof text);
    if (fault == EEXIST)
        return error_set(error, MSG_KEY_FILE_EXISTS, path);
    return !fault || error_cannot_write(error, path, fault);
}

static bool write_public_half(const char *path, const PackKey *key, Error *error)
{
    char public_path[PATH_MAX];
    if (snprintf(public_path, sizeof public_path, "%s.pub", path) >= (int)sizeof public_path)
        return error_cannot_write(error, path, ENAMETOOLONG);
    PackKey half = key_public_half(key);
    return key_file_write(public_path, &half, error);
}

bool key_generate(const char *path, KeyKind kind, Error *error)
{
    PackKey key = {.kind = kind};
    if (!crypto_start(error))
        return false;
    randombytes_buf(key.bytes, KEY_SIZE);
    bool written = key_file_write(path, &key, error);
    if (written && kind != KEY_SECRET && !write_public_half(path, &key, error)) {
        file_remove(path); /* half a pair is of no use */
        written = false;
    }
    sodium_memzero(&key, sizeof key);
    return written;
}

/* The first key says which kind the file holds. */
static bool add_pair_keys(Keyring *keyring, Span text, const char *path, Error *error)
{
    KeyKind kind = take_key(&(Span){text.data, text.size}, &(Span){0});
    if (kind == KEY_SIGNING || kind == KEY_PLAYER)
        return add_keys(keyring, text, path, kind, true, error);
    return error_set(error, MSG_KEY_NO_PUBLIC_HALF, path);
}

bool key_file_public_half(const char *path, Buffer *out, Error *error)
{
    Buffer text = {0};
    Keyring keyring = {0};
    int fault = file_read(path, SECRETS_MAX_SIZE, &text);
    bool read = (!fault || error_cannot_read(error, path, fault)) && crypto_start(error) &&
                add_pair_keys(&keyring, keep_ascii(text.data, buffer_span(&text)), path, error);
    for (size_t i = 0; read && i < keyring.count; i++) {
        char lines[KEY_FILE_START_SIZE];
        PackKey half = key_public_half(&keyring.keys[i]);
        key_file_text(lines, &half);
        buffer_add_text(out, lines);
    }
    keyring_free(&keyring);
    buffer_wipe(&text);
    return read && (!out->failed || error_set(error, MSG_NO_MEMORY));
}
