#include "library/source.h"

#include "base/array.h"
#include "base/places.h"
#include "base/xdg.h"
#include "formats/files.h"
#include "library/bundled.h"
#include "saves/save_file.h"
#include "text/utf8.h"

#include <ctype.h>
#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

void folder_names_free(FolderNames *names)
{
    for (size_t i = 0; i < names->count; i++)
        free(names->paths[i]);
    free((void *)names->paths);
    *names = (FolderNames){0};
}

static int in_natural_order(const void *one, const void *other)
{
    return natural_compare(source_file_name(*(char *const *)one),
                           source_file_name(*(char *const *)other));
}

static void add_name(FolderNames *names, const char *folder, const char *name)
{
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    char **paths = (char **)array_reserve((void *)names->paths, &names->capacity, names->count + 1,
                                          sizeof *paths);
    names->paths = paths ? paths : names->paths;
    if (paths && !path.failed)
        paths[names->count++] = path.data;
    else
        buffer_free(&path);
}

void folder_names_read(FolderNames *names, const char *folder)
{
    DIR *stream = opendir(folder);
    if (!stream)
        return;
    for (const struct dirent *entry; (entry = readdir(stream));)
        if (entry->d_name[0] != '.' && entry->d_name[strlen(entry->d_name) - 1] != '~')
            add_name(names, folder, entry->d_name);
    closedir(stream);
    if (names->count > 0)
        qsort((void *)names->paths, names->count, sizeof *names->paths, in_natural_order);
}

const char *source_file_name(const char *source)
{
    const char *slash = strrchr(source, '/');
    return slash ? slash + 1 : source;
}

bool source_set_of(const char *path, Buffer *set)
{
    const char *name = source_file_name(path);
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
    return strchr(source_file_name(path), '*') && access(path, F_OK) != 0;
}

static void add_folder_of(const char *path, Buffer *folder)
{
    size_t size = (size_t)(source_file_name(path) - path);
    buffer_add_span(folder, size > 0 ? (Span){path, size - 1} : span_of("."));
}

void source_add_name(const char *source, Buffer *out)
{
    Span name = span_of(source_file_name(source));
    Span stem = span_split(&(Span){name.data, name.size}, '*');
    while (stem.size < name.size && stem.size > 0 && strchr(" _-.", stem.data[stem.size - 1]))
        stem.size--;
    /* Files that have only numbers go by their folder. */
    Buffer folder = {0};
    add_folder_of(source, &folder);
    utf8_add_printable(out, stem.size > 0 ? stem : span_of(source_file_name(buffer_text(&folder))));
    buffer_free(&folder);
}

/* The bundled pack that has that path, or NULL. */
static const BundledPack *bundled_at(const char *resolved)
{
    const BundledPack *found = NULL;
    for (size_t i = 0; !found && bundled_pack(i); i++) {
        Buffer path = {0};
        char own[PATH_MAX];
        if (places_bundled_pack(bundled_pack(i)->name, &path) &&
            realpath(buffer_text(&path), own) && strcmp(own, resolved) == 0)
            found = bundled_pack(i);
        buffer_free(&path);
    }
    return found;
}

bool source_from_name(const char *name, Buffer *source)
{
    char resolved[PATH_MAX];
    struct stat status;
    bool found = realpath(name, resolved) && stat(resolved, &status) == 0;
    bool is_file = found && S_ISREG(status.st_mode);
    const BundledPack *bundled = is_file ? bundled_at(resolved) : bundled_named(name);
    if (bundled) {
        buffer_add_text(source, bundled->name);
        return true;
    }
    bool lasting = (is_file || (found && S_ISDIR(status.st_mode))) && strcmp(name, "-") != 0;
    buffer_add_text(source, lasting ? resolved : name);
    return lasting || (name[0] == '/' && is_set(name));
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
    if (strcmp(source, "endless") == 0 && xdg_folder(XDG_DATA, path)) {
        buffer_add_text(path, "/" ENDLESS_FILE);
        return true;
    }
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
    else
        source_path(source, &path);
    struct stat status;
    bool found = stat(buffer_text(&path), &status) == 0;
    buffer_free(&path);
    return found ? source_stamp_from(source, &status) : 0;
}

uint64_t source_stamp_from(const char *source, const struct stat *status)
{
    uint64_t facts[] = {save_hash(span_of(source)),        (uint64_t)status->st_ino,
                        (uint64_t)status->st_size,         (uint64_t)status->st_mtim.tv_sec,
                        (uint64_t)status->st_mtim.tv_nsec, status->st_mode};
    return save_hash((Span){(const char *)facts, sizeof facts}) | 1;
}

static OpenResult open_set(Pack *pack, const ReadOptions *options, Error *error)
{
    Buffer text = {0};
    FolderNames names = {0};
    add_folder_of(options->name, &text);
    folder_names_read(&names, buffer_text(&text));
    size_t count = 0;
    for (size_t i = 0; i < names.count; i++) {
        char *path = names.paths[i];
        buffer_clear(&text);
        if (source_set_of(path, &text) && span_equals(buffer_span(&text), options->name)) {
            names.paths[i] = names.paths[count];
            names.paths[count++] = path;
        }
    }
    *pack = (Pack){0};
    bool opened = collection_read_files(&pack->levels, (const char *const *)names.paths, count,
                                        options, error);
    if (opened) {
        pack->identity = collection_identity(&pack->levels);
        buffer_clear(&pack->levels.title);
        source_add_name(options->name, &pack->levels.title);
    }
    folder_names_free(&names);
    buffer_free(&text);
    return opened ? PACK_OPENED : PACK_REFUSED;
}

static bool count_fault(void *context, const Diagnostic *diagnostic)
{
    SourceFaults *faults = context;
    if (diagnostic->kind != MSG_ERROR)
        return true;
    if (faults->first.size == 0) {
        Diagnostic brief = *diagnostic;
        brief.file = source_file_name(brief.file);
        brief.place.excerpt = span_of("");
        DiagnosticSink sink = diagnostics_to_buffer(&faults->first);
        sink.take(sink.context, &brief);
        buffer_set_size(&faults->first, strcspn(buffer_text(&faults->first), "\n"));
    }
    faults->levels += diagnostic->stage > 0 && diagnostic->stage != faults->last;
    faults->last = diagnostic->stage;
    return true;
}

static OpenResult open_path(Pack *pack, const OpenOptions *options, Error *error)
{
    return is_set(options->read.name) ? open_set(pack, &options->read, error)
                                      : pack_open(pack, options, error);
}

OpenResult source_open(Pack *pack, const char *source, Span passphrase, SourceFaults *faults,
                       Error *error)
{
    Buffer path = {0};
    OpenOptions options = {.read.faults = {count_fault, faults}, .passphrase = passphrase};
    options.read.name = source_path(source, &path) ? buffer_text(&path) : source;
    OpenResult result = open_path(pack, &options, error);
    if (result == PACK_REFUSED && faults->levels > 0) {
        options.read = (ReadOptions){.name = options.read.name, .skip_invalid = true};
        result = open_path(pack, &options, error);
    }
    buffer_free(&path);
    return result;
}
