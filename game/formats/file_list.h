/* The files of a folder or an archive, in natural order, without hidden files and backups. */
#ifndef FORMATS_FILE_LIST_H
#define FORMATS_FILE_LIST_H

#include "formats/archive.h"

typedef struct ListedFile {
    Buffer name;    /* with its parent's in front */
    Buffer content; /* of an archive's member; a folder's is read when its turn comes */
    EntryKind kind;
    bool hidden;
} ListedFile;

/* Set `parent`, and the rest to 0. */
typedef struct FileList {
    const char *parent;
    ListedFile *items;
    size_t count;
    size_t capacity;
    bool failed;
} FileList;

/* Lists the folder `parent`. Returns 0 or an errno value. */
int file_list_folder(FileList *members);
/* Takes the files of the archive `parent`. A link gets the content of the file that it points to,
 * and a symbolic link to anything else is left out. `room` is as for archive_unpack. */
bool file_list_unpack(FileList *members, Span archive, size_t *room, Error *error);
void file_list_free(FileList *members);

#endif
