#include "base/owned_file.h"

#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PRIVATE = 0600 };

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

int owned_file_claim(FileClaim *claim, const char *path)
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

void owned_file_release(FileClaim *claim)
{
    if (claim->path.size == 0)
        return;
    unlink(claim->path.data);
    close(claim->descriptor);
    buffer_free(&claim->path);
}

int owned_file_list(const char *prefix, Buffer *endings)
{
    const char *slash = strrchr(prefix, '/');
    const char *start = slash ? slash + 1 : prefix;
    Buffer folder = {0};
    buffer_add_span(&folder, path_folder(prefix));
    DIR *entries = folder.failed ? NULL : opendir(folder.data);
    int fault = errno;
    buffer_free(&folder);
    if (!entries)
        return fault;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (span_starts_with(span_of(entry->d_name), start)) {
            buffer_add_text(endings, entry->d_name + strlen(start));
            buffer_add_char(endings, '\0');
        }
    }
    closedir(entries);
    return endings->failed ? ENOMEM : 0;
}

bool owned_file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

int owned_file_remove(const char *path)
{
    return unlink(path) == 0 ? 0 : errno;
}

int owned_file_rename(const char *from, const char *to)
{
    if (owned_file_exists(to))
        return EEXIST;
    return rename(from, to) == 0 ? 0 : errno;
}
