/* Who has signed each name of a pack, and the newest edition seen from them.
 *
 * Anybody can give a pack any name, so the first signer of a name is trusted with it, as ssh trusts
 * a host's first key. Others join only when the player agrees, and the first is never displaced.
 * Agreeing to an unsigned pack is not remembered, since it would be agreeing to everybody. Editions
 * count for each signer apart, so a forger cannot make the true pack look old.
 *
 * Trust is no part of a player's progress, so that no backup from elsewhere can add to it. */
#ifndef SAVES_TRUST_H
#define SAVES_TRUST_H

#include "base/storage.h"
#include "pack/open.h"

typedef enum TrustVerdict {
    TRUST_GRANTED,
    /* From here on, nothing of the pack may be shown or saved until the player agrees. */
    TRUST_OTHER_SIGNER,
    TRUST_UNSIGNED,
    TRUST_UNKNOWN /* what was remembered cannot be read */
} TrustVerdict;

typedef struct Trust {
    TrustVerdict verdict;
    char first_signer[SIGNER_TEXT_SIZE]; /* of the pack's name; "" if there has been none */
    uint32_t newer_edition;              /* one seen before from this pack's signer, or 0 */
} Trust;

/* Changes nothing. A pack without a name is granted, and so is one whose signer the caller
 * required.  With TRUST_UNKNOWN, `error` says why. */
Trust trust_judge(const Storage *storage, const Pack *pack, Error *error);
/* For a pack that was granted, or that the player has agreed to. */
bool trust_remember(const Storage *storage, const Pack *pack, Error *error);

#endif
