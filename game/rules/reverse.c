#include "rules/reverse.h"

#include "rules/resume_solution.h"
#include "rules/walk.h"

#include <stdlib.h>
#include <string.h>

static bool move_aside(Board *board)
{
    Walker walker;
    if (!walker_init(&walker, board))
        return false;
    walker.obstacles = 0;
    walker_search(&walker, board->player, NO_SQUARE, INT32_MAX);
    for (int i = 0; i < walker.visited && board->cells[board->player] & CELL_BOX; i++)
        board->player = walker.queue[i];
    walker_free(&walker);
    return true;
}

bool reverse_start(History *history, const Board *level)
{
    Board board;
    if (!board_copy(&board, level))
        return false;
    board_swap_boxes_and_goals(&board);
    bool started = move_aside(&board) && history_init(history, &board);
    history->reverse = started;
    board_free(&board);
    return started;
}

void reverse_jump_path(const Board *board, Square to, Buffer *moves)
{
    int rows = to / board->width - board->player / board->width;
    int columns = to % board->width - board->player % board->width;
    buffer_add_repeated(moves, rows < 0 ? 'u' : 'd', (size_t)abs(rows));
    buffer_add_repeated(moves, columns < 0 ? 'l' : 'r', (size_t)abs(columns));
}

/* All that comes before the first pull is the jump. */
static size_t jump_size(const Buffer *moves)
{
    return strspn(buffer_text(moves), "lurd");
}

static void add_backwards(const Buffer *pulls, Buffer *out)
{
    for (size_t i = pulls->size, jump = jump_size(pulls); i-- > jump;)
        buffer_add_char(out, move_reversed(pulls->data[i]));
}

bool reverse_meet(const History *reverse, const History *forward, Buffer *solution)
{
    Buffer moves = {0};
    history_moves(forward, &moves);
    history_moves_ahead(forward, &moves);
    bool met = reverse->score.pushes > 0 &&
               reach_position(&forward->start, buffer_span(&moves), &reverse->board, solution);
    buffer_clear(&moves);
    if (met) {
        history_moves(reverse, &moves);
        add_backwards(&moves, solution);
        solution->failed |= moves.failed;
    }
    buffer_free(&moves);
    return met && !solution->failed;
}

bool reverse_from_notation(History *history, const Board *level, Span notation)
{
    if (!reverse_start(history, level))
        return false;
    Buffer moves = {0};
    reverse_jump_path(&history->board, level->player, &moves);
    for (size_t i = 0; i < notation.size; i++)
        if (move_direction(notation.data[i]) != DIRECTION_COUNT)
            buffer_add_char(&moves, notation.data[i]);
    size_t jump = jump_size(&moves);
    bool allowed =
        !moves.failed && history_play(history, (Span){moves.data, jump}).score.moves == jump;
    for (size_t i = jump; allowed && i < moves.size; i++)
        allowed = history_play(history, (Span){moves.data + i, 1}).score.moves == 1;
    buffer_free(&moves);
    if (!allowed)
        history_free(history);
    return allowed;
}

void reverse_notation(const History *reverse, const Board *level, Buffer *out)
{
    Buffer moves = {0};
    history_moves(reverse, &moves);
    size_t jump = jump_size(&moves);
    Square landing = reverse->start.player;
    for (size_t i = 0; i < jump; i++) {
        Direction way = move_direction(moves.data[i]);
        landing += direction_rows(way) * level->width + direction_columns(way);
    }
    buffer_add_char(out, '[');
    reverse_jump_path(level, landing, out);
    buffer_add_char(out, ']');
    buffer_add_span(out, span_skip(buffer_span(&moves), jump));
    out->failed |= moves.failed;
    buffer_free(&moves);
}
