/* Options as every program takes them: --name, --name=VALUE or --name VALUE, before or after the
 * file names, with "--" to end them. Only an OPTION_VALUES may be repeated with a new value. */
#ifndef TEXT_COMMAND_LINE_H
#define TEXT_COMMAND_LINE_H

#include "text/message.h"

typedef enum OptionKind { OPTION_FLAG, OPTION_VALUE, OPTION_MAYBE_VALUE, OPTION_VALUES } OptionKind;

typedef struct Option {
    const char *name; /* without the dashes */
    OptionKind kind;
} Option;

enum { MAX_OPTIONS = 48 };

typedef struct CommandLine {
    const Option *options[MAX_OPTIONS];
    const char *values[MAX_OPTIONS];
    size_t option_count;
    char **operands;
    size_t operand_count;
    char **given; /* the other arguments, in order, up to a NULL */
} CommandLine;

/* `options` ends with an empty entry; --help, --version and --lang are added. The operands are
 * gathered inside `argv`. Sets the error's language even when it fails. */
bool command_line_parse(CommandLine *line, const Option *options, char **argv, Error *error);

/* NULL if the option was not given, "" if it was given with no value. */
const char *option_value(const CommandLine *line, const char *name);
bool option_given(const CommandLine *line, const char *name);
/* Each value of an OPTION_VALUES in turn, and then NULL. `cursor` starts at 0. */
const char *option_next_value(const CommandLine *line, const char *name, size_t *cursor);

/* These leave the result as it is when the option, or its optional value, was not given. */
bool option_number(const CommandLine *line, const char *name, uint64_t least, uint64_t most,
                   uint64_t *number, Error *error);
bool option_seconds(const CommandLine *line, const char *name, double *seconds, Error *error);
/* `choices` reads like "stage|xsb|sok"; the result counts them from 0. */
bool option_choice(const CommandLine *line, const char *name, const char *choices, int *choice,
                   Error *error);

/* Fails if more than one of the options in `names`, as in "key|passphrase", was given. */
bool options_exclusive(const CommandLine *line, const char *names, Error *error);

/* ---- Lists of level numbers, as in "3", "1-5,9" or "3,1-2" ---- */

/* From 1, both ends included. */
typedef struct NumberRange {
    size_t first, last;
} NumberRange;

/* In the order given, repeats and all. Start from {0}. */
typedef struct NumberList {
    NumberRange *ranges;
    size_t count, capacity;
    size_t highest; /* of all the numbers, to check against a collection */
} NumberList;

/* Reads all the values of an option as one list, which is empty if the option was not given or is
 * wrong. */
bool option_number_list(const CommandLine *line, const char *name, NumberList *list, Error *error);
void number_list_free(NumberList *list);

/* From the first of LC_ALL, LC_MESSAGES and LANG that is set. */
Language language_from_environment(void);

#endif
