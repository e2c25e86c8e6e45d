/* The encryption and signature around a pack's body. See docs/pack-format.md.
 *
 * Every kind of seal gives a root key. From it and the whole header come the key that encrypts the
 * body and a commitment, which ends the header. So no byte of a pack can change unnoticed, and all
 * who open one pack see the same levels. */
#ifndef PACK_ENVELOPE_H
#define PACK_ENVELOPE_H

#include "pack/armour.h"
#include "pack/header.h"
#include "pack/identity.h"
#include "pack/keyring.h"

/* The root key of SEAL_BUILT_IN. */
extern const uint8_t BUILT_IN_ROOT[KEY_SIZE + 1];

/* The root key of SEAL_PASSPHRASE, from the header's salt and cost. */
bool root_from_passphrase(uint8_t root[KEY_SIZE], const PackHeader *header, Span passphrase,
                          Error *error);

/* Encrypts `header->body_size` bytes in place, and gives the pack's text to the sink, or nothing
 * on failure. It sets the header's nonce, and its signer if there is a signing key. */
bool envelope_seal(PackHeader *header, uint8_t *body, const uint8_t root[KEY_SIZE],
                   const PackKey *signing_key, ArmourSink *sink, void *target, Error *error);

/* A pack being opened. Its parts lie in the bytes that it was parsed from. */
typedef struct Envelope {
    PackHeader header;
    uint8_t *bytes;
    size_t body_start;
} Envelope;

/* Also checks any signature, against the signer in the header, whoever that is. */
bool envelope_parse(Envelope *envelope, Buffer *bytes, Error *error);
/* Whether the header commits to this root key. */
bool envelope_fits(const Envelope *envelope, const uint8_t root[KEY_SIZE]);
/* Decrypts the body in place. False if the key does not fit or the pack has been changed. */
bool envelope_decrypt(Envelope *envelope, const uint8_t root[KEY_SIZE]);

/* ---- body.c: what is encrypted, the encoded levels and the fields that describe them ---- */

/* Adds the collection's own fields after its encoded levels. The body starts at the first level. */
bool body_complete(Collection *collection, Error *error);

/* Indexes the body that lies in `collection->encoded`, from `start` to their end. The levels
 * themselves are not looked into. */
bool body_index(Collection *collection, size_t start, Identity *identity, Error *error);

#endif
