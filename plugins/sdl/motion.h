/* Lets the player, a moved box and the camera glide to where the game has already put them.
 * Start from {0}. */
#ifndef WINDOW_MOTION_H
#define WINDOW_MOTION_H

#include "common/scene.h"

/* A distance from the true place, in squares, that shrinks to nothing. */
typedef struct Glide {
    float columns, rows;
    int64_t start, end;
} Glide;

typedef struct Motion {
    Offset player, box; /* the box that glides with the player has a row of -1 if there is none */
    Grid grid;
    Glide step, pan;
} Motion;

/* Notes what has moved since the last view. */
void motion_update(Motion *motion, const SokobanView *view, Grid grid, int64_t now);
/* `square`, moved by what is left of the glide. */
Area motion_apply(Glide glide, Area square, int64_t now);
bool motion_goes_on(const Motion *motion, int64_t now);

#endif
