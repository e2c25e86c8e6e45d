/* What makes a board a level. */
#ifndef LEVELS_VALIDATE_H
#define LEVELS_VALIDATE_H

#include "rules/replay.h"
#include "text/message.h"

/* The findings on one board. Start from {0}; checking another board reuses the memory. */
typedef struct Check {
    int boxes;
    int goals;
    int loose_boxes;
    int strays; /* loose boxes and empty goals that the player can never reach */
    bool open;  /* the player can walk to the edge */

    int stride; /* chunks in a row */
    struct RowChunk *chunks;
    size_t chunk_capacity;
    int32_t *stack;
    size_t stack_capacity;
} Check;

/* A board with no player is only counted. Returns false when memory runs out. */
bool check_board(Check *check, const Board *board);
void check_free(Check *check);

/* Whether the player can get there. If `open`, boxes that can never move count as walls. */
bool check_reaches(const Check *check, int row, int column);
/* Of an open board: the square on its edge that is nearest to the player, and so to the gap. */
Square check_exit(const Check *check, const Board *board);

static inline bool check_passed(const Check *check)
{
    return check->boxes > 0 && check->boxes == check->goals && check->strays == 0;
}

/* Names the first fault, without a line and column. */
bool board_validate(const Board *board, Error *error);

#endif
