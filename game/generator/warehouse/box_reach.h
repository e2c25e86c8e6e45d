/* Where one box can be pulled or pushed while the others stay, and whether the goals can be filled
 * by such hauls. The search, prepared for the room, gives its floor and counts the work. */
#ifndef GENERATOR_WAREHOUSE_BOX_REACH_H
#define GENERATOR_WAREHOUSE_BOX_REACH_H

#include "generator/room_search.h"

/* Where a box has been pulled to, and how. */
typedef struct PullEnd {
    int16_t box;
    int16_t player;
    int16_t parent; /* the end that is one pull earlier */
} PullEnd;

enum { MOST_PULL_ENDS = DIRECTION_COUNT * ROOM_MAX_SQUARES + 1 };

/* Grows `region` over the floor that has no box. */
void reach_flood(RoomSearch *search, SquareSet *region, const SquareSet *boxes);
/* Sets `region` to where the player can walk. */
void reach_by_walking(RoomSearch *search, SquareSet *region, const SquareSet *boxes, Square player);

/* The calls below take the player's region, and leave `boxes` as they found them. */

/* Lists, nearest first, each square and side to which the box can be pulled, and returns their
 * number. The first is the box where it stands, with no player. */
int reach_by_pulls(RoomSearch *search, SquareSet *boxes, Square box, const SquareSet *region,
                   PullEnd ends[MOST_PULL_ENDS]);

typedef enum PushReach { BOX_STUCK, BOX_MOVES, BOX_REACHES_GOAL } PushReach;

/* Whether the box can be pushed to a goal, or only to squares that are not dead, or nowhere. */
PushReach reach_by_pushes(RoomSearch *search, SquareSet *boxes, Square box,
                          const SquareSet *region);

enum { TRIO = 3 };

/* A room with goals, and no boxes. */
typedef struct HallRoom {
    Room room;
    SquareSet hall; /* the goals and the floor around them, where no box may start */
} HallRoom;

/* The order in which the goals can be filled, found by pulling the boxes out of the hall. */
typedef struct FillOrder {
    bool possible;
    int last_goals;    /* how many can be the last to be filled */
    Square trio[TRIO]; /* three goals that can be the last three */
    Square player;     /* a square on which the level can end */
} FillOrder;

/* `search` is left prepared for the room. */
FillOrder hall_fill_order(const HallRoom *floor, RoomSearch *search);

/* Keeps the ends that are outside the hall, in their order, and returns their number. */
int hall_keep_outside(const HallRoom *floor, PullEnd *ends, int count);

#endif
