/* Draws boards in the window. */
#ifndef WINDOW_BOARD_DRAW_H
#define WINDOW_BOARD_DRAW_H

#include "art/animation.h"
#include "sdl/painter.h"

/* One moment of a board. */
typedef struct BoardFrame {
    Pose pose;
    int side;       /* of the squares once the board has come to rest */
    uint32_t flags; /* the view's */
    Offset hover;   /* the square under the pointer, or NOWHERE */
} BoardFrame;

void board_draw(Painter *painter, const BoardFrame *frame);
/* Surface.preview and Surface.swatch, for a Painter. */
void board_draw_preview(Surface *surface, Area area, const SokobanBoard *board);
void board_draw_swatch(Surface *surface, Area area, uint32_t cell);

#endif
