/* The header, encryption and signature around a pack's body. See docs/pack-format.md. */
#ifndef PACK_ENVELOPE_H
#define PACK_ENVELOPE_H

#include "pack/armour.h"
#include "pack/keyring.h"

enum { MAX_PASSES = 8, LEAST_MEMORY_KIB = 8, MAX_MEMORY_KIB = 1024 * 1024 };
enum { HEADER_MAX_SIZE = 132, TRAILER_MAX_SIZE = 80 };

/* What Argon2id spends on a passphrase. */
typedef struct Cost {
    uint32_t passes;
    uint32_t memory_kib;
} Cost;

typedef struct Envelope {
    Protection protection;
    Cost cost;
    uint8_t header[HEADER_MAX_SIZE]; /* with the key commitment at its end */
    size_t header_size;
    uint8_t *body;
    size_t body_size;
    uint8_t trailer[TRAILER_MAX_SIZE]; /* the tag, then any signature */
    size_t trailer_size;
} Envelope;

/* Encrypts the body in place. The caller sets the body, its size, the cost and `in_order`; a
 * passphrase must be in the keyring already. */
bool envelope_seal(Envelope *envelope, const Keyring *keyring, Error *error);

/* Gives a sealed envelope's text to the sink. */
void envelope_armour(const Envelope *envelope, ArmourSink *sink, void *target);

/* Opening takes these steps in order. The envelope's body lies in `bytes`. */
bool envelope_parse(Envelope *envelope, Buffer *bytes, Error *error);
/* Checks a signature against the signer in the header, whoever that is. */
bool envelope_verify(const Envelope *envelope, Error *error);
/* Decrypts the body in place, with the keyring's secret for the envelope's mode. */
bool envelope_decrypt(Envelope *envelope, const Keyring *keyring, Error *error);

#endif
