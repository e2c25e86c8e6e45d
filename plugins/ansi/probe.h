/* Asks the terminal what it can do. Nothing waits for the answers: they come among the keys, and
 * until then the board is drawn in characters. Start from {0}. */
#ifndef ANSI_PROBE_H
#define ANSI_PROBE_H

#include "ansi/output.h"
#include "ansi/parser.h"

typedef struct Probe {
    bool asked, answered;
    int64_t asked_at;
    bool modern; /* it claims to be a VT220 or later */
    bool kitty, sixel, pixel_mouse;
    int sixel_colours;  /* 0 if it did not say */
    Offset cell, whole; /* in pixels; 0 if it did not say */
} Probe;

/* Does nothing the second time. The next frame is a whole one, to cover whatever a terminal prints
 * of questions that it does not know. */
void probe_ask(Probe *probe, Output *output);
/* For when the font may have changed. */
void probe_ask_size(const Probe *probe, Output *output);
/* Takes an INPUT_ANSWER, and tells whether the screen should be drawn again. */
bool probe_note(Probe *probe, Input answer);

#endif
