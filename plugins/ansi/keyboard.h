/* Waits for a terminal's input. Start from {0}, with the descriptors set. */
#ifndef ANSI_KEYBOARD_H
#define ANSI_KEYBOARD_H

#include "ansi/parser.h"

typedef struct Keyboard {
    int descriptor, wake_descriptor;
    bool ended;
    Parser parser;
    int64_t last_heard;
    size_t next, size;
    uint8_t bytes[4096];
} Keyboard;

/* Gives INPUT_NONE at the deadline, when woken or interrupted, and once the input has ended. */
Input keyboard_read(Keyboard *keyboard, int64_t deadline);

#endif
