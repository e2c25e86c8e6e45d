/* Shortest walks, which push nothing. */
#ifndef RULES_WALK_H
#define RULES_WALK_H

#include "base/buffer.h"
#include "rules/board.h"

enum { UNREACHED = -1 };

/* Room for searches on one board, which may change between them. A search costs what it visits. */
typedef struct Walker {
    const Board *board;
    Cell obstacles;    /* boxes at first; with none, only walls stop a walk */
    int32_t *distance; /* by square, from the last search; it is the visited set too */
    Square *queue;
    int visited;
    bool pulls; /* follow a lone box that is pulled, which needs floor beyond each step */
} Walker;

bool walker_init(Walker *walker, const Board *board);
void walker_free(Walker *walker);

/* Spreads from `from` until `to` (which may be NO_SQUARE) is reached or about `most` squares are
 * visited. Returns the distance to `to`, or UNREACHED. */
int32_t walker_search(Walker *walker, Square from, Square to, int most);

/* Adds the moves of a shortest walk for the player. False if there is none. */
bool walker_path(Walker *walker, Square to, Buffer *moves);

/* The same, for a single walk. Running out of memory fails `moves`. */
bool walk_path(const Board *board, Square to, Buffer *moves);

#endif
