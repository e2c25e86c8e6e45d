/* From the bytes of a text file to UTF-8. Each function replaces the buffer's content. */
#ifndef FORMATS_ENCODING_H
#define FORMATS_ENCODING_H

#include "base/buffer.h"
#include "base/error.h"

enum { ENCODING_NAME_SIZE = 40 };

typedef struct Decoding {
    const char *given;    /* by the user; may be NULL */
    const char *declared; /* by the file; may be NULL, or wrong */
    const char *guess;    /* set if nothing told which encoding it was */
} Decoding;

/* Converts UTF-16 and UTF-32, with or without a byte order mark, and leaves anything else alone. */
bool encoding_narrow(Buffer *bytes, Error *error);

/* Gives valid UTF-8 in which every line ends in '\n' alone, fixed spaces are plain ones, and
 * byte order marks are gone. Lines and columns keep their numbers. */
bool encoding_decode(Buffer *bytes, Decoding *decoding, Error *error);

/* Whether `name` can be given. */
bool encoding_check(const char *name, Error *error);

#endif
