#include "base/folder.h"

#include "base/path.h"
#include "base/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PRIVATE = 0600, PRIVATE_FOLDER = 0700 };

int folder_make(Span path)
{
    char prefix[PATH_MAX];
    if (path.size >= sizeof prefix)
        return ENAMETOOLONG;
    for (size_t end = 1; end <= path.size; end++) {
        if (end < path.size && path.data[end] != '/')
            continue;
        memcpy(prefix, path.data, end);
        prefix[end] = '\0';
        if (!path_exists(prefix) && mkdir(prefix, PRIVATE_FOLDER) != 0 && errno != EEXIST)
            return errno;
    }
    return 0;
}

static DIR *open_folder(Span path)
{
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%.*s", (int)path.size, path.data);
    return opendir(name);
}

int folder_list(Span path, Buffer *names)
{
    DIR *folder = open_folder(path);
    if (!folder)
        return errno;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            buffer_add(names, entry->d_name, strlen(entry->d_name) + 1);
    closedir(folder);
    return names->failed ? ENOMEM : 0;
}

void folder_sync(Span path)
{
    DIR *folder = open_folder(path);
    if (!folder)
        return;
    platform_sync(dirfd(folder));
    closedir(folder);
}

/* A holder removes the lock's file before it lets go, so a lock counts only if its file still has
 * the name. */
static int lock(int descriptor, const char *path)
{
    struct stat opened;
    struct stat named;
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return EWOULDBLOCK;
    bool same =
        fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
    return same ? 0 : EWOULDBLOCK;
}

int file_claim(FileClaim *claim, const char *path)
{
    Buffer name = {0};
    buffer_printf(&name, "%s.lock", path);
    int descriptor = name.failed ? -1 : open(name.data, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE);
    int fault = descriptor < 0 ? errno : lock(descriptor, name.data);
    if (!fault) {
        *claim = (FileClaim){name, descriptor};
        return 0;
    }
    if (descriptor >= 0)
        close(descriptor);
    buffer_free(&name);
    return fault;
}

void file_release(FileClaim *claim)
{
    if (claim->path.size == 0)
        return;
    unlink(claim->path.data);
    close(claim->descriptor);
    buffer_free(&claim->path);
}

int file_remove(const char *path)
{
    return unlink(path) == 0 ? 0 : errno;
}

int file_rename(const char *from, const char *to)
{
    if (path_exists(to))
        return EEXIST;
    return rename(from, to) == 0 ? 0 : errno;
}
