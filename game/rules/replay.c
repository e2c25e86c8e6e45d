#include "rules/replay.h"

Replay replay_moves(Board *board, Span moves, char *corrected)
{
    Replay replay = {0};
    for (size_t i = 0; i < moves.size && !replay.cleared; i++) {
        Direction direction = move_direction(moves.data[i]);
        Step step = direction < DIRECTION_COUNT ? board_step(board, direction) : STEP_BLOCKED;
        if (step == STEP_BLOCKED)
            break;
        if (corrected)
            corrected[i] = move_of(direction, step == STEP_PUSH);
        replay.score.moves++;
        replay.score.pushes += step == STEP_PUSH;
        replay.cleared = board_cleared_by(board, step);
    }
    return replay;
}

static bool step_in_reverse(Board *board, char move, bool jumping)
{
    Direction way = move_direction(move);
    if (way == DIRECTION_COUNT || move_is_push(move))
        return way != DIRECTION_COUNT && board_pull(board, way);
    Square next = jumping ? board_square(board, board->player / board->width + direction_rows(way),
                                         board->player % board->width + direction_columns(way))
                          : board_free_neighbour(board, board->player, way);
    if (next != NO_SQUARE)
        board->player = next;
    return next != NO_SQUARE;
}

Score replay_pulls(Board *board, Span moves, bool jumping)
{
    Score score = {0};
    while (score.moves < moves.size &&
           step_in_reverse(board, moves.data[score.moves], jumping && score.pushes == 0))
        score.pushes += move_is_push(moves.data[score.moves++]);
    return score;
}

Score score_of(Span moves)
{
    Score score = {(uint32_t)moves.size, 0};
    for (size_t i = 0; i < moves.size; i++)
        score.pushes += move_is_push(moves.data[i]);
    return score;
}
