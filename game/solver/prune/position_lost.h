/* The deadlock tests of a search, in order of cost. They are never wrongly true. */
#ifndef SOLVER_PRUNE_POSITION_LOST_H
#define SOLVER_PRUNE_POSITION_LOST_H

#include "solver/prune/freeze.h"

/* Deadlocks of areas that the player can never open, proved by small searches that are cached. It
 * gives up when a search grows long or memory runs out. */
bool corral_is_dead(Worker *worker, const Position *position, Way way);

static inline bool position_is_lost(Worker *worker, const Position *position, Way way)
{
    Position rest;
    if (freeze_peel(worker, &rest, position, way) &&
        (freeze_is_dead(worker->maze, &rest, way, worker->maze->needed[way]) ||
         (way == PUSH && frozen_goals_are_dead(worker, position, &rest))))
        return true;
    return corral_is_dead(worker, position, way);
}

#endif
