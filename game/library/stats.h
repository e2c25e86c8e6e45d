/* How much a player has solved, and how that stands against par. */
#ifndef LIBRARY_STATS_H
#define LIBRARY_STATS_H

#include "library/pack_listing.h"
#include "saves/records.h"

/* The fewest moves and the fewest pushes, which may be of different solutions, summed. */
typedef struct ScoreTotal {
    uint64_t moves, pushes;
} ScoreTotal;

/* Start from {0}. */
typedef struct PlayerStats {
    size_t levels, solved;
    size_t helped;   /* of those solved, only with help; they count in no total */
    ScoreTotal best; /* of the others */
    /* Of those that have a par too: */
    size_t rated, at_par;
    ScoreTotal rated_best, par;
} PlayerStats;

/* Adds a pack's levels. Unless `seen` is NULL, boards in it are passed over, and others join it. */
void stats_add_pack(PlayerStats *stats, Store *store, const Collection *levels, KeySet *seen);

/* Adds lines of a label, a tab and a value. */
void stats_describe(const PlayerStats *stats, Language language, Buffer *lines);

/* Adds what --stats prints: for one pack, and for all that were played or imported. */
void stats_report_pack(Store *store, const Collection *levels, Span title, bool json,
                       Language language, Buffer *out);
/* False, with nothing added, if there are none. */
bool stats_report_all(const Listing *listing, Store *store, bool json, Language language,
                      Buffer *out);

#endif
