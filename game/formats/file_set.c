#include "formats/file_set.h"

#include "base/file.h"
#include "formats/slc/slc.h"
#include "levels/merge.h"

#include <errno.h>
#include <string.h>

enum { MOST_NESTED = 3 };

typedef struct FileSetReader {
    const ReadOptions *options;
    Collection *collection;
    Error *error;
    size_t room;     /* for the bytes of files */
    size_t expanded; /* these three are the sums of each file's reader */
    size_t levels;
    size_t invalid;
    const FileVisitor *visitor; /* in place of `collection`, or NULL */
} FileSetReader;

static bool cannot_read(const char *path, int fault, Error *error)
{
    if (fault == EFBIG)
        return error_set(error, MSG_IN_FILE, path,
                         message_text(error->language, MSG_FILE_TOO_LARGE));
    return error_cannot_read(error, path, fault);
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
    if (gzip_present(buffer_span(bytes)) && !gzip_unpack(bytes, error))
        return false;
    *kind = archive_present(buffer_span(bytes)) ? CONTENT_ARCHIVE : CONTENT_TEXT;
    return *kind == CONTENT_ARCHIVE ||
           encoding_narrow_from(bytes, encoding, &(const char *){NULL}, error);
}

/* `paid` of its bytes have been taken from `room` already. */
static bool unwrap_member(FileSetReader *files, Buffer *bytes, size_t paid, ContentKind *kind)
{
    if (!content_unwrap(bytes, NULL, kind, files->error))
        return false;
    size_t cost = bytes->size > paid ? bytes->size - paid : 0;
    if (cost > files->room)
        return error_set(files->error, MSG_CONTENT_TOO_LARGE);
    files->room -= *kind == CONTENT_ARCHIVE ? 0 : cost;
    return true;
}

/* Without its mark, UTF-16 in a script such as Cyrillic looks like binary data. */
static bool has_wide_row(Span bytes)
{
    return memmem(bytes.data, bytes.size, "#\0#\0#\0\n", 7) ||
           memmem(bytes.data, bytes.size, "#\0#\0#\0\r", 7);
}

/* Pictures and web pages are skipped, since they would only give faults. */
static bool may_hold_levels(const Buffer *bytes)
{
    Span text = buffer_span(bytes);
    while (span_starts_with(text, UTF8_MARK))
        text = span_skip(text, sizeof UTF8_MARK - 1);
    if (encoding_is_binary(text))
        return has_wide_row(text);
    return !slc_present(text) || strcasestr(text.data, "<level");
}

static bool add_levels(FileSetReader *files, const char *name, Buffer *bytes)
{
    if (!may_hold_levels(bytes))
        return true;
    ReadOptions options = *files->options;
    options.is_one_of_several = true;
    options.name = name;
    Collection part = {0};
    LevelReader reader = {&options, &part, files->error, .expanded = files->expanded,
                          .may_be_empty = true};
    bool read = read_levels(&reader, bytes, &(Decoding){0});
    files->expanded = reader.expanded;
    files->levels += reader.levels;
    files->invalid += reader.invalid;
    reader_move_header(&reader);
    read = read && (files->levels <= MAX_LEVELS || error_set(files->error, MSG_TOO_MANY_LEVELS)) &&
           (part.count == 0 || collection_merge(files->collection, &part, files->error));
    collection_free(&part);
    return read;
}

static bool add_text(FileSetReader *files, const char *name, Buffer *bytes)
{
    const FileVisitor *visitor = files->visitor;
    if (visitor)
        return visitor->take(visitor->context, name, bytes, may_hold_levels(bytes));
    return add_levels(files, name, bytes) || error_in_file(files->error, name);
}

/* Returns whether to go on after that. */
static bool settle(FileSetReader *files, const char *name, bool read)
{
    if (!read && files->visitor)
        files->visitor->fail(files->visitor->context, name);
    return read || files->visitor;
}

static bool add_content(FileSetReader *files, const char *name, Buffer *bytes, int depth);

/* Both take over the bytes of a file, which lies in `depth` archives. */
/* NOLINTNEXTLINE(misc-no-recursion): to MOST_NESTED */
static bool add_archive(FileSetReader *files, const char *name, Buffer *bytes, int depth)
{
    Error *error = files->error;
    FileList members = {.parent = name};
    bool read = (depth < MOST_NESTED || error_set(error, MSG_ARCHIVE_NESTED)) &&
                file_list_unpack(&members, buffer_span(bytes), &files->room, error);
    buffer_free(bytes);
    read = read || error_in_file(error, name);
    for (size_t i = 0; i < members.count && read; i++) {
        ListedFile *member = &members.items[i];
        read = settle(files, member->name.data,
                      add_content(files, member->name.data, &member->content, depth + 1));
    }
    if (read && files->visitor)
        files->visitor->leave(files->visitor->context, name);
    file_list_free(&members);
    return read;
}

/* NOLINTNEXTLINE(misc-no-recursion): to MOST_NESTED */
static bool add_content(FileSetReader *files, const char *name, Buffer *bytes, int depth)
{
    ContentKind kind = CONTENT_TEXT;
    bool read = unwrap_member(files, bytes, depth > 0 ? bytes->size : 0, &kind);
    if (read && kind == CONTENT_ARCHIVE)
        return add_archive(files, name, bytes, depth);
    read = read ? add_text(files, name, bytes) : error_in_file(files->error, name);
    buffer_free(bytes);
    return read;
}

static bool add_file(FileSetReader *files, const char *path)
{
    Buffer bytes = {0};
    if (files->visitor)
        files->room = MAX_FILE_SIZE; /* it holds only one file at a time */
    return level_file_read(path, &bytes, files->error) && add_content(files, path, &bytes, 0);
}

/* A link to a folder is not followed, so the walk ends. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the longest path */
static bool add_folder(FileSetReader *files, const char *path)
{
    FileList members = {.parent = path};
    int fault = file_list_folder(&members);
    bool read = !fault || cannot_read(path, fault, files->error);
    for (size_t i = 0; i < members.count && read; i++) {
        const char *name = members.items[i].name.data;
        PathType type = path_info(name).type;
        if (type == PATH_FOLDER && !path_is_link(name))
            read = add_folder(files, name);
        else if (type == PATH_MISSING && !path_is_link(name))
            read = cannot_read(name, path_info(name).fault, files->error);
        else if (type == PATH_FILE)
            read = add_file(files, name);
        read = settle(files, name, read);
    }
    file_list_free(&members);
    return read;
}

static bool finish(const FileSetReader *files, bool read)
{
    const ReadOptions *options = files->options;
    if (read && !read_check_counts(options, files->levels, files->invalid, files->error))
        read = error_in_file(files->error, options->name);
    if (!read)
        collection_free(files->collection);
    return read;
}

bool collection_read_content(Collection *collection, Buffer *bytes, ContentKind kind,
                             const ReadOptions *options, Error *error)
{
    if (kind == CONTENT_TEXT)
        return collection_read(collection, bytes, options, error);
    FileSetReader files = {options, collection, error, .room = MAX_FILE_SIZE};
    return finish(&files, add_archive(&files, options->name, bytes, 0));
}

bool collection_read_folder(Collection *collection, const ReadOptions *options, Error *error)
{
    FileSetReader files = {options, collection, error, .room = MAX_FILE_SIZE};
    return finish(&files, add_folder(&files, options->name));
}

bool collection_read_files(Collection *collection, Span paths, const ReadOptions *options,
                           Error *error)
{
    FileSetReader files = {options, collection, error, .room = MAX_FILE_SIZE};
    bool read = true;
    while (paths.size > 0 && read)
        read = add_file(&files, span_split(&paths, '\0').data);
    return finish(&files, read);
}

void file_set_visit(const char *path, const FileVisitor *visitor, Error *error)
{
    FileSetReader files = {&(ReadOptions){.name = path}, .error = error, .visitor = visitor};
    settle(&files, path, (path_is_folder(path) ? add_folder : add_file)(&files, path));
}
