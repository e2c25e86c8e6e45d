/* What mapkit's commands share. */
#ifndef MAPKIT_COMMANDS_H
#define MAPKIT_COMMANDS_H

#include "levels/collection.h"
#include "text/command_line.h"

/* A command's function reads its own options first, so that wrong usage is told before any file is
 * opened. The line's operands no longer hold the command's name. */
ExitStatus analyze_run(const CommandLine *line, Error *error);
ExitStatus pick_run(const CommandLine *line, Error *error);
ExitStatus draw_run(const CommandLine *line, Error *error);
ExitStatus grade_run(const CommandLine *line, Error *error);

/* The path given with -o, or "-". */
const char *output_option(const CommandLine *line);
/* Fails now if the output could not be written later. */
bool check_output_option(const CommandLine *line, Error *error);
/* Writes all that the command has to say. Fails if `text` has. */
bool write_output(const CommandLine *line, const Buffer *text, Error *error);

/* The levels that --levels names. */
typedef struct LevelSelection {
    uint32_t *indices; /* from 0 */
    size_t count;
} LevelSelection;

/* Adds its output to `text`. It may change the levels and the selection. */
typedef bool LevelsCommand(Collection *levels, LevelSelection *selection, void *options,
                           Buffer *text, Error *error);
/* Reads --levels and the input files, calls `command`, and writes its output. */
ExitStatus run_on_levels(const CommandLine *line, LevelsCommand *command, void *options,
                         Error *error);

#endif
