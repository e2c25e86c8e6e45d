/* Shortens the solutions of one level, or proves one the shortest. It gives the tasks of tasks.h
 * their turns, by a count of work. */
#ifndef SOLVER_OPTIMIZE_SHORTENING_H
#define SOLVER_OPTIMIZE_SHORTENING_H

#include "solver/optimize/tasks.h"

/* Starts the clock. With a goal or `most_pushes` in the options it looks for a proof. Otherwise it
 * shortens the `given` solutions, one to a line, whose case is right. With `solve` it also has the
 * solver look for a solution of its own. The board must last. NULL when memory runs out. */
Shortening *shortening_open(const Board *board, const SolveOptions *options, Span given,
                            bool solve);

/* Takes a step on the opener's thread, and returns true when the search is over. */
bool shortening_step(Shortening *shortening);
/* Searches on another thread until the search is over, and returns whether it had the memory to.
 * The search may use `memory` more bytes from now on. */
bool shortening_help(Shortening *shortening, size_t memory);
bool shortening_wants_help(Shortening *shortening);

/* These two need the helpers to have returned, which they do once `over` is set. */

/* Once the search is over, takes a step in shortening the walks of a solution that has the fewest
 * pushes. Returns true when that is done. */
bool shortening_tidy(Shortening *shortening);
/* Returns the result so far, without its seconds, and frees the search. A board that needs the
 * sparse search gives LIMIT_SIZE. Accepts NULL. */
SolveResult shortening_close(Shortening *shortening);

#endif
