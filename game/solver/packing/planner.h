/* Finds a packing order by pulling boxes away from the goals. A box that reaches a start square
 * leaves the board, and uses that square up. */
#ifndef SOLVER_PACKING_PLANNER_H
#define SOLVER_PACKING_PLANNER_H

#include "solver/packing/packing_plan.h"
#include "solver/search/prepared_level.h"

/* Searches for about `ticks`, and makes a plan of the best that it found. Other seeds give other
 * plans. False when memory or time runs out. */
bool planner_run(Plan *plan, Worker *worker, const PreparedLevel *level, Ticks ticks,
                 uint64_t seed);

#endif
