/* Every pack that the player has, found by a scan. */
#ifndef LIBRARY_PACK_LISTING_H
#define LIBRARY_PACK_LISTING_H

#include "library/summary_cache.h"
#include "pack/open.h"

/* Under the folder for saves. */
#define OWN_LEVELS_FOLDER "levels"
#define IMPORTED_FOLDER "imported"

typedef enum LibrarySection {
    SECTION_RECENT,
    SECTION_BUNDLED,
    SECTION_OWN,
    SECTION_IMPORTED,
    SECTION_SYSTEM,
    SECTION_COUNT
} LibrarySection;

typedef struct ListedPack {
    LibrarySection section;
    Buffer source;
    Buffer title, author; /* printable; either may be empty */
    SourceState state;
    size_t levels, solved, faulty;
    size_t first_unsolved; /* or 0 */
    Buffer solved_days;    /* see summary_add_solved_days */
} ListedPack;

/* By section. A recent pack is listed in its own section too. Start from {0}. */
typedef struct Listing {
    ListedPack *packs;
    size_t count, capacity;
    size_t unread; /* files that the scan has yet to read */
} Listing;

void listing_free(Listing *listing);

/* Makes one row of those from `first` on, if they are a set of plain files with one level each. */
void listing_join_set(Listing *listing, size_t first, const Buffer *set);

/* Adds a pack's title for a list, or else its file's name. */
void listed_add_title(const ListedPack *listed, Language language, Buffer *out);

/* Returns false to stop. */
typedef bool PackVisitor(void *context, const ListedPack *listed, const Pack *pack, Error *error);

/* Opens, once each, the listed packs that `wanted` chooses and that take no passphrase. False if
 * the visitor stopped it. */
bool listing_visit(const Listing *listing, Store *store, bool (*wanted)(const ListedPack *listed),
                   PackVisitor *visit, void *context, Error *error);

#endif
