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

Score score_of(Span moves)
{
    Score score = {(uint32_t)moves.size, 0};
    for (size_t i = 0; i < moves.size; i++)
        score.pushes += move_is_push(moves.data[i]);
    return score;
}
