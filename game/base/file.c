#include "base/file.h"

#include "base/folder.h"
#include "base/path.h"
#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TEMPORARY_ATTEMPTS = 1000, PRIVATE = 0600, PERMISSIONS = 0777 };

/* Then come the process, a dash, a number and ".tmp". */
#define TEMPORARY_PREFIX ".sokoban-"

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
    buffer_reserve(out, sized ? (size_t)status.st_size + 1 : FILE_READ_STEP);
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

static int read_part(int descriptor, uint64_t offset, size_t size, Buffer *out)
{
    char *room = buffer_reserve(out, size);
    ssize_t count = room ? pread(descriptor, room, size, (off_t)offset) : 0;
    if (!room || count < 0)
        return room ? errno : ENOMEM;
    buffer_set_size(out, out->size + (size_t)count);
    return 0;
}

int file_read_part(const char *path, uint64_t offset, size_t size, Buffer *out)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int fault = read_part(descriptor, offset, size, out);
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

/* Gives the file a temporary name, or creates it under one if it is not open yet. */
static int name_temporary(Output *output)
{
    for (int attempt = 0; attempt < TEMPORARY_ATTEMPTS; attempt++) {
        Buffer *name = &output->temporary;
        buffer_add_span(name, path_folder(output->path.data));
        buffer_printf(name, TEMPORARY_PREFIX "%ld-%d.tmp", (long)getpid(), attempt);
        int fault = name->failed ? ENOMEM : 0;
        if (!fault && output->descriptor >= 0) {
            fault = platform_name_file(output->descriptor, name->data) == 0 ? 0 : errno;
        } else if (!fault) {
            output->descriptor =
                open(name->data, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, output->mode);
            fault = output->descriptor >= 0 ? 0 : errno;
        }
        if (fault)
            buffer_clear(name);
        if (fault != EEXIST)
            return fault;
    }
    return EEXIST;
}

static int open_replacement(Output *output, const struct stat *old)
{
    if (output->path.failed)
        return ENOMEM;
    if (old && access(output->path.data, W_OK) != 0)
        return errno;
    output->descriptor = platform_open_unnamed(path_folder(output->path.data), output->mode);
    int fault = output->descriptor < 0 ? name_temporary(output) : 0;
    struct stat made;
    if (fault || fstat(output->descriptor, &made) != 0)
        return fault ? fault : errno;
    output->mode = (old ? old->st_mode : made.st_mode) & PERMISSIONS;
    /* With an ACL, the mode's group bits are its mask, so the ACL is without effect until the
     * commit. */
    if (old && platform_copy_acl(output->path.data, output->descriptor) != 0)
        return errno;
    fchmod(output->descriptor, PRIVATE);
    flock(output->descriptor, LOCK_EX | LOCK_NB); /* against file_sweep on another host */
    if (old && fchown(output->descriptor, old->st_uid, old->st_gid) != 0 &&
        fchown(output->descriptor, (uid_t)-1, old->st_gid) != 0)
        output->mode &= ~(mode_t)S_IRWXG | made.st_mode; /* they were another group's rights */
    return 0;
}

void output_open(Output *output, const char *path, mode_t mode)
{
    *output = (Output){.descriptor = -1, .mode = mode};
    struct stat old;
    int given = path_follow(path, &output->path);
    bool exists = given < 0 && stat(path, &old) == 0;
    if (given >= 0 || (exists && !S_ISREG(old.st_mode))) {
        buffer_free(&output->path);
        output->descriptor =
            given >= 0 ? fcntl(given, F_DUPFD_CLOEXEC, 0) : open(path, O_WRONLY | O_CLOEXEC);
        output->fault = output->descriptor < 0 ? errno : 0;
    } else if (exists || (errno == ENOENT && path[0])) {
        output->fault = open_replacement(output, exists ? &old : NULL);
    } else {
        output->fault = errno; /* also for a link that the system would not follow */
    }
}

void output_write(Output *output, Span bytes)
{
    if (!output->fault)
        output->fault = file_write_all(output->descriptor, bytes);
}

uint64_t output_size(const Output *output)
{
    return (uint64_t)lseek(output->descriptor, 0, SEEK_CUR);
}

int output_read_part(const Output *output, uint64_t offset, size_t size, Buffer *out)
{
    return read_part(output->descriptor, offset, size, out);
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

/* Like rename, but EEXIST if the new name is taken, and the old name may stay. link() never
 * replaces; file systems without links get a check and a rename. */
static int publish_new(const char *from, const char *to)
{
    if (link(from, to) == 0)
        return 0;
    if (errno != EEXIST && access(to, F_OK) != 0)
        return rename(from, to);
    errno = EEXIST;
    return -1;
}

static int make_backup(const char *path, Buffer *backup)
{
    int fault = EEXIST;
    for (unsigned long number = 1; fault == EEXIST; number++) {
        buffer_clear(backup);
        buffer_printf(backup, "%s.~%lu~", path, number);
        fault = backup->failed ? ENOMEM : publish_new(path, backup->data) == 0 ? 0 : errno;
    }
    if (fault)
        buffer_clear(backup);
    return fault;
}

static void undo_backup(const char *path, Buffer *backup)
{
    if (path_same_file(path, backup->data))
        unlink(backup->data);
    else
        rename(backup->data, path);
    buffer_clear(backup);
}

typedef int Publish(const char *temporary, const char *path);

static int put_in_place(Output *output, Publish *publish, Buffer *backup)
{
    fchmod(output->descriptor, output->mode);
    int fault = output->temporary.size > 0 ? 0 : name_temporary(output);
    if (!fault && backup)
        fault = make_backup(output->path.data, backup);
    if (fault || publish(output->temporary.data, output->path.data) == 0)
        return fault;
    fault = errno;
    if (backup)
        undo_backup(output->path.data, backup);
    return fault;
}

static int finish(Output *output, Publish *publish, bool sync, Buffer *backup)
{
    int fault = output->fault;
    if (!fault && output->path.size > 0) {
        fault = sync && platform_sync(output->descriptor) != 0
                    ? errno
                    : put_in_place(output, publish, backup);
        if (!fault && sync)
            folder_sync(path_folder(output->path.data));
    }
    output_discard(output);
    return fault;
}

int output_commit(Output *output)
{
    return finish(output, rename, true, NULL);
}

int output_commit_with_backup(Output *output, Buffer *backup)
{
    return finish(output, rename, true, backup);
}

bool file_would_be_replaced(const char *path)
{
    Buffer target = {0};
    struct stat status;
    int given = path_follow(path, &target);
    buffer_free(&target);
    return given < 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool is_abandoned(const char *path)
{
    const char *name = path_name(path);
    Span rest = span_skip(span_of(name), sizeof TEMPORARY_PREFIX - 1);
    uint64_t process = 0;
    if (!span_starts_with(span_of(name), TEMPORARY_PREFIX) ||
        !span_to_number(span_split(&rest, '-'), INT_MAX, &process) ||
        !span_to_number(span_split(&rest, '.'), INT_MAX, &(uint64_t){0}) ||
        !span_equals(rest, "tmp") || kill((pid_t)process, 0) == 0 || errno != ESRCH)
        return false;
    int descriptor = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool unlocked = flock(descriptor, LOCK_SH | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    close(descriptor);
    return unlocked;
}

void file_sweep(Span folder)
{
    Buffer names = {0};
    Buffer path = {0};
    folder_list(folder, &names);
    for (Span rest = buffer_span(&names); rest.size > 0;)
        if (is_abandoned(path_join(&path, folder, span_split(&rest, '\0').data)))
            unlink(path.data);
    buffer_free(&names);
    buffer_free(&path);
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
    return finish(&output, platform_rename_quickly, false, NULL);
}

int file_create(const char *path, Span bytes, mode_t mode)
{
    struct stat status;
    if (!file_is_standard(path) && lstat(path, &status) == 0)
        return EEXIST;
    Output output = written(path, bytes, mode);
    return finish(&output, publish_new, true, NULL);
}
