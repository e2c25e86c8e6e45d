/* Opening files as every program's command line asks: with its keys, a prompt on the terminal
 * for a passphrase, and a level file's faults on stderr. A passphrase is never taken from the
 * command line. Once a secret has been read here, the process writes no core file. */
#ifndef CLI_OPENER_H
#define CLI_OPENER_H

#include "pack/open.h"
#include "pack/passphrase.h"
#include "text/command_line.h"

/* For a program's table of options. */
/* clang-format off */
#define PACK_OPTIONS                                                                               \
    {"key", OPTION_VALUES}, {"passphrase", OPTION_FLAG}, {"passphrase-fd", OPTION_VALUE},          \
    {"signer", OPTION_VALUES}, {"encoding", OPTION_VALUE}, {"skip-invalid", OPTION_FLAG}
/* clang-format on */

/* False for wrong usage of PACK_OPTIONS. opener_begin checks too; this is for the exit status. */
bool pack_options_check(const CommandLine *line, Error *error);

/* Opens one file, and no secret outlives the call. On failure there is nothing to free. */
bool opener_open_once(Pack *pack, const char *path, const CommandLine *line, Error *error);

/* The same in steps, for several files: keys are read, and a passphrase is asked for, only once. */
typedef struct Opener {
    OpenOptions options;    /* may be changed between files; it owns the keyring */
    Passphrase *passphrase; /* NULL until there is one */
} Opener;

/* Call opener_end whatever this returns. */
bool opener_begin(Opener *opener, const CommandLine *line, Error *error);
bool opener_open(Opener *opener, Pack *pack, const char *path, Error *error);
void opener_end(Opener *opener);

/* For a program with more options of these kinds. The first takes every use of its option. */
bool option_keys(const CommandLine *line, const char *name, KeyKind kind, Keyring *keyring,
                 Error *error);
/* Reads a passphrase from the descriptor that the option names, if it was given. */
bool option_passphrase(const CommandLine *line, const char *name, Passphrase **passphrase,
                       Error *error);
/* Asks twice on the terminal, for a pack that is yet to be made. */
bool passphrase_ask_new(Passphrase *passphrase, const char *file, Error *error);
/* The KeyFolderFinder for the user's own keys. */
void user_key_folder(Buffer *path);
/* Lets the opener ask for a passphrase, if somebody seems to be there. */
void opener_allow_prompt(Opener *opener);

#endif
