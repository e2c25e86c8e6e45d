/* Asks the terminal what it can do. Nothing waits for the answers: they come among the keys, and
 * until then the board is drawn in characters. Start from {0}. */
#ifndef ANSI_QUERIES_H
#define ANSI_QUERIES_H

#include "ansi/input_parser.h"
#include "ansi/output.h"

typedef struct Queries {
    bool asked, answered;
    int64_t asked_at;
    bool modern; /* it claims to be a VT220 or later */
    bool kitty, sixel, pixel_mouse;
    int sixel_colours;  /* 0 if it did not say */
    Offset cell, whole; /* in pixels; 0 if it did not say */
} Queries;

/* Does nothing the second time. The next frame is drawn in full, because a terminal may print the
 * queries that it does not know. */
void queries_ask(Queries *queries, Output *output);
/* For when the font may have changed. */
void queries_ask_size(const Queries *queries, Output *output);
/* Takes an INPUT_ANSWER, and tells whether the screen should be drawn again. */
bool queries_note(Queries *queries, Input answer);

#endif
