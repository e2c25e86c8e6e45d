/* The cheapest way through a window of a solution that keeps to given placings of the boxes. */
#ifndef SOLVER_OPTIMIZE_LOCAL_SHORTCUT_H
#define SOLVER_OPTIMIZE_LOCAL_SHORTCUT_H

#include "solver/optimize/bound/potential.h"
#include "solver/optimize/local/vicinity.h"

typedef struct StepPrices {
    int64_t push;
    int64_t walk;  /* 0 makes for a much quicker search */
    int64_t noise; /* each push costs up to so much more, by chance */
} StepPrices;

typedef struct ShortcutOptions {
    const Potential *potential;
    const Bloom *placings;
    PushWindow window;
    StepPrices prices;
    int64_t margin; /* how far a way may fall behind the solution before it is given up */
    uint64_t seed;  /* of the noise */
    Ticks until;
} ShortcutOptions;

typedef struct ShortcutSearch ShortcutSearch;

/* The list must not change while the search lasts. NULL when memory runs out. */
ShortcutSearch *shortcut_start(const ShortcutOptions *options, Worker *worker, PushList *list);
/* OUTCOME_OPEN until the search is over. OUTCOME_FOUND means that it found a cheaper way, and has
 * put it in the list. */
SearchOutcome shortcut_step(ShortcutSearch *search);
/* Accepts NULL. */
void shortcut_free(ShortcutSearch *search);

#endif
