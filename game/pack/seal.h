/* Making a pack. */
#ifndef PACK_SEAL_H
#define PACK_SEAL_H

#include "levels/collection.h"
#include "pack/envelope.h"

/* With neither a passphrase nor a key to seal for, the pack gets the built-in key. */
typedef struct SealOptions {
    Keyring keyring; /* all who may open the pack, and any signing key */
    Span passphrase; /* if not empty, it alone opens the pack */
    Argon2Cost cost; /* {0} for the usual one */
    bool in_order;
    bool no_hints;    /* it strips the solutions too */
    const char *name; /* NULL or "" for none; at most PACK_NAME_MAX_SIZE bytes */
    uint32_t edition; /* of that name; 0 means 1 */
    ArmourSink *sink;
    void *target;
} SealOptions;

/* A name must be the same in every edition, so it is never changed to make it fit. */
bool pack_name_check(const char *name, Error *error);

/* Encrypts a collection of at least one level in place, so it is emptied whatever the outcome, and
 * gives the pack's text to the sink. Nothing is given on failure. Says what it made in `made`. */
bool pack_seal(Collection *collection, const SealOptions *options, Protection *made, Error *error);

#endif
