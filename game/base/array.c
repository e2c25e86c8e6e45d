#include "base/array.h"

#include <stdint.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 16 };

void *array_reserve(void *items, size_t *capacity, size_t count, size_t item_size)
{
    if (count <= *capacity)
        return items;
    if (count > SIZE_MAX / 2 / item_size)
        return NULL;
    size_t grown = *capacity + *capacity / 2 + FIRST_CAPACITY;
    if (grown < count)
        grown = count;
    void *moved = realloc(items, grown * item_size);
    if (moved)
        *capacity = grown;
    return moved;
}
