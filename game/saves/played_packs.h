/* Which packs the player has played, and the levels of the two that have no file.
 *
 *     recent HASH = SOURCE                 see library/source.h
 *     level daily DATE BOARD = TEXT        a level file, with tabs for its line ends
 *     level endless RUN NUMBER BOARD = TEXT
 *     endless = RUN                        the one being played, named by its first board */
#ifndef SAVES_PLAYED_PACKS_H
#define SAVES_PLAYED_PACKS_H

#include "levels/collection.h"
#include "saves/store.h"

/* Adds the sources, the latest first, each ended by a NUL. */
void recent_read(Store *store, Buffer *sources);
void recent_note(Store *store, Span source);

/* Keeps a level of "daily" or "endless". For endless, `levels` is the whole run, which becomes the
 * one being played. With a `time` of 0 the entries are made now. */
void generated_keep(Store *store, const char *series, const Collection *levels, size_t level,
                    uint64_t time);

/* Each adds the text of a level file: of every level of the series that was kept, or of the endless
 * run that is being played. */
void generated_add_all(Store *store, const char *series, Buffer *text);
void generated_add_run(Store *store, Buffer *text);

#endif
