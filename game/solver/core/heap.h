/* A priority queue. Start from {0}. */
#ifndef SOLVER_CORE_HEAP_H
#define SOLVER_CORE_HEAP_H

#include "solver/core/hash_table.h"
#include "solver/core/position.h"

typedef struct HeapEntry {
    uint64_t priority; /* the least comes out first */
    Id node;
    union {
        uint32_t cost;
        Move move;
    };
} HeapEntry;

typedef struct Heap {
    HeapEntry *entries;
    size_t count;
    size_t capacity;
} Heap;

/* False when memory runs out. */
bool heap_push(Heap *heap, Arena *arena, HeapEntry entry);
/* The heap must not be empty. */
HeapEntry heap_pop(Heap *heap);

#endif
