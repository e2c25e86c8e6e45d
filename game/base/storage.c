#include "base/storage.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

enum { LARGEST_SAVE = 1 << 30 };

/* "" if there is no folder or the path is too long, so that whatever is tried fails. */
#define PATH_OF(storage, name) path_in(storage, name, (char[PATH_MAX]){0})

static const char *path_in(const Storage *storage, const char *name, char path[PATH_MAX])
{
    int size = snprintf(path, PATH_MAX, "%s/%s", storage->folder, name);
    return *storage->folder && size < PATH_MAX ? path : "";
}

static int list_files(const Storage *storage, const char *folder, Buffer *files)
{
    return folder_list(span_of(PATH_OF(storage, folder)), files);
}

/* Page faults would be a quarter of the start of a game with years of solutions. */
static int read_file(const Storage *storage, const char *name, Buffer *out)
{
    const char *path = PATH_OF(storage, name);
    uint64_t size = path_info(path).size;
    if (size > 0 && size < LARGEST_SAVE)
        platform_prefer_large_pages(buffer_reserve(out, (size_t)size + 1), (size_t)size);
    return file_read(path, LARGEST_SAVE, out);
}

static int write_file(const Storage *storage, const char *name, Span bytes, Durability durability)
{
    const char *path = PATH_OF(storage, name);
    int fault = folder_make(path_folder(path));
    if (fault)
        return fault;
    file_sweep(path_folder(path));
    return (durability == SURVIVES_POWER_CUT ? file_replace : file_replace_unsynced)(path, bytes);
}

static int append(const char *path, Span bytes, Durability durability)
{
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int fault = file_write_all(descriptor, bytes);
    if (!fault && durability == SURVIVES_POWER_CUT && platform_sync(descriptor) != 0)
        fault = errno;
    close(descriptor);
    return fault;
}

static int extend_file(const Storage *storage, const char *name, Span bytes, const char *new_name,
                       Durability durability)
{
    const char *path = PATH_OF(storage, name);
    int fault = append(path, bytes, durability);
    if (!fault && rename(path, PATH_OF(storage, new_name)) != 0)
        fault = errno;
    if (!fault && durability == SURVIVES_POWER_CUT)
        folder_sync(path_folder(path));
    return fault;
}

static int remove_file(const Storage *storage, const char *name)
{
    return file_remove(PATH_OF(storage, name));
}

Storage storage_in_folder(const char *folder)
{
    return (Storage){folder, list_files, read_file, write_file, extend_file, remove_file};
}
