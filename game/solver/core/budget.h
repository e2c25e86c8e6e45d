/* What the search of one level may spend: memory, time and effort. Shared by its threads. */
#ifndef SOLVER_CORE_BUDGET_H
#define SOLVER_CORE_BUDGET_H

#include "solver/core/work_costs.h"
#include "solver/solve_types.h"

typedef struct Budget {
    atomic_size_t memory_used;
    atomic_size_t memory_limit;
    _Atomic Ticks ticks;
    uint64_t effort_limit;
    double deadline;
    const atomic_bool *cancel;
} Budget;

/* Starts the clock. The memory limit starts at nothing: see budget_grant. */
void budget_init(Budget *budget, const SolveOptions *options);
void budget_grant(Budget *budget, size_t bytes);
/* Counts work done, and returns the limit that has been reached, if any. */
SolveLimit budget_spend(Budget *budget, Ticks ticks);

/* These return NULL when the budget or the system refuses. */
void *budget_allocate(Budget *budget, size_t count, size_t item_size);
void *budget_allocate_zeroed(Budget *budget, size_t count, size_t item_size);
/* As array_reserve. */
void *budget_reserve(Budget *budget, void *items, size_t *capacity, size_t count, size_t item_size);
/* Accepts NULL. */
void budget_free(Budget *budget, void *items);

#endif
