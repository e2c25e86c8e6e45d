/* Encodings from before Unicode. Both functions fill an empty buffer with UTF-8, and leave it
 * `failed` when memory runs out. */
#ifndef FORMATS_LEGACY_H
#define FORMATS_LEGACY_H

#include "base/buffer.h"

/* False, with `out` empty, if the encoding is unknown or `bytes` are not in it. */
bool legacy_convert(Buffer *out, Span bytes, const char *encoding);
/* Always gives a text, and returns the name of the encoding that it took `bytes` to be in. */
const char *legacy_guess(Buffer *out, Span bytes);

#endif
