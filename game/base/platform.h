/* The one seam for what POSIX leaves to each system. */
#ifndef BASE_PLATFORM_H
#define BASE_PLATFORM_H

#include "base/buffer.h"

#include <stdatomic.h>
#include <sys/types.h>

/* Seconds on a clock that never steps. */
double platform_seconds(void);
/* Milliseconds since 1970, by the calendar's clock. */
int64_t platform_date_ms(void);
/* Writes a date, in seconds since 1970, as "2026-12-31 23:59" in local time. Returns `text`. */
enum { DATE_TEXT_SIZE = 32 };
const char *platform_date_text(int64_t seconds, char text[DATE_TEXT_SIZE]);

/* The cores that this process may run on; at least 1. */
int platform_core_count(void);
/* Adds the running program's absolute path, links resolved. */
bool platform_program_path(Buffer *out);
/* A function of a shared library, which is loaded and stays so. NULL if either is missing. */
void *platform_find_function(const char *library, const char *name);

/* The next five change the whole process, so only a program may call them, and never the toolkit.
 */

/* Gives closed standard streams a stand-in, and makes a limit on file size a failed write. */
void platform_start_program(void);
/* From now on, Ctrl-C and a request to end only set the flag that this returns. */
const atomic_bool *platform_catch_interrupts(void);
/* A write to a pipe that nobody reads then fails, and does not end the program. */
void platform_survive_broken_pipes(void);
/* For good: a crash of this process or of its children then leaves no copy of their memory. */
void platform_forbid_core_files(void);
/* For good: threads then reuse each other's freed memory, so that a limit on what they hold at once
 * limits the process. Call it before they start. */
void platform_share_heap(void);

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
