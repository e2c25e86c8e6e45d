#include "formats/files.h"

#include "base/array.h"
#include "base/file.h"
#include "formats/archive.h"
#include "formats/gzip.h"
#include "formats/slc/read_slc.h"
#include "levels/merge.h"
#include "levels/prose.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_NESTED = 3 };

typedef struct Member {
    Buffer name;
    Buffer content; /* of an archive's member; a folder's is read when its turn comes */
} Member;

typedef struct Members {
    const char *parent;
    Member *items;
    size_t count;
    size_t capacity;
    bool failed;
} Members;

typedef struct Gatherer {
    const ReadOptions *options;
    Collection *collection;
    Error *error;
    size_t room;     /* for the bytes of files */
    size_t expanded; /* these three are the sums of each file's reader */
    size_t levels;
    size_t invalid;
} Gatherer;

static int rank_of(char c)
{
    if (c == '/')
        return 1;
    return is_letter(c) ? c | 0x20 : (uint8_t)c;
}

int natural_compare(const char *a, const char *b)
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
    return natural_compare(buffer_text(&((const Member *)a)->name),
                           buffer_text(&((const Member *)b)->name));
}

/* Hidden files, backups, and what a Mac adds to its archives. */
static bool is_litter(const char *path)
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

static Buffer *add_member(void *context, const char *name)
{
    Members *members = context;
    if (is_litter(name))
        return NULL;
    Member *items =
        array_reserve(members->items, &members->capacity, members->count + 1, sizeof *items);
    members->failed |= !items;
    if (!items)
        return NULL;
    members->items = items;
    Member *member = memset(&items[members->count++], 0, sizeof *member);
    const char *last = strrchr(members->parent, '/');
    bool slash = last && !last[1];
    buffer_printf(&member->name, "%s%s%s", members->parent, slash ? "" : "/", name);
    members->failed |= member->name.failed;
    return &member->content;
}

static void free_members(Members *members)
{
    for (size_t i = 0; i < members->count; i++) {
        buffer_free(&members->items[i].name);
        buffer_free(&members->items[i].content);
    }
    free(members->items);
}

static bool sort_members(Members *members, Error *error)
{
    if (members->count > 0)
        qsort(members->items, members->count, sizeof *members->items, compare_members);
    return !members->failed || error_set(error, MSG_NO_MEMORY);
}

static bool blame(const char *name, Error *error)
{
    return error_set(error, MSG_IN_FILE, name, error->text);
}

static bool cannot_read(const char *path, int fault, Error *error)
{
    if (fault == EFBIG)
        return error_set(error, MSG_IN_FILE, path,
                         message_text(error->language, MSG_FILE_TOO_LARGE));
    return error_set(error, MSG_CANNOT_READ, path, system_reason(error->language, fault));
}

bool level_file_read(const char *path, Buffer *bytes, Error *error)
{
    int fault = file_read(path, MAX_FILE_SIZE, bytes);
    if (fault)
        buffer_free(bytes);
    return !fault || cannot_read(path, fault, error);
}

/* `paid` of its bytes are counted already. */
static bool unzip(Gatherer *gatherer, Buffer *bytes, size_t paid)
{
    if (bytes->failed)
        return error_set(gatherer->error, MSG_NO_MEMORY);
    if (!gzip_unpack(bytes, gatherer->error))
        return false;
    size_t cost = bytes->size > paid ? bytes->size - paid : 0;
    if (cost > gatherer->room)
        return error_set(gatherer->error, MSG_CONTENT_TOO_LARGE);
    gatherer->room -= archive_present(buffer_span(bytes)) ? 0 : cost;
    return true;
}

/* Without its mark, UTF-16 in a script such as Cyrillic looks like binary data. */
static bool has_wide_row(Span bytes)
{
    return memmem(bytes.data, bytes.size, "#\0#\0#\0\n", 7) ||
           memmem(bytes.data, bytes.size, "#\0#\0#\0\r", 7);
}

/* Pictures and web pages would only give faults. */
static bool may_hold_levels(const Buffer *bytes)
{
    Span text = buffer_span(bytes);
    while (span_starts_with(text, UTF8_MARK))
        text = span_skip(text, sizeof UTF8_MARK - 1);
    if (encoding_is_binary(text))
        return has_wide_row(text);
    return !slc_present(text) || strcasestr(text.data, "<level");
}

static bool add_levels(Gatherer *gatherer, const char *name, Buffer *bytes)
{
    if (!encoding_narrow(bytes, gatherer->error))
        return false;
    if (!may_hold_levels(bytes))
        return true;
    ReadOptions options = *gatherer->options;
    options.name = name;
    Collection part = {0};
    LevelReader reader = {&options, &part, gatherer->error, .expanded = gatherer->expanded,
                          .may_be_empty = true};
    bool read = read_levels(&reader, bytes, &(Decoding){0});
    gatherer->expanded = reader.expanded;
    gatherer->levels += reader.levels;
    gatherer->invalid += reader.invalid;
    reader_hand_over_header(&reader);
    read = read &&
           (gatherer->levels <= MAX_LEVELS || error_set(gatherer->error, MSG_TOO_MANY_LEVELS)) &&
           (part.count == 0 || collection_merge(gatherer->collection, &part, gatherer->error));
    collection_free(&part);
    return read;
}

/* Takes over a file's content, which lies in `depth` archives. */
/* NOLINTNEXTLINE(misc-no-recursion): to MOST_NESTED */
static bool add_content(Gatherer *gatherer, const char *name, Buffer *bytes, int depth)
{
    Error *error = gatherer->error;
    Members members = {.parent = name};
    bool read = unzip(gatherer, bytes, depth > 0 ? bytes->size : 0);
    if (read && !archive_present(buffer_span(bytes)))
        read = add_levels(gatherer, name, bytes);
    else if (read)
        read = (depth < MOST_NESTED || error_set(error, MSG_ARCHIVE_NESTED)) &&
               archive_unpack(buffer_span(bytes), add_member, &members, &gatherer->room, error) &&
               sort_members(&members, error);
    buffer_free(bytes);
    read = read || blame(name, error);
    for (size_t i = 0; i < members.count && read; i++)
        read =
            add_content(gatherer, members.items[i].name.data, &members.items[i].content, depth + 1);
    free_members(&members);
    return read;
}

static bool add_file(Gatherer *gatherer, const char *path)
{
    Buffer bytes = {0};
    return level_file_read(path, &bytes, gatherer->error) && add_content(gatherer, path, &bytes, 0);
}

static bool list_folder(Members *members, Error *error)
{
    DIR *folder = opendir(members->parent);
    if (!folder)
        return cannot_read(members->parent, errno, error);
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            add_member(members, entry->d_name);
    closedir(folder);
    return sort_members(members, error);
}

/* A link to a folder is not followed, so the walk ends. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the longest path */
static bool add_folder(Gatherer *gatherer, const char *path)
{
    Members members = {.parent = path};
    bool read = list_folder(&members, gatherer->error);
    for (size_t i = 0; i < members.count && read; i++) {
        const char *name = members.items[i].name.data;
        struct stat status;
        if (lstat(name, &status) != 0)
            read = cannot_read(name, errno, gatherer->error);
        else if (S_ISDIR(status.st_mode))
            read = add_folder(gatherer, name);
        else if (stat(name, &status) == 0 && S_ISREG(status.st_mode))
            read = add_file(gatherer, name);
    }
    free_members(&members);
    return read;
}

static bool conclude(const Gatherer *gatherer, bool read)
{
    const ReadOptions *options = gatherer->options;
    if (read && !read_sum_up(options, gatherer->levels, gatherer->invalid, gatherer->error))
        read = blame(options->name, gatherer->error);
    if (!read)
        collection_free(gatherer->collection);
    return read;
}

bool collection_read_content(Collection *collection, Buffer *bytes, const ReadOptions *options,
                             Error *error)
{
    Gatherer gatherer = {options, collection, error, .room = MAX_FILE_SIZE};
    if (!gzip_unpack(bytes, error))
        return blame(options->name, error);
    if (!archive_present(buffer_span(bytes)))
        return collection_read(collection, bytes, options, error);
    return conclude(&gatherer, add_content(&gatherer, options->name, bytes, 0));
}

bool collection_read_path(Collection *collection, const ReadOptions *options, Error *error)
{
    Gatherer gatherer = {options, collection, error, .room = MAX_FILE_SIZE};
    if (path_is_folder(options->name))
        return conclude(&gatherer, add_folder(&gatherer, options->name));
    Buffer bytes = {0};
    bool read = level_file_read(options->name, &bytes, error) &&
                collection_read_content(collection, &bytes, options, error);
    buffer_free(&bytes);
    return read;
}

bool collection_read_files(Collection *collection, const char *const *paths, size_t count,
                           const ReadOptions *options, Error *error)
{
    Gatherer gatherer = {options, collection, error, .room = MAX_FILE_SIZE};
    bool read = true;
    for (size_t i = 0; i < count && read; i++)
        read = add_file(&gatherer, paths[i]);
    return conclude(&gatherer, read);
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return !file_is_standard(path) && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}
