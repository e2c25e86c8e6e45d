#include "support/memory_disk.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static DiskFile *find(MemoryDisk *disk, const char *name)
{
    for (size_t i = 0; i < disk->count; i++)
        if (strcmp(disk->files[i].name, name) == 0)
            return &disk->files[i];
    return NULL;
}

void disk_put(MemoryDisk *disk, const char *name, Span bytes)
{
    DiskFile *file = find(disk, name);
    if (!file && disk->count == MOST_DISK_FILES)
        abort();
    file = file ? file : &disk->files[disk->count++];
    snprintf(file->name, sizeof file->name, "%s", name);
    buffer_clear(&file->bytes);
    buffer_add_span(&file->bytes, bytes);
}

void disk_drop(MemoryDisk *disk, const char *name)
{
    DiskFile *file = find(disk, name);
    if (!file)
        return;
    buffer_free(&file->bytes);
    *file = disk->files[--disk->count];
    disk->files[disk->count] = (DiskFile){0};
}

static bool may_change(MemoryDisk *disk)
{
    return disk->changes_left < 0 || (disk->changes_left > 0 && disk->changes_left--);
}

static int list_files(const Storage *storage, const char *folder, Buffer *files)
{
    const MemoryDisk *disk = (const MemoryDisk *)storage;
    for (size_t i = 0; i < disk->count; i++) {
        const char *file = disk->files[i].name + strlen(folder) + 1;
        buffer_add(files, file, strlen(file) + 1);
    }
    return 0;
}

static int read_file(const Storage *storage, const char *name, Buffer *out)
{
    const DiskFile *file = find((MemoryDisk *)storage, name);
    if (file)
        buffer_add_span(out, buffer_span(&file->bytes));
    return !file ? ENOENT : out->failed ? ENOMEM : 0;
}

static int write_file(const Storage *storage, const char *name, Span bytes, Durability durability)
{
    (void)durability;
    if (!may_change((MemoryDisk *)storage))
        return EIO;
    disk_put((MemoryDisk *)storage, name, bytes);
    return 0;
}

static void remove_with_trace(MemoryDisk *disk, const DiskFile *file)
{
    if (disk->history)
        disk_put(disk->history, file->name, buffer_span(&file->bytes));
    disk_drop(disk, file->name);
}

static int extend_file(const Storage *storage, const char *name, Span bytes, const char *new_name,
                       Durability durability)
{
    (void)durability;
    MemoryDisk *disk = (MemoryDisk *)storage;
    DiskFile *file = find(disk, name);
    if (!file)
        return ENOENT;
    if (!may_change(disk)) {
        buffer_add(&file->bytes, bytes.data, bytes.size / 2);
        return EIO;
    }
    if (bytes.size > 0) {
        disk_put(disk, new_name, buffer_span(&file->bytes));
        buffer_add_span(&find(disk, new_name)->bytes, bytes);
        remove_with_trace(disk, file);
    }
    return 0;
}

static int remove_file(const Storage *storage, const char *name)
{
    MemoryDisk *disk = (MemoryDisk *)storage;
    const DiskFile *file = find(disk, name);
    if (!file || !may_change(disk))
        return file ? EIO : ENOENT;
    remove_with_trace(disk, file);
    return 0;
}

MemoryDisk *disk_new(MemoryDisk *history)
{
    MemoryDisk *disk = calloc(1, sizeof *disk);
    if (!disk)
        abort();
    disk->storage = (Storage){"disk", list_files, read_file, write_file, extend_file, remove_file};
    disk->changes_left = -1;
    disk->history = history;
    return disk;
}

void disk_free(MemoryDisk *disk)
{
    for (size_t i = 0; i < disk->count; i++)
        buffer_free(&disk->files[i].bytes);
    free(disk);
}
