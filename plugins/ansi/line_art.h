/* Squares drawn with lines and letters. Each has its own shape, even in plain ASCII. */
#ifndef ANSI_LINE_ART_H
#define ANSI_LINE_ART_H

#include "ansi/canvas.h"
#include "common/tile.h"

enum { LINE_ART_LARGEST = 3 };

void line_art_draw(Canvas *canvas, Area area, Tile tile);

#endif
