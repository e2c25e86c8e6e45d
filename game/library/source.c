#include "library/source.h"

#include "base/array.h"
#include "base/file.h"
#include "base/places.h"
#include "base/xdg.h"
#include "cli/opener.h"
#include "formats/file_list.h"
#include "formats/file_set.h"
#include "library/bundled.h"
#include "pack/key_file.h"
#include "saves/entries.h"
#include "saves/played_packs.h"
#include "text/utf8.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool source_set_of(const char *path, Buffer *set)
{
    const char *name = path_name(path);
    const char *end = name + strlen(name);
    while (end > name && !isdigit((unsigned char)end[-1]))
        end--;
    const char *start = end;
    while (start > name && isdigit((unsigned char)start[-1]))
        start--;
    if (start < end)
        buffer_printf(set, "%.*s*%s", (int)(start - path), path, end);
    return start < end;
}

static bool is_set(const char *path)
{
    return strchr(path_name(path), '*') && path_info(path).fault == ENOENT;
}

/* Gzip counts, since it may hold a tar. */
static bool may_be_archive(const char *path)
{
    enum { ENOUGH_TO_TELL = 512 };
    Buffer start = {0};
    file_read_part(path, 0, ENOUGH_TO_TELL, &start);
    bool may_be = archive_present(buffer_span(&start)) || gzip_present(buffer_span(&start));
    buffer_free(&start);
    return may_be;
}

/* Fills `archive` with the file that a member's path leads through. False for any other path. */
static bool find_archive(const char *path, Buffer *archive)
{
    if (path_info(path).fault != ENOTDIR)
        return false;
    buffer_add_text(archive, path);
    while (strchr(buffer_text(archive), '/') && !path_exists(archive->data))
        buffer_set_size(archive, path_folder(archive->data).size - 1);
    return may_be_archive(buffer_text(archive));
}

bool source_unpack(FileList *members, Error *error)
{
    Buffer bytes = {0};
    ContentKind kind = CONTENT_TEXT;
    bool unpacked = may_be_archive(members->parent) &&
                    level_file_read(members->parent, &bytes, error) &&
                    content_unwrap(&bytes, NULL, &kind, error) && kind == CONTENT_ARCHIVE &&
                    file_list_unpack(members, buffer_span(&bytes), &(size_t){MAX_FILE_SIZE}, error);
    buffer_free(&bytes);
    return unpacked;
}

static void add_folder_of(const char *path, Buffer *folder)
{
    size_t size = (size_t)(path_name(path) - path);
    buffer_add_span(folder, size > 0 ? (Span){path, size - 1} : span_of("."));
}

void source_add_name(const char *source, Buffer *out)
{
    Span name = span_of(path_name(source));
    Span stem = span_split(&(Span){name.data, name.size}, '*');
    while (stem.size < name.size && stem.size > 0 && strchr(" _-.", stem.data[stem.size - 1]))
        stem.size--;
    /* Files that have only numbers go by their folder. */
    Buffer folder = {0};
    add_folder_of(source, &folder);
    utf8_add_printable(out, stem.size > 0 ? stem : span_of(path_name(buffer_text(&folder))));
    buffer_free(&folder);
}

const char *source_name_with(const char *source, const char *tail, Buffer *name)
{
    static const char SEALED[] = "_enc";
    source_add_name(source, name);
    size_t size = strcspn(buffer_text(name), ".");
    if (size >= sizeof SEALED &&
        strncmp(name->data + size - strlen(SEALED), SEALED, strlen(SEALED)) == 0)
        size -= strlen(SEALED);
    buffer_set_size(name, size);
    buffer_printf(name, "%s%s", size > 0 ? "" : "sokoban", tail);
    return buffer_text(name);
}

/* The bundled pack that has that path, or NULL. */
static const BundledPack *bundled_at(const char *file)
{
    const BundledPack *found = NULL;
    for (size_t i = 0; !found && bundled_pack(i); i++) {
        Buffer path = {0};
        if (places_bundled_pack(bundled_pack(i)->name, &path) && path_same_file(path.data, file))
            found = bundled_pack(i);
        buffer_free(&path);
    }
    return found;
}

static bool add_member_source(const char *name, Buffer *source)
{
    Buffer archive = {0};
    bool is_member = find_archive(name, &archive) && path_resolve(archive.data, source);
    buffer_add_text(source, is_member ? name + archive.size : "");
    buffer_free(&archive);
    return is_member;
}

const BundledPack *source_bundled(const char *name)
{
    return path_info(name).type == PATH_FILE ? bundled_at(name) : bundled_named(name);
}

bool source_from_name(const char *name, Buffer *source)
{
    if (add_member_source(name, source))
        return true;
    PathType type = strcmp(name, "-") != 0 ? path_info(name).type : PATH_PIPE;
    const BundledPack *bundled = source_bundled(name);
    if (!bundled && (type == PATH_FILE || type == PATH_FOLDER) && path_resolve(name, source))
        return true;
    buffer_add_text(source, bundled ? bundled->name : name);
    return bundled || (name[0] == '/' && is_set(name));
}

void source_add_typed(Span typed, Buffer *path)
{
    typed = span_trim(typed);
    bool quoted = typed.size > 1 && strchr("'\"", typed.data[0]) &&
                  typed.data[typed.size - 1] == typed.data[0];
    xdg_expand_home(quoted ? (Span){typed.data + 1, typed.size - 2} : typed, path);
}

bool source_path(const char *source, Buffer *path)
{
    if (bundled_named(source))
        return places_bundled_pack(source, path);
    buffer_add_text(path, source);
    return true;
}

uint64_t source_stamp(const char *source)
{
    Buffer path = {0};
    if (is_set(source))
        add_folder_of(source, &path);
    else if (!find_archive(source, &path) && path.size == 0)
        source_path(source, &path);
    PathInfo info = path_info(buffer_text(&path));
    buffer_free(&path);
    return source_stamp_from(source, info);
}

uint64_t source_stamp_from(const char *source, PathInfo info)
{
    return info.stamp ? (save_hash(span_of(source)) ^ info.stamp) | 1 : 0;
}

static OpenResult open_set(Pack *pack, const ReadOptions *options, Error *error)
{
    Buffer folder = {0};
    Buffer set = {0};
    Buffer paths = {0};
    add_folder_of(options->name, &folder);
    FileList files = {.parent = buffer_text(&folder)};
    file_list_folder(&files);
    for (const ListedFile *file = files.items; file < files.items + files.count; file++) {
        buffer_clear(&set);
        if (source_set_of(file->name.data, &set) && span_equals(buffer_span(&set), options->name))
            buffer_add(&paths, file->name.data, file->name.size + 1);
    }
    *pack = (Pack){0};
    bool opened = paths.failed
                      ? error_set(error, MSG_NO_MEMORY)
                      : collection_read_files(&pack->levels, buffer_span(&paths), options, error);
    if (opened)
        pack->identity = collection_identity(&pack->levels);
    file_list_free(&files);
    buffer_free(&folder);
    buffer_free(&set);
    buffer_free(&paths);
    return opened ? PACK_OPENED : PACK_REFUSED;
}

static bool count_fault(void *context, const Diagnostic *diagnostic)
{
    SourceFaults *faults = context;
    if (diagnostic->kind != MSG_ERROR)
        return true;
    if (faults->first.size == 0) {
        Diagnostic brief = *diagnostic;
        brief.file = path_name(brief.file);
        brief.place.excerpt = span_of("");
        DiagnosticSink sink = diagnostics_to_buffer(&faults->first);
        sink.take(sink.context, &brief);
        buffer_set_size(&faults->first, strcspn(buffer_text(&faults->first), "\n"));
    }
    faults->levels += diagnostic->stage > 0 && diagnostic->stage != faults->last;
    faults->last = diagnostic->stage;
    return true;
}

/* `member` is NULL for any other source. */
static OpenResult open_path(Pack *pack, const OpenOptions *options, Error *error)
{
    const char *path = options->read.name;
    OpenResult result =
        is_set(path) ? open_set(pack, &options->read, error) : pack_open(pack, options, error);
    /* Many files go by their own name, and not by the title of the first. */
    if (result == PACK_OPENED && (is_set(path) || path_is_folder(path))) {
        buffer_clear(&pack->levels.title);
        source_add_name(path, &pack->levels.title);
    }
    return result;
}

static OpenResult open_once(Pack *pack, const ListedFile *member, const OpenOptions *options,
                            Error *error)
{
    if (!member)
        return open_path(pack, options, error);
    Buffer bytes = {0};
    buffer_add_span(&bytes, buffer_span(&member->content));
    return pack_read(pack, &bytes, options, error);
}

static OpenResult open_sound_levels(Pack *pack, const char *name, const ListedFile *member,
                                    SourceSecret secret, SourceFaults *faults, Error *error)
{
    OpenOptions options = {.read = {.name = name, .faults = {count_fault, faults}},
                           .key_folder = user_key_folder,
                           .passphrase = secret.passphrase};
    bool has_keys =
        !secret.key_file || key_file_read(&options.keyring, secret.key_file, KEY_SECRET, error);
    OpenResult result = has_keys ? open_once(pack, member, &options, error) : PACK_NEEDS_KEY;
    if (result == PACK_REFUSED && faults->levels > 0) {
        options.read = (ReadOptions){.name = name, .skip_invalid = true};
        result = open_once(pack, member, &options, error);
    }
    keyring_free(&options.keyring);
    return result;
}

OpenResult source_open_member(Pack *pack, const ListedFile *member, SourceFaults *faults,
                              Error *error)
{
    return open_sound_levels(pack, buffer_text(&member->name), member, (SourceSecret){0}, faults,
                             error);
}

/* NULL, with the error set, if the archive has none of that name. */
static const ListedFile *find_member(FileList *members, const char *source, Error *error)
{
    error_cannot_read(error, source, ENOENT);
    if (!source_unpack(members, error))
        return NULL;
    for (size_t i = 0; i < members->count; i++)
        if (span_equals(buffer_span(&members->items[i].name), source))
            return &members->items[i];
    return NULL;
}

bool source_is_generated(const char *source)
{
    const BundledPack *bundled = bundled_named(source);
    return bundled && bundled->generated;
}

void source_add_generated(Store *store, const char *source, Buffer *text)
{
    if (source_is_generated(source))
        generated_add_all(store, source, text);
}

OpenResult source_open_listed(Pack *pack, const char *source, Span generated, size_t *faulty)
{
    SourceFaults faults = {0};
    Buffer text = {0};
    buffer_add_span(&text, generated);
    *pack = (Pack){0};
    OpenResult result =
        source_is_generated(source)
            ? pack_read(pack, &text, &(OpenOptions){.read = {source, .skip_invalid = true}},
                        &(Error){0})
            : source_open(pack, source, (SourceSecret){0}, &faults, &(Error){0});
    *faulty = faults.levels;
    buffer_free(&faults.first);
    buffer_free(&text);
    return result;
}

OpenResult source_open(Pack *pack, const char *source, SourceSecret secret, SourceFaults *faults,
                       Error *error)
{
    Buffer path = {0};
    Buffer archive = {0};
    const char *name = source_path(source, &path) ? buffer_text(&path) : source;
    bool is_member = find_archive(name, &archive);
    FileList members = {.parent = buffer_text(&archive)};
    const ListedFile *member = is_member ? find_member(&members, name, error) : NULL;
    *pack = (Pack){0};
    OpenResult result = is_member && !member
                            ? PACK_REFUSED
                            : open_sound_levels(pack, name, member, secret, faults, error);
    file_list_free(&members);
    buffer_free(&archive);
    buffer_free(&path);
    return result;
}
