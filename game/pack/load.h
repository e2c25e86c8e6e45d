/* pack_open in steps, for a program that opens several files with one set of keys. */
#ifndef PACK_LOAD_H
#define PACK_LOAD_H

#include "formats/read.h"
#include "pack/keyring.h"
#include "pack/open.h"

/* Opens the file that `options` names. The other options are for a plain level file, whose
 * `identity` is left 0. */
bool pack_load(Pack *pack, Keyring *keyring, const ReadOptions *options, Error *error);
/* The same for a file's content, which it takes over and leaves empty. */
bool pack_read(Pack *pack, Buffer *bytes, Keyring *keyring, const ReadOptions *options,
               Error *error);

typedef enum FileKind { FILE_OTHER, FILE_PACK, FILE_KEY } FileKind;

/* Judges a regular file by its start, with no need of keys. One that cannot be read is "other". */
FileKind file_kind(const char *path);

#endif
