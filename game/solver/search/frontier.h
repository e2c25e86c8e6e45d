/* The untried moves of a feature-space search, filed in cells. Cells take turns, and the cell with
 * the best score takes three turns in four, so no one kind of progress can starve the rest. */
#ifndef SOLVER_SEARCH_FRONTIER_H
#define SOLVER_SEARCH_FRONTIER_H

#include "solver/core/heap.h"

typedef struct Frontier {
    Table cells;
    Id next;
    Id best;
    int turn;     /* 0 when it is the next cell's */
    size_t count; /* of entries */
} Frontier;

void frontier_init(Frontier *frontier, Arena *arena);

/* Finds or makes the cell called `name`, and notes a score (less is better) that was seen in it.
 * NO_ID when memory runs out. */
Id frontier_cell(Frontier *frontier, uint64_t name, uint64_t score);
bool frontier_push(Frontier *frontier, Id cell, HeapEntry entry);
/* The frontier must not be empty. */
HeapEntry frontier_pop(Frontier *frontier);
/* Passes the turn to the next cell. To be called only once a move has led somewhere new. */
void frontier_turn(Frontier *frontier);

#endif
