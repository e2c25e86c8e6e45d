/* What a path stands for. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/buffer.h"

/* The part up to and including the last slash, or "./". */
Span path_folder(const char *path);

/* What follows the last slash. */
const char *path_name(const char *path);
/* Replaces the buffer's text by FOLDER/NAME, and returns that. */
const char *path_join(Buffer *out, Span folder, const char *name);
/* Adds the absolute path of something that exists, with no link in it. */
bool path_resolve(const char *path, Buffer *out);

typedef enum PathType { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_PIPE, PATH_DEVICE } PathType;

/* Of what a path leads to, through any links. */
typedef struct PathInfo {
    PathType type;
    int fault; /* why it is missing: an errno value */
    uint64_t size;
    int64_t modified; /* seconds since 1970 */
    uint64_t stamp;   /* another after each change; 0 only if it is missing */
} PathInfo;

PathInfo path_info(const char *path);
bool path_exists(const char *path);
/* "-" is none, since it stands for standard input. */
bool path_is_folder(const char *path);
bool path_is_link(const char *path);
/* 0 if this user may write to it, or else an errno value. */
int path_check_writable(const char *path);
/* Whether a regular file is there whose stamp is not `*stamp`, which it then sets. A file that has
 * gone is no change, since it is usually about to be replaced. */
bool path_changed(uint64_t *stamp, const char *path);

/* Fills `target` with the file that writing to `path` would reach, which need not exist: links are
 * followed, dangling ones too. Returns the descriptor if that is one of this process's own, as
 * with "-", /dev/stdout and /dev/fd/3, and otherwise -1. */
int path_follow(const char *path, Buffer *target);

/* Whether both exist and are one file. */
bool path_same_file(const char *a, const char *b);

#endif
