/* Reading files, and replacing them without ever leaving half of one.
 * Each function returns 0 or an errno value. The path "-" is standard input or output. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/buffer.h"

#include <sys/types.h>

bool file_is_standard(const char *path);

/* Adds the whole file to `out`. EFBIG if it holds more than `limit` bytes. The buffer grows only
 * once for a regular file, or for any other of fewer than FILE_READ_STEP bytes. */
enum { FILE_READ_STEP = 64 * 1024 };
int file_read(const char *path, size_t limit, Buffer *out);
/* Adds up to `size` bytes of a regular file, from `offset` on. */
int file_read_part(const char *path, uint64_t offset, size_t size, Buffer *out);
/* Writes all of `bytes` to a descriptor. */
int file_write_all(int descriptor, Span bytes);

/* A file being written. It is built beside its destination, with no name where the system allows
 * and else private, and takes the destination's name only when whole. A device, a pipe or an open
 * descriptor such as /dev/stdout is written directly, and a symbolic link is followed. */
typedef struct Output {
    int descriptor;
    int fault;
    Buffer path; /* with links followed; empty when written directly */
    Buffer temporary;
    mode_t mode;
} Output;

/* `mode` is for a new file. A replaced one keeps its own and its ACL, and its owner and group as
 * far as this user may give files away. */
void output_open(Output *output, const char *path, mode_t mode);
void output_write(Output *output, Span bytes);
/* For an output that replaces a file: how much was written, and a part of that. */
uint64_t output_size(const Output *output);
int output_read_part(const Output *output, uint64_t offset, size_t size, Buffer *out);
/* One of these ends every output. A commit reports the first fault since output_open. */
int output_commit(Output *output);
/* Keeps the file that is replaced as PATH.~N~, and puts that name into `backup`. */
int output_commit_with_backup(Output *output, Buffer *backup);
void output_discard(Output *output);

/* Whether an output to this path would replace a file, and not create or write into one. */
bool file_would_be_replaced(const char *path);
/* Removes the temporary files that killed programs have left in a folder. */
void file_sweep(Span folder);

/* Open, write and commit in one call. */
int file_replace(const char *path, Span bytes);
/* The same without waiting for the disk: safe against a crash, but not against a power cut. */
int file_replace_unsynced(const char *path, Span bytes);
/* The same for a file that must not exist yet: EEXIST if it does. */
int file_create(const char *path, Span bytes, mode_t mode);

#endif
