#include "solver/core/heap.h"

/* Four entries fill a cache line. */
enum { CHILDREN = 4 };

static void sift_up(HeapEntry *entries, size_t index, HeapEntry entry)
{
    while (index > 0 && entry.priority < entries[(index - 1) / CHILDREN].priority) {
        entries[index] = entries[(index - 1) / CHILDREN];
        index = (index - 1) / CHILDREN;
    }
    entries[index] = entry;
}

bool heap_push(Heap *heap, Arena *arena, HeapEntry entry)
{
    if (!ARENA_RESERVE(arena, heap->entries, heap->capacity, heap->count + 1))
        return false;
    sift_up(heap->entries, heap->count++, entry);
    return true;
}

HeapEntry heap_pop(Heap *heap)
{
    HeapEntry *entries = heap->entries;
    HeapEntry first = entries[0];
    size_t count = --heap->count;
    size_t hole = 0;
    for (size_t child = 1; child < count; child = hole * CHILDREN + 1) {
        size_t end = child + CHILDREN < count ? child + CHILDREN : count;
        size_t least = child;
        while (++child < end)
            least = entries[child].priority < entries[least].priority ? child : least;
        entries[hole] = entries[least];
        hole = least;
    }
    sift_up(entries, hole, entries[count]);
    return first;
}
