#include "library/folder_view.h"

#include "formats/file_list.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void folder_view_free(FolderView *view)
{
    for (size_t i = 0; i < view->count; i++)
        buffer_free(&view->entries[i].path);
    free(view->entries);
    buffer_free(&view->path);
    *view = (FolderView){0};
}

/* Takes over the names of those of one type. */
static void take_entries(FolderView *view, FileList *files, PathType type, FileFilter *shows)
{
    for (size_t i = 0; i < files->count; i++) {
        Buffer *path = &files->items[i].name;
        PathInfo info = path_info(buffer_text(path));
        if (info.type == type && (!shows || shows(path_name(path->data)))) {
            view->entries[view->count++] = (FolderEntry){*path, info};
            *path = (Buffer){0};
        }
    }
}

void folder_view_open(FolderView *view, const char *folder, FileFilter *shows)
{
    FolderView fresh = {0};
    if (!path_resolve(folder, &fresh.path))
        buffer_add_text(&fresh.path, folder);
    FileList files = {.parent = buffer_text(&fresh.path)};
    fresh.fault = file_list_folder(&files);
    fresh.entries = calloc(files.count + 1, sizeof *fresh.entries);
    if (fresh.entries) {
        take_entries(&fresh, &files, PATH_FOLDER, NULL);
        take_entries(&fresh, &files, PATH_FILE, shows);
    } else {
        fresh.fault = ENOMEM;
    }
    file_list_free(&files);
    folder_view_free(view);
    *view = fresh;
}

static size_t size_in_common(Span a, const char *b)
{
    size_t size = 0;
    while (size < a.size && a.data[size] == b[size])
        size++;
    while (size > 0 && ((unsigned char)b[size] & 0xC0) == 0x80)
        size--;
    return size;
}

void folder_view_complete(const FolderView *view, Span start, Buffer *more)
{
    Span common = {0};
    size_t found = 0;
    bool is_folder = false;
    for (const FolderEntry *entry = view->entries; entry < view->entries + view->count; entry++) {
        const char *name = path_name(buffer_text(&entry->path));
        if (strncmp(name, start.data, start.size) != 0)
            continue;
        common = (Span){name, found++ > 0 ? size_in_common(common, name) : strlen(name)};
        is_folder = entry->info.type == PATH_FOLDER;
    }
    buffer_add_span(more, span_skip(common, start.size));
    buffer_add_text(more, found == 1 && is_folder ? "/" : "");
}
