/* Writing a document out again with some levels changed, and every other byte as it was. */
#ifndef FORMATS_REWRITE_H
#define FORMATS_REWRITE_H

#include "formats/document.h"

#define NEW_LEVEL SIZE_MAX

/* One level of the new file. */
typedef struct LevelToWrite {
    size_t origin;           /* its index in the document, or NEW_LEVEL */
    const Board *board;      /* any board, even a blank one; NULL keeps the origin's */
    const Level *level;      /* NULL keeps the origin's text; its solutions must clear the board */
    const Buffer *set_aside; /* solutions to keep as comments; NULL keeps the origin's */
} LevelToWrite;

/* Adds the file to `out`: these levels in this order, with the document's header, encoding and line
 * ends. Within a level only the lines of what differs are touched. Fails if the encoding lacks a
 * character, or if the result would not read back as what was asked for. */
bool document_rewrite(const Document *document, const LevelToWrite *to_write, size_t count,
                      Buffer *out, Error *error);

/* ---- set_aside.c: solutions that are kept as comments ---- */

/* Adds what a level has set aside to `solutions`, as level_add_solution does. */
void set_aside_read(const Document *document, size_t index, Buffer *solutions);

#endif
