/* Shows a canvas's pictures as sixel. Start from {0}.
 *
 * The terminal keeps only pixels, and some keep them by character cell, so what is sent is always a
 * rectangle of whole cells. A cell is sent when the hash of all that shows in it changes. Each
 * square's colours are reduced separately, so it looks the same beside any neighbours. */
#ifndef ANSI_PICTURES_SIXEL_H
#define ANSI_PICTURES_SIXEL_H

#include "ansi/output.h"

enum { SIXEL_MOST_SQUARES = 256 };

typedef struct Painted {
    uint64_t key;
    Image image;
} Painted;

typedef struct Sixel {
    uint64_t *shown; /* a hash for each cell; 0 where there is text */
    Painted squares[SIXEL_MOST_SQUARES];
    int square_count;
} Sixel;

/* `colours` is how many one image may have. Call sixel_forget first if the canvas has changed its
 * size. Returns false when memory runs out. */
bool sixel_show(Sixel *sixel, Output *output, const Canvas *canvas, int colours);
/* Frees. It may be used again. */
void sixel_forget(Sixel *sixel);

#endif
