/* Building a solution with few pushes from the two relaxed games: the one played forwards tells how
 * to get the boxes out, and the one played backwards where to put them. */
#ifndef SOLVER_OPTIMIZE_ASSEMBLY_H
#define SOLVER_OPTIMIZE_ASSEMBLY_H

#include "solver/core/route.h"
#include "solver/optimize/fill_plan.h"
#include "solver/optimize/local/push_list.h"

typedef struct AssemblyOptions {
    const PreparedLevel *level;
    FillPlan *plan;
    PenaltySearch *penalties; /* for pushes */
    uint32_t bound;           /* look only for fewer pushes */
    uint32_t enough;          /* and stop at so few */
    uint64_t seed;
    Ticks until;
    /* It begins with so many pushes of this solution, which may be none. That gets it past an
     * opening that the relaxed game makes light of. */
    const PushList *opening;
    size_t opening_pushes;
} AssemblyOptions;

/* Fills an empty route with the best that it finds, and returns whether there is one. */
bool assembly_search(const AssemblyOptions *options, Route *route);

#endif
