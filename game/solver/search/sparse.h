/* The search for boards too large for bitboards: best-first over single pushes, with a position
 * kept as a list of its few boxes. */
#ifndef SOLVER_SEARCH_SPARSE_H
#define SOLVER_SEARCH_SPARSE_H

#include "solver/core/budget.h"

enum { SPARSE_MOST_GOALS = 32 };

typedef struct Sparse Sparse;

/* For a board that maze_init has called too large. It honours the options' goal and most_pushes.
 * With more than SPARSE_MOST_GOALS goals it only looks for a deadlock at the start. The options and
 * the budget must outlast it. NULL when memory runs out, which the next two accept. */
Sparse *sparse_start(const Board *board, const SolveOptions *options, Budget *budget);
/* Returns true when the search is over. */
bool sparse_step(Sparse *sparse);
/* Frees the search. Sets only the verdict, the limit and the moves, which are not yet replayed. */
SolveResult sparse_finish(Sparse *sparse);

#endif
