/* Files that hold one key. See docs/pack-format.md. */
#ifndef PACK_KEY_FILE_H
#define PACK_KEY_FILE_H

#include "base/error.h"
#include "base/span.h"

enum { KEY_SIZE = 32 };

typedef enum KeyKind { KEY_SECRET, KEY_SIGNING, KEY_PUBLIC, KEY_KIND_COUNT } KeyKind;

/* Must precede any other use of libsodium. It may be called again. */
bool crypto_start(Error *error);

/* Leaves no copy of the key but `key`. */
bool key_file_read(const char *path, KeyKind kind, uint8_t key[KEY_SIZE], Error *error);
/* Whether these bytes are a key file of any kind. */
bool key_file_present(Span text);

/* These write new random keys, and never replace a file. */
bool key_generate(const char *path, Error *error);
/* Also writes the public key, to `path` + ".pub". */
bool key_generate_signing(const char *path, Error *error);

#endif
