#include "support/scratch.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define PATTERN "/tmp/sokoban-test-XXXXXX"

typedef struct Scratch {
    char folder[sizeof PATTERN];
    int before; /* the working directory */
} Scratch;

int scratch_enter(void **state)
{
    Scratch *scratch = *state = malloc(sizeof *scratch);
    if (!scratch)
        return 1;
    *scratch = (Scratch){PATTERN, open(".", O_RDONLY | O_CLOEXEC)};
    return !mkdtemp(scratch->folder) || chdir(scratch->folder) ||
           setenv("HOME", scratch->folder, 1) || unsetenv("XDG_DATA_HOME") ||
           unsetenv("XDG_CONFIG_HOME") || unsetenv("XDG_CACHE_HOME");
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int scratch_leave(void **state)
{
    enum { OPEN_FOLDERS = 8 };
    const Scratch *scratch = *state;
    int failed = fchdir(scratch->before) || close(scratch->before) ||
                 nftw(scratch->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failed;
}

void scratch_write(const char *path, const char *text)
{
    if (folder_make(path_folder(path)) || file_replace_unsynced(path, span_of(text)))
        abort();
}

bool scratch_holds(const char *path, const char *text)
{
    Buffer held = {0};
    bool same = file_read(path, SIZE_MAX / 2, &held) == 0 && span_equals(buffer_span(&held), text);
    buffer_free(&held);
    return same;
}
