/* Opening a pack or a plain level file. It prints nothing, and keeps no secret.
 * A program with the usual key options opens through cli/opener.h. */
#ifndef PACK_OPEN_H
#define PACK_OPEN_H

#include "formats/read.h"
#include "pack/header.h"
#include "pack/identity.h"
#include "pack/keyring.h"

typedef struct Pack {
    Collection levels; /* at least one */
    Protection protection;
    /* Its lasting identity, or "". Anybody can use any name, so see saves/trust.h. It comes from
     * the file: show it only through utf8_add_printable or as a message's argument. */
    char name[PACK_NAME_MAX_SIZE + 1];
    uint32_t edition;  /* from 1 in a pack with a name, else 0 */
    Identity identity; /* collection_identity; a pack carries it inside its encryption */
} Pack;

/* Gives a passphrase, which must last until the file is open. */
typedef bool PassphraseAsker(void *context, const char *file, Span *passphrase, Error *error);

/* All but the name may be left 0. */
typedef struct OpenOptions {
    ReadOptions read; /* `name` is the path, and "-" standard input; the rest is for level files */
    Keyring keyring;  /* keys to try. With a KEY_SIGNER, only what that key signed opens */
    KeyFolderFinder *key_folder; /* of further keys to try */
    Span passphrase;
    PassphraseAsker *ask; /* called if a passphrase is needed and none is given */
    void *context;
    /* No downgrade: a file opens only by these keys or this passphrase, so neither a plain file,
     * nor a pack with the built-in key, nor one for a key in the folder can be swapped in. */
    bool needs_secret;
    bool skip_identity; /* leaves a plain file's 0, which saves hashing it */
} OpenOptions;

typedef enum OpenResult {
    PACK_OPENED,
    PACK_NEEDS_PASSPHRASE, /* none was given, or a wrong one */
    PACK_NEEDS_KEY,        /* the same for keys */
    PACK_REFUSED
} OpenResult;

/* Unless the pack opened, `error` says why and there is nothing to free. One that only needs a
 * secret has its protection, name and edition filled in. */
OpenResult pack_open(Pack *pack, const OpenOptions *options, Error *error);
/* The same for a file's content, which it takes over and leaves empty. */
OpenResult pack_read(Pack *pack, Buffer *bytes, const OpenOptions *options, Error *error);
void pack_free(Pack *pack);

/* Reads what a pack tells without a key, and checks its signature; against a KEY_SIGNER, if the
 * options have one. `sealed_keys` is left empty. */
bool pack_inspect(PackHeader *header, const OpenOptions *options, Error *error);

#endif
