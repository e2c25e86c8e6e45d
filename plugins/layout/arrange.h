/* The layout of the terminal and the window. From the top: title, counters, toolbar, board, message
 * and key help. A panel stands over the board or beside it. */
#ifndef LAYOUT_ARRANGE_H
#define LAYOUT_ARRANGE_H

#include "layout/screen_map.h"

/* Starts a frame, and returns the room there is for the board. */
Area arrange_begin(ScreenMap *screen, Surface *surface, const SokobanView *view);
/* Draws all the rest, once the board has been placed and drawn. */
void arrange_draw(ScreenMap *screen, Surface *surface, const SokobanView *view);

#endif
