/* The search for a short solution of one level. Its tasks take turns by a count of work. */
#ifndef SOLVER_OPTIMIZE_SHORTENING_H
#define SOLVER_OPTIMIZE_SHORTENING_H

#include "solver/optimize/tasks.h"

/* Takes a struct of zeros, which is freed whatever the result.
 * With `solve`, it has the solver look for a solution of its own too. */
MazeFit shortening_init(Shortening *shortening, const Board *board, const SolveOptions *options,
                        bool solve);
/* Returns the limit that was reached, if any. */
SolveLimit shortening_free(Shortening *shortening);

/* Gives it a solution to start from, whose case is right. */
void shortening_add(Shortening *shortening, Span moves);
/* Searches on the first thread until the search is over, which is when it returns true, or until it
 * has done about `ticks` more work. */
bool shortening_work(Shortening *shortening, Ticks ticks);
/* The same from another thread, once it is wanted, until the budget is spent or halted. */
void shortening_help(Shortening *shortening);
bool shortening_wants_help(Shortening *shortening);
/* Once the helpers have returned: the solution that was asked for, if there is one. */
bool shortening_write(Shortening *shortening, Buffer *moves);
/* Whether no solution has fewer pushes, or moves if those were asked for. */
bool shortening_proves(Shortening *shortening, Score score);

#endif
