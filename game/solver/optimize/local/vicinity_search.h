/* One thread's local search: it holds a solution, and takes shortcuts through its vicinities. */
#ifndef SOLVER_OPTIMIZE_LOCAL_VICINITY_SEARCH_H
#define SOLVER_OPTIMIZE_LOCAL_VICINITY_SEARCH_H

#include "base/random.h"
#include "solver/optimize/local/shortcut.h"

/* What a step of the search tries to save. */
typedef enum Objective {
    SAVE_PUSHES, /* much the quickest, but the walks grow */
    SAVE_PUSHES_THEN_MOVES,
    SAVE_MOVES,
    SAVE_BOTH, /* a push counts as a few moves */
    OBJECTIVE_COUNT
} Objective;

typedef struct VicinitySearch {
    const Potential *potential;
    Worker *worker;
    Random random;
    Bloom bloom;
    PushList solution;
} VicinitySearch;

void vicinity_search_init(VicinitySearch *search, Worker *worker, const Potential *potential,
                          uint64_t seed);
void vicinity_search_free(VicinitySearch *search);

/* Each of these returns whether the solution changed. */

/* Searches the vicinities that pay best, until they give no more, within some work for each push
 * and `extra`. */
bool vicinity_search_tidy(VicinitySearch *search, Objective objective, Ticks extra);
/* The cheapest of that, once, for a solution whose pushes are right but for their order. */
bool vicinity_search_reorder(VicinitySearch *search);
/* Searches a vicinity chosen by chance, of up to `size` placings and with one deviation or
 * `several`. With SAVE_PUSHES it also takes ways that are no better, and so drifts to other
 * vicinities. */
bool vicinity_search_step(VicinitySearch *search, Objective objective, double size, bool several);
/* Takes the best parts of another solution. The result is no worse than either. */
bool vicinity_search_merge(VicinitySearch *search, Objective objective, const PushList *other);

#endif
