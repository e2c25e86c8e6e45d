/* Opening a pack or a plain level file, as every program does. */
#ifndef PACK_OPEN_H
#define PACK_OPEN_H

#include "pack/identity.h"
#include "pack/protection.h"
#include "text/command_line.h"

/* For a program's table of options. */
/* clang-format off */
#define PACK_OPTIONS                                                                               \
    {"key", OPTION_VALUE}, {"passphrase", OPTION_FLAG}, {"passphrase-fd", OPTION_VALUE},           \
    {"signer", OPTION_VALUE}, {"encoding", OPTION_VALUE}, {"skip-invalid", OPTION_FLAG}
/* clang-format on */

typedef struct Pack {
    Collection levels; /* at least one */
    Protection protection;
    Identity identity; /* collection_identity; a pack carries it inside its encryption */
} Pack;

/* False for wrong usage of PACK_OPTIONS. pack_open checks too; this is for the exit status. */
bool pack_options_check(const CommandLine *line, Error *error);

/* Opens `path` ("-" is standard input), and asks on the terminal for a passphrase if one is needed
 * and no option gives it. A key option or --signer refuses a file with less protection. No secret
 * outlives the call. A level file's faults go to stderr, and `error` then sums them up; its
 * warnings are told only with --skip-invalid. On failure there is nothing to free. */
bool pack_open(Pack *pack, const char *path, const CommandLine *line, Error *error);
void pack_free(Pack *pack);

#endif
