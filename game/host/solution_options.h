/* sokoban --import, --export, --backup and --stats, which need no front end. */
#ifndef HOST_SOLUTION_OPTIONS_H
#define HOST_SOLUTION_OPTIONS_H

#include "text/command_line.h"

/* For the table of options. */
/* clang-format off */
#define SOLUTION_OPTIONS                                                                           \
    {"import", OPTION_VALUES}, {"export", OPTION_VALUE}, {"stats", OPTION_FLAG},                   \
    {"backup", OPTION_VALUE}, {"json", OPTION_FLAG}, {"force", OPTION_FLAG},                       \
    {"player", OPTION_VALUE}
/* clang-format on */

bool solution_options_given(const CommandLine *line);
/* False for wrong usage. */
bool solution_options_check(const CommandLine *line, Error *error);
bool solution_options_run(const CommandLine *line, Error *error);

#endif
