/* Finds a packing order by pulling boxes away from the goals. A box that reaches a start square
 * leaves the board, and uses that square up. */
#ifndef SOLVER_PACKING_PLANNER_H
#define SOLVER_PACKING_PLANNER_H

#include "solver/packing/packing_plan.h"
#include "solver/search/prepared_level.h"

typedef struct Planner Planner;

/* Begins a search of about `ticks`. Other seeds give other plans. NULL when memory runs out. */
Planner *planner_start(Worker *worker, const PreparedLevel *level, Ticks ticks, uint64_t seed);
/* Returns true when the search is over. Each step may be taken by another worker. */
bool planner_step(Planner *planner, Worker *worker);
/* Makes a plan of the best that the search found, and frees the planner. False when memory or time
 * runs out. */
bool planner_finish(Planner *planner, Plan *plan);
/* Accepts NULL. */
void planner_free(Planner *planner);

#endif
