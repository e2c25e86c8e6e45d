#include "levels/level_boards.h"

#include "text/message.h"

#include <stdlib.h>

/* Keeps the search short in a huge collection. */
enum { FARTHEST_HEIR = 200 };

void level_boards_free(LevelBoards *boards)
{
    for (size_t i = 0; boards->starts && i < boards->levels->count; i++)
        board_free(&boards->starts[i]);
    free(boards->starts);
    board_free(&boards->board);
}

static bool make_room(LevelBoards *boards)
{
    if (boards->starts)
        return true;
    boards->starts = calloc(boards->levels->count, sizeof *boards->starts);
    return (boards->starts && board_init(&boards->board, BOARD_MAX_SIDE, BOARD_MAX_SIDE)) ||
           error_set(boards->error, MSG_NO_MEMORY);
}

static bool load(LevelBoards *boards, size_t level)
{
    return boards->starts[level].cells ||
           collection_board(boards->levels, level, &boards->starts[level], boards->error) ||
           error_set(boards->error, MSG_IN_STAGE, NUMBER(level + 1), boards->error->text);
}

const Board *level_boards_start(LevelBoards *boards, size_t level)
{
    boards->failed = boards->failed || !make_room(boards) || !load(boards, level);
    return boards->failed ? NULL : &boards->starts[level];
}

Replay level_boards_replay(LevelBoards *boards, size_t level, Span moves, char *corrected)
{
    const Board *start = level_boards_start(boards, level);
    if (!start)
        return (Replay){0};
    boards->board.width = start->width;
    boards->board.height = start->height;
    board_restore(&boards->board, start);
    return replay_moves(&boards->board, moves, corrected);
}

size_t level_boards_find_heir(LevelBoards *boards, size_t number, Span moves, HeirTest *is_new,
                              const void *context)
{
    size_t count = boards->levels->count;
    size_t place = (number < count ? number : count) - (number > 0);
    size_t heir = SIZE_MAX;
    for (size_t i = 0; i <= 2 * (count < FARTHEST_HEIR ? count : FARTHEST_HEIR); i++) {
        size_t level = i % 2 ? place + (i + 1) / 2 : place - i / 2;
        if (level >= count || !is_new(context, level))
            continue;
        Replay replay = level_boards_replay(boards, level, moves, NULL);
        if (replay.cleared && replay.score.moves == moves.size)
            return level;
        heir = replay.cleared && level + 1 == number ? level : heir;
    }
    return heir;
}
