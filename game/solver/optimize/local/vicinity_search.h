/* Improves one solution by taking shortcuts through its vicinities. */
#ifndef SOLVER_OPTIMIZE_LOCAL_VICINITY_SEARCH_H
#define SOLVER_OPTIMIZE_LOCAL_VICINITY_SEARCH_H

#include "base/random.h"
#include "solver/optimize/local/shortcut.h"

/* What the search tries to save. */
typedef enum Objective {
    SAVE_PUSHES, /* much the quickest, but the walks grow */
    SAVE_PUSHES_THEN_MOVES,
    SAVE_MOVES,
    SAVE_BOTH, /* a push counts as a few moves */
    OBJECTIVE_COUNT
} Objective;

/* Tidying goes over the solution in passes, each of which searches overlapping windows of it from
 * the start to the end. */
typedef struct Tidying {
    Objective objective;
    Ticks until;
    int pass;
    int passes_left;
    PushWindow window; /* `first` of the next, and `end` of the last */
    bool changed;      /* in this pass */
} Tidying;

typedef struct VicinitySearch {
    const Potential *potential;
    Worker *worker;
    Random random;
    Bloom bloom;
    PushList solution;
    ShortcutSearch *shortcut; /* under way, or NULL */
    Tidying tidying;
    bool changed; /* whether the work that was last started has changed the solution */
} VicinitySearch;

/* Its memory will be in the worker's arena, but for a `shortcut` that is left under way. */
void vicinity_search_init(VicinitySearch *search, Worker *worker, const Potential *potential,
                          uint64_t seed);

/* The next three start some work, which vicinity_search_step then does. */

/* Searches the small vicinities that gain most often, until they gain no more. It may spend a fixed
 * amount for each push, plus `extra`. */
void vicinity_search_start_tidy(VicinitySearch *search, Objective objective, Ticks extra);
/* Makes one cheap pass, for a solution that has the right pushes in a poor order. */
void vicinity_search_start_reorder(VicinitySearch *search);
/* Searches a random vicinity of up to `size` placings, with one deviation or `several`. With
 * SAVE_PUSHES it also takes ways that are no better, so that later vicinities differ. */
void vicinity_search_start_random(VicinitySearch *search, Objective objective, double size,
                                  bool several);
/* Returns true when no work is left. The solution is valid between steps. */
bool vicinity_search_step(VicinitySearch *search);

/* Takes the best parts of another solution, and returns whether that changed anything. The result
 * is no worse than either. */
bool vicinity_search_merge(VicinitySearch *search, Objective objective, const PushList *other);

#endif
