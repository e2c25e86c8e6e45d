#include "base/places.h"

#include "base/platform.h"
#include "base/xdg.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The folder above the program's, which is `prefix` in prefix/bin/sokoban. */
static bool add_own_prefix(Buffer *out)
{
    if (!platform_program_path(out))
        return false;
    for (int level = 0; level < 2; level++) {
        const char *slash = strrchr(out->data, '/');
        buffer_set_size(out, slash ? (size_t)(slash - out->data) : 0);
    }
    return true;
}

static void add_folder(Buffer *folders, Span head, const char *tail)
{
    size_t start = folders->size;
    buffer_add_span(folders, head);
    buffer_add_text(folders, tail);
    bool known = false;
    for (Span rest = {buffer_text(folders), start}; rest.size > 0;)
        known |= span_equals(span_split(&rest, '\0'), buffer_text(folders) + start);
    if (known || folders->size == start)
        buffer_set_size(folders, start);
    else
        buffer_add_char(folders, '\0');
}

static void add_installed(Buffer *folders, const char *tail)
{
    Buffer prefix = {0};
    if (add_own_prefix(&prefix))
        add_folder(folders, buffer_span(&prefix), tail);
    add_folder(folders, span_of(SOKOBAN_PREFIX), tail);
    buffer_free(&prefix);
}

void places_plugin_folders(Buffer *out)
{
    for (Span rest = span_of(getenv("SOKOBAN_PLUGIN_PATH")); rest.size > 0;)
        add_folder(out, span_split(&rest, ':'), "");
    Buffer home = {0};
    if (xdg_folder(XDG_DATA, &home))
        add_folder(out, buffer_span(&home), "/plugins");
    buffer_free(&home);
    add_installed(out, "/lib/sokoban");
}

bool places_shared_file(const char *name, Buffer *out)
{
    Buffer folders = {0};
    add_installed(&folders, "/share/sokoban");
    size_t start = out->size;
    for (Span rest = buffer_span(&folders); rest.size > 0 && out->size == start;) {
        buffer_printf(out, "%s/%s", span_split(&rest, '\0').data, name);
        if (access(buffer_text(out) + start, F_OK) != 0)
            buffer_set_size(out, start);
    }
    buffer_free(&folders);
    return out->size > start;
}

bool places_bundled_pack(const char *name, Buffer *out)
{
    Buffer file = {0};
    buffer_printf(&file, "%s_enc.txt", name);
    bool found = !file.failed && places_shared_file(file.data, out);
    buffer_free(&file);
    return found;
}
