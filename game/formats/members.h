/* The files of a folder or an archive, in natural order, without hidden files and backups. */
#ifndef FORMATS_MEMBERS_H
#define FORMATS_MEMBERS_H

#include "formats/archive.h"

typedef struct Member {
    Buffer name;    /* with its parent's in front */
    Buffer content; /* of an archive's member; a folder's is read when its turn comes */
    EntryKind kind;
    bool hidden;
} Member;

/* Set `parent`, and the rest to 0. */
typedef struct Members {
    const char *parent;
    Member *items;
    size_t count;
    size_t capacity;
    bool failed;
} Members;

/* Lists the folder `parent`. Returns 0 or an errno value. */
int members_list_folder(Members *members);
/* Takes the files of the archive `parent`. A link gets the content of the file that it points to,
 * and a symbolic link to anything else is left out. `room` is as for archive_unpack. */
bool members_unpack(Members *members, Span archive, size_t *room, Error *error);
void members_free(Members *members);

#endif
