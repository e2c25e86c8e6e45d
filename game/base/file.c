#include "base/file.h"

#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_STEP = 64 * 1024, TEMPORARY_ATTEMPTS = 1000 };

bool file_is_standard(const char *path)
{
    return strcmp(path, "-") == 0;
}

static int read_to_end(int descriptor, size_t limit, Buffer *out)
{
    struct stat status;
    bool sized = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    if (sized && (uintmax_t)status.st_size > limit)
        return EFBIG;
    buffer_reserve(out, sized ? (size_t)status.st_size + 1 : READ_STEP);
    for (size_t start = out->size; out->size - start <= limit;) {
        char *room = buffer_reserve(out, 1);
        if (!room)
            return ENOMEM;
        ssize_t count = read(descriptor, room, out->capacity - out->size - 1);
        if (count > 0)
            buffer_set_size(out, out->size + (size_t)count);
        else if (count == 0 || errno != EINTR)
            return count == 0 ? 0 : errno;
    }
    return EFBIG;
}

int file_read(const char *path, size_t limit, Buffer *out)
{
    if (file_is_standard(path))
        return read_to_end(STDIN_FILENO, limit, out);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int fault = read_to_end(descriptor, limit, out);
    close(descriptor);
    return fault;
}

int file_write_all(int descriptor, Span bytes)
{
    while (bytes.size > 0) {
        ssize_t count = write(descriptor, bytes.data, bytes.size);
        if (count >= 0)
            bytes = span_skip(bytes, (size_t)count);
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

int file_make_folders(const char *path)
{
    char prefix[PATH_MAX];
    size_t size = strlen(path);
    if (size >= sizeof prefix)
        return ENAMETOOLONG;
    for (size_t end = 1; end <= size; end++) {
        if (end < size && path[end] != '/')
            continue;
        memcpy(prefix, path, end);
        prefix[end] = '\0';
        if (access(prefix, F_OK) != 0 && mkdir(prefix, 0700) != 0 && errno != EEXIST)
            return errno;
    }
    return 0;
}

/* The part of a path up to and including its last slash. */
static Span folder_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (Span){path, (size_t)(slash - path) + 1} : span_of("./");
}

static int open_temporary(Output *output, mode_t mode)
{
    for (int attempt = 0; attempt < TEMPORARY_ATTEMPTS; attempt++) {
        buffer_clear(&output->temporary);
        buffer_add_span(&output->temporary, folder_of(buffer_text(&output->path)));
        buffer_printf(&output->temporary, ".sokoban-%ld-%d.tmp", (long)getpid(), attempt);
        if (output->temporary.failed || output->path.failed)
            return ENOMEM;
        output->descriptor =
            open(output->temporary.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (output->descriptor >= 0 || errno != EEXIST)
            break;
    }
    return output->descriptor >= 0 ? 0 : errno;
}

static int open_replacement(Output *output, const char *path, mode_t mode)
{
    char resolved[PATH_MAX];
    struct stat old;
    bool exists = realpath(path, resolved) && stat(resolved, &old) == 0;
    if (exists && access(resolved, W_OK) != 0)
        return errno;
    buffer_add_text(&output->path, exists ? resolved : path);
    int fault = open_temporary(output, exists ? old.st_mode & 0777 : mode);
    if (fault)
        buffer_free(&output->temporary);
    else if (exists)
        fchmod(output->descriptor, old.st_mode & 0777); /* undoes the umask */
    return fault;
}

void output_open(Output *output, const char *path, mode_t mode)
{
    *output = (Output){.descriptor = -1};
    struct stat status;
    bool standard = file_is_standard(path);
    if (standard || (stat(path, &status) == 0 && !S_ISREG(status.st_mode))) {
        output->descriptor = standard ? dup(STDOUT_FILENO) : open(path, O_WRONLY | O_CLOEXEC);
        output->fault = output->descriptor < 0 ? errno : 0;
    } else {
        output->fault = open_replacement(output, path, mode);
    }
}

void output_write(Output *output, Span bytes)
{
    if (!output->fault)
        output->fault = file_write_all(output->descriptor, bytes);
}

void output_discard(Output *output)
{
    if (output->descriptor >= 0)
        close(output->descriptor);
    if (output->temporary.size > 0)
        unlink(output->temporary.data);
    buffer_free(&output->temporary);
    buffer_free(&output->path);
    output->descriptor = -1;
}

/* Makes a new name last through a power cut. Where that is not possible, the old or the new file
 * is still whole, so there is nothing to report. */
static void sync_folder(const char *path)
{
    char name[PATH_MAX];
    Span folder = folder_of(path);
    snprintf(name, sizeof name, "%.*s", (int)folder.size, folder.data);
    int descriptor = open(name, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}

typedef int Publish(const char *temporary, const char *path);

static int finish(Output *output, Publish *publish, bool sync)
{
    int fault = output->fault;
    if (!fault && output->temporary.size > 0) {
        if ((sync && fsync(output->descriptor) != 0) ||
            publish(output->temporary.data, output->path.data) != 0)
            fault = errno;
        else if (sync)
            sync_folder(output->path.data);
    }
    output_discard(output);
    return fault;
}

int output_commit(Output *output)
{
    return finish(output, rename, true);
}

static Output written(const char *path, Span bytes, mode_t mode)
{
    Output output;
    output_open(&output, path, mode);
    output_write(&output, bytes);
    return output;
}

int file_replace(const char *path, Span bytes)
{
    Output output = written(path, bytes, 0666);
    return output_commit(&output);
}

int file_replace_unsynced(const char *path, Span bytes)
{
    Output output = written(path, bytes, 0666);
    return finish(&output, platform_rename_quickly, false);
}

/* link() never replaces. File systems without links get a check and a rename. */
static int publish_new(const char *temporary, const char *path)
{
    if (link(temporary, path) == 0)
        return 0;
    if (errno != EPERM && errno != ENOTSUP)
        return -1;
    if (access(path, F_OK) != 0)
        return rename(temporary, path);
    errno = EEXIST;
    return -1;
}

int file_create(const char *path, Span bytes, mode_t mode)
{
    struct stat status;
    if (!file_is_standard(path) && lstat(path, &status) == 0)
        return EEXIST;
    Output output = written(path, bytes, mode);
    return finish(&output, publish_new, true);
}
