/* What mapsolve's files share. main.c reads the options into a request. */
#ifndef MAPSOLVE_MAPSOLVE_H
#define MAPSOLVE_MAPSOLVE_H

#include "cli/saving.h"
#include "cli/tool_options.h"
#include "pack/open.h"
#include "solver/solver.h"

typedef struct MapsolveRequest {
    const char *input;  /* the first */
    const char *output; /* may be NULL */
    Saving saving;      /* of the output */
    bool in_place;      /* the output was the input when the run began */
    LevelSelection levels;
    bool json;
    SolveOptions options;
} MapsolveRequest;

/* ---- solve_levels.c ---- */

/* True if every level that the request selects was solved. */
bool solve_levels(const MapsolveRequest *request, const Collection *levels, Error *error);

/* ---- in_place.c: adding solutions to the input file itself ---- */

/* Fails unless the input is a plain level file. A pack or an archive would be destroyed. */
bool in_place_check(const MapsolveRequest *request, const Pack *input, Error *error);
/* `found` has a buffer of moves for each level of `source`. Warns of each solution whose board is
 * no longer in the file. A file that can no longer be read is left alone. */
bool in_place_save(const Collection *source, const Buffer *found, const MapsolveRequest *request,
                   Error *error);

#endif
