#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns `items`, moved if need be, with room for `count` (> 0) of them. Returns NULL when
 * memory runs out, and then `items` and `capacity` are as they were. */
void *array_reserve(void *items, size_t *capacity, size_t count, size_t item_size);

#endif
