/* The one seam for what POSIX leaves to each system. */
#ifndef BASE_PLATFORM_H
#define BASE_PLATFORM_H

#include "base/buffer.h"

#include <sys/types.h>

/* Seconds on a clock that never steps. */
double platform_seconds(void);
/* Milliseconds since 1970, by the calendar's clock. */
int64_t platform_date_ms(void);
/* Writes a date, in seconds since 1970, as "2026-12-31 23:59" in local time. Returns `text`. */
enum { DATE_TEXT_SIZE = 32 };
const char *platform_date_text(int64_t seconds, char text[DATE_TEXT_SIZE]);
/* The same for programs, as "2026-12-31T23:59:59Z". */
const char *platform_utc_text(int64_t seconds, char text[DATE_TEXT_SIZE]);
/* Reads either form, with or without seconds. A day, or a minute, stands for its last second. */
bool platform_parse_date(Span text, int64_t *seconds);

/* The cores that this process may run on; at least 1. */
int platform_core_count(void);
/* Adds the running program's absolute path, links resolved. */
bool platform_program_path(Buffer *out);
/* A function of a shared library, which is loaded and stays so. NULL if either is missing. */
void *platform_find_function(const char *library, const char *name);

/* A hint that all of this memory is about to be filled, so that large pages are worth having. */
void platform_prefer_large_pages(void *memory, size_t size);

/* These return what a system call would: -1 and errno on failure. */

/* Like fsync, but through the drive's own cache on macOS too. */
int platform_sync(int descriptor);
/* Opens a file in `folder` that has no name, and so vanishes if the program is killed. Fails where
 * the system or the file system has no such files. */
int platform_open_unnamed(Span folder, mode_t mode);
int platform_name_file(int descriptor, const char *path);
/* Gives an open file the access control list that `path` has, or none if it has none. */
int platform_copy_acl(const char *path, int descriptor);

/* A few bytes that go with a file but are no part of it: an extended attribute. */
int platform_set_mark(int descriptor, const void *mark, size_t size);
ssize_t platform_get_mark(const char *path, void *mark, size_t size);
/* Like rename, but the replaced file may be left under the name `from`. Where it can, it avoids the
 * writing out that ext4 starts for a file renamed over another, which takes milliseconds. */
int platform_rename_quickly(const char *from, const char *to);

#endif
