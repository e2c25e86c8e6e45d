#include "formats/files.h"

#include "base/file.h"
#include "formats/archive.h"
#include "formats/gzip.h"
#include "formats/slc/read_slc.h"
#include "levels/merge.h"

#include <errno.h>
#include <string.h>

enum { MOST_NESTED = 3 };

typedef struct Gatherer {
    const ReadOptions *options;
    Collection *collection;
    Error *error;
    size_t room;     /* for the bytes of files */
    size_t expanded; /* these three are the sums of each file's reader */
    size_t levels;
    size_t invalid;
} Gatherer;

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

bool content_unwrap(Buffer *bytes, const char *encoding, ContentKind *kind, Error *error)
{
    if (bytes->failed)
        return error_set(error, MSG_NO_MEMORY);
    if (!gzip_unpack(bytes, error))
        return false;
    *kind = archive_present(buffer_span(bytes)) ? CONTENT_ARCHIVE : CONTENT_TEXT;
    return *kind == CONTENT_ARCHIVE ||
           encoding_narrow_from(bytes, encoding, &(const char *){NULL}, error);
}

/* `paid` of its bytes are counted already. */
static bool unwrap_member(Gatherer *gatherer, Buffer *bytes, size_t paid, ContentKind *kind)
{
    if (!content_unwrap(bytes, NULL, kind, gatherer->error))
        return false;
    size_t cost = bytes->size > paid ? bytes->size - paid : 0;
    if (cost > gatherer->room)
        return error_set(gatherer->error, MSG_CONTENT_TOO_LARGE);
    gatherer->room -= *kind == CONTENT_ARCHIVE ? 0 : cost;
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

static bool add_content(Gatherer *gatherer, const char *name, Buffer *bytes, int depth);

/* Both take over the bytes of a file, which lies in `depth` archives. */
/* NOLINTNEXTLINE(misc-no-recursion): to MOST_NESTED */
static bool add_archive(Gatherer *gatherer, const char *name, Buffer *bytes, int depth)
{
    Error *error = gatherer->error;
    Members members = {.parent = name};
    bool read = (depth < MOST_NESTED || error_set(error, MSG_ARCHIVE_NESTED)) &&
                members_unpack(&members, buffer_span(bytes), &gatherer->room, error);
    buffer_free(bytes);
    read = read || blame(name, error);
    for (size_t i = 0; i < members.count && read; i++)
        read =
            add_content(gatherer, members.items[i].name.data, &members.items[i].content, depth + 1);
    members_free(&members);
    return read;
}

/* NOLINTNEXTLINE(misc-no-recursion): to MOST_NESTED */
static bool add_content(Gatherer *gatherer, const char *name, Buffer *bytes, int depth)
{
    ContentKind kind = CONTENT_TEXT;
    bool read = unwrap_member(gatherer, bytes, depth > 0 ? bytes->size : 0, &kind);
    if (read && kind == CONTENT_ARCHIVE)
        return add_archive(gatherer, name, bytes, depth);
    read = read && add_levels(gatherer, name, bytes);
    buffer_free(bytes);
    return read || blame(name, gatherer->error);
}

static bool add_file(Gatherer *gatherer, const char *path)
{
    Buffer bytes = {0};
    return level_file_read(path, &bytes, gatherer->error) && add_content(gatherer, path, &bytes, 0);
}

/* A link to a folder is not followed, so the walk ends. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the longest path */
static bool add_folder(Gatherer *gatherer, const char *path)
{
    Members members = {.parent = path};
    int fault = members_list_folder(&members);
    bool read = !fault || cannot_read(path, fault, gatherer->error);
    for (size_t i = 0; i < members.count && read; i++) {
        const char *name = members.items[i].name.data;
        PathType type = path_info(name).type;
        if (type == PATH_FOLDER && !path_is_link(name))
            read = add_folder(gatherer, name);
        else if (type == PATH_MISSING && !path_is_link(name))
            read = cannot_read(name, path_info(name).fault, gatherer->error);
        else if (type == PATH_FILE)
            read = add_file(gatherer, name);
    }
    members_free(&members);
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

bool collection_read_content(Collection *collection, Buffer *bytes, ContentKind kind,
                             const ReadOptions *options, Error *error)
{
    if (kind == CONTENT_TEXT)
        return collection_read(collection, bytes, options, error);
    Gatherer gatherer = {options, collection, error, .room = MAX_FILE_SIZE};
    return conclude(&gatherer, add_archive(&gatherer, options->name, bytes, 0));
}

bool collection_read_path(Collection *collection, const ReadOptions *options, Error *error)
{
    Gatherer gatherer = {options, collection, error, .room = MAX_FILE_SIZE};
    if (path_is_folder(options->name))
        return conclude(&gatherer, add_folder(&gatherer, options->name));
    Buffer bytes = {0};
    ContentKind kind = CONTENT_TEXT;
    bool read =
        level_file_read(options->name, &bytes, error) &&
        (content_unwrap(&bytes, options->encoding, &kind, error) || blame(options->name, error)) &&
        collection_read_content(collection, &bytes, kind, options, error);
    buffer_free(&bytes);
    return read;
}

bool collection_read_files(Collection *collection, Span paths, const ReadOptions *options,
                           Error *error)
{
    Gatherer gatherer = {options, collection, error, .room = MAX_FILE_SIZE};
    bool read = true;
    while (paths.size > 0 && read)
        read = add_file(&gatherer, span_split(&paths, '\0').data);
    return conclude(&gatherer, read);
}
