/* Reading files, and replacing them without ever leaving half of one.
 * Each function returns 0 or an errno value. The path "-" is standard input or output. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/buffer.h"

#include <sys/types.h>

bool file_is_standard(const char *path);

/* Adds the whole file to `out`. EFBIG if it holds more than `limit` bytes. */
int file_read(const char *path, size_t limit, Buffer *out);
/* Writes all of `bytes` to a descriptor. */
int file_write_all(int descriptor, Span bytes);
/* Creates a folder, private to the user, and any missing parents. */
int file_make_folders(const char *path);

/* A file being written. It is built beside its destination and takes that name only when whole.
 * A device or a pipe is written directly, and a symbolic link is followed. */
typedef struct Output {
    int descriptor;
    int fault;
    Buffer path;
    Buffer temporary;
} Output;

/* `mode` is for a new file; a replaced one keeps its own. */
void output_open(Output *output, const char *path, mode_t mode);
void output_write(Output *output, Span bytes);
/* One of these ends every output. Commit reports the first fault since output_open. */
int output_commit(Output *output);
void output_discard(Output *output);

/* Open, write and commit in one call. */
int file_replace(const char *path, Span bytes);
/* The same without waiting for the disk: safe against a crash, but not against a power cut. */
int file_replace_unsynced(const char *path, Span bytes);
/* The same for a file that must not exist yet: EEXIST if it does. */
int file_create(const char *path, Span bytes, mode_t mode);

#endif
