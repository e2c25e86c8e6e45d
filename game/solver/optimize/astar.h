/* A* over single pushes: the cheapest solution, or a proof that there is none. */
#ifndef SOLVER_OPTIMIZE_ASTAR_H
#define SOLVER_OPTIMIZE_ASTAR_H

#include "solver/core/route.h"
#include "solver/prune/target.h"

typedef struct AStarOptions {
    const Target *goals;
    uint32_t push_cost;
    uint32_t walk_cost; /* of a step that pushes nothing; 0 makes for a much quicker search */
    uint64_t bound;     /* look only for what costs less; 0 for no bound. It may be lowered. */
} AStarOptions;

typedef struct AStar {
    Arena arena;
    AStarOptions options;
    Table nodes;
    Heap open;
    uint16_t *walks; /* room for walk_distances */
    Id found;
} AStar;

/* The search is freed whatever the result. A struct of zeros may be freed too. */
SearchOutcome astar_start(AStar *astar, Worker *worker, const AStarOptions *options);
/* Goes on until the worker's ticks reach `until`. */
SearchOutcome astar_run(AStar *astar, Worker *worker, Ticks until);
/* Fills an empty route, after OUTCOME_FOUND. */
bool astar_route(const AStar *astar, const Maze *maze, Route *route);
void astar_free(AStar *astar);

#endif
