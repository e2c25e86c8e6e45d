/* Moves as people type or paste them. */
#ifndef FORMATS_LURD_H
#define FORMATS_LURD_H

#include "formats/run_length.h"
#include "text/message.h"

/* Adds one LURD letter a move to `moves`, in the case it was given; replay_moves mends that.
 * Takes counts ("3r"), nested groups ("2(u3l)") and white space or '*' anywhere. Text with no move
 * in it is an error too. On failure `moves` keeps its size, and the error names the character. */
bool lurd_parse(Span text, Buffer *moves, Error *error);
/* Adds moves as lines of a file, each after `indent`. */
void lurd_add_lines(Buffer *out, Span moves, const char *indent);
/* lurd_parse for reverse play, whose jumps keep their square brackets. */
bool lurd_parse_reverse(Span text, Buffer *moves, Error *error);

/* Whether `text` has a move in it, and nothing but moves, counts, spaces and SOK's marks: one '*'
 * for the present position, and the brackets of jumps if it starts with one. */
bool lurd_looks_like(Span text);
MessageId lurd_fault_message(RunFault fault);

#endif
