/* Reading UTF-8 text, and making it safe to print. The coding of single characters is shared with
 * the front ends, which may include nothing from game/, so it is in plugins/common. */
#ifndef TEXT_UTF8_H
#define TEXT_UTF8_H

#include "base/buffer.h"
#include "common/unicode.h"

enum { UTF8_MAX_SIZE = UNICODE_MAX_SIZE, UTF8_INVALID = UNICODE_INVALID };

/* A byte of a file that could not be decoded is held as the private character UTF8_RAW_BYTES plus
 * its value, so that an edit can put it back. It is shown as U+FFFD. */
enum { UTF8_RAW_BYTES = 0x10FE00 };

static inline bool utf8_is_raw_byte(uint32_t character)
{
    return character >= UTF8_RAW_BYTES && character <= UTF8_RAW_BYTES + UINT8_MAX;
}

/* Takes one character off a non-empty `text`. A malformed byte gives UTF8_INVALID. */
uint32_t utf8_next(Span *text);
/* Returns the number of bytes written. UTF8_INVALID is written as U+FFFD. */
static inline size_t utf8_encode(uint32_t character, char out[UTF8_MAX_SIZE])
{
    return unicode_encode(character, out);
}
/* The columns that a terminal gives the text, once it is made printable. */
size_t utf8_columns(Span text);
bool utf8_is_valid(Span text);

/* Replaces a character that could steer a terminal. White space becomes a space. Other controls,
 * direction overrides, raw bytes and UTF8_INVALID become U+FFFD. */
uint32_t utf8_printable(uint32_t character);
/* Adds `text` as one line of printable characters. All text from files is shown through this. */
void utf8_add_printable(Buffer *out, Span text);

#endif
