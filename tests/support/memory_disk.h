/* A storage in memory, which can fail in the middle of a write as a crash would. */
#ifndef SUPPORT_MEMORY_DISK_H
#define SUPPORT_MEMORY_DISK_H

#include "base/storage.h"

enum { MOST_DISK_FILES = 2048 };

typedef struct DiskFile {
    char name[96];
    Buffer bytes;
} DiskFile;

typedef struct MemoryDisk {
    Storage storage;
    DiskFile files[MOST_DISK_FILES];
    size_t count;
    int changes_left;           /* before every change fails; negative for no limit */
    struct MemoryDisk *history; /* gets each file that is removed or renamed; may be NULL */
} MemoryDisk;

MemoryDisk *disk_new(MemoryDisk *history);
void disk_free(MemoryDisk *disk);

/* As a sync tool would do them. They never fail. */
void disk_put(MemoryDisk *disk, const char *name, Span bytes);
void disk_drop(MemoryDisk *disk, const char *name);

#endif
