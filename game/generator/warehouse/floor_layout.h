/* Laying out a warehouse: a hall for the goals, and rooms joined to it by doors and corridors. */
#ifndef GENERATOR_WAREHOUSE_FLOOR_LAYOUT_H
#define GENERATOR_WAREHOUSE_FLOOR_LAYOUT_H

#include "base/random.h"
#include "generator/warehouse/box_reach.h"

enum { WAREHOUSE_FEWEST_BOXES = 6 };

/* The floor that suits so many boxes. */
int layout_usual_floor(int boxes);
/* Whether there is any hope of a warehouse of that size, with its walls. */
bool layout_fits(int width, int height, int boxes);

/* Draws one at random, within the size given and cut to its walls. Many are useless, and it is for
 * the caller to tell. False if the floor did not fit. */
bool layout_draw(HallRoom *floor, int width, int height, int boxes, Random *random);

#endif
