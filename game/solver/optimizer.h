/* Shortening a solution by exact searches of its vicinity: the placings that differ from one on
 * its way by only a few boxes, each moved only a little. When memory or time runs out, the best so
 * far stands. */
#ifndef SOLVER_OPTIMIZER_H
#define SOLVER_OPTIMIZER_H

#include "solver/puzzle.h"

/* Takes out the plainest waste of pushes, in a small part of the time that solving took. */
void optimizer_tidy(Worker *worker, const Puzzle *puzzle, Buffer *moves);
/* Goes on while it has time and anything to try. Neither pushes nor moves ever grow. */
void optimizer_finish(Worker *worker, const Puzzle *puzzle, Buffer *moves);

#endif
