/* A hash table of the positions that a search has reached: the squares of the boxes, and the region
 * in which the player can walk. Start from {0}; the memory is reused from one room to the next. */
#ifndef GENERATOR_POSITIONS_H
#define GENERATOR_POSITIONS_H

#include "generator/room.h"

#include <stddef.h>

enum { NO_POSITION = -1 };

/* How a position was reached. A line is one box moved in one direction. */
typedef struct Trail {
    int32_t parent;
    int16_t from, to;    /* the squares of the box that the last step moved */
    uint16_t depth;      /* the fewest steps */
    uint16_t changes;    /* the fewest changes of box in so few steps */
    uint16_t pushes;     /* along the parents */
    uint16_t spread;     /* the sum of the pushes from each box to its nearest goal */
    uint64_t last_boxes; /* the boxes that can move next with no change, by square modulo 64 */
    uint64_t vacated;    /* a bit for each goal that a box has left */
} Trail;

typedef struct Positions {
    int words;
    int width;
    SquareSet floor;
    int32_t count;
    uint64_t work; /* roughly proportional to time, and the same on every machine */

    Trail *trails;
    uint64_t *sets; /* the boxes, then the region, of each */
    int32_t *slots;
    size_t slot_count, trail_capacity, set_capacity, slot_capacity;
} Positions;

void positions_free(Positions *positions);
/* Forgets all positions and takes the walls of another room. False when memory runs out. */
bool positions_reset(Positions *positions, const Room *room);

/* The position's index, or NO_POSITION. */
int32_t positions_find(Positions *positions, const uint64_t *boxes, Square player);
/* Adds a new position, which may move the others' sets. False when memory runs out. */
bool positions_add(Positions *positions, const uint64_t *boxes, Square player, const Trail *trail);

static inline uint64_t *positions_boxes(const Positions *positions, int32_t index)
{
    return positions->sets + (size_t)index * 2 * (size_t)positions->words;
}

static inline uint64_t *positions_region(const Positions *positions, int32_t index)
{
    return positions_boxes(positions, index) + positions->words;
}

#endif
