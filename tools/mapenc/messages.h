/* One run of mapenc, and the steps that its commands share. */
#ifndef MAPENC_MESSAGES_H
#define MAPENC_MESSAGES_H

#include "cli/opener.h"

typedef struct Invocation {
    const CommandLine *line;
    Opener *opener;
    Error *error;
    size_t *warnings; /* how many have been given, for --strict */
} Invocation;

/* The last operand. */
const char *output_operand(const Invocation *call);
bool output_is_input(const Invocation *call);
/* Prints a line, unless --quiet is given. */
void print_unless_quiet(const Invocation *call, FILE *stream, const Message *message);
void print_summary(const Invocation *call, FILE *stream, const char *path, size_t count,
                   const Protection *protection);

/* Prints and counts a warning about `place`, a file. */
void print_warning(const Invocation *call, const char *place, const Message *message);
/* Prints a reader's diagnostics, and counts the warnings among them. */
DiagnosticSink counted_diagnostics(const Invocation *call);
/* With --strict, fails if there has been a warning. */
bool check_strict(const Invocation *call);

/* Without --force, a pack replaces only a pack, and levels replace neither a pack nor what they
 * came from. */
bool may_write(const Invocation *call, bool pack);
/* Starts a collection with all that `from` has but its levels. */
bool job_begin_copy(const Invocation *call, Collection *copy, const Collection *from);

/* With --verify, solves each level that has no solution. It names those that fail, and leaves
 * `levels` as it was if any does. */
bool verify_levels(const Invocation *call, const char *path, Collection *levels);

#endif
