#include "pack/envelope.h"

#include "base/array.h"

#include <sodium.h>
#include <string.h>

static const char MAGIC[] = "SOKOPACK";
static const char BUILT_IN_KEY[KEY_SIZE + 1] = "sokoban built-in key, no secret!";
static const char KEYS_LABEL[] = "sokoban pack 1 keys";
static const char SIGNATURE_LABEL[] = "sokoban pack 1 signature";

enum { VERSION = 1, FLAG_SIGNED = 1, FLAG_IN_ORDER = 2 };

/* Where the header's fields start. */
enum {
    AT_VERSION = 8,
    AT_MODE = 9,
    AT_FLAGS = 10,
    AT_PASSES = 12,
    AT_MEMORY = 16,
    AT_SALT = 20,
    AT_NONCE = AT_SALT + crypto_pwhash_SALTBYTES,
    AT_LENGTH = AT_NONCE + crypto_aead_xchacha20poly1305_ietf_NPUBBYTES,
    AT_SIGNER = AT_LENGTH + 8
};

enum { COMMITMENT_SIZE = 32, TAG_SIZE = crypto_aead_xchacha20poly1305_ietf_ABYTES };
enum { DIGEST_SIZE = 64, SIGNED_SIZE = sizeof SIGNATURE_LABEL - 1 + DIGEST_SIZE };

_Static_assert(AT_SIGNER + SIGNER_SIZE + COMMITMENT_SIZE == HEADER_MAX_SIZE, "the header fits");
_Static_assert(TAG_SIZE + crypto_sign_BYTES == TRAILER_MAX_SIZE, "the trailer fits");

/* One hash gives both. Poly1305 does not commit to its key, so the commitment does; it also tells
 * a wrong key from a damaged body. */
typedef struct Keys {
    uint8_t encryption[KEY_SIZE];
    uint8_t commitment[COMMITMENT_SIZE];
} Keys;

static void put_integer(uint8_t *bytes, size_t size, uint64_t value)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

static uint64_t get_integer(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++)
        value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

static void set_sizes(Envelope *envelope)
{
    bool is_signed = envelope->protection.is_signed;
    envelope->header_size = is_signed ? HEADER_MAX_SIZE : HEADER_MAX_SIZE - SIGNER_SIZE;
    envelope->trailer_size = is_signed ? TRAILER_MAX_SIZE : TAG_SIZE;
}

static bool find_root(uint8_t root[KEY_SIZE], const Envelope *envelope, const Keyring *keyring)
{
    PackMode mode = envelope->protection.mode;
    if (mode == MODE_PASSPHRASE)
        return crypto_pwhash(root, KEY_SIZE, keyring->passphrase.bytes, keyring->passphrase.size,
                             envelope->header + AT_SALT, envelope->cost.passes,
                             (size_t)envelope->cost.memory_kib * 1024,
                             crypto_pwhash_ALG_ARGON2ID13) == 0;
    memcpy(root, mode == MODE_KEY ? (const void *)keyring->key : BUILT_IN_KEY, KEY_SIZE);
    return true;
}

static bool derive_keys(Keys *keys, const Envelope *envelope, const Keyring *keyring, Error *error)
{
    uint8_t root[KEY_SIZE];
    if (!find_root(root, envelope, keyring))
        return error_set(error, MSG_PASSPHRASE_NO_MEMORY, NUMBER(envelope->cost.memory_kib / 1024));
    crypto_generichash_state state;
    crypto_generichash_init(&state, root, sizeof root, sizeof *keys);
    crypto_generichash_update(&state, (const uint8_t *)KEYS_LABEL, sizeof KEYS_LABEL - 1);
    crypto_generichash_update(&state, envelope->header, envelope->header_size - COMMITMENT_SIZE);
    crypto_generichash_final(&state, (uint8_t *)keys, sizeof *keys);
    sodium_memzero(&state, sizeof state);
    sodium_memzero(root, sizeof root);
    return true;
}

static void compose_signed(uint8_t message[SIGNED_SIZE], const Envelope *envelope)
{
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, DIGEST_SIZE);
    crypto_generichash_update(&state, envelope->header, envelope->header_size);
    crypto_generichash_update(&state, envelope->body, envelope->body_size);
    crypto_generichash_update(&state, envelope->trailer, TAG_SIZE);
    memcpy(message, SIGNATURE_LABEL, SIGNED_SIZE - DIGEST_SIZE);
    crypto_generichash_final(&state, message + SIGNED_SIZE - DIGEST_SIZE, DIGEST_SIZE);
}

static void write_header(Envelope *envelope)
{
    const Protection *protection = &envelope->protection;
    uint8_t *header = envelope->header;
    memcpy(header, MAGIC, AT_VERSION);
    header[AT_VERSION] = VERSION;
    header[AT_MODE] = (uint8_t)protection->mode;
    put_integer(header + AT_FLAGS, 2,
                (protection->is_signed ? FLAG_SIGNED : 0U) |
                    (protection->in_order ? FLAG_IN_ORDER : 0U));
    put_integer(header + AT_PASSES, 4, envelope->cost.passes);
    put_integer(header + AT_MEMORY, 4, envelope->cost.memory_kib);
    randombytes_buf(header + AT_SALT, AT_LENGTH - AT_SALT);
    put_integer(header + AT_LENGTH, 8, envelope->body_size);
    memcpy(header + AT_SIGNER, protection->signer, SIGNER_SIZE);
}

static bool encrypt_body(Envelope *envelope, const Keyring *keyring, Error *error)
{
    Keys keys;
    if (!derive_keys(&keys, envelope, keyring, error))
        return false;
    uint8_t *header = envelope->header;
    memcpy(header + envelope->header_size - COMMITMENT_SIZE, keys.commitment, COMMITMENT_SIZE);
    crypto_aead_xchacha20poly1305_ietf_encrypt_detached(
        envelope->body, envelope->trailer, NULL, envelope->body, envelope->body_size, header,
        envelope->header_size, NULL, header + AT_NONCE, keys.encryption);
    sodium_memzero(&keys, sizeof keys);
    return true;
}

bool envelope_seal(Envelope *envelope, const Keyring *keyring, Error *error)
{
    uint8_t signing_key[crypto_sign_SECRETKEYBYTES];
    envelope->protection.mode = keyring->mode;
    envelope->protection.is_signed = keyring->signs;
    if (keyring->mode != MODE_PASSPHRASE)
        envelope->cost = (Cost){0};
    if (keyring->signs)
        crypto_sign_seed_keypair(envelope->protection.signer, signing_key, keyring->signing_seed);
    set_sizes(envelope);
    write_header(envelope);
    bool sealed = encrypt_body(envelope, keyring, error);
    if (sealed && keyring->signs) {
        uint8_t message[SIGNED_SIZE];
        compose_signed(message, envelope);
        crypto_sign_detached(envelope->trailer + TAG_SIZE, NULL, message, sizeof message,
                             signing_key);
    }
    sodium_memzero(signing_key, sizeof signing_key);
    return sealed;
}

void envelope_armour(const Envelope *envelope, ArmourSink *sink, void *target)
{
    const Span parts[] = {{(const char *)envelope->header, envelope->header_size},
                          {(const char *)envelope->body, envelope->body_size},
                          {(const char *)envelope->trailer, envelope->trailer_size}};
    armour_encode(parts, COUNT_OF(parts), sink, target);
}

static bool check_cost(Cost cost, PackMode mode, Error *error)
{
    if (cost.passes > MAX_PASSES || cost.memory_kib > MAX_MEMORY_KIB)
        return error_set(error, MSG_COST_TOO_HIGH, NUMBER(cost.passes), NUMBER(cost.memory_kib));
    bool sound = mode == MODE_PASSPHRASE ? cost.passes > 0 && cost.memory_kib >= LEAST_MEMORY_KIB
                                         : cost.passes == 0 && cost.memory_kib == 0;
    return sound || error_set(error, MSG_PACK_DAMAGED);
}

/* The fields that every header has. */
static bool read_header(Envelope *envelope, const uint8_t *header, Error *error)
{
    uint64_t flags = get_integer(header + AT_FLAGS, 2);
    uint8_t mode = header[AT_MODE];
    if (memcmp(header, MAGIC, AT_VERSION) != 0)
        return error_set(error, MSG_PACK_FOREIGN);
    if (header[AT_VERSION] != VERSION || mode == MODE_PLAIN || mode >= MODE_COUNT ||
        flags & ~(uint64_t)(FLAG_SIGNED | FLAG_IN_ORDER))
        return error_set(error, MSG_PACK_NEWER);
    envelope->protection = (Protection){.mode = (PackMode)mode,
                                        .in_order = flags & FLAG_IN_ORDER,
                                        .is_signed = flags & FLAG_SIGNED};
    envelope->cost = (Cost){(uint32_t)get_integer(header + AT_PASSES, 4),
                            (uint32_t)get_integer(header + AT_MEMORY, 4)};
    set_sizes(envelope);
    return check_cost(envelope->cost, envelope->protection.mode, error);
}

static bool check_size(const Envelope *envelope, uint64_t length, size_t size, Error *error)
{
    uint64_t whole = envelope->header_size + length + envelope->trailer_size;
    if (length <= size && whole == size)
        return true;
    if (length <= size && envelope->protection.is_signed && whole == size + crypto_sign_BYTES)
        return error_set(error, MSG_SIGNATURE_STRIPPED);
    return error_set(error, length > size || whole > size ? MSG_PACK_CUT : MSG_PACK_DAMAGED);
}

bool envelope_parse(Envelope *envelope, Buffer *bytes, Error *error)
{
    uint8_t *data = (uint8_t *)bytes->data;
    if (bytes->size < AT_SIGNER)
        return error_set(error, span_starts_with(buffer_span(bytes), MAGIC) ? MSG_PACK_CUT
                                                                            : MSG_PACK_FOREIGN);
    uint64_t length = get_integer(data + AT_LENGTH, 8);
    if (!read_header(envelope, data, error) || !check_size(envelope, length, bytes->size, error))
        return false;
    envelope->body = data + envelope->header_size;
    envelope->body_size = (size_t)length;
    memcpy(envelope->header, data, envelope->header_size);
    memcpy(envelope->trailer, envelope->body + length, envelope->trailer_size);
    if (envelope->protection.is_signed)
        memcpy(envelope->protection.signer, data + AT_SIGNER, SIGNER_SIZE);
    return true;
}

bool envelope_verify(const Envelope *envelope, Error *error)
{
    if (!envelope->protection.is_signed)
        return true;
    uint8_t message[SIGNED_SIZE];
    compose_signed(message, envelope);
    return crypto_sign_verify_detached(envelope->trailer + TAG_SIZE, message, sizeof message,
                                       envelope->protection.signer) == 0 ||
           error_set(error, MSG_SIGNATURE_BAD);
}

bool envelope_decrypt(Envelope *envelope, const Keyring *keyring, Error *error)
{
    static const MessageId WRONG[MODE_COUNT] = {[MODE_BUILT_IN] = MSG_PACK_DAMAGED,
                                                [MODE_KEY] = MSG_KEY_WRONG,
                                                [MODE_PASSPHRASE] = MSG_PASSPHRASE_WRONG};
    Keys keys;
    if (!derive_keys(&keys, envelope, keyring, error))
        return false;
    const uint8_t *header = envelope->header;
    const uint8_t *commitment = header + envelope->header_size - COMMITMENT_SIZE;
    bool right = sodium_memcmp(commitment, keys.commitment, COMMITMENT_SIZE) == 0;
    bool whole =
        right && crypto_aead_xchacha20poly1305_ietf_decrypt_detached(
                     envelope->body, NULL, envelope->body, envelope->body_size, envelope->trailer,
                     header, envelope->header_size, header + AT_NONCE, keys.encryption) == 0;
    sodium_memzero(&keys, sizeof keys);
    return whole || error_set(error, right ? MSG_PACK_DAMAGED : WRONG[envelope->protection.mode]);
}
