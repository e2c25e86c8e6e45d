/* A list of keys, in guarded memory. Start from {0}. */
#ifndef PACK_KEYRING_H
#define PACK_KEYRING_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/span.h"

enum { KEY_SIZE = 32 };

typedef enum KeyKind {
    KEY_SECRET,  /* shared: it seals and opens */
    KEY_SIGNING, /* an author's own */
    KEY_SIGNER,  /* its public half */
    KEY_PLAYER,  /* a player's own: it opens */
    KEY_PLAYER_PUBLIC,
    KEY_KIND_COUNT
} KeyKind;

typedef struct PackKey {
    KeyKind kind;
    uint8_t bytes[KEY_SIZE];
} PackKey;

typedef struct Keyring {
    PackKey *keys;
    size_t count;
    size_t capacity;
} Keyring;

/* Adds the path of a folder whose keys are about to be read. */
typedef void KeyFolderFinder(Buffer *path);

/* Must precede any other use of libsodium. It may be called again. */
bool crypto_start(Error *error);

/* A seed for base/random.h that nobody can guess. */
uint64_t crypto_random_seed(void);

/* Of a KEY_SIGNING or a KEY_PLAYER. */
PackKey key_public_half(const PackKey *key);

bool keyring_add(Keyring *keyring, const PackKey *key, Error *error);
/* The first key of a kind, or NULL. */
const PackKey *keyring_find(const Keyring *keyring, KeyKind kind);
bool keyring_has_signer(const Keyring *keyring, const uint8_t signer[KEY_SIZE]);
/* Wipes the keys, and leaves the keyring empty. */
void keyring_free(Keyring *keyring);

#endif
