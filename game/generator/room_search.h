/* Breadth-first searches of a room, backwards from its goals or forwards from its boxes. The
 * generator has its own searches so that the daily levels never depend on the solver's tuning. */
#ifndef GENERATOR_ROOM_SEARCH_H
#define GENERATOR_ROOM_SEARCH_H

#include "generator/positions.h"

enum { DEAD_SQUARE = UINT16_MAX, EXACT = UINT16_MAX };

/* Start from {0} and a limit. It can be used for one search after another. */
typedef struct RoomSearch {
    int32_t limit; /* of positions, roughly */
    bool failed;   /* memory ran out, and every search since has found nothing */
    bool direct;   /* a forward search never pushes a box away from the nearest goal */
    Positions positions;
    int exact_depth; /* every position up to this depth was reached; EXACT if all were */
    int depth;       /* of the layer that a backward search expands next, and its first position */
    int32_t layer;

    int steps[DIRECTION_COUNT];
    int goal_count;
    SquareSet goals;
    uint64_t goal_bits[ROOM_MAX_SQUARES]; /* by square: its bit in Trail.vacated, or 0 */
    uint16_t distance[ROOM_MAX_SQUARES];  /* in pushes to the nearest goal, or DEAD_SQUARE */
    uint64_t *ranks;
    size_t rank_capacity;
} RoomSearch;

/* `positions`, raised to a useful number or lowered to what fits in memory at that room size. */
int32_t room_search_limit(uint64_t positions, int squares);
void room_search_free(RoomSearch *search);

/* Reads a room's floor and goals, as each search does first. */
void room_search_prepare(RoomSearch *search, const Room *room);

/* Finds the positions from which the room can be solved, by pulling boxes off its goals. Depth is
 * counted in lines. Where a layer has too many positions, only the most promising are expanded. */
void room_search_backwards(RoomSearch *search, const Room *room);
/* The same, a layer at a time. A step returns true when the search is over. */
void room_search_start_backwards(RoomSearch *search, const Room *room);
bool room_search_step_backwards(RoomSearch *search);
/* Searches push by push from the room's own position. Returns the solved one, whose depth is the
 * fewest pushes, or NO_POSITION if it is not within the limit. */
int32_t room_search_forwards(RoomSearch *search, const Room *room);

/* How many boxes of a position from the last backward search may never have to move. */
int room_search_idle_boxes(const RoomSearch *search, int32_t index);

/* The index of the room's own position in the last search, or NO_POSITION. */
int32_t room_search_find(RoomSearch *search, const Room *room);

#endif
