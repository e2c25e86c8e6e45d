/* A plain level file as something to edit: every level in it, valid or not, and the bytes that
 * each came from. A document never changes. An editor keeps its own list of levels, and has the
 * file's next content made from that list (formats/rewrite.h). */
#ifndef FORMATS_DOCUMENT_H
#define FORMATS_DOCUMENT_H

#include "formats/read.h"

typedef struct Document Document;

/* Copies `bytes`. Of the options, only `name` and `encoding` count. With no bytes it is a new file,
 * in the format that the name's ending suggests. A text with no level opens too, and keeps its
 * lines. NULL for gzip, an archive, other binary data, malformed XML, or a limit passed. The caller
 * must turn packs and key files away. */
Document *document_open(Span bytes, const ReadOptions *options, Error *error);
void document_free(Document *document);

Format document_format(const Document *document);
/* As collection_check_readable, for whoever would store its text anywhere but in this file. */
bool document_check_readable(const Document *document, Error *error);
size_t document_count(const Document *document);
/* Both last as long as the document. The board is cut to its outermost squares that are not floor,
 * so it may be 0 x 0. Its player may be NO_SQUARE; any further one is a cell with SYMBOL_PLAYER
 * (formats/symbols.h). An unknown symbol reads as floor. */
Level document_level(const Document *document, size_t index);
const Board *document_board(const Document *document, size_t index);
/* The level's bytes in the file, with its comments. ASCII stands for itself in them, whatever the
 * file's encoding. */
Span document_level_bytes(const Document *document, size_t index);
/* What makes the level invalid as the file has it, the first fault only; "" if it is valid. */
const char *document_fault(const Document *document, size_t index);

/* The first board in a pasted text, in either set of symbols, whole or just a piece; it is like
 * those above, and for the caller to free. Fails on an unknown symbol, or if there is no board. */
bool board_parse(Span text, Board *board, Error *error);

#endif
