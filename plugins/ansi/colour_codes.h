/* Turns styles into SGR escape codes, with the nearest colours that the terminal has. */
#ifndef ANSI_COLOUR_CODES_H
#define ANSI_COLOUR_CODES_H

#include "ansi/canvas.h"

/* A style at some colour depth. A colour is 0 for the terminal's default, and otherwise its number
 * or its 0xRRGGBB, plus 1. */
typedef struct Sgr {
    uint32_t ink, paper;
    bool bold, reversed;
} Sgr;

enum { SGR_MAX_SIZE = 64 };

Sgr sgr_of(const Canvas *canvas, Style style);
/* Writes the escape sequence, if one is needed, from one to the other, and returns its size. */
size_t sgr_change(Sgr from, Sgr to, ColourDepth depth, char out[SGR_MAX_SIZE]);

#endif
