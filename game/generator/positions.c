#include "generator/positions.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_SET_WORDS = 2, FIRST_SLOTS = 1024, LOOK_UP_WORK = 8, ADDING_WORK = 32 };

void positions_free(Positions *positions)
{
    free(positions->trails);
    free(positions->sets);
    free(positions->slots);
    *positions = (Positions){0};
}

/* The hash leaves the player out, so a look-up need not work out the player's region. */
static size_t first_slot(const Positions *positions, const uint64_t *boxes)
{
    uint64_t hash = 0;
    for (int i = 0; i < positions->words; i++) {
        hash = (hash ^ boxes[i]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return (size_t)(hash * 0xBF58476D1CE4E5B9U >> 32) & (positions->slot_count - 1);
}

static void add_to_table(Positions *positions, int32_t index)
{
    size_t slot = first_slot(positions, positions_boxes(positions, index));
    while (positions->slots[slot] != NO_POSITION)
        slot = (slot + 1) & (positions->slot_count - 1);
    positions->slots[slot] = index;
}

static bool rebuild_table(Positions *positions, size_t slot_count)
{
    if (!ARRAY_RESERVE(positions->slots, positions->slot_capacity, slot_count))
        return false;
    memset(positions->slots, NO_POSITION, slot_count * sizeof *positions->slots);
    positions->slot_count = slot_count;
    for (int32_t index = 0; index < positions->count; index++)
        add_to_table(positions, index);
    return true;
}

bool positions_reset(Positions *positions, const Room *room)
{
    int words = (room_size(room) + SQUARES_A_WORD - 1) / SQUARES_A_WORD;
    positions->words = at_least(words, FEWEST_SET_WORDS);
    positions->width = room->width;
    positions->count = 0;
    positions->floor = room_floor(room);
    return rebuild_table(positions, FIRST_SLOTS);
}

int32_t positions_find(Positions *positions, const uint64_t *boxes, Square player)
{
    positions->work += LOOK_UP_WORK + (uint64_t)positions->words;
    for (size_t slot = first_slot(positions, boxes);;
         slot = (slot + 1) & (positions->slot_count - 1)) {
        int32_t index = positions->slots[slot];
        if (index == NO_POSITION ||
            (squares_equal(positions_boxes(positions, index), boxes, positions->words) &&
             squares_have(positions_region(positions, index), player)))
            return index;
    }
}

static bool reserve(Positions *positions, size_t count)
{
    size_t words = count * 2 * (size_t)positions->words;
    if (!ARRAY_RESERVE(positions->trails, positions->trail_capacity, count) ||
        !ARRAY_RESERVE(positions->sets, positions->set_capacity, words))
        return false;
    return count * 3 <= positions->slot_count ||
           rebuild_table(positions, positions->slot_count * 4);
}

/* Called with a constant for small rooms, so that the compiler unrolls it for them. */
static inline int fill_sets(Positions *positions, const uint64_t *boxes, Square player, int words)
{
    uint64_t *own = positions_boxes(positions, positions->count);
    uint64_t *region = own + words;
    for (int i = 0; i < words; i++) {
        own[i] = boxes[i];
        region[i] = 0;
    }
    squares_flip(region, player);
    return words * squares_flood(region, positions->floor.words, boxes, words, positions->width);
}

bool positions_add(Positions *positions, const uint64_t *boxes, Square player, const Trail *trail)
{
    if (!reserve(positions, (size_t)positions->count + 1))
        return false;
    int work = positions->words == FEWEST_SET_WORDS
                   ? fill_sets(positions, boxes, player, FEWEST_SET_WORDS)
                   : fill_sets(positions, boxes, player, positions->words);
    positions->work += ADDING_WORK + (uint64_t)work;
    positions->trails[positions->count] = *trail;
    add_to_table(positions, positions->count++);
    return true;
}
