/* A plain level file as something to edit: every level in it, valid or not, and the bytes that each
 * came from. A document never changes. An editor keeps its own list of levels, and
 * formats/rewrite.h makes the new file from that list. */
#ifndef FORMATS_DOCUMENT_H
#define FORMATS_DOCUMENT_H

#include "formats/read.h"

typedef struct Document Document;

/* Copies `bytes`. Of the options, only `name` and `encoding` count. No bytes make a new file, in
 * the format of the name's ending. A text with no level opens too, and keeps its lines. Returns
 * NULL for binary data such as an archive, for malformed XML, or at a limit. The caller must refuse
 * packs and key files. */
Document *document_open(Span bytes, const ReadOptions *options, Error *error);
void document_free(Document *document);

Format document_format(const Document *document);
/* As collection_check_readable. Call it before storing the text anywhere but in this file. */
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

/* Reads the first board in a pasted text, in either set of symbols, even if it is only a piece. The
 * caller frees it. Fails on an unknown symbol, or if there is no board. */
bool board_parse(Span text, Board *board, Error *error);

#endif
