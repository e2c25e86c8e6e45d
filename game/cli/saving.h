/* Writes a program's output by the rule in pack/destination.h, and reports a backup on stderr. The
 * program must have a --force option. */
#ifndef CLI_SAVING_H
#define CLI_SAVING_H

#include "pack/destination.h"
#include "text/command_line.h"

typedef struct Saving {
    const char *program;
    const CommandLine *line;
    const char *path; /* an operand itself, or an option's value; "-" is standard output */
    /* What identifies the command besides the program and its operands. NULL means all options. */
    const char *command;
    const char *other_input; /* a file that is read and is no operand; or NULL */
    bool keep, is_pack;      /* as in Destination */
} Saving;

/* Before long work: fails now if the file could not be replaced later. */
bool saving_check(const Saving *saving, Error *error);

bool saving_write(const Saving *saving, Span bytes, Error *error);
bool saving_write_levels(const Saving *saving, const Collection *levels, Format format,
                         Error *error);

bool saving_write_with(const Saving *saving, ContentWriter *write, const void *content,
                       Error *error);

#endif
