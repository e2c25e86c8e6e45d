/* Waits for a terminal's keys, clicks and answers. Start from {0}, with the descriptors set. */
#ifndef ANSI_INPUT_READER_H
#define ANSI_INPUT_READER_H

#include "ansi/input_parser.h"

typedef struct InputReader {
    int descriptor, wake_descriptor;
    bool ended;
    Parser parser;
    int64_t last_heard;
    size_t next, size;
    uint8_t bytes[4096];
} InputReader;

/* Gives INPUT_NONE at the deadline, when woken or interrupted, and once the input has ended. */
Input input_read(InputReader *reader, int64_t deadline);

#endif
