/* PI-corrals. A corral is an area that the player cannot enter, and its fence is the boxes around
 * it. Suppose that the fence must be pushed at some time, and that every push it allows goes inward
 * and can be made now. Then no other push need be tried. This never costs pushes, but may cost
 * moves. */
#ifndef SOLVER_PRUNE_PI_CORRAL_H
#define SOLVER_PRUNE_PI_CORRAL_H

#include "solver/core/worker.h"

/* Sets `boxes` to those worth pushing: the best such fence, or else all. */
void pi_corral_choose(Worker *worker, const Position *position, Word *boxes);

#endif
