/* An iterated local search on a solution with a gap in it.
 *
 * A path of pushes leads from the start and a path of pulls from the goals. In turn, each is
 * extended by a descent towards the end of the other, until they meet or the gap stops closing. By
 * then most of the board is usually right, and what is wrong has its cause nearby, perhaps in a
 * move made long ago. So one path has its moves in that area undone, the rest of it is kept, and
 * the descents go on with other weights. If the gap then ends up wider, the earlier paths are taken
 * back. When many such repairs have failed, it starts afresh.
 *
 * This gets on with the parts of a level one at a time, where a search of whole positions would try
 * every combination of them. It never proves a level unsolvable. */
#ifndef SOLVER_CHASE_CHASE_H
#define SOLVER_CHASE_CHASE_H

#include "base/random.h"
#include "solver/chase/descent.h"

/* What is kept from one fresh start until the next. */
typedef struct ChaseAttempt {
    int openings;  /* descents still to be spent on making room */
    int failures;  /* repairs since the narrowest gap */
    int narrowest; /* gap that a repair has left */
    int bar;       /* the widest gap that is accepted */
} ChaseAttempt;

typedef struct Chase {
    PreparedLevel *level;
    Random random;
    Path paths[WAY_COUNT];
    Path accepted[WAY_COUNT];
    Descent descents[WAY_COUNT];
    Way way; /* whose turn it is */
    bool descending;
    DescentStyle style;
    ChaseAttempt attempt;
    int regions[WAY_COUNT]; /* at the end of each path */
    int gap;                /* the least since the last repair */
    int stalls;             /* descents since then */
    uint64_t positions;     /* stored by the descents that are over */
    int attempts;
} Chase;

/* The level must be reversible. */
void chase_start(Chase *chase, PreparedLevel *level, Arena *arena, uint64_t seed);
/* Goes on until the worker's ticks reach `until`. */
SearchOutcome chase_run(Chase *chase, Worker *worker, Ticks until);
/* Fills an empty route, after OUTCOME_FOUND. */
bool chase_route(const Chase *chase, Route *route);

#endif
