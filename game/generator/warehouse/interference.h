/* How tangled a position with many boxes is, told without solving it. */
#ifndef GENERATOR_WAREHOUSE_INTERFERENCE_H
#define GENERATOR_WAREHOUSE_INTERFERENCE_H

#include "generator/warehouse/box_reach.h"

/* The boxes that are off the goals, and the player. */
typedef struct LooseBoxes {
    int count;
    int16_t boxes[ROOM_MAX_BOXES];
    int16_t player;
} LooseBoxes;

/* Suppose that a box vanishes when it reaches a goal, and that every box which can be pushed
 * straight there is. If some are left, one must be parked: that is a knot, and it is cut by taking
 * away the box that frees the most. Counts the parkings, up to `most`. With one or more, it is
 * proved that no solution takes each box home in one go. */
int interference_parkings(RoomSearch *search, const LooseBoxes *loose, int most);

/* The closed-off parts into which the boxes cut the floor. */
int interference_corrals(RoomSearch *search, const LooseBoxes *loose);

/* `trios` has searched backwards from three of the room's goals, so it knows how often any three
 * boxes, alone in the room, must be taken up again. Sums for each box the most of any trio that it
 * is in. */
int interference_trio_returns(RoomSearch *trios, const LooseBoxes *loose);

#endif
