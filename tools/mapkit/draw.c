#include "base/platform.h"
#include "formats/picture/gallery.h"
#include "formats/strip_solutions.h"
#include "kit.h"
#include "selection.h"
#include "solver/batch.h"
#include "text/program.h"

#include <string.h>
#include <strings.h>

typedef struct DrawOrder {
    NumberList numbers;
    bool html;
    bool animate;
    double seconds; /* to solve each level that has no solution */
} DrawOrder;

/* A picture under a level file's name is more likely a slip than a wish. */
static bool read_order(const CommandLine *line, DrawOrder *order, Error *error)
{
    *order = (DrawOrder){.html = option_given(line, "html"),
                         .animate = option_given(line, "solution"),
                         .seconds = SOLVER_DEFAULT_SECONDS};
    const char *path = kit_output(line);
    const char *ending = strrchr(path, '.');
    if (ending && (!strcasecmp(ending, ".html") || !strcasecmp(ending, ".htm")))
        order->html = true;
    else if (ending && !strchr(ending, '/') && strcasecmp(ending, ".svg") != 0 && !order->html)
        return error_set(error, MSG_MAPKIT_PICTURE_NAME, path);
    return option_seconds(line, "time", &order->seconds, error) &&
           option_number_list(line, "levels", &order->numbers, error);
}

typedef struct Rehearsal {
    Collection *levels;
    const LevelSelection *selection;
    Error *error;
} Rehearsal;

static BatchFetch fetch_unsolved(void *context, size_t place, Board *board)
{
    Rehearsal *rehearsal = context;
    size_t index = rehearsal->selection->indices[place];
    if (collection_level(rehearsal->levels, index).solution.size > 0)
        return FETCH_SKIP;
    return collection_board(rehearsal->levels, index, board, rehearsal->error) ? FETCH_BOARD
                                                                               : FETCH_FAILED;
}

static bool store_solution(void *context, size_t place, SolveResult *result)
{
    Rehearsal *rehearsal = context;
    size_t index = rehearsal->selection->indices[place];
    if (result->verdict != VERDICT_SOLVED) {
        Error warning = {.language = rehearsal->error->language};
        error_set(&warning,
                  result->verdict == VERDICT_UNSOLVABLE ? MSG_MAPKIT_STILL_UNSOLVABLE
                                                        : MSG_MAPKIT_STILL_UNSOLVED,
                  NUMBER(index + 1));
        program_report("mapkit", MSG_WARNING, &warning);
        return true;
    }
    Board board;
    Level level = collection_level(rehearsal->levels, index);
    level.solution = buffer_span(&result->moves);
    bool stored = collection_board(rehearsal->levels, index, &board, rehearsal->error) &&
                  collection_replace(rehearsal->levels, index, &level, &board, rehearsal->error);
    board_free(&board);
    return stored;
}

static bool solve_missing(Collection *levels, const LevelSelection *selection, double seconds,
                          Error *error)
{
    error_set(error, MSG_NO_MEMORY); /* unless a callback knows better */
    platform_share_heap();
    return batch_run(&(Batch){.count = selection->count,
                              .options = {.seconds = seconds, .threads = platform_core_count()},
                              .context = &(Rehearsal){levels, selection, error},
                              .fetch = fetch_unsolved,
                              .deliver = store_solution});
}

static bool draw(Collection *levels, const DrawOrder *order, Buffer *text, Error *error)
{
    LevelSelection selection;
    if (!selection_make(&selection, &order->numbers, levels->count, error))
        return false;
    Gallery gallery = {levels, selection.indices, selection.count, order->animate};
    bool drawn = (order->animate ? solve_missing(levels, &selection, order->seconds, error)
                                 : collection_strip_solutions(levels, error)) &&
                 (order->html ? gallery_write_html : gallery_write_svg)(&gallery, text, error);
    free(selection.indices);
    return drawn;
}

ExitStatus draw_run(const CommandLine *line, Error *error)
{
    DrawOrder order;
    if (!read_order(line, &order, error))
        return STATUS_USAGE;
    Collection levels = {0};
    Buffer text = {0};
    bool done = kit_check_output(line, error) &&
                kit_read(line, line->operand_count, &levels, error) &&
                draw(&levels, &order, &text, error) && kit_write(line, &text, error);
    buffer_free(&text);
    collection_free(&levels);
    number_list_free(&order.numbers);
    return done ? STATUS_OK : STATUS_FAILED;
}
