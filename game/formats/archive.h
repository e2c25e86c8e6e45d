/* Compressed files: gzip through zlib, and zip, tar and the like through libarchive. */
#ifndef FORMATS_ARCHIVE_H
#define FORMATS_ARCHIVE_H

#include "base/buffer.h"
#include "base/error.h"

bool gzip_present(Span bytes);
/* Replaces gzip data by what it holds, up to MAX_FILE_SIZE. */
bool gzip_unpack(Buffer *bytes, Error *error);

/* Looks only at the first bytes, so it works without libarchive. Gzip must be undone first. */
bool archive_present(Span bytes);

typedef enum EntryKind {
    ENTRY_FILE,
    ENTRY_HARD_LINK,
    ENTRY_SYMBOLIC_LINK,
    ENTRY_ENCRYPTED
} EntryKind;

/* Returns the buffer for an entry's content, or NULL to skip it. A link's content is its target. */
typedef Buffer *MemberTaker(void *context, const char *name, EntryKind kind);

/* Calls `take` for each file and link, and fails if one that is taken is encrypted. `room` is how
 * many bytes may still be unpacked. Skipped entries use it up too. */
bool archive_unpack(Span bytes, MemberTaker *take, void *context, size_t *room, Error *error);

#endif
