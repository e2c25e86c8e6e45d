/* The solution with the fewest changes of box, for small levels. It rests on nothing but the
 * rules, so it stays the same when the solver changes. */
#ifndef ANALYSIS_FEWEST_BOX_MOVES_H
#define ANALYSIS_FEWEST_BOX_MOVES_H

#include "analysis/box_moves.h"

typedef enum FewestOutcome {
    FEWEST_FOUND,
    FEWEST_NONE,      /* the level has no solution */
    FEWEST_TOO_LARGE, /* by counts, so on every machine alike */
    FEWEST_FAILED     /* memory ran out, or it was cancelled */
} FewestOutcome;

/* Fills an empty list. Takes about a tenth of a second at most. `cancel` may be NULL. */
FewestOutcome box_moves_find_fewest(BoxMoves *box_moves, const Board *board,
                                    const atomic_bool *cancel);

#endif
