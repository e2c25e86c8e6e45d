#include "solver/core/budget.h"

#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

typedef union Header {
    size_t size;
    max_align_t alignment;
} Header;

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

void *budget_allocate(Budget *budget, size_t count, size_t item_size)
{
    if (count > SIZE_MAX / 4 / item_size)
        return NULL;
    size_t size = sizeof(Header) + count * item_size;
    size_t used = atomic_fetch_add(&budget->memory_used, size) + size;
    Header *header = used <= budget->memory_limit ? malloc(size) : NULL;
    if (!header) {
        budget->memory_used -= size;
        return NULL;
    }
    header->size = size;
    return header + 1;
}

void *budget_allocate_zeroed(Budget *budget, size_t count, size_t item_size)
{
    void *items = budget_allocate(budget, count, item_size);
    return items ? memset(items, 0, count * item_size) : NULL;
}

void *budget_reserve(Budget *budget, void *items, size_t *capacity, size_t count, size_t item_size)
{
    if (count <= *capacity)
        return items;
    size_t larger = *capacity ? *capacity : FIRST_CAPACITY;
    while (larger < count)
        larger *= 2;
    void *moved = budget_allocate(budget, larger, item_size);
    if (!moved)
        return NULL;
    if (items)
        memcpy(moved, items, *capacity * item_size);
    budget_free(budget, items);
    *capacity = larger;
    return moved;
}

void budget_free(Budget *budget, void *items)
{
    if (!items)
        return;
    Header *header = (Header *)items - 1;
    budget->memory_used -= header->size;
    free(header);
}
