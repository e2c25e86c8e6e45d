/* How a file of levels is protected. */
#ifndef PACK_PROTECTION_H
#define PACK_PROTECTION_H

#include "base/buffer.h"
#include "base/error.h"

/* The values are stored in packs. MODE_PLAIN is a level file, not a pack. */
typedef enum PackMode { MODE_PLAIN, MODE_BUILT_IN, MODE_KEY, MODE_PASSPHRASE, MODE_COUNT } PackMode;

enum { SIGNER_SIZE = 32, SIGNER_TEXT_SIZE = 2 * SIGNER_SIZE + 1 };

typedef struct Protection {
    PackMode mode;
    bool in_order;     /* a stage unlocks when those before it are cleared */
    bool is_signed;    /* by `signer`, who may be anybody */
    bool signer_known; /* `signer` is the key that --signer named */
    uint8_t signer[SIGNER_SIZE];
} Protection;

/* Adds a few words for people, such as "unprotected" or "key file, signed". */
void protection_describe(Buffer *out, const Protection *protection, Language language);

/* For programs: "none", "built-in", "key" or "passphrase". */
const char *mode_name(PackMode mode);
/* As it stands in a public key file. Returns `text`. */
const char *signer_text(const uint8_t signer[SIGNER_SIZE], char text[SIGNER_TEXT_SIZE]);

#endif
