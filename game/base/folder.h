/* The files in a folder: listing, removing, renaming and claiming them.
 * Each function returns 0 or an errno value. */
#ifndef BASE_FOLDER_H
#define BASE_FOLDER_H

#include "base/buffer.h"

/* Creates a folder, private to the user, and any missing parents. */
int folder_make(Span path);
/* Adds the names in a folder, each ended by a NUL, in no order and without "." and "..". */
int folder_list(Span path, Buffer *names);
/* Makes the folder's names last through a power cut, where the system can. */
void folder_sync(Span path);

int file_remove(const char *path);
/* EEXIST if the new name is taken. */
int file_rename(const char *from, const char *to);

/* Marks a path as one running program's, until that releases it or ends. Start from {0}. */
typedef struct FileClaim {
    Buffer path; /* of the lock's own file; empty unless it is held */
    int descriptor;
} FileClaim;

/* Never waits: EWOULDBLOCK if the path is claimed already, even by this program. On a file system
 * without locks every claim succeeds. */
int file_claim(FileClaim *claim, const char *path);
/* Does nothing unless the claim is held. */
void file_release(FileClaim *claim);

#endif
