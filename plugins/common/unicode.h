#ifndef COMMON_UNICODE_H
#define COMMON_UNICODE_H

#include <stddef.h>
#include <stdint.h>

enum { UNICODE_MAX_SIZE = 4, UNICODE_REPLACEMENT = 0xFFFD };

/* The length of the UTF-8 sequence that this byte starts, or 0 if it starts none. */
size_t unicode_size(uint8_t lead);
/* Takes one character off a non-empty, NUL-terminated text. A faulty sequence gives
 * UNICODE_REPLACEMENT. */
uint32_t unicode_next(const char **text);
/* Returns the number of bytes written. */
size_t unicode_encode(uint32_t character, char out[UNICODE_MAX_SIZE]);

#endif
