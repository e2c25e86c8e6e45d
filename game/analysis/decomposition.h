/* How far a solution splits into independent parts. */
#ifndef ANALYSIS_DECOMPOSITION_H
#define ANALYSIS_DECOMPOSITION_H

#include "analysis/box_moves.h"

typedef struct Decomposition {
    int boxes; /* that move */
    /* The boxes are dealt into two halves, and the box_moves put in the order that changes between
     * the halves least often. This is how often, less the one change that there must be: 0 when one
     * half can be finished before the other is begun. */
    int interleaving;
} Decomposition;

/* Running out of memory fails the scratch. */
Decomposition box_moves_decompose(const BoxMoves *box_moves, ScratchBoard *scratch);

#endif
