/* Compressed files: gzip through zlib (gzip.c), and zip, tar and the like through libarchive. */
#ifndef FORMATS_ARCHIVE_H
#define FORMATS_ARCHIVE_H

#include "base/buffer.h"
#include "base/error.h"

bool gzip_present(Span bytes);
/* Replaces gzip data by what it holds, up to MAX_FILE_SIZE. */
bool gzip_unpack(Buffer *bytes, Error *error);

/* Told by its first bytes, so also in a build that cannot open it. Gzip must be undone first. */
bool archive_present(Span bytes);

typedef enum EntryKind {
    ENTRY_FILE,
    ENTRY_HARD_LINK,
    ENTRY_SYMBOLIC_LINK,
    ENTRY_ENCRYPTED
} EntryKind;

/* Returns the buffer for an entry's content, which for a link is the path that it points to; or
 * NULL to have it passed over. */
typedef Buffer *MemberTaker(void *context, const char *name, EntryKind kind);

/* Offers each file and link in turn, and fails if one that is taken is encrypted. `room` is the
 * bytes that may still be unpacked, counting those of members that are passed over. */
bool archive_unpack(Span bytes, MemberTaker *take, void *context, size_t *room, Error *error);

#endif
