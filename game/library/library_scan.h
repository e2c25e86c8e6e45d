/* Finding and reading the player's packs, a little at a time. */
#ifndef LIBRARY_LIBRARY_SCAN_H
#define LIBRARY_LIBRARY_SCAN_H

#include "library/pack_listing.h"

/* A scan reads only the files that have changed since the last one. What cannot be read, or holds
 * no level, is left out. */
typedef struct LibraryScan LibraryScan;

/* `folders` are the player's own, each ended by a NUL. It copies what it needs of the store. NULL
 * when memory runs out. */
LibraryScan *scan_start(Store *store, Span folders);
/* The two functions of a JobKind. A step reads at most one file, or one member. */
bool scan_step(void *state);
void scan_free(void *state);
/* If more is known than at the last call, puts that in the place of `listing`. It may be called
 * while a job runs the scan. */
bool scan_take_news(LibraryScan *scan, Listing *listing);

#endif
