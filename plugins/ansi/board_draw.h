/* Draws boards. In characters, a square of size N is N lines high and twice as many columns wide.
 * In pictures it may have any side. */
#ifndef ANSI_BOARD_DRAW_H
#define ANSI_BOARD_DRAW_H

#include "ansi/canvas.h"
#include "layout/screen_map.h"

/* Draws a whole frame, with the largest squares that fit unless the player has zoomed. `bump` is a
 * direction, or none. */
void board_draw_view(Canvas *canvas, ScreenMap *screen, const SokobanView *view, uint32_t bump);
/* Surface.preview and Surface.swatch, for a Canvas. A board that does not fit even at size 1 is
 * drawn as a map, a dot for one square or for many. */
void board_draw_preview(Surface *surface, Area area, const SokobanBoard *board);
void board_draw_swatch(Surface *surface, Area area, uint32_t cell);

enum { LINE_ART_LARGEST = 3 };

void line_art_draw(Canvas *canvas, Area area, Tile tile);

/* Whether there is art for squares of this many lines. */
bool pixel_art_has(int size);
void pixel_art_draw(Canvas *canvas, Area area, Tile tile, uint32_t facing);
/* Draws two pixels as one character. Pieces become its ink, so their shapes show without colour. */
void pixel_art_put(Canvas *canvas, int x, int y, Colour upper, Colour lower);

#endif
