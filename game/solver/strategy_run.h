/* One strategy at work on one level. Any thread may run it, one at a time. */
#ifndef SOLVER_STRATEGY_RUN_H
#define SOLVER_STRATEGY_RUN_H

#include "solver/chase/chase.h"
#include "solver/optimize/astar.h"
#include "solver/packing/planner.h"
#include "solver/search/bidirectional.h"
#include "solver/search/fess.h"
#include "solver/strategy.h"

/* To begin a run, set the first four members and leave the rest zero. */
typedef struct StrategyRun {
    const Strategy *strategy;
    PreparedLevel *level;
    uint64_t seed;
    Arena arena; /* for the parts that have none of their own */

    Ticks spent;
    uint64_t positions; /* stored by the searches that are over */
    int rounds;
    Ticks round;               /* the length of this one; 0 before the first */
    Ticks round_end;           /* in terms of `spent` */
    unsigned waypoint_changes; /* when the round began */
    bool searching;            /* the search is set up */
    AStar astar;
    Bidirectional fronts;
    Chase chase;
    Fess search;
    Target aim;       /* empty unless it heads for a waypoint */
    Planner *planner; /* while a turn is paused in the middle of planning */
    Plan plan;
    Hotspots hotspots;
} StrategyRun;

bool strategy_suits(const Strategy *strategy, const PreparedLevel *level);
int strategy_share(const Strategy *strategy, const PreparedLevel *level);

/* Works for about `ticks`. OUTCOME_EXHAUSTED proves the level unsolvable, unless the worker has
 * stopped. */
SearchOutcome strategy_run_work(StrategyRun *run, Worker *worker, Ticks ticks);
/* Fills an empty route, after OUTCOME_FOUND and once no thread is searching. */
bool strategy_run_route(const StrategyRun *run, Route *route);
StrategyStats strategy_run_stats(const StrategyRun *run);
/* Frees its memory. It can be run again, and then starts a new round. */
void strategy_run_clear(StrategyRun *run);

#endif
