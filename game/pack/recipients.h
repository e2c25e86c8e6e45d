/* A pack's root key, sealed once for each player.
 *
 * Each copy is a libsodium sealed box, which does not tell whom it is for, so a reader tries them
 * all. A shared secret key takes part through a key pair derived from it, so all boxes look alike.
 * They are sorted, which hides the order in which the players were named. */
#ifndef PACK_RECIPIENTS_H
#define PACK_RECIPIENTS_H

#include "pack/header.h"
#include "pack/keyring.h"

/* Whether packs can be sealed for this key. */
bool key_is_recipient(const PackKey *key);

/* Fills `out` with a sealed key for each recipient in the keyring; one named twice counts once. */
bool recipients_seal(Buffer *out, const Keyring *keyring, const uint8_t root[KEY_SIZE],
                     Error *error);
/* Finds the root key that was sealed for a KEY_SECRET or a KEY_PLAYER. */
bool recipients_open(Span sealed_keys, const PackKey *key, uint8_t root[KEY_SIZE]);

#endif
