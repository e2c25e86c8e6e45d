#include "pack/envelope.h"

#include "base/array.h"
#include "text/message.h"

#include <sodium.h>
#include <string.h>

const uint8_t BUILT_IN_ROOT[KEY_SIZE + 1] = "sokoban built-in key, no secret!";

/* Later versions keep these, since the version is in the bytes that follow them. */
static const char KEYS_LABEL[] = "sokoban pack 1 keys";
static const char SIGNATURE_LABEL[] = "sokoban pack 1 signature";

enum { TAG_SIZE = crypto_aead_xchacha20poly1305_ietf_ABYTES };
enum { DIGEST_SIZE = 64, SIGNED_SIZE = sizeof SIGNATURE_LABEL - 1 + DIGEST_SIZE };

_Static_assert(SALT_SIZE == crypto_pwhash_SALTBYTES, "the salt is Argon2's");
_Static_assert(NONCE_SIZE == crypto_aead_xchacha20poly1305_ietf_NPUBBYTES, "the nonce fits");

/* One hash gives both. Poly1305 does not commit to its key, so the commitment does; it also tells
 * a wrong key from a damaged body. */
typedef struct DerivedKeys {
    uint8_t encryption[KEY_SIZE];
    uint8_t commitment[COMMITMENT_SIZE];
} DerivedKeys;

bool root_from_passphrase(uint8_t root[KEY_SIZE], const PackHeader *header, Span passphrase,
                          Error *error)
{
    return crypto_pwhash(root, KEY_SIZE, passphrase.data, passphrase.size, header->salt,
                         header->cost.passes, (size_t)header->cost.memory_kib * 1024,
                         crypto_pwhash_ALG_ARGON2ID13) == 0 ||
           error_set(error, MSG_PASSPHRASE_NO_MEMORY, NUMBER(header->cost.memory_kib / 1024));
}

static void derive_keys(DerivedKeys *keys, const uint8_t root[KEY_SIZE], const void *header,
                        size_t size)
{
    crypto_generichash_state state;
    crypto_generichash_init(&state, root, KEY_SIZE, sizeof *keys);
    crypto_generichash_update(&state, (const uint8_t *)KEYS_LABEL, sizeof KEYS_LABEL - 1);
    crypto_generichash_update(&state, header, size);
    crypto_generichash_final(&state, (uint8_t *)keys, sizeof *keys);
    sodium_memzero(&state, sizeof state);
}

static void compose_signed(uint8_t message[SIGNED_SIZE], const Span *parts, size_t count)
{
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, DIGEST_SIZE);
    for (size_t i = 0; i < count; i++)
        crypto_generichash_update(&state, (const uint8_t *)parts[i].data, parts[i].size);
    memcpy(message, SIGNATURE_LABEL, SIGNED_SIZE - DIGEST_SIZE);
    crypto_generichash_final(&state, message + SIGNED_SIZE - DIGEST_SIZE, DIGEST_SIZE);
}

static size_t signature_size(const PackHeader *header)
{
    return header->protection.is_signed ? crypto_sign_BYTES : 0;
}

/* Writes the header and its commitment to `head`, and encrypts the body. */
static bool encrypt_body(Buffer *head, const PackHeader *header, uint8_t *body,
                         const uint8_t root[KEY_SIZE], uint8_t tag[TAG_SIZE], Error *error)
{
    header_write(head, header);
    if (!buffer_reserve(head, COMMITMENT_SIZE))
        return error_set(error, MSG_NO_MEMORY);
    size_t rest = COMMITMENT_SIZE + (size_t)header->body_size + TAG_SIZE + signature_size(header);
    if (armour_size(head->size + rest) > MAX_FILE_SIZE)
        return error_set(error, MSG_PACK_TOO_LARGE);
    DerivedKeys keys;
    derive_keys(&keys, root, head->data, head->size);
    buffer_add(head, keys.commitment, COMMITMENT_SIZE);
    crypto_aead_xchacha20poly1305_ietf_encrypt_detached(body, tag, NULL, body, header->body_size,
                                                        (const uint8_t *)head->data, head->size,
                                                        NULL, header->nonce, keys.encryption);
    sodium_memzero(&keys, sizeof keys);
    return true;
}

bool envelope_seal(PackHeader *header, uint8_t *body, const uint8_t root[KEY_SIZE],
                   const PackKey *signing_key, ArmourSink *sink, void *target, Error *error)
{
    uint8_t expanded_key[crypto_sign_SECRETKEYBYTES];
    uint8_t tag[TAG_SIZE];
    uint8_t signature[crypto_sign_BYTES];
    Buffer head = {0};
    randombytes_buf(header->nonce, NONCE_SIZE);
    header->protection.is_signed = signing_key != NULL;
    if (signing_key)
        crypto_sign_seed_keypair(header->protection.signer, expanded_key, signing_key->bytes);
    bool sealed = encrypt_body(&head, header, body, root, tag, error);
    const Span parts[] = {buffer_span(&head),
                          {(const char *)body, (size_t)header->body_size},
                          {(const char *)tag, TAG_SIZE},
                          {(const char *)signature, signature_size(header)}};
    if (sealed && signing_key) {
        uint8_t message[SIGNED_SIZE];
        compose_signed(message, parts, COUNT_OF(parts) - 1);
        crypto_sign_detached(signature, NULL, message, sizeof message, expanded_key);
    }
    sodium_memzero(expanded_key, sizeof expanded_key);
    if (sealed)
        armour_encode(parts, COUNT_OF(parts), sink, target);
    buffer_free(&head);
    return sealed;
}

/* `size` is of all that follows the header's fields. */
static bool check_size(const PackHeader *header, size_t size, Error *error)
{
    if (header->body_size > size)
        return error_set(error, MSG_PACK_CUT);
    uint64_t unsigned_size = COMMITMENT_SIZE + header->body_size + TAG_SIZE;
    uint64_t whole = unsigned_size + signature_size(header);
    if (size == whole)
        return true;
    if (size == unsigned_size)
        return error_set(error, MSG_SIGNATURE_STRIPPED);
    return error_set(error, size < whole ? MSG_PACK_CUT : MSG_PACK_DAMAGED);
}

static bool check_signature(const PackHeader *header, Span bytes, Error *error)
{
    uint8_t message[SIGNED_SIZE];
    bytes.size -= crypto_sign_BYTES;
    compose_signed(message, &bytes, 1);
    return crypto_sign_verify_detached((const uint8_t *)bytes.data + bytes.size, message,
                                       sizeof message, header->protection.signer) == 0 ||
           error_set(error, MSG_SIGNATURE_BAD);
}

bool envelope_parse(Envelope *envelope, Buffer *bytes, Error *error)
{
    PackHeader *header = &envelope->header;
    Span rest = buffer_span(bytes);
    if (!header_read(header, &rest, error) || !check_size(header, rest.size, error))
        return false;
    envelope->bytes = (uint8_t *)bytes->data;
    envelope->body_start = bytes->size - rest.size + COMMITMENT_SIZE;
    return !header->protection.is_signed || check_signature(header, buffer_span(bytes), error);
}

static bool derive_committed(DerivedKeys *keys, const Envelope *envelope,
                             const uint8_t root[KEY_SIZE])
{
    size_t size = envelope->body_start - COMMITMENT_SIZE;
    derive_keys(keys, root, envelope->bytes, size);
    return sodium_memcmp(envelope->bytes + size, keys->commitment, COMMITMENT_SIZE) == 0;
}

bool envelope_fits(const Envelope *envelope, const uint8_t root[KEY_SIZE])
{
    DerivedKeys keys;
    bool fits = derive_committed(&keys, envelope, root);
    sodium_memzero(&keys, sizeof keys);
    return fits;
}

bool envelope_decrypt(Envelope *envelope, const uint8_t root[KEY_SIZE])
{
    DerivedKeys keys;
    uint8_t *body = envelope->bytes + envelope->body_start;
    size_t size = (size_t)envelope->header.body_size;
    bool whole = derive_committed(&keys, envelope, root) &&
                 crypto_aead_xchacha20poly1305_ietf_decrypt_detached(
                     body, NULL, body, size, body + size, envelope->bytes, envelope->body_start,
                     envelope->header.nonce, keys.encryption) == 0;
    sodium_memzero(&keys, sizeof keys);
    return whole;
}
