/* Finding a pack's entries, though its author has changed it since they were made.
 *
 * A revision is one list of boards, named by their hash. A pack is named by the first of its
 * revisions that was played, and its entries have keys that start with "pack PACK".
 *
 *     revision REVISION PACK = 1
 *     boards PACK played|saved = NAME PATH REVISION KEYS
 *
 * The second tells of the revision used last, so that the next can be recognised: hashes of its
 * name and its path, and the keys of its boards. A script uses slots but no progress, so it notes
 * "saved". Two computers may have begun with different revisions. Then a revision belongs to
 * several packs, and the entries of all of them are read.
 *
 * An entry names a level as a STAGE: BOARD:NUMBER. The board decides, and the number only tells
 * apart the copies of one board. */
#ifndef SAVES_SAVED_PACK_H
#define SAVES_SAVED_PACK_H

#include "pack/open.h"
#include "saves/pack_match.h"
#include "saves/store.h"

/* A larger pack is followed only by its name, to keep its start quick. */
enum { MOST_LEVELS_LISTED = 10000 };

typedef struct SavedPack {
    Store *store;
    BoardTable table;
    uint64_t name, path;
    char revision[IDENTITY_TEXT_SIZE];
    Buffer packs; /* that it belongs to, each ended by a NUL; new entries go to the first */
    /* The revision that was played last, and how it differs; "" if that was this one, or none. */
    char earlier[IDENTITY_TEXT_SIZE];
    PackMatch match;
} SavedPack;

/* `pack` must outlast it. `is_played` is false if only slots will be used. */
SavedPack saved_pack_open(Store *store, const Pack *pack, const char *path, bool is_played);
void saved_pack_free(SavedPack *pack);

/* Notes that this revision is the one used last. */
void saved_pack_note(SavedPack *pack, bool is_played);

/* The key of a new entry, from what follows "pack PACK ". */
#define PACK_KEY(pack, ...) KEY("pack %s %s", buffer_text(&(pack)->packs), KEY(__VA_ARGS__).data)

/* The entries whose keys go on with `prefix` after that, the latest last. */
EntryList saved_pack_find(SavedPack *pack, Span prefix);

enum { STAGE_TEXT_SIZE = 40, STAGE_WORD = 3 /* of a key */ };
#define STAGE(pack, level) stage_text(pack, level, (char[STAGE_TEXT_SIZE]){0})
const char *stage_text(const SavedPack *pack, size_t level, char text[STAGE_TEXT_SIZE]);

/* NO_LEVEL if this revision lacks the board. */
size_t stage_level(SavedPack *pack, Span stage);

#endif
