/* How much the boxes of a position get in each other's way, measured without solving it. */
#ifndef GENERATOR_WAREHOUSE_INTERFERENCE_H
#define GENERATOR_WAREHOUSE_INTERFERENCE_H

#include "generator/warehouse/box_reach.h"

/* The boxes that are off the goals, and the player. */
typedef struct LooseBoxes {
    int count;
    int16_t boxes[ROOM_MAX_BOXES];
    int16_t player;
} LooseBoxes;

/* Estimates how many boxes must be parked, up to `most`. Every box that can be pushed straight to a
 * goal is removed. If some remain, one must be parked: the box whose removal frees the most is
 * removed, and the count goes on. A count above 0 proves that some box needs more than one haul. */
int interference_parkings(RoomSearch *search, const LooseBoxes *loose, int most);

/* The number of parts of the floor that the boxes shut the player out of. */
int interference_corrals(RoomSearch *search, const LooseBoxes *loose);

/* `trios` has searched backwards from three of the goals, so it knows how many returns any three
 * boxes need when they are alone in the room. Sums, for each box, the returns of its worst trio. */
int interference_trio_returns(RoomSearch *trios, const LooseBoxes *loose);

#endif
