/* What a pack tells anybody, with or without a key. See docs/pack-format.md. */
#ifndef PACK_HEADER_H
#define PACK_HEADER_H

#include "pack/protection.h"

enum { MAX_PASSES = 8, LEAST_MEMORY_KIB = 8, MAX_MEMORY_KIB = 1024 * 1024 };
enum { SALT_SIZE = 16, NONCE_SIZE = 24, COMMITMENT_SIZE = 32 };

/* What Argon2id spends on a passphrase. */
typedef struct Argon2Cost {
    uint32_t passes;
    uint32_t memory_kib;
} Argon2Cost;

typedef struct PackHeader {
    int version;
    Protection protection;
    char name[PACK_NAME_MAX_SIZE + 1]; /* "" if it has none */
    uint32_t edition;                  /* from 1 in a pack with a name, else 0 */
    Argon2Cost cost;
    uint8_t salt[SALT_SIZE];
    uint8_t nonce[NONCE_SIZE];
    uint64_t body_size;
    Span sealed_keys; /* in SEAL_PLAYERS */
} PackHeader;

/* Adds the header up to its key commitment, in the oldest version that can hold it. */
void header_write(Buffer *out, const PackHeader *header);
/* Takes that much off the front of a pack's bytes. `sealed_keys` then points into them. */
bool header_read(PackHeader *header, Span *bytes, Error *error);

#endif
