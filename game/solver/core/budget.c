#include "solver/core/budget.h"

#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

/* What comes before the items of a block. */
union ArenaBlock {
    struct {
        size_t size;
        Budget *budget;
        ArenaBlock *next;
        ArenaBlock **link; /* the pointer to this block in its arena's list */
    };
    max_align_t alignment;
};

enum { FIRST_CAPACITY = 16 };

void budget_init(Budget *budget, const SolveOptions *options)
{
    atomic_init(&budget->memory_used, 0);
    atomic_init(&budget->memory_limit, 0);
    atomic_init(&budget->ticks, 0);
    budget->effort_limit = options->effort_limit;
    budget->deadline = options->seconds > 0 ? platform_seconds() + options->seconds : 0;
    budget->cancel = options->cancel;
}

void budget_grant(Budget *budget, size_t bytes)
{
    /* A sixth is held back for the gaps that malloc leaves between blocks. */
    budget->memory_limit += bytes - bytes / 6;
}

SolveLimit budget_spend(Budget *budget, Ticks ticks)
{
    uint64_t effort = (budget->ticks += ticks) / TICKS_PER_EFFORT;
    if (budget->cancel && *budget->cancel)
        return LIMIT_CANCELLED;
    if (budget->effort_limit && effort >= budget->effort_limit)
        return LIMIT_EFFORT;
    return budget->deadline > 0 && platform_seconds() >= budget->deadline ? LIMIT_TIME : LIMIT_NONE;
}

void *arena_allocate(Arena *arena, size_t count, size_t item_size)
{
    Budget *budget = arena->budget;
    if (count > SIZE_MAX / 4 / item_size)
        return NULL;
    size_t size = sizeof(ArenaBlock) + count * item_size;
    size_t used = atomic_fetch_add(&budget->memory_used, size) + size;
    ArenaBlock *block = used <= budget->memory_limit ? malloc(size) : NULL;
    if (!block) {
        budget->memory_used -= size;
        return NULL;
    }
    *block = (ArenaBlock){{size, budget, arena->blocks, &arena->blocks}};
    if (block->next)
        block->next->link = &block->next;
    arena->blocks = block;
    return block + 1;
}

void *arena_allocate_zeroed(Arena *arena, size_t count, size_t item_size)
{
    void *items = arena_allocate(arena, count, item_size);
    return items ? memset(items, 0, count * item_size) : NULL;
}

void *arena_grow(Arena *arena, void *items, size_t *capacity, size_t count, size_t item_size)
{
    if (count <= *capacity)
        return items;
    size_t larger = *capacity ? *capacity : FIRST_CAPACITY;
    while (larger < count)
        larger *= 2;
    void *moved = arena_allocate(arena, larger, item_size);
    if (!moved)
        return items;
    if (items)
        memcpy(moved, items, *capacity * item_size);
    arena_release(items);
    *capacity = larger;
    return moved;
}

void arena_release(void *items)
{
    if (!items)
        return;
    ArenaBlock *block = (ArenaBlock *)items - 1;
    *block->link = block->next;
    if (block->next)
        block->next->link = block->link;
    block->budget->memory_used -= block->size;
    free(block);
}

void arena_clear(Arena *arena)
{
    for (ArenaBlock *block = arena->blocks, *next; block; block = next) {
        next = block->next;
        arena_release(block + 1);
    }
}
