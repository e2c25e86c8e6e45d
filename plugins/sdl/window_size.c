#include "sdl/window_size.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A window that was shrunk to nothing would be hard to find again. */
enum { SMALLEST_SIDE = 200, LARGEST_SIDE = 16384 };

static bool find_path(char path[PATH_MAX])
{
    const char *state = getenv("XDG_STATE_HOME");
    bool named = state && state[0] == '/';
    const char *folder = named ? state : getenv("HOME");
    return folder && *folder &&
           snprintf(path, PATH_MAX, "%s%s/sokoban/window", folder, named ? "" : "/.local/state") <
               PATH_MAX;
}

static bool is_sound(long side)
{
    return side >= SMALLEST_SIDE && side <= LARGEST_SIDE;
}

void window_size_load(WindowSize *size)
{
    char path[PATH_MAX];
    FILE *file = find_path(path) ? fopen(path, "r") : NULL;
    if (!file)
        return;
    char line[64] = "";
    char *rest = fgets(line, sizeof line, file);
    fclose(file);
    long width = rest ? strtol(rest, &rest, 10) : 0;
    long height = rest ? strtol(rest, &rest, 10) : 0;
    if (is_sound(width) && is_sound(height))
        *size = (WindowSize){(int)width, (int)height, strstr(rest, "maximised")};
}

void window_size_save(WindowSize size)
{
    char path[PATH_MAX];
    if (!find_path(path))
        return;
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, S_IRWXU);
    }
    FILE *file = fopen(path, "w");
    if (!file)
        return;
    fprintf(file, "%d %d%s\n", size.width, size.height, size.maximised ? " maximised" : "");
    fclose(file);
}
