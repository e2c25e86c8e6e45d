#include "base/path.h"

#include "base/random.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MOST_LINKS = 40 };

Span path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (Span){path, (size_t)(slash - path) + 1} : span_of("./");
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_join(Buffer *out, Span folder, const char *name)
{
    buffer_clear(out);
    buffer_add_span(out, folder);
    buffer_add_text(out, folder.size > 0 && folder.data[folder.size - 1] != '/' ? "/" : "");
    buffer_add_text(out, name);
    return out->failed ? "" : buffer_text(out);
}

bool path_resolve(const char *path, Buffer *out)
{
    char resolved[PATH_MAX];
    if (!realpath(path, resolved))
        return false;
    buffer_add_text(out, resolved);
    return !out->failed;
}

PathInfo path_info(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (PathInfo){PATH_MISSING, .fault = errno};
    uint64_t facts[] = {status.st_ino, (uint64_t)status.st_size, status.st_mode,
                        (uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec};
    uint64_t stamp = 0;
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        stamp = random_next(&(Random){stamp ^ facts[i]});
    PathType type = S_ISREG(status.st_mode)    ? PATH_FILE
                    : S_ISDIR(status.st_mode)  ? PATH_FOLDER
                    : S_ISFIFO(status.st_mode) ? PATH_PIPE
                                               : PATH_DEVICE;
    return (PathInfo){type, 0, (uint64_t)status.st_size, status.st_mtim.tv_sec, stamp | 1};
}

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool path_is_folder(const char *path)
{
    return strcmp(path, "-") != 0 && path_info(path).type == PATH_FOLDER;
}

bool path_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

int path_check_writable(const char *path)
{
    return access(path, W_OK) == 0 ? 0 : errno;
}

bool path_changed(uint64_t *stamp, const char *path)
{
    PathInfo now = path_info(path);
    if (now.type != PATH_FILE || now.stamp == *stamp)
        return false;
    *stamp = now.stamp;
    return true;
}

bool path_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static int descriptor_named(const char *path)
{
    const char *slash = strrchr(path, '/');
    char folder[PATH_MAX];
    uint64_t number = 0;
    if (!slash || !span_to_number(span_of(slash + 1), INT_MAX, &number))
        return -1;
    snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
    return path_same_file(folder, "/dev/fd") ? (int)number : -1;
}

int path_follow(const char *path, Buffer *target)
{
    char link[PATH_MAX];
    buffer_add_text(target, path);
    if (strcmp(path, "-") == 0)
        return STDOUT_FILENO;
    for (int count = 0; count < MOST_LINKS; count++) {
        const char *now = buffer_text(target);
        int descriptor = descriptor_named(now);
        ssize_t size = descriptor < 0 ? readlink(now, link, sizeof link) : 0;
        if (size <= 0)
            return descriptor;
        buffer_set_size(target, link[0] != '/' && strchr(now, '/') ? path_folder(now).size : 0);
        buffer_add(target, link, (size_t)size);
    }
    return -1;
}
