/* What mapkit's commands share. */
#ifndef MAPKIT_COMMANDS_H
#define MAPKIT_COMMANDS_H

#include "cli/progress_line.h"
#include "cli/tool_options.h"

#include <stdatomic.h>

/* A command's function reads its own options first, so that wrong usage is told before any file is
 * opened. The line's operands no longer hold the command's name. */
ExitStatus analyze_run(const CommandLine *line, Error *error);
ExitStatus pick_run(const CommandLine *line, Error *error);
ExitStatus draw_run(const CommandLine *line, Error *error);
ExitStatus grade_run(const CommandLine *line, Error *error);
ExitStatus replay_run(const CommandLine *line, Error *error);

/* Each search may take the solver's whole default of memory, so more cores are used only if
 * --threads asks for them. */
enum { USUAL_MOST_SEARCHES = 8 };

/* Whether the name of the output has that ending, in either case. */
bool output_ends_in(const CommandLine *line, const char *ending);
/* Fails now if the output could not be written later. */
bool check_output_option(const CommandLine *line, Error *error);
/* Writes all that the command has to say. Fails if `text` has. */
bool write_output(const CommandLine *line, const Buffer *text, Error *error);

/* --encoding is meant for whichever of a command's files are not UTF-8. NULL for the others. */
const char *encoding_for(const CommandLine *line, Span bytes);
/* Reads a file of lines as UTF-8, in which each ends in '\n' alone. */
bool read_lines_file(const CommandLine *line, const char *path, Buffer *text, Error *error);

/* A command at work on the levels of its input files. It may change them and the selection. */
typedef struct LevelsRun {
    const CommandLine *line;
    Collection levels;
    LevelSelection selection;
    Buffer text; /* the output */
    Error *error;

    ProgressLine progress;
    const atomic_bool *interrupted; /* NULL until the long work begins */
    size_t done;                    /* of the selected levels, before any interruption */
} LevelsRun;

/* From now on Ctrl-C only sets the flag that this returns. The command then stops searching, and
 * still gives its output. The run fails once that is written. */
const atomic_bool *levels_run_begin_work(LevelsRun *run);
/* Shows the progress. */
void levels_run_set_done(LevelsRun *run, size_t done);

typedef bool LevelsCommand(LevelsRun *run, void *options);
/* Reads the input files, calls `command`, and writes its output. */
ExitStatus run_on_levels(const CommandLine *line, LevelsCommand *command, void *options,
                         Error *error);

#endif
