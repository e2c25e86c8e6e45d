#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns `items`, moved if need be, with room for `count` (> 0) of them. Returns NULL when
 * memory runs out, and then `items` and `capacity` are as they were. */
void *array_reserve(void *items, size_t *capacity, size_t count, size_t item_size);

/* The same, but it returns `items` as they were when memory runs out. */
static inline void *array_grow(void *items, size_t *capacity, size_t count, size_t item_size)
{
    void *moved = array_reserve(items, capacity, count, item_size);
    return moved ? moved : items;
}

/* Makes room in place, and tells whether there is room. It evaluates its arguments twice. */
#define ARRAY_RESERVE(items, capacity, count)                                                      \
    ((items) = array_grow(items, &(capacity), count, sizeof *(items)), (count) <= (capacity))

static inline int at_most(int value, int limit)
{
    return value < limit ? value : limit;
}

static inline int at_least(int value, int limit)
{
    return value > limit ? value : limit;
}

/* For qsort, of uint64_t. */
static inline int compare_uint64(const void *first, const void *second)
{
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

#endif
