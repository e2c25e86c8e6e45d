/* Finding a pack's root key among the secrets at hand. */
#ifndef PACK_UNLOCK_H
#define PACK_UNLOCK_H

#include "pack/envelope.h"

/* Each is true only with a root key that the envelope commits to. */

/* Tries the keyring, and then the folder of keys, if there is one. */
bool unlock_with_keys(uint8_t root[KEY_SIZE], const Envelope *envelope, const Keyring *keyring,
                      KeyFolderFinder *find_folder, Error *error);
/* Tries the passphrase as it is, and then in its other Unicode forms. */
bool unlock_with_passphrase(uint8_t root[KEY_SIZE], const Envelope *envelope, Span passphrase,
                            Error *error);

#endif
