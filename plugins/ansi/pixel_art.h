/* Larger squares, drawn in colour with two pixels to a character. */
#ifndef ANSI_PIXEL_ART_H
#define ANSI_PIXEL_ART_H

#include "ansi/canvas.h"
#include "common/tile.h"

/* Whether there is art for squares of this many lines. */
bool pixel_art_has(int size);
void pixel_art_draw(Canvas *canvas, Area area, Tile tile, uint32_t facing);
/* One character. What is not ground becomes its ink, so shapes survive without colour. */
void pixel_art_put(Canvas *canvas, int x, int y, Colour upper, Colour lower);

#endif
