/* From the bytes of a text file to UTF-8. All conversion is iconv's, and nothing is guessed: text
 * is UTF-8 unless a byte order mark, the user or an XML declaration names another encoding, in that
 * order. What is not in that encoding becomes raw bytes (text/utf8.h). */
#ifndef FORMATS_ENCODING_H
#define FORMATS_ENCODING_H

#include "base/buffer.h"
#include "base/error.h"

enum { ENCODING_NAME_SIZE = 40 };

#define UTF8_MARK "\xEF\xBB\xBF"

typedef struct Decoding {
    const char *given;                 /* by the user; may be NULL */
    char declared[ENCODING_NAME_SIZE]; /* by the file; may be empty, or wrong */
    const char *used; /* set unless that was UTF-8; it may point to `given` or `declared` */
    bool unreadable;  /* some of the text is raw bytes */
} Decoding;

/* Fails if iconv does not know `name`. */
bool encoding_check(const char *name, Error *error);

/* Replaces UTF-16 and UTF-32 that have a byte order mark by UTF-8 with one. */
bool encoding_narrow(Buffer *bytes, Error *error);
/* The same, also if `given` names one of those. Sets `name` to what it was, or to NULL. */
bool encoding_narrow_from(Buffer *bytes, const char *given, const char **name, Error *error);
/* Whether bytes that have passed encoding_narrow start with control characters that no text has. */
bool encoding_is_binary(Span bytes);

/* Replaces such bytes by UTF-8 in which every line ends in '\n' alone, no NUL is left, fixed spaces
 * are plain ones, and byte order marks are gone. Lines and columns keep their numbers. */
bool encoding_decode(Buffer *bytes, Decoding *decoding, Error *error);

/* Whether the bytes are good UTF-8 as they are, and would be other text in the encoding `given`. */
bool encoding_would_garble(Span bytes, const char *given);

/* The way back: adds UTF-8 text in the encoding `name`, or as it is for NULL. False if that lacks
 * one of its characters. */
bool encoding_add(Buffer *out, Span text, const char *name);

#endif
