/* Opens files for a program: with the keys on its command line, a passphrase prompt on the
 * terminal, and faults printed on stderr. A passphrase is never taken from the command line. Once a
 * secret has been read here, the process writes no core file. */
#ifndef CLI_OPENER_H
#define CLI_OPENER_H

#include "pack/keyring.h"
#include "pack/open.h"
#include "text/command_line.h"

/* For a program's table of options. */
/* clang-format off */
#define PACK_OPTIONS                                                                               \
    {"key", OPTION_VALUES}, {"passphrase", OPTION_FLAG}, {"passphrase-fd", OPTION_VALUE},          \
    {"signer", OPTION_VALUES}, {"encoding", OPTION_VALUE}, {"skip-invalid", OPTION_FLAG}
/* clang-format on */

/* False for wrong usage. opener_begin checks too, but cannot tell its caller which status to
 * use. */
bool pack_options_check(const CommandLine *line, Error *error);

/* Opens one file, and no secret outlives the call. On failure there is nothing to free. */
bool opener_open_once(Pack *pack, const char *path, const CommandLine *line, Error *error);

/* The same for all the operands, whose levels are merged into one list. Each level keeps its
 * author. Of several files, only `levels` is filled. */
bool opener_open_all(Pack *pack, const CommandLine *line, Error *error);

/* The same in steps, for several files: keys are read, and a passphrase is asked for, only once. */
typedef struct Opener {
    OpenOptions options;    /* may be changed between files; it owns the keyring */
    Passphrase *passphrase; /* NULL until there is one */
} Opener;

/* Call opener_end whatever this returns. */
bool opener_begin(Opener *opener, const CommandLine *line, Error *error);
bool opener_open(Opener *opener, Pack *pack, const char *path, Error *error);
void opener_end(Opener *opener);

/* Reads the key file of each use of the option. */
bool option_keys(const CommandLine *line, const char *name, KeyKind kind, Keyring *keyring,
                 Error *error);
/* Reads a passphrase from the descriptor that the option names, if it was given. */
bool option_passphrase(const CommandLine *line, const char *name, Passphrase **passphrase,
                       Error *error);
/* Asks twice on the terminal, for a pack that is yet to be made. */
bool passphrase_ask_new(Passphrase *passphrase, const char *file, Error *error);
/* Prints it on stderr, in colour on a terminal. Returns false when memory runs out. */
bool diagnostic_print(const Diagnostic *diagnostic);

/* The KeyFolderFinder for the user's own keys. */
void user_key_folder(Buffer *path);
/* Lets the opener ask for a passphrase, if stdin or stderr is a terminal. */
void opener_allow_prompt(Opener *opener);

#endif
