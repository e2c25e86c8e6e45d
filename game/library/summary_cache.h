/* What the library knows of a source, and the cache that spares it reading the source again.
 *
 * The cache is $XDG_CACHE_HOME/sokoban/library.txt, and may be deleted at any time. It holds no
 * board, and nothing of a pack that takes a secret. Between "program VERSION" and "end", each line
 * is
 *
 *     source STAMP STATE FAULTY KEYS TITLE <tab> AUTHOR [<tab> MEMBER]
 *
 * An archive of collections has the number of its parts in the place of FAULTY, and each part has
 * a line of its own, with the next STAMP and the name of its MEMBER. */
#ifndef LIBRARY_SUMMARY_CACHE_H
#define LIBRARY_SUMMARY_CACHE_H

#include "formats/file_list.h"
#include "library/solved_set.h"

/* The values are stored in the cache. */
typedef enum SourceState {
    SOURCE_UNREAD,
    SOURCE_NO_LEVELS,
    SOURCE_PLAIN,
    SOURCE_SEALED,
    SOURCE_NEEDS_PASSPHRASE,
    SOURCE_NEEDS_KEY,
    SOURCE_COLLECTIONS /* an archive that is listed as its parts */
} SourceState;

/* Start from {0}. */
typedef struct PackSummary {
    SourceState state;
    bool changeable;               /* by a new key or a new signer, so it is not cached */
    size_t faulty;                 /* levels that are left out */
    Buffer title, author;          /* printable */
    Buffer days;                   /* of "daily": each level's title, and a line end */
    Buffer keys;                   /* each level's RecordKeys, in hexadecimal */
    size_t solved, first_unsolved; /* see summary_count_solved */
    struct PackSummary *parts;     /* of an archive of collections */
    size_t part_count, part_capacity;
    Buffer member; /* of a part: its path within the archive */
} PackSummary;

void summary_free(PackSummary *summary);
/* Opens the source, as source_open_listed does. */
void summary_make(PackSummary *summary, const char *source, Span generated, const Storage *storage);

/* For an archive: adds a part for each member in turn, unless it has no levels. After the last,
 * summary_end_parts returns whether they are collections. If not, the summary is left empty: an
 * archive with one level to a file is a single pack. */
void summary_add_part(PackSummary *summary, const FileList *members, size_t index,
                      const Storage *storage);
bool summary_end_parts(PackSummary *summary);

/* Sets `solved` and `first_unsolved`, of any parts too. */
void summary_count_solved(PackSummary *summary, const KeySet *solved);

size_t summary_levels(const PackSummary *summary);
bool summary_is_solved(const PackSummary *summary, size_t level, const KeySet *solved);

/* The latest first, as "2027-01-05..2027-01-31, 2027-01-02". Only "daily" has any. */
void summary_add_solved_days(const PackSummary *summary, const KeySet *solved, Buffer *days);

typedef struct CachedLine {
    uint64_t stamp;
    Span values;
} CachedLine;

typedef struct SummaryCache {
    Buffer path, text;
    CachedLine *lines; /* by stamp */
    size_t count, capacity;
} SummaryCache;

/* What cannot be read is simply not cached. */
void summary_cache_read(SummaryCache *cache);
void summary_cache_free(SummaryCache *cache);
/* Fills an empty summary. False if the stamp is not there. */
bool summary_cache_get(const SummaryCache *cache, uint64_t stamp, PackSummary *summary);

/* To replace the cache: add each summary to some fields, and write those. */
void summary_write(const PackSummary *summary, uint64_t stamp, Buffer *fields);
void summary_cache_write(SummaryCache *cache, Buffer *fields);

#endif
