/* Lines from standard input, with a time limit, which stdio cannot give. Start from {0}. */
#ifndef PLAIN_LINE_READER_H
#define PLAIN_LINE_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct LineReader {
    char *data;
    size_t start;   /* of what has not been handed out */
    size_t scanned; /* no line ends before this */
    size_t size, capacity;
    bool ended;
} LineReader;

void line_reader_free(LineReader *reader);

/* The next line, without its end, until the next call. NULL if `wake` became readable, the time
 * ran out, or the input has ended. */
const char *line_reader_next(LineReader *reader, int wake, int32_t timeout_ms);

#endif
