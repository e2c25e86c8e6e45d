/* The solution with the fewest changes of box, for small levels. It rests on nothing but the
 * rules, so it stays the same when the solver changes. */
#ifndef ANALYSIS_FEWEST_BOX_MOVES_H
#define ANALYSIS_FEWEST_BOX_MOVES_H

#include "analysis/box_moves.h"

typedef enum FewestOutcome {
    FEWEST_SEARCHING,
    FEWEST_FOUND,
    FEWEST_NONE,      /* the level has no solution */
    FEWEST_TOO_LARGE, /* by counts, so on every machine alike */
    FEWEST_FAILED     /* memory ran out */
} FewestOutcome;

typedef struct FewestSearch FewestSearch;

/* The search takes about a tenth of a second at most. NULL when memory runs out, which the other
 * two accept. */
FewestSearch *fewest_start(const Board *board);
/* To be called until it gives something other than FEWEST_SEARCHING. With FEWEST_FOUND it fills
 * `box_moves`, which must be empty. */
FewestOutcome fewest_step(FewestSearch *search, BoxMoves *box_moves);
void fewest_free(FewestSearch *search);

#endif
