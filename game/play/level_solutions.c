#include "play/level_solutions.h"

#include "base/array.h"
#include "rules/reverse.h"
#include "text/message.h"
#include "text/utf8.h"

#include <stdlib.h>

void level_solutions_free(LevelSolutions *solutions)
{
    for (size_t i = 0; i < solutions->count; i++) {
        buffer_free(&solutions->rows[i].name);
        buffer_free(&solutions->rows[i].moves);
    }
    free(solutions->rows);
    snapshots_free(&solutions->snapshots);
    *solutions = (LevelSolutions){solutions->level, .language = solutions->language};
}

/* Takes the row's buffers over. */
static void add_row(LevelSolutions *solutions, SolutionRow row)
{
    SolutionRow *rows =
        array_reserve(solutions->rows, &solutions->capacity, solutions->count + 1, sizeof *rows);
    solutions->rows = rows ? rows : solutions->rows;
    if (rows && !row.name.failed && !row.moves.failed) {
        rows[solutions->count++] = row;
        return;
    }
    buffer_free(&row.name);
    buffer_free(&row.moves);
}

static void add_stored(LevelSolutions *solutions, const StoredSolution *stored, MessageId name)
{
    SolutionRow row = {
        .score = stored->score, .date = stored->date, .helped = stored->source != SOLVED_UNAIDED};
    message_add(&row.name, solutions->language, name);
    buffer_add_span(&row.moves, buffer_span(&stored->moves));
    add_row(solutions, row);
}

void level_solutions_add_record(LevelSolutions *solutions, const Record *record)
{
    const StoredSolution *best = record->best;
    bool is_one = best[FEWEST_MOVES].moves.data == best[FEWEST_PUSHES].moves.data;
    if (best[FEWEST_MOVES].moves.size > 0)
        add_stored(solutions, &best[FEWEST_MOVES], is_one ? MSG_ROW_BEST_BOTH : MSG_ROW_BEST_MOVES);
    if (!is_one)
        add_stored(solutions, &best[FEWEST_PUSHES], MSG_ROW_BEST_PUSHES);
    for (size_t i = 0; i < record->count; i++)
        if (record->all[i].source != SOLVED_UNAIDED)
            add_stored(solutions, &record->all[i],
                       record->all[i].source == SOLVED_SHORTENED ? MSG_ROW_SHORTENED
                                                                 : MSG_ROW_WITH_HELP);
}

/* They come from the pack, so each is replayed. */
void level_solutions_add_authors(LevelSolutions *solutions, Span stored)
{
    for (Solution solution; level_next_solution(&stored, &solution);) {
        SolutionRow row = {.helped = true, .is_authors = true};
        Board board;
        buffer_add_span(&row.moves, solution.moves);
        Replay replay = board_copy(&board, solutions->level)
                            ? replay_moves(&board, buffer_span(&row.moves), row.moves.data)
                            : (Replay){0};
        board_free(&board);
        buffer_set_size(&row.moves, replay.score.moves);
        row.score = replay.score;
        row.moves.failed |= !replay.cleared;
        message_add(&row.name, solutions->language, MSG_ROW_AUTHORS);
        add_row(solutions, row);
    }
}

static void add_snapshot(LevelSolutions *solutions, const ListedSnapshot *listed)
{
    Snapshot snapshot = listed->snapshot;
    SolutionRow row = {.date = snapshot.date, .helped = snapshot.game.helped, .snapshot = listed};
    History history;
    utf8_add_printable(&row.name, snapshot.name);
    row.is_unfit = !saved_game_replay(snapshot.game, solutions->level, snapshot.reverse, &history);
    row.score = history.score;
    if (!row.is_unfit && snapshot.reverse)
        reverse_notation(&history, solutions->level, &row.moves);
    else if (!row.is_unfit)
        history_moves(&history, &row.moves);
    history_free(&history);
    add_row(solutions, row);
}

void level_solutions_add_snapshots(LevelSolutions *solutions, Store *store)
{
    solutions->snapshots = snapshots_read(store, solutions->level);
    for (size_t i = 0; i < solutions->snapshots.count; i++)
        add_snapshot(solutions, &solutions->snapshots.items[i]);
}

const SolutionRow *level_solutions_find(const LevelSolutions *solutions, Span name)
{
    uint64_t number = 0;
    const SolutionRow *named = NULL;
    for (size_t i = 0; i < solutions->count; i++)
        if (span_same(buffer_span(&solutions->rows[i].name), name))
            named = &solutions->rows[i];
    bool is_numbered = span_starts_with(name, "#") &&
                       span_to_number(span_skip(name, 1), solutions->count, &number) && number > 0;
    return !named && is_numbered ? &solutions->rows[number - 1] : named;
}
