/* Laying out a warehouse: a hall for the goals, and rooms joined to it by doors and corridors. */
#ifndef GENERATOR_WAREHOUSE_FLOOR_LAYOUT_H
#define GENERATOR_WAREHOUSE_FLOOR_LAYOUT_H

#include "base/random.h"
#include "generator/warehouse/box_reach.h"

enum { WAREHOUSE_FEWEST_BOXES = 6 };

/* The number of floor squares that suits so many boxes. */
int layout_usual_floor(int boxes);
/* Whether a board of that size, with its walls, is large enough to try. */
bool layout_fits(int width, int height, int boxes);

/* Draws a random floor within that size, and crops the room to it. The caller must check that it
 * can be played, since many cannot. False if the floor did not fit. */
bool layout_draw(HallRoom *floor, int width, int height, int boxes, Random *random);

#endif
