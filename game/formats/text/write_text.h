/* Writing the stage format, XSB and SOK. Text in a Level here is clean (levels/clean_text.h). */
#ifndef FORMATS_TEXT_WRITE_TEXT_H
#define FORMATS_TEXT_WRITE_TEXT_H

#include "levels/level.h"

static inline const char *text_separator(Format format)
{
    return format == FORMAT_STAGE ? "=====\n" : "\n";
}

void text_add_header(Buffer *out, Format format, const Level *header);
/* The caller adds the separator before it. */
void text_add_level(Buffer *out, Format format, size_t number, const Level *level,
                    const Board *board);

/* The parts of a level. `key` ends in ": ". A heading returns whether it is the whole title. */
bool text_add_heading(Buffer *out, Format format, size_t number, Span title);
void text_add_key(Buffer *out, const char *key, Span value);
void text_add_notes(Buffer *out, Span notes);
void text_add_solution(Buffer *out, Format format, Solution solution);

#endif
