/* What a pack tells anybody, with or without a key. See docs/pack-format.md. */
#ifndef PACK_HEADER_H
#define PACK_HEADER_H

#include "base/buffer.h"
#include "base/error.h"

/* The values are stored in packs. SEAL_NONE is a level file, not a pack. */
typedef enum SealKind {
    SEAL_NONE,
    SEAL_BUILT_IN,
    SEAL_KEY,
    SEAL_PASSPHRASE,
    SEAL_PLAYERS,
    SEAL_KIND_COUNT
} SealKind;

enum { SIGNER_SIZE = 32, SIGNER_TEXT_SIZE = 2 * SIGNER_SIZE + 1 };
enum { MAX_PLAYERS = 50000, PACK_NAME_MAX_SIZE = 200 };

/* How a file of levels is protected. Its functions are in protection.c. */
typedef struct Protection {
    SealKind seal;
    size_t players;    /* the keys that open it, in SEAL_PLAYERS */
    bool in_order;     /* a level unlocks when those before it are cleared */
    bool no_hints;     /* the game gives no help; a rule, like in_order, and no cryptography */
    bool is_signed;    /* by `signer`, who may be anybody */
    bool signer_known; /* `signer` is the key that the caller required */
    uint8_t signer[SIGNER_SIZE];
} Protection;

/* Whether it takes a key or a passphrase to read the levels. */
bool protection_is_secret(const Protection *protection);

/* Adds a few words for people, such as "unprotected" or "key file, signed". */
void protection_describe(Buffer *out, const Protection *protection, Language language);

/* For programs: "none", "built-in", "key", "passphrase" or "players". */
const char *seal_name(SealKind seal);
/* As it stands in a public key file. Returns `text`. */
const char *signer_text(const uint8_t signer[SIGNER_SIZE], char text[SIGNER_TEXT_SIZE]);
/* Its first 16 digits: few enough to compare by eye, and costly to match. */
const char *signer_short_text(const uint8_t signer[SIGNER_SIZE], char text[SIGNER_TEXT_SIZE]);

enum { MAX_PASSES = 8, LEAST_MEMORY_KIB = 8, MAX_MEMORY_KIB = 1024 * 1024 };
enum { SALT_SIZE = 16, NONCE_SIZE = 24, COMMITMENT_SIZE = 32, SEALED_KEY_SIZE = 80 };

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
