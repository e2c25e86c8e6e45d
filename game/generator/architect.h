/* Building rooms with goals in them, and altering them a little at a time. */
#ifndef GENERATOR_ARCHITECT_H
#define GENERATOR_ARCHITECT_H

#include "base/random.h"
#include "generator/room.h"

/* What one level is to look like. Levels get different styles, so a set of them is varied. */
typedef struct Style {
    int width;
    int height;
    int goals;
    unsigned mirrors; /* a bit for each way in which the walls are symmetric */
    bool gathered;    /* goals should touch each other */
} Style;

Style style_choose(Random *random, int width, int height, int goals);
/* Points for a room that has the style, and against one with bare, open floor. */
int style_points(const Style *style, const Room *room);

/* Both give joined floor with the style's number of goals, or return false. */
bool architect_build(const Style *style, Random *random, Room *room);
bool architect_alter(const Style *style, Random *random, Room *room);

#endif
