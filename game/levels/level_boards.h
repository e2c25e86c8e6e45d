/* Replaying many runs of moves on a collection, whose boards are then loaded only once. */
#ifndef LEVELS_LEVEL_BOARDS_H
#define LEVELS_LEVEL_BOARDS_H

#include "levels/collection.h"

/* Start from {levels, error}. The collection must not change. */
typedef struct LevelBoards {
    const Collection *levels;
    Error *error; /* says why `failed` was set */
    bool failed;  /* a level was not valid, or memory ran out */
    Board *starts;
    Board board; /* where the last replay ended */
} LevelBoards;

void level_boards_free(LevelBoards *boards);

/* NULL after a failure. */
const Board *level_boards_start(LevelBoards *boards, size_t level);
/* replay_moves from the start of a level. After a failure no move is made. */
Replay level_boards_replay(LevelBoards *boards, size_t level, Span moves, char *corrected);

/* Whether a level may be new in this edition. */
typedef bool HeirTest(const void *context, size_t level);

/* The one rule by which a solution follows its level, in the game and in grading, once a new
 * edition has changed the board. `number` is the one that the level had, from 1, or 0 if unknown.
 * The heir is the nearest level that the last of the moves clears. Failing that, it is the level of
 * that number, if any of the moves clears it. Returns SIZE_MAX if there is none. */
size_t level_boards_find_heir(LevelBoards *boards, size_t number, Span moves, HeirTest *is_new,
                              const void *context);

#endif
