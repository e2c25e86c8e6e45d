#include "formats/file_list.h"

#include "base/array.h"
#include "base/folder.h"
#include "base/path.h"
#include "levels/clean_text.h"
#include "text/message.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINKS_IN_A_ROW = 8 };

static int rank_of(char c)
{
    if (c == '/')
        return 1;
    return is_letter(c) ? c | 0x20 : (uint8_t)c;
}

/* As strcmp, but numbers count by their value ("2" before "10"), and case only breaks ties. */
static int natural_compare(const char *a, const char *b)
{
    static const char DIGITS[] = "0123456789";
    int tie = strcmp(a, b);
    while (*a || *b) {
        int order = rank_of(*a) - rank_of(*b);
        size_t size = 1;
        if (strspn(a, DIGITS) > 0 && strspn(b, DIGITS) > 0) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            size = strspn(a, DIGITS);
            size_t other = strspn(b, DIGITS);
            order = size == other ? memcmp(a, b, size) : (size > other) - (size < other);
        }
        if (order)
            return order;
        a += size;
        b += size;
    }
    return tie;
}

static int compare_members(const void *a, const void *b)
{
    return natural_compare(buffer_text(&((const ListedFile *)a)->name),
                           buffer_text(&((const ListedFile *)b)->name));
}

/* Hidden files, backups, and what a Mac adds to its archives. */
static bool is_hidden(const char *path)
{
    for (Span rest = span_of(path); rest.size > 0;) {
        Span part = span_split(&rest, '/');
        bool hidden =
            span_starts_with(part, ".") && !span_equals(part, ".") && !span_equals(part, "..");
        if (hidden || span_equals(part, "__MACOSX") ||
            (part.size > 0 && part.data[part.size - 1] == '~'))
            return true;
    }
    return false;
}

/* A hidden file is kept for now, if it can be read, since a link may point to it. */
static Buffer *add_member(void *context, const char *name, EntryKind kind)
{
    FileList *members = context;
    if (kind == ENTRY_ENCRYPTED && is_hidden(name))
        return NULL;
    ListedFile *items =
        array_reserve(members->items, &members->capacity, members->count + 1, sizeof *items);
    members->failed |= !items;
    if (!items)
        return NULL;
    members->items = items;
    ListedFile *member = &items[members->count++];
    *member = (ListedFile){.kind = kind, .hidden = is_hidden(name)};
    path_join(&member->name, span_of(members->parent), name);
    members->failed |= member->name.failed;
    return &member->content;
}

static void free_member(ListedFile *member)
{
    buffer_free(&member->name);
    buffer_free(&member->content);
}

void file_list_free(FileList *members)
{
    for (size_t i = 0; i < members->count; i++)
        free_member(&members->items[i]);
    free(members->items);
}

static void sort_members(FileList *members)
{
    if (members->count > 0)
        qsort(members->items, members->count, sizeof *members->items, compare_members);
}

static void keep_visible_files(FileList *members)
{
    size_t kept = 0;
    for (size_t i = 0; i < members->count; i++) {
        if (members->items[i].hidden || members->items[i].kind != ENTRY_FILE)
            free_member(&members->items[i]);
        else
            members->items[kept++] = members->items[i];
    }
    members->count = kept;
}

int file_list_folder(FileList *members)
{
    Buffer names = {0};
    int fault = folder_list(span_of(members->parent), &names);
    for (Span rest = buffer_span(&names); rest.size > 0;)
        add_member(members, span_split(&rest, '\0').data, ENTRY_FILE);
    buffer_free(&names);
    keep_visible_files(members);
    sort_members(members);
    return members->failed ? ENOMEM : fault;
}

/* ---- Links ---- */

static void cut_last_part(Buffer *path)
{
    size_t folder = (size_t)(path_name(buffer_text(path)) - buffer_text(path));
    buffer_set_size(path, folder > 0 ? folder - 1 : 0);
}

/* A hard link's path starts at the top of the archive, and a symbolic link's beside the link. */
static void add_target(Buffer *path, const FileList *members, const ListedFile *link)
{
    if (link->kind == ENTRY_HARD_LINK) {
        path_join(path, span_of(members->parent), buffer_text(&link->content));
        return;
    }
    buffer_add_span(path, buffer_span(&link->name));
    cut_last_part(path);
    for (Span rest = buffer_span(&link->content); rest.size > 0;) {
        Span part = span_split(&rest, '/');
        if (span_equals(part, ".."))
            cut_last_part(path);
        else if (!span_equals(part, "."))
            buffer_printf(path, "/%.*s", (int)part.size, part.data);
    }
}

/* NULL if the link leads to no file of the archive. */
static const ListedFile *follow(FileList *members, const ListedFile *member)
{
    for (int i = 0; member && member->kind != ENTRY_FILE && i < MOST_LINKS_IN_A_ROW; i++) {
        ListedFile wanted = {0};
        add_target(&wanted.name, members, member);
        members->failed |= wanted.name.failed || member->content.failed;
        member = bsearch(&wanted, members->items, members->count, sizeof wanted, compare_members);
        free_member(&wanted);
    }
    return member && member->kind == ENTRY_FILE ? member : NULL;
}

static bool resolve_link(FileList *members, ListedFile *link, size_t *room, Error *error)
{
    const ListedFile *file = follow(members, link);
    if (!file)
        return link->kind == ENTRY_SYMBOLIC_LINK || members->failed ||
               error_set(error, MSG_ARCHIVE_LINK, buffer_text(&link->content));
    if (file->content.size > *room)
        return error_set(error, MSG_CONTENT_TOO_LARGE);
    *room -= file->content.size;
    buffer_clear(&link->content);
    buffer_add_span(&link->content, buffer_span(&file->content));
    link->content.failed |= file->content.failed;
    link->kind = ENTRY_FILE;
    return true;
}

bool file_list_unpack(FileList *members, Span archive, size_t *room, Error *error)
{
    if (!archive_unpack(archive, add_member, members, room, error))
        return false;
    sort_members(members);
    for (size_t i = 0; i < members->count; i++) {
        ListedFile *member = &members->items[i];
        if (member->kind != ENTRY_FILE && !member->hidden &&
            !resolve_link(members, member, room, error))
            return false;
    }
    keep_visible_files(members);
    return !members->failed || error_set(error, MSG_NO_MEMORY);
}
