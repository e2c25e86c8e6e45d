/* A board whose squares are too small for their pictures: each is one flat colour, and a frame
 * round the player, or the editor's cursor, shows where that is. */
#ifndef ART_OVERVIEW_H
#define ART_OVERVIEW_H

#include "art/image.h"
#include "common/tile.h"

/* Squares of fewer pixels a side are drawn this way. */
enum { OVERVIEW_BELOW = 7 };

typedef struct Overview {
    const SokobanBoard *board;
    int side; /* of a square on the screen, in pixels */
    Offset focus;
} Overview;

Overview overview_of(const SokobanBoard *board, int side);
/* The colour of one square, without the frame. */
Colour overview_colour(const SokobanBoard *board, int row, int column);
/* Those squares, each `scale` pixels wide. The caller frees the pixels. */
Image overview_paint(const Overview *overview, const Palette *palette, Area squares, int scale);
/* A hash of how those squares look, with its top bit set so that it is no layer_key. */
uint64_t overview_key(const Overview *overview, Area squares);

#endif
