/* Adding solutions to the input itself. It may have been edited during the search, so it is read
 * again, and each solution goes to the level that has its board now. No other byte changes. */
#ifndef MAPSOLVE_IN_PLACE_H
#define MAPSOLVE_IN_PLACE_H

#include "pack/open.h"
#include "solved_file.h"

/* Before the search: only a plain level file can take solutions and keep all else. A pack, an
 * archive or a compressed file would be lost. */
bool in_place_check(const MapsolveRequest *request, const Pack *input, Error *error);
/* Warns of each solution whose board is gone. A file that can no longer be read is left alone. */
bool in_place_save(const SolvedFile *file, const MapsolveRequest *request, Error *error);

#endif
