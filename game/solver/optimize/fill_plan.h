/* A way to fill the goals that wastes little: the relaxed game, played by pulls from
 * the solved position and then read backwards. */
#ifndef SOLVER_OPTIMIZE_FILL_PLAN_H
#define SOLVER_OPTIMIZE_FILL_PLAN_H

#include "solver/optimize/bound/penalty.h"
#include "solver/search/prepared_level.h"

/* Boxes are brought, from anywhere, until the placed ones are those of the phase. Then one of them
 * is pushed, unless the phase is the last. */
typedef struct FillPhase {
    Move push;
    Square player; /* once the phase is full */
    Word squares[];
} FillPhase;

typedef struct FillPlan {
    Potential potential;
    PenaltySearch search;
    char *phases; /* the last first */
    size_t count, capacity;
    Bits placed;   /* the boxes that are in place from the start */
    Table answers; /* of fill_plan_allows */
} FillPlan;

/* Makes a plan by chance, within the ticks. The level must be reversible. Takes a struct of zeros,
 * or an earlier plan, from which it learns. */
bool fill_plan_make(FillPlan *plan, Worker *worker, const PreparedLevel *level, uint64_t seed,
                    Ticks until);
void fill_plan_free(FillPlan *plan, Budget *budget);

/* `left` phases follow it. */
FillPhase *fill_plan_phase(const FillPlan *plan, size_t left);
/* Whether the rest of the plan still works with these boxes placed during that phase. Each is on a
 * square of the phase, or early on a goal. */
bool fill_plan_allows(FillPlan *plan, size_t left, const Word *placed);

#endif
