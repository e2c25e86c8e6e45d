/* The named positions of a board.
 *
 *     snapshot BOARD UNIQUE = DATE kept|discarded forward|reverse GAME NAME
 *
 * Show a name only as a message's argument or through utf8_add_printable. */
#ifndef SAVES_SNAPSHOTS_H
#define SAVES_SNAPSHOTS_H

#include "pack/identity.h"
#include "saves/saved_game.h"
#include "saves/store.h"

typedef struct Snapshot {
    Span name;
    int64_t date;
    SavedGame game;
    bool reverse;
    bool discarded; /* replaced or removed; a board keeps the last 20 of those */
} Snapshot;

typedef struct ListedSnapshot {
    Snapshot snapshot;
    const Entry *entry;
    Buffer text; /* that the snapshot's spans lie in */
} ListedSnapshot;

/* Those that are not discarded, oldest first. Two computers may have used one name; the earlier
 * snapshot then has a number after it. */
typedef struct Snapshots {
    Store *store;
    char board[IDENTITY_TEXT_SIZE];
    ListedSnapshot *items;
    size_t count;
} Snapshots;

Snapshots snapshots_read(Store *store, const Board *level);
void snapshots_free(Snapshots *snapshots);

/* NULL if there is none of that name. */
const ListedSnapshot *snapshots_find(const Snapshots *snapshots, Span name);

/* These change the store, and not the list. A snapshot that loses its name is discarded. */
void snapshots_put(const Snapshots *snapshots, Snapshot snapshot);
void snapshots_discard(const Snapshots *snapshots, const ListedSnapshot *listed);
/* Brings back the one discarded last. False if there is none. */
bool snapshots_restore(const Snapshots *snapshots);

/* For one that comes from elsewhere. The same game under the same name is never added twice, and
 * nothing is discarded. Returns whether it was new. */
bool snapshot_merge(Store *store, const char *board, Snapshot snapshot, uint64_t time);

#endif
