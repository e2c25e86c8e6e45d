/* A lower bound on the pushes of any solution, raised bit by bit.
 *
 * It is the matching bound plus the penalty of the start (see penalty.h). That misses what is
 * wasted in packing the goals, so afterwards the board is cut in two, at ever greater distances
 * from the goals: the penalty of getting the boxes into that zone and the penalty of pulling them
 * out of it add up. */
#ifndef SOLVER_OPTIMIZE_BOUND_PUSH_BOUND_H
#define SOLVER_OPTIMIZE_BOUND_PUSH_BOUND_H

#include "solver/optimize/bound/penalty.h"

typedef struct PushBound {
    uint32_t pushes; /* the bound */
    bool final;      /* it can rise no further */
    bool reversible; /* see PreparedLevel */
    PenaltySearch whole;
    int whole_penalty;

    bool split; /* the whole is done with, and what follows is in use */
    Bits zone;
    Way way; /* of the part that is being searched */
    Potential parts[WAY_COUNT];
    int penalties[WAY_COUNT];
    int pull_penalty; /* the most of the earlier zones */
    PenaltySearch part;
} PushBound;

/* Its memory will be in the worker's arena. `pushes` must last. */
void push_bound_init(PushBound *bound, Worker *worker, const Potential *pushes, bool reversible);

/* Works until the bound has reached `enough` or is final, or the ticks reach `until`. */
void push_bound_raise(PushBound *bound, uint32_t enough, Ticks until);

#endif
