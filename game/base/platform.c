#include "base/platform.h"

#include "base/path.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#if defined(__linux__)
#include <sched.h>
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#include <sys/acl.h>
#include <sys/xattr.h>
#elif defined(__FreeBSD__) || defined(__DragonFly__)
#include <sys/sysctl.h>
#endif

#define MARK_NAME "user.sokoban.job"

double platform_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int64_t platform_date_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

const char *platform_date_text(int64_t seconds, char text[DATE_TEXT_SIZE])
{
    struct tm parts;
    tzset();
    if (!localtime_r(&(time_t){(time_t)seconds}, &parts) ||
        !strftime(text, DATE_TEXT_SIZE, "%Y-%m-%d %H:%M", &parts))
        text[0] = '\0';
    return text;
}

const char *platform_utc_text(int64_t seconds, char text[DATE_TEXT_SIZE])
{
    struct tm parts;
    if (!gmtime_r(&(time_t){(time_t)seconds}, &parts) ||
        !strftime(text, DATE_TEXT_SIZE, "%Y-%m-%dT%H:%M:%SZ", &parts))
        text[0] = '\0';
    return text;
}

/* Takes `digits` digits that follow one of up to two `marks`, unless the text has ended. */
static bool take_date_part(Span *text, const char *marks, size_t digits, int most, int *part)
{
    size_t mark = marks[0] != '\0';
    uint64_t value = 0;
    if (text->size == 0)
        return true;
    if (text->size < mark + digits ||
        (mark && text->data[0] != marks[0] && text->data[0] != marks[strlen(marks) - 1]) ||
        !span_to_number((Span){text->data + mark, digits}, (uint64_t)most, &value))
        return false;
    *text = span_skip(*text, mark + digits);
    *part = (int)value;
    return true;
}

bool platform_parse_date(Span text, int64_t *seconds)
{
    struct tm parts = {.tm_hour = 23, .tm_min = 59, .tm_sec = 59, .tm_isdst = -1};
    bool utc = text.size > 0 && text.data[text.size - 1] == 'Z';
    text.size -= utc;
    if (!take_date_part(&text, "", 4, 9999, &parts.tm_year) ||
        !take_date_part(&text, "-", 2, 12, &parts.tm_mon) ||
        !take_date_part(&text, "-", 2, 31, &parts.tm_mday) ||
        !take_date_part(&text, "T ", 2, 23, &parts.tm_hour) ||
        !take_date_part(&text, ":", 2, 59, &parts.tm_min) ||
        !take_date_part(&text, ":", 2, 59, &parts.tm_sec) || text.size > 0)
        return false;
    parts.tm_year -= 1900;
    int month = --parts.tm_mon;
    *seconds = utc ? timegm(&parts) : mktime(&parts);
    /* Both move a day such as 30 February into the next month. */
    return *seconds > 0 && parts.tm_mon == month;
}

int platform_core_count(void)
{
#if defined(__linux__)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

bool platform_program_path(Buffer *out)
{
    char link[PATH_MAX] = "/proc/self/exe";
#if defined(__APPLE__)
    _NSGetExecutablePath(link, &(uint32_t){sizeof link});
#elif defined(__FreeBSD__) || defined(__DragonFly__)
    int name[] = {CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, -1};
    sysctl(name, 4, link, &(size_t){sizeof link}, NULL, 0);
#endif
    return path_resolve(link, out);
}

void *platform_find_function(const char *library, const char *name)
{
    void *handle = dlopen(library, RTLD_LAZY | RTLD_NODELETE);
    return handle ? dlsym(handle, name) : NULL;
}

void platform_prefer_large_pages(void *memory, size_t size)
{
#if defined(MADV_HUGEPAGE)
    enum { LARGE_PAGE = 2 << 20 };
    size_t skipped = -(uintptr_t)memory % LARGE_PAGE;
    if (memory && size > skipped + LARGE_PAGE)
        madvise((char *)memory + skipped, size - skipped, MADV_HUGEPAGE);
#else
    (void)memory, (void)size;
#endif
}

int platform_sync(int descriptor)
{
#if defined(F_FULLFSYNC)
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return 0;
#endif
    return fsync(descriptor);
}

int platform_open_unnamed(Span folder, mode_t mode)
{
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%.*s", (int)folder.size, folder.data);
#if defined(O_TMPFILE)
    if (access("/proc/self/fd", F_OK) == 0) /* without which it could not be named */
        return open(name, O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
#endif
    (void)mode;
    errno = ENOTSUP;
    return -1;
}

int platform_name_file(int descriptor, const char *path)
{
    char own[sizeof "/proc/self/fd/-2147483648"];
    snprintf(own, sizeof own, "/proc/self/fd/%d", descriptor);
    return linkat(AT_FDCWD, own, AT_FDCWD, path, AT_SYMLINK_FOLLOW);
}

int platform_copy_acl(const char *path, int descriptor)
{
#if defined(__linux__)
    enum { LARGEST_ATTRIBUTE = 64 * 1024 };
    static const char NAME[] = "system.posix_acl_access";
    char acl[LARGEST_ATTRIBUTE];
    ssize_t size = getxattr(path, NAME, acl, sizeof acl);
    if (size >= 0)
        return fsetxattr(descriptor, NAME, acl, (size_t)size, 0);
    if (errno == ENODATA) /* the new file may have inherited one from its folder */
        return fremovexattr(descriptor, NAME) == 0 || errno == ENODATA ? 0 : -1;
    return errno == ENOTSUP ? 0 : -1;
#elif defined(__APPLE__)
    acl_t acl = acl_get_file(path, ACL_TYPE_EXTENDED);
    int result = acl ? acl_set_fd_np(descriptor, acl, ACL_TYPE_EXTENDED) : 0;
    acl_free(acl);
    return result;
#else
    (void)path, (void)descriptor;
    return 0;
#endif
}

int platform_set_mark(int descriptor, const void *mark, size_t size)
{
#if defined(__linux__)
    return fsetxattr(descriptor, MARK_NAME, mark, size, 0);
#elif defined(__APPLE__)
    return fsetxattr(descriptor, MARK_NAME, mark, size, 0, 0);
#else
    (void)descriptor, (void)mark, (void)size;
    errno = ENOTSUP;
    return -1;
#endif
}

ssize_t platform_get_mark(const char *path, void *mark, size_t size)
{
#if defined(__linux__)
    return getxattr(path, MARK_NAME, mark, size);
#elif defined(__APPLE__)
    return getxattr(path, MARK_NAME, mark, size, 0, 0);
#else
    (void)path, (void)mark, (void)size;
    errno = ENOTSUP;
    return -1;
#endif
}

int platform_rename_quickly(const char *from, const char *to)
{
#if defined(RENAME_EXCHANGE)
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_EXCHANGE) == 0)
        return 0;
#endif
    return rename(from, to);
}
