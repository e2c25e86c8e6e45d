/* SLC, the XML format, as expat parses it. Notes, Par, Solution and Snapshot are our additions. */
#ifndef FORMATS_SLC_SLC_H
#define FORMATS_SLC_SLC_H

#include "formats/encoding.h"
#include "formats/level_reader.h"
#include "levels/level.h"

/* ---- Reading ---- */

bool slc_present(Span text);
/* Sets `name` to the encoding in the XML declaration, if that names one. */
void slc_declared_encoding(Span bytes, char name[ENCODING_NAME_SIZE]);
/* `text` is as encoding_decode gives it. */
void read_slc(LevelReader *reader, Span text);

/* ---- Writing. The text of a Level must be clean (levels/clean_text.h) ---- */

#define SLC_FOOTER "  </LevelCollection>\n</SokobanLevels>\n"

void slc_add_header(Buffer *out, const Level *header);
void slc_add_level(Buffer *out, const Level *level, const Board *board);
/* The part of a level that holds its solutions and snapshots. */
void slc_add_solutions(Buffer *out, Span solutions);

#endif
