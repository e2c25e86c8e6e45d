/* Where the game keeps its saves. The host chooses: a folder here, or what a browser offers.
 *
 * A name is "FOLDER/FILE". Each function returns 0 or an errno value, and any thread may read. */
#ifndef BASE_STORAGE_H
#define BASE_STORAGE_H

#include "base/buffer.h"

#include <stdint.h>

typedef enum Durability { SURVIVES_CRASH, SURVIVES_POWER_CUT } Durability;

typedef struct Storage Storage;
struct Storage {
    const char *folder; /* its path, or "" if there is no place for saves */
    /* Adds the files of one folder, each ended by a NUL. */
    int (*list)(const Storage *storage, const char *folder, Buffer *files);
    int (*read)(const Storage *storage, const char *name, Buffer *out);
    /* Makes or replaces a file, whole or not at all. */
    int (*write)(const Storage *storage, const char *name, Span bytes, Durability durability);
    /* Adds to the end of a file, and then renames it. ENOENT if it has gone. */
    int (*extend)(const Storage *storage, const char *name, Span bytes, const char *new_name,
                  Durability durability);
    int (*erase)(const Storage *storage, const char *name);
};

/* `folder` must outlast the storage. It is made when the first file is written. */
Storage storage_in_folder(const char *folder);

#endif
