/* Draws boards in the window. */
#ifndef WINDOW_TILES_H
#define WINDOW_TILES_H

#include "sdl/motion.h"
#include "sdl/painter.h"

/* One moment of a board. */
typedef struct Shot {
    Grid grid;
    Pose pose;
    Offset hover; /* the square under the pointer, or NOWHERE */
} Shot;

void tiles_draw(Painter *painter, const Shot *shot);
/* Surface.preview, for a Painter. */
void tiles_preview(Surface *surface, Area area, const SokobanBoard *board);

#endif
