/* The options that mapenc, mapgen, mapkit and mapsolve share, with one meaning in all of them.
 * Those that open packs are in opener.h. */
#ifndef CLI_TOOL_OPTIONS_H
#define CLI_TOOL_OPTIONS_H

#include "levels/collection.h"
#include "text/command_line.h"

/* For a program's table of options. The second is for one that reads levels. */
/* clang-format off */
#define TOOL_OPTIONS                                                                               \
    {"output", OPTION_VALUE}, {"force", OPTION_FLAG}, {"quiet", OPTION_FLAG},                      \
    {"threads", OPTION_VALUE}
#define LEVELS_OPTION {"levels", OPTION_VALUES}
/* clang-format on */

/* False for wrong usage. The functions below expect a line that has passed. */
bool tool_options_check(const CommandLine *line, Error *error);

/* The value of --threads, or else the number of cores, but no more than `usual_most`. */
int option_threads(const CommandLine *line, int usual_most);
/* The value of --output, or else "-". */
const char *option_output(const CommandLine *line);

/* Levels in the order in which --levels names them, repeats and all. */
typedef struct LevelSelection {
    uint32_t *indices; /* from 0; for the caller to free */
    size_t count;
} LevelSelection;

/* Without the option it selects all `count` levels. */
bool option_levels(const CommandLine *line, size_t count, LevelSelection *selection, Error *error);
/* Keeps the first mention of each level. `count` is that of the collection. */
bool selection_drop_repeats(LevelSelection *selection, size_t count, Error *error);

#endif
