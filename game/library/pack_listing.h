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

/* Adds a pack's title for a list, or else its file's name. */
void listed_add_title(const ListedPack *listed, Language language, Buffer *out);

/* Returns false to stop. */
typedef bool PackVisitor(void *context, const ListedPack *listed, const Pack *pack, Error *error);

/* Opens, once each, the listed packs that `wanted` chooses and that take no passphrase. False if
 * the visitor stopped it. */
bool listing_visit(const Listing *listing, Store *store, bool (*wanted)(const ListedPack *listed),
                   PackVisitor *visit, void *context, Error *error);

/* A scan reads only the files that have changed since the last one. What cannot be read, or holds
 * no level, is left out. */
typedef struct LibraryScan LibraryScan;

/* `folders` are the player's own, each ended by a NUL. It copies what it needs of the store. NULL
 * when memory runs out. */
LibraryScan *scan_start(Store *store, Span folders);
/* The two functions of a JobKind. A step reads at most one file. */
bool scan_step(void *state);
void scan_free(void *state);
/* If more is known than at the last call, puts that in the place of `listing`. It may be called
 * while a job runs the scan. */
bool scan_take_news(LibraryScan *scan, Listing *listing);

#endif
