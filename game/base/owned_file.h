/* For files that each belong to one running program, in a folder that several programs share:
 * finding them, claiming one, and taking one away. Each function returns 0 or an errno value. */
#ifndef BASE_OWNED_FILE_H
#define BASE_OWNED_FILE_H

#include "base/buffer.h"

/* A lock that ends with its program, however that ends. Start from {0}. */
typedef struct FileClaim {
    Buffer path; /* of the lock's own file; empty unless it is held */
    int descriptor;
} FileClaim;

/* Never waits: EWOULDBLOCK if the path is claimed already, even by this program. On a file system
 * without locks every claim succeeds. */
int owned_file_claim(FileClaim *claim, const char *path);
/* Does nothing unless the claim is held. */
void owned_file_release(FileClaim *claim);

/* For each file whose path starts with `prefix`, adds the rest of its name and a NUL. */
int owned_file_list(const char *prefix, Buffer *endings);
bool owned_file_exists(const char *path);
int owned_file_remove(const char *path);
/* EEXIST if the new name is taken. */
int owned_file_rename(const char *from, const char *to);

#endif
