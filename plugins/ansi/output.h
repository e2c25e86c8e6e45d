/* Sends a terminal only what differs from the frame it shows. Start from {0}, with the descriptor
 * set. */
#ifndef ANSI_OUTPUT_H
#define ANSI_OUTPUT_H

#include "ansi/rendition.h"

typedef struct Output {
    int descriptor;
    bool gone; /* a write failed, so there is no one to draw for */

    /* What the terminal has now. */
    Glyph *shown;
    int width, height; /* 0 when it is unknown */
    Rendition rendition;
    int x, y; /* -1 when unknown */
    bool has_cursor;

    size_t pending;
    char bytes[1 << 16];
} Output;

/* Returns false when memory runs out. */
bool output_show(Output *output, const Canvas *canvas);
/* Offers the text to the terminal's clipboard (OSC 52), with the next frame. Too long a text, which
 * terminals would cut or print, is left out. */
void output_copy(Output *output, const char *text);
/* Makes the next frame a whole one. */
void output_forget(Output *output);
void output_free(Output *output);

#endif
