/* A list of keys, in guarded memory. Start from {0}. */
#ifndef PACK_KEYRING_H
#define PACK_KEYRING_H

#include "base/buffer.h"
#include "base/error.h"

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

/* ---- passphrase.c: passphrases, in guarded memory and in their Unicode forms ---- */

/* Taking characters apart makes a text at most three times as long. */
enum { PASSPHRASE_MAX_SIZE = 1024, PASSPHRASE_ROOM = 3 * PASSPHRASE_MAX_SIZE };

typedef struct Passphrase {
    size_t size;
    char bytes[PASSPHRASE_ROOM];
} Passphrase;

/* An empty one, or NULL. */
Passphrase *passphrase_new(Error *error);
/* Wipes it. NULL is allowed. */
void passphrase_free(Passphrase *passphrase);
/* Empty for NULL. */
Span passphrase_span(const Passphrase *passphrase);

typedef enum UnicodeForm { FORM_COMPOSED, FORM_DECOMPOSED, FORM_COUNT } UnicodeForm;

/* Systems differ in whether they type "é" as one character or two. Gives the text in that form;
 * false if it is so already, is not UTF-8, or this build lacks utf8proc. */
bool passphrase_respell(Passphrase *out, Span text, UnicodeForm form);

#endif
