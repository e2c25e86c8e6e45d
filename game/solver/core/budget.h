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

/* ---- Memory ---- */

typedef union ArenaBlock ArenaBlock;

/* Blocks of a budget's memory that are freed together, so that a search need not take its parts
 * apart one by one. Start from {budget}. It serves one thread at a time, and must not move while it
 * has blocks. */
typedef struct Arena {
    Budget *budget;
    ArenaBlock *blocks;
} Arena;

/* These return NULL when the budget or the system refuses. */
void *arena_allocate(Arena *arena, size_t count, size_t item_size);
void *arena_allocate_zeroed(Arena *arena, size_t count, size_t item_size);
/* As array_grow and ARRAY_RESERVE. */
void *arena_grow(Arena *arena, void *items, size_t *capacity, size_t count, size_t item_size);
#define ARENA_RESERVE(arena, items, capacity, count)                                               \
    ((count) <= (capacity) ||                                                                      \
     ((items) = arena_grow(arena, items, &(capacity), count, sizeof *(items)),                     \
      (count) <= (capacity)))

/* Frees one block ahead of the rest of its arena. Accepts NULL. */
void arena_release(void *items);
/* Frees all the blocks, and leaves the arena ready for use. Accepts an arena of zeros. */
void arena_clear(Arena *arena);

#endif
