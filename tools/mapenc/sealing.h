/* The pack that mapenc is to make, as its options describe it. */
#ifndef MAPENC_SEALING_H
#define MAPENC_SEALING_H

#include "messages.h"
#include "pack/seal.h"

typedef struct Sealing {
    SealOptions options; /* it owns the keyring */
    Passphrase *passphrase;
    char name[PACK_NAME_MAX_SIZE + 1];
    bool keep_output; /* the pack that is replaced has something that the new one lacks */
} Sealing;

/* False for wrong usage of the options that sealing_begin reads. */
bool sealing_check_options(const CommandLine *line, Error *error);

/* Takes the key options for the new pack, and leaves the opener to open inputs with them too, or
 * with what --open-with names. Call sealing_end whatever this returns. */
bool sealing_begin(Sealing *sealing, const Invocation *call);
void sealing_end(Sealing *sealing);

/* Keeps an old pack's name, edition and rules, where the options say nothing else. */
void sealing_inherit(Sealing *sealing, const Pack *old);
/* These compare the new pack with one that is an input, and with the one that it replaces. Without
 * --force they fail if it would lose a key, a signature or --no-hints, or be an earlier edition. Of
 * any other loss they warn. */
bool sealing_check_input(const Sealing *sealing, const Invocation *call, const char *path,
                         const Pack *input);
bool sealing_check_output(Sealing *sealing, const Invocation *call);

/* Writes the pack to the last operand, and empties `levels`. */
bool sealing_write(Sealing *sealing, const Invocation *call, Collection *levels);

#endif
