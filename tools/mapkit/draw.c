#include "base/threads.h"
#include "commands.h"
#include "formats/picture/gallery.h"
#include "formats/strip_solutions.h"
#include "solver/batch.h"
#include "text/program.h"

#include <string.h>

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
    const char *path = option_output(line);
    const char *ending = strrchr(path, '.');
    options->html |= output_ends_in(line, ".html") || output_ends_in(line, ".htm");
    if (ending && !strchr(ending, '/') && !output_ends_in(line, ".svg") && !options->html)
        return error_set(error, MSG_MAPKIT_PICTURE_NAME, path);
    return option_seconds(line, "time", &options->seconds, error);
}

static BatchFetch fetch_unsolved(void *context, size_t place, Board *board, Span *known)
{
    (void)known;
    LevelsRun *run = context;
    size_t index = run->selection.indices[place];
    if (collection_level(&run->levels, index).solution.size > 0)
        return FETCH_SKIP;
    return collection_board(&run->levels, index, board, run->error) ? FETCH_BOARD : FETCH_FAILED;
}

static bool store_solution(void *context, size_t place, SolveResult *result)
{
    LevelsRun *run = context;
    size_t index = run->selection.indices[place];
    MessageId why = result->verdict == VERDICT_UNSOLVABLE ? MSG_MAPKIT_STILL_UNSOLVABLE
                                                          : MSG_MAPKIT_STILL_UNSOLVED;
    if (result->verdict != VERDICT_SOLVED) {
        progress_line_hide(&run->progress);
        if (result->limit != LIMIT_CANCELLED)
            program_tell("mapkit", MSG_WARNING, run->error->language,
                         MESSAGE_OF(why, NUMBER(index + 1)));
        return true;
    }
    Board board;
    Level level = collection_level(&run->levels, index);
    level.solution = buffer_span(&result->moves);
    bool stored = collection_board(&run->levels, index, &board, run->error) &&
                  collection_replace(&run->levels, index, &level, &board, run->error);
    board_free(&board);
    return stored;
}

static void show_progress(void *run, const BatchProgress *progress)
{
    levels_run_set_done(run, progress->done);
}

static bool solve_missing(LevelsRun *run, double seconds)
{
    error_set(run->error, MSG_NO_MEMORY); /* unless a callback knows better */
    return batch_run(&(Batch){.count = run->selection.count,
                              .options = {.seconds = seconds,
                                          .threads = option_threads(run->line, MAX_THREADS),
                                          .cancel = levels_run_begin_work(run)},
                              .context = run,
                              .fetch = fetch_unsolved,
                              .deliver = store_solution,
                              .progress = show_progress});
}

static bool draw(LevelsRun *run, void *context)
{
    const DrawOptions *options = context;
    Gallery gallery = {&run->levels, run->selection.indices, run->selection.count,
                       options->animate};
    return (options->animate ? solve_missing(run, options->seconds)
                             : collection_strip_solutions(&run->levels, run->error)) &&
           (options->html ? gallery_write_html : gallery_write_svg)(&gallery, &run->text,
                                                                    run->error);
}

ExitStatus draw_run(const CommandLine *line, Error *error)
{
    DrawOptions options;
    return read_options(line, &options, error) ? run_on_levels(line, draw, &options, error)
                                               : STATUS_USAGE;
}
