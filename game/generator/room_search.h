/* Breadth-first searches of a room, backwards from its goals or forwards from its boxes. The
 * generator has searches of its own so that a seed's levels never depend on the solver's tuning. */
#ifndef GENERATOR_ROOM_SEARCH_H
#define GENERATOR_ROOM_SEARCH_H

#include "generator/positions.h"

enum { DEAD_SQUARE = UINT16_MAX, EXACT = UINT16_MAX };

/* Start from {0} and a limit. It serves for one search after another. */
typedef struct RoomSearch {
    int32_t limit; /* of positions, roughly */
    bool failed;   /* memory ran out, and every search since has found nothing */
    bool direct;   /* a forward search never pushes a box away from the nearest goal */
    Positions positions;
    int exact_depth; /* every position up to this depth was met; EXACT if all were */

    int steps[DIRECTION_COUNT];
    int goal_count;
    uint64_t goals[MOST_SET_WORDS];
    uint64_t goal_bits[ROOM_MAX_SQUARES]; /* by square: its bit in Trail.vacated, or 0 */
    uint16_t distance[ROOM_MAX_SQUARES];  /* in pushes to the nearest goal, or DEAD_SQUARE */
    uint64_t *ranks;
    size_t rank_capacity;
} RoomSearch;

/* A limit near `positions` that is of some use and fits in memory, for a room of that size. */
int32_t room_search_limit(uint64_t positions, int squares);
void room_search_free(RoomSearch *search);

/* Takes in a room's floor and goals, as each search does first. */
void room_search_prepare(RoomSearch *search, const Room *room);

/* Meets the positions from which the room can be solved, by pulling boxes off its goals; a step
 * is a line. Where there are too many, it goes on from the most promising. */
void room_search_backwards(RoomSearch *search, const Room *room);
/* Meets positions push by push from the room's own. Returns the solved one, whose depth is the
 * fewest pushes, or NO_POSITION if it is not within the limit. */
int32_t room_search_forwards(RoomSearch *search, const Room *room);

/* The boxes of a position from the last backward search that may never have to move. */
int room_search_idle_boxes(const RoomSearch *search, int32_t index);

/* Where the last search met the room's own position, or NO_POSITION. */
int32_t room_search_find(RoomSearch *search, const Room *room);

#endif
