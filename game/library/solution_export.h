/* Writing a player's best solutions: as SOK, with their boards and the snapshots; or, for a pack
 * that takes a secret, as a submission, which has no board and no title. */
#ifndef LIBRARY_SOLUTION_EXPORT_H
#define LIBRARY_SOLUTION_EXPORT_H

#include "library/pack_listing.h"
#include "pack/export_stamp.h"
#include "pack/open.h"
#include "saves/records.h"

/* Start from {0}, or from {player}. */
typedef struct SolutionExport {
    Span player; /* the name to put in it, which player_name_check has passed; may be empty */
    Buffer text;
    size_t levels, solutions, snapshots;
    size_t left_out; /* records whose board is in no listed pack that is open to all */
} SolutionExport;

/* Each fails if there is no solution, but for a submission, which may be empty. */
bool export_pack(SolutionExport *made, const Pack *pack, Store *store, Error *error);
/* Saves hold no boards, so these come from the listed packs. */
bool export_all(SolutionExport *made, const Listing *listing, Store *store, Error *error);

/* Replaces the file by the rule of pack/destination.h, and adds lines that tell what was done.
 * `pack` is NULL for an export of all. */
bool export_save(const SolutionExport *made, const char *path, const Pack *pack, bool force,
                 Buffer *report, Error *error);

#endif
