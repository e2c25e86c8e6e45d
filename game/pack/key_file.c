#include "pack/key_file.h"

#include "base/file.h"
#include "text/message.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sodium.h>
#include <string.h>
#include <unistd.h>

enum { KEY_FILE_MAX_SIZE = 4096, KEY_TEXT_SIZE = 2 * KEY_SIZE + 1 };

static const struct {
    const char *label;
    const char *comment;
    mode_t mode;
    MessageId name;
} KINDS[KEY_KIND_COUNT] = {
    {"SOKOBAN-SECRET-KEY-1", "Whoever has this file can open and make its packs.", 0600,
     MSG_KEY_KIND_SECRET},
    {"SOKOBAN-SIGNING-KEY-1", "Whoever has this file can sign packs as you. Keep it to yourself.",
     0600, MSG_KEY_KIND_SIGNING},
    {"SOKOBAN-PUBLIC-KEY-1", "Players check your packs with this file: --signer=FILE.", 0644,
     MSG_KEY_KIND_PUBLIC},
};

bool crypto_start(Error *error)
{
    return sodium_init() >= 0 || error_set(error, MSG_CRYPTO_UNAVAILABLE);
}

/* Finds the first line that starts with a label. KEY_KIND_COUNT if there is none. */
static KeyKind find_key(Span text, Span *digits)
{
    while (text.size > 0) {
        Span rest = text;
        Span word = span_next_word(&rest);
        for (KeyKind kind = KEY_SECRET; kind < KEY_KIND_COUNT; kind++) {
            if (span_equals(word, KINDS[kind].label)) {
                *digits = span_next_word(&rest);
                return kind;
            }
        }
        text = rest;
        span_split(&text, '\n');
    }
    return KEY_KIND_COUNT;
}

/* Keeps the ASCII alone, which undoes byte order marks and UTF-16 without making a copy. */
static size_t keep_ascii(char *out, Span text)
{
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint8_t byte = (uint8_t)text.data[i];
        if (byte != 0)
            out[size++] = (char)(byte == '\r' ? '\n' : byte >= 0x80 ? ' ' : byte);
    }
    return size;
}

bool key_file_present(Span text)
{
    char ascii[KEY_FILE_MAX_SIZE];
    Span digits;
    if (text.size > sizeof ascii)
        return false;
    bool present = find_key((Span){ascii, keep_ascii(ascii, text)}, &digits) != KEY_KIND_COUNT &&
                   digits.size >= KEY_SIZE;
    sodium_memzero(ascii, sizeof ascii);
    return present;
}

/* Not through a Buffer, which would leave copies behind as it grew. */
static int read_start(const char *path, char text[KEY_FILE_MAX_SIZE], size_t *size)
{
    int descriptor = file_is_standard(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int fault = 0;
    for (ssize_t count = 1; count != 0 && !fault && *size < KEY_FILE_MAX_SIZE;) {
        count = read(descriptor, text + *size, KEY_FILE_MAX_SIZE - *size);
        *size += count > 0 ? (size_t)count : 0;
        fault = count < 0 && errno != EINTR ? errno : 0;
    }
    close(descriptor);
    return fault;
}

static bool parse_key(Span text, const char *path, KeyKind kind, uint8_t key[KEY_SIZE],
                      Error *error)
{
    Span digits = {0};
    KeyKind found = find_key(text, &digits);
    const char *wanted = message_text(error->language, KINDS[kind].name);
    if (found == KEY_KIND_COUNT)
        return error_set(error, MSG_KEY_FILE_FOREIGN, path, wanted);
    if (found != kind)
        return error_set(error, MSG_KEY_FILE_OTHER_KIND, path, wanted,
                         message_text(error->language, KINDS[found].name));
    if (digits.size != KEY_TEXT_SIZE - 1 ||
        sodium_hex2bin(key, KEY_SIZE, digits.data, digits.size, NULL, NULL, NULL) != 0)
        return error_set(error, MSG_KEY_FILE_DAMAGED, path);
    return true;
}

bool key_file_read(const char *path, KeyKind kind, uint8_t key[KEY_SIZE], Error *error)
{
    char text[KEY_FILE_MAX_SIZE];
    size_t size = 0;
    int fault = read_start(path, text, &size);
    Span ascii = {text, keep_ascii(text, (Span){text, size})};
    bool read = fault
                    ? error_set(error, MSG_CANNOT_READ, path, system_reason(error->language, fault))
                    : parse_key(ascii, path, kind, key, error);
    sodium_memzero(text, sizeof text);
    return read;
}

static bool key_file_write(const char *path, KeyKind kind, const uint8_t key[KEY_SIZE],
                           Error *error)
{
    char digits[KEY_TEXT_SIZE];
    char text[KEY_FILE_MAX_SIZE];
    snprintf(text, sizeof text, "# %s\n%s %s\n", KINDS[kind].comment, KINDS[kind].label,
             sodium_bin2hex(digits, sizeof digits, key, KEY_SIZE));
    int fault = file_create(path, span_of(text), KINDS[kind].mode);
    sodium_memzero(digits, sizeof digits);
    sodium_memzero(text, sizeof text);
    if (fault == EEXIST)
        return error_set(error, MSG_KEY_FILE_EXISTS, path);
    return !fault ||
           error_set(error, MSG_CANNOT_WRITE, path, system_reason(error->language, fault));
}

bool key_generate(const char *path, Error *error)
{
    uint8_t key[KEY_SIZE];
    if (!crypto_start(error))
        return false;
    randombytes_buf(key, sizeof key);
    bool written = key_file_write(path, KEY_SECRET, key, error);
    sodium_memzero(key, sizeof key);
    return written;
}

bool key_generate_signing(const char *path, Error *error)
{
    char public_path[PATH_MAX];
    if (snprintf(public_path, sizeof public_path, "%s.pub", path) >= (int)sizeof public_path)
        return error_set(error, MSG_CANNOT_WRITE, path,
                         system_reason(error->language, ENAMETOOLONG));
    if (!crypto_start(error))
        return false;
    uint8_t seed[KEY_SIZE];
    uint8_t public_key[crypto_sign_PUBLICKEYBYTES];
    uint8_t secret_key[crypto_sign_SECRETKEYBYTES];
    randombytes_buf(seed, sizeof seed);
    crypto_sign_seed_keypair(public_key, secret_key, seed);
    bool written = key_file_write(path, KEY_SIGNING, seed, error);
    sodium_memzero(seed, sizeof seed);
    sodium_memzero(secret_key, sizeof secret_key);
    if (written && !key_file_write(public_path, KEY_PUBLIC, public_key, error)) {
        unlink(path); /* half a pair is of no use */
        return false;
    }
    return written;
}
