/* What mapenc's files share. main.c has the options and the commands. */
#ifndef MAPENC_MAPENC_H
#define MAPENC_MAPENC_H

#include "cli/opener.h"
#include "cli/page.h"
#include "cli/tool_options.h"
#include "pack/seal.h"

typedef struct Invocation {
    const CommandLine *line;
    Opener *opener;
    Error *error;
    size_t *warnings; /* how many have been given, for --strict */
} Invocation;

/* ---- messages.c: the output's name, summaries and warnings ---- */

/* The last operand. In a command that has one for it, --output has become that. */
const char *output_operand(const Invocation *call);
bool output_is_input(const Invocation *call);
/* Prints a line, unless --quiet is given. */
void print_unless_quiet(const Invocation *call, FILE *stream, const Message *message);
void print_summary(const Invocation *call, FILE *stream, const char *path, size_t count,
                   const Protection *protection);

/* Prints and counts a warning about `place`, a file. */
void print_warning(const Invocation *call, const char *place, const Message *message);
/* For a DiagnosticSink: prints a reader's diagnostic, and counts it if it is a warning. */
bool print_and_count(void *warnings, const Diagnostic *diagnostic);
/* With --strict, fails if there has been a warning. */
bool check_strict(const Invocation *call);

/* ---- sealing.c: the pack that is to be made, as the options describe it ---- */

typedef struct Sealing {
    SealOptions options; /* it owns the keyring */
    Passphrase *passphrase;
    char name[PACK_NAME_MAX_SIZE + 1];
    PageRuntime page; /* empty without --page */
    bool keep_output; /* the pack that is replaced has something that the new one lacks */
} Sealing;

/* False for wrong usage of the options that sealing_begin reads. */
bool sealing_check_options(const CommandLine *line, Error *error);

/* Reads the key options for the new pack. The opener tries those keys on the inputs too, beside the
 * keys of --open-with. Call sealing_end whatever this returns. */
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

/* The same for a pack with that header. Sets `keep` if the one that it replaces needs a backup. */
bool check_replaced_pack(const Invocation *call, const PackHeader *header, bool *keep);
/* Writes the pack to the last operand, and empties `levels`. */
bool sealing_write(Sealing *sealing, const Invocation *call, Collection *levels);
/* The ArmourSink for an Output. */
void write_piece(void *output, Span text);

/* ---- wrapping.c: --page on a finished pack, which goes into the page as it is ---- */

/* Whether the only input is a pack, and no option asks for another one. */
bool wraps_finished_pack(const CommandLine *line);
bool wrap_finished_pack(const Invocation *call);

/* ---- inputs.c: reading and merging the inputs ---- */

/* The last two warn of deadlocked levels. With READ_AS_PART, all the levels may be skipped. */
typedef enum Purpose { READ_TO_SHOW, READ_TO_CHECK, READ_AS_PART } Purpose;

/* Opens a level file or a pack, and validates all of it. */
bool read_input(const Invocation *call, const char *path, Purpose purpose, Pack *pack);
/* Reads all operands but the last as one collection, warns of equal levels, and applies --levels,
 * --title, --author, --verify and --strip-solutions. `sealing` is NULL unless a pack is to be made.
 */
bool read_all_inputs(const Invocation *call, const Sealing *sealing, Collection *levels);

/* Warns of equal levels. `levels` came from the files `paths`, in order, and the levels of file i
 * end before index `ends[i]`. */
bool warn_of_duplicates(const Invocation *call, const Collection *levels, char *const *paths,
                        const size_t *ends);

/* ---- verify.c: --verify ---- */

/* With --verify, solves each level that has no solution. It names those that fail, and leaves
 * `levels` as it was if any does. */
bool verify_levels(const Invocation *call, const char *path, Collection *levels);

/* ---- info.c: --info and --inspect ---- */

bool run_info(const Invocation *call);
bool run_inspect(const Invocation *call);

#endif
