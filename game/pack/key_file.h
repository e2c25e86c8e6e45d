/* Files that hold keys. See docs/pack-format.md. */
#ifndef PACK_KEY_FILE_H
#define PACK_KEY_FILE_H

#include "base/buffer.h"
#include "pack/keyring.h"

/* Adds all of a file's keys of that kind to the keyring, and leaves no other copy of them. Where
 * KEY_SECRET is wanted, a player's key will do. */
bool key_file_read(Keyring *keyring, const char *path, KeyKind wanted, Error *error);
/* The same for the bytes of a file of KEY_PLAYER_PUBLIC, which it overwrites. */
bool key_list_parse(Keyring *keyring, Buffer *bytes, const char *path, Error *error);
/* Whether these bytes are a key file of any kind. */
bool key_file_present(Span text);

/* Adds each key in a folder that can open a pack, and passes over other files. If a key could not
 * be read, it adds the rest and returns false. */
bool key_folder_read(Keyring *keyring, const char *folder, Error *error);

/* Writes a new random KEY_SECRET, KEY_SIGNING or KEY_PLAYER, and any public half to `path` +
 * ".pub". It never replaces a file. */
bool key_generate(const char *path, KeyKind kind, Error *error);
/* Adds the text of that ".pub" file again, from the file of a KEY_SIGNING or a KEY_PLAYER. */
bool key_file_public_half(const char *path, Buffer *out, Error *error);

#endif
