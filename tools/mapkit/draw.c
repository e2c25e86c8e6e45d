#include "base/platform.h"
#include "base/process.h"
#include "commands.h"
#include "formats/picture/gallery.h"
#include "formats/strip_solutions.h"
#include "solver/batch.h"
#include "text/program.h"

#include <string.h>
#include <strings.h>

typedef struct DrawOptions {
    bool html;
    bool animate;
    double seconds; /* to solve each level that has no solution */
} DrawOptions;

/* Any other ending is refused, since writing a picture to a level file is probably a mistake. */
static bool read_options(const CommandLine *line, DrawOptions *options, Error *error)
{
    *options = (DrawOptions){.html = option_given(line, "html"),
                             .animate = option_given(line, "solution"),
                             .seconds = SOLVER_DEFAULT_SECONDS};
    const char *path = output_option(line);
    const char *ending = strrchr(path, '.');
    if (ending && (!strcasecmp(ending, ".html") || !strcasecmp(ending, ".htm")))
        options->html = true;
    else if (ending && !strchr(ending, '/') && strcasecmp(ending, ".svg") != 0 && !options->html)
        return error_set(error, MSG_MAPKIT_PICTURE_NAME, path);
    return option_seconds(line, "time", &options->seconds, error);
}

typedef struct UnsolvedLevels {
    Collection *levels;
    const LevelSelection *selection;
    Error *error;
} UnsolvedLevels;

static BatchFetch fetch_unsolved(void *context, size_t place, Board *board, Span *known)
{
    (void)known;
    UnsolvedLevels *unsolved = context;
    size_t index = unsolved->selection->indices[place];
    if (collection_level(unsolved->levels, index).solution.size > 0)
        return FETCH_SKIP;
    return collection_board(unsolved->levels, index, board, unsolved->error) ? FETCH_BOARD
                                                                             : FETCH_FAILED;
}

static bool store_solution(void *context, size_t place, SolveResult *result)
{
    UnsolvedLevels *unsolved = context;
    size_t index = unsolved->selection->indices[place];
    MessageId why = result->verdict == VERDICT_UNSOLVABLE ? MSG_MAPKIT_STILL_UNSOLVABLE
                                                          : MSG_MAPKIT_STILL_UNSOLVED;
    if (result->verdict != VERDICT_SOLVED) {
        program_tell("mapkit", MSG_WARNING, unsolved->error->language,
                     MESSAGE_OF(why, NUMBER(index + 1)));
        return true;
    }
    Board board;
    Level level = collection_level(unsolved->levels, index);
    level.solution = buffer_span(&result->moves);
    bool stored = collection_board(unsolved->levels, index, &board, unsolved->error) &&
                  collection_replace(unsolved->levels, index, &level, &board, unsolved->error);
    board_free(&board);
    return stored;
}

static bool solve_missing(Collection *levels, const LevelSelection *selection, double seconds,
                          Error *error)
{
    error_set(error, MSG_NO_MEMORY); /* unless a callback knows better */
    process_share_heap();
    return batch_run(&(Batch){.count = selection->count,
                              .options = {.seconds = seconds, .threads = platform_core_count()},
                              .context = &(UnsolvedLevels){levels, selection, error},
                              .fetch = fetch_unsolved,
                              .deliver = store_solution});
}

static bool draw(Collection *levels, LevelSelection *selection, void *context, Buffer *text,
                 Error *error)
{
    const DrawOptions *options = context;
    Gallery gallery = {levels, selection->indices, selection->count, options->animate};
    return (options->animate ? solve_missing(levels, selection, options->seconds, error)
                             : collection_strip_solutions(levels, error)) &&
           (options->html ? gallery_write_html : gallery_write_svg)(&gallery, text, error);
}

ExitStatus draw_run(const CommandLine *line, Error *error)
{
    DrawOptions options;
    return read_options(line, &options, error) ? run_on_levels(line, draw, &options, error)
                                               : STATUS_USAGE;
}
