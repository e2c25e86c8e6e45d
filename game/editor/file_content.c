#include "editor/file_content.h"

#include "formats/write.h"
#include "levels/validate.h"

#include <stdlib.h>

/* A level in the form in which it is written. */
typedef struct WrittenLevel {
    Board board;
    Level level;
    Buffer solutions, aside;
    bool same_board; /* as its origin's */
    bool same_aside;
    size_t broken, aside_before; /* numbers of solutions, without snapshots */
} WrittenLevel;

static void written_level_free(WrittenLevel *written)
{
    board_free(&written->board);
    buffer_free(&written->solutions);
    buffer_free(&written->aside);
}

static void keep_or_set_aside(WrittenLevel *written, Solution solution, bool valid)
{
    Board board = {0};
    Buffer moves = {0};
    buffer_add_span(&moves, solution.moves);
    written->solutions.failed |= moves.failed || (valid && !board_copy(&board, &written->board));
    Replay replay =
        board.cells ? replay_moves(&board, buffer_span(&moves), moves.data) : (Replay){0};
    if (replay.cleared)
        solution.moves = (Span){moves.data, replay.score.moves};
    level_add_solution(replay.cleared ? &written->solutions : &written->aside, solution);
    written->broken += !replay.cleared;
    board_free(&board);
    buffer_free(&moves);
}

/* The text formats keep snapshots under any board, but SLC only under a valid one. */
static void sort_solutions(WrittenLevel *written, bool valid, Format format)
{
    Level *level = &written->level;
    bool holds_snapshots = valid || format != FORMAT_SLC;
    for (Solution solution; level_next_moves(&level->solutions, &solution);) {
        if (solution.snapshot)
            level_add_solution(holds_snapshots ? &written->solutions : &written->aside, solution);
        else
            keep_or_set_aside(written, solution, valid);
    }
    level->solutions = buffer_span(&written->solutions);
    level->solution = level_best_solution(level->solutions);
    if (level->solution.size > 0 || !written->same_board)
        level->par = score_of(level->solution);
}

static void compare_aside(WrittenLevel *written, const Document *document, size_t origin)
{
    Buffer before = {0};
    if (origin != NEW_LEVEL)
        set_aside_read(document, origin, &before);
    Span rest = buffer_span(&before);
    written->same_aside = span_same(rest, buffer_span(&written->aside));
    for (Solution solution; level_next_solution(&rest, &solution);)
        written->aside_before++;
    written->aside.failed |= before.failed;
    buffer_free(&before);
}

/* Free it even after a failure. */
static bool written_level_init(WrittenLevel *written, const EditBuffer *edits, size_t index)
{
    const Document *document = edits->document;
    size_t origin = edit_buffer_origin(edits, index);
    *written = (WrittenLevel){.level = edit_buffer_level(edits, index)};
    Drawing drawing = edit_buffer_drawing(edits, index);
    bool drawn = drawing_to_board(&drawing, &written->board);
    drawing_free(&drawing);
    if (!drawn)
        return false;
    const Board *board = &written->board;
    written->same_board =
        origin != NEW_LEVEL && board_equal(board, document_board(document, origin));
    bool valid = written->same_board
                     ? !*document_fault(document, origin)
                     : board->player != NO_SQUARE && board_validate(board, &(Error){0});
    sort_solutions(written, valid, document_format(document));
    compare_aside(written, document, origin);
    return !written->solutions.failed && !written->aside.failed;
}

static bool is_untouched_blank(const WrittenLevel *written, size_t origin)
{
    const Level *level = &written->level;
    return origin == NEW_LEVEL && board_size(&written->board) == 0 && written->aside.size == 0 &&
           level->title.size + level->author.size + level->notes.size == 0;
}

/* The levels of the new file. */
typedef struct LevelPlan {
    LevelToWrite *to_write;
    size_t count;
    WrittenLevel *levels; /* what those point to */
    size_t level_count;
} LevelPlan;

/* Free it even after a failure. */
static bool plan_init(LevelPlan *plan, size_t most_to_write, size_t most_levels)
{
    *plan = (LevelPlan){.to_write = calloc(most_to_write + 1, sizeof(LevelToWrite)),
                        .levels = calloc(most_levels + 1, sizeof(WrittenLevel))};
    return plan->to_write && plan->levels;
}

static void plan_free(LevelPlan *plan)
{
    while (plan->level_count > 0)
        written_level_free(&plan->levels[--plan->level_count]);
    free(plan->levels);
    free(plan->to_write);
}

static bool plan_level(LevelPlan *plan, const EditBuffer *edits, size_t index)
{
    size_t origin = edit_buffer_origin(edits, index);
    if (!edit_buffer_is_edited(edits, index)) {
        plan->to_write[plan->count++] = (LevelToWrite){.origin = origin};
        return true;
    }
    WrittenLevel *written = &plan->levels[plan->level_count++];
    if (!written_level_init(written, edits, index))
        return false;
    if (!is_untouched_blank(written, origin))
        plan->to_write[plan->count++] =
            (LevelToWrite){origin, written->same_board ? NULL : &written->board, &written->level,
                           written->same_aside ? NULL : &written->aside};
    return true;
}

bool file_content_add(const EditBuffer *edits, Buffer *out, Error *error)
{
    size_t edited = 0;
    for (size_t i = 0; i < edits->count; i++)
        edited += edit_buffer_is_edited(edits, i);
    LevelPlan plan;
    bool ready = plan_init(&plan, edits->count, edited);
    for (size_t i = 0; ready && i < edits->count; i++)
        ready = plan_level(&plan, edits, i);
    bool added = ready ? document_rewrite(edits->document, plan.to_write, plan.count, out, error)
                       : error_set(error, MSG_NO_MEMORY);
    plan_free(&plan);
    return added;
}

size_t file_content_broken_solutions(const EditBuffer *edits, size_t index)
{
    WrittenLevel written;
    if (edit_buffer_level(edits, index).solutions.size == 0)
        return 0;
    size_t broken = written_level_init(&written, edits, index) ? written.broken : 0;
    size_t excused = written.level.solution.size > 0 ? written.aside_before : 0;
    written_level_free(&written);
    return broken > excused ? broken - excused : 0;
}

/* ---- Converting ----
 *
 * A collection holds only valid levels, so the header and those are converted as one. The result is
 * opened as a document, and the unfinished levels and the solutions set aside are added to it. */

static Document *convert_valid_levels(Buffer *bytes, ReadOptions options, const char *path,
                                      Error *error)
{
    Collection valid = {0};
    Buffer text = {0};
    options.skip_invalid = options.may_skip_all = true;
    bool converted = (bytes->size == 0 || collection_read(&valid, bytes, &options, error)) &&
                     collection_write(&valid, format_by_ending(path, FORMAT_XSB), &text, error);
    Document *document =
        converted ? document_open(buffer_span(&text), &(ReadOptions){.name = path}, error) : NULL;
    collection_free(&valid);
    buffer_free(&text);
    return document;
}

static bool add_the_rest(const Document *from, const Document *to, Buffer *out, Error *error)
{
    size_t count = document_count(from);
    size_t valid = 0;
    LevelPlan plan;
    bool ready = plan_init(&plan, count, count);
    for (size_t i = 0; ready && i < count; i++) {
        WrittenLevel *written = &plan.levels[plan.level_count++];
        written->level = document_level(from, i);
        set_aside_read(from, i, &written->aside);
        plan.to_write[plan.count++] = *document_fault(from, i)
                                          ? (LevelToWrite){NEW_LEVEL, document_board(from, i),
                                                           &written->level, &written->aside}
                                          : (LevelToWrite){valid++, .set_aside = &written->aside};
        ready = !written->aside.failed;
    }
    bool added = ready && valid == document_count(to)
                     ? document_rewrite(to, plan.to_write, plan.count, out, error)
                     : error_set(error, ready ? MSG_NOT_READ_BACK : MSG_NO_MEMORY);
    plan_free(&plan);
    return added;
}

bool file_content_convert(Buffer *bytes, const ReadOptions *options, const char *path, Error *error)
{
    Document *from = document_open(buffer_span(bytes), options, error);
    Document *to = from ? convert_valid_levels(bytes, *options, path, error) : NULL;
    buffer_clear(bytes);
    bool converted = to && add_the_rest(from, to, bytes, error);
    document_free(from);
    document_free(to);
    return converted;
}
