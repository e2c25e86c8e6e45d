/* Moves as people type or paste them. */
#ifndef FORMATS_LURD_H
#define FORMATS_LURD_H

#include "base/buffer.h"
#include "base/error.h"

/* Adds one LURD letter a move to `moves`, in the case it was given; replay_moves mends that.
 * Takes counts ("3r"), nested groups ("2(u3l)") and white space anywhere. Text with no move in it
 * is an error too. On failure `moves` keeps its size, and the error names the character. */
bool lurd_parse(Span text, Buffer *moves, Error *error);

#endif
