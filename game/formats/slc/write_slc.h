/* Writing SLC. Text in a Level here is clean (levels/prose.h). */
#ifndef FORMATS_SLC_WRITE_SLC_H
#define FORMATS_SLC_WRITE_SLC_H

#include "levels/level.h"

#define SLC_FOOTER "  </LevelCollection>\n</SokobanLevels>\n"

void slc_add_header(Buffer *out, const Level *header);
void slc_add_level(Buffer *out, const Level *level, const Board *board);
/* The part of a level that holds its solutions and snapshots. */
void slc_add_solutions(Buffer *out, Span solutions);

#endif
