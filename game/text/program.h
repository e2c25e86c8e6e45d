/* What every main() does alike: options, --help, --version, and how a failure is told. */
#ifndef TEXT_PROGRAM_H
#define TEXT_PROGRAM_H

#include "base/terminal.h"
#include "text/command_line.h"

#include <stdio.h>

typedef struct Program {
    const char *name;
    MessageId help;
    const Option *options;
    /* On a status other than STATUS_OK, the error's text is printed unless it is empty. */
    ExitStatus (*run)(const CommandLine *line, Error *error);
} Program;

/* Returns the exit status, which also reports output that could not be written. */
int program_main(const Program *program, char **argv);

/* Prints "NAME: error: TEXT" or "NAME: warning: TEXT" on stderr; `kind` is that word's id. */
void program_report(const char *name, MessageId kind, const Error *error);
/* The same for a message that is not in an Error yet. */
void program_tell(const char *name, MessageId kind, Language language, const Message *message);

#endif
