/* Sends a terminal only what has changed. Start from {0}, with the descriptor set. */
#ifndef ANSI_OUTPUT_H
#define ANSI_OUTPUT_H

#include "ansi/colour_codes.h"

typedef struct Output {
    int descriptor;
    bool gone; /* a write failed, so there is no one to draw for */

    /* What the terminal has now. */
    Glyph *shown;
    int width, height; /* 0 when it is unknown */
    Sgr sgr;
    int x, y; /* -1 when unknown */
    bool has_cursor;
    bool held;

    size_t pending;
    char bytes[1 << 16];
} Output;

/* A frame is its text, then any pictures, then output_finish. False when memory runs out. */
bool output_send_text(Output *output, const Canvas *canvas);
void output_finish(Output *output, const Canvas *canvas);
/* Asks the terminal to show nothing more until the frame is finished. */
void output_hold(Output *output);
/* Offers the text to the terminal's clipboard (OSC 52), with the next frame. Too long a text, which
 * terminals would cut or print, is left out. */
void output_copy(Output *output, const char *text);
/* Makes the next frame be sent in full. */
void output_forget(Output *output);
void output_free(Output *output);

/* These take short pieces; output_print must make fewer than 128 bytes. */
void output_add(Output *output, const char *bytes, size_t size);
void output_add_text(Output *output, const char *text);
__attribute__((format(printf, 2, 3))) void output_print(Output *output, const char *format, ...);
void output_add_base64(Output *output, const uint8_t *bytes, size_t size);
void output_move(Output *output, int x, int y);
void output_flush(Output *output);

#endif
