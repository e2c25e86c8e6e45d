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
    /* The name that its editions share, or "". Anybody can use any name (see saves/trust.h). It
     * comes from the file: show it only through utf8_add_printable or as a message's argument. */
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
    /* Only these keys or this passphrase may open the file. So nobody can swap it for a plain file,
     * a pack with the built-in key, or a pack for a key in the folder. */
    bool needs_secret;
    bool skip_identity; /* leaves a plain file's identity 0, to save the hashing */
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

/* Reads a pack's header, which needs no key, and checks its signature. If the options have a
 * KEY_SIGNER, that must be the signer. `sealed_keys` is left empty. */
bool pack_inspect(PackHeader *header, const OpenOptions *options, Error *error);
/* The same, and gives the pack's bytes, still encrypted. The caller frees them in any case. */
bool pack_read_sealed(PackHeader *header, Buffer *bytes, const OpenOptions *options, Error *error);

#endif
