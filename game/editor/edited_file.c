#include "editor/edited_file.h"

#include "base/file.h"
#include "editor/file_content.h"
#include "formats/write.h"
#include "pack/destination.h"
#include "pack/file_kind.h"
#include "saves/entries.h"

#include <errno.h>
#include <string.h>

enum { ANYONE_MAY_EDIT = 0666 };

const char *edited_file_name(const EditedFile *file)
{
    return path_name(buffer_text(&file->path));
}

void edited_file_add_whole_path(const EditedFile *file, Buffer *out)
{
    if (path_resolve(buffer_text(&file->path), out))
        return;
    Buffer folder = {0};
    buffer_add_span(&folder, path_folder(buffer_text(&file->path)));
    path_resolve(buffer_text(&folder), out);
    buffer_printf(out, "/%s", edited_file_name(file));
    buffer_free(&folder);
}

bool edited_file_init(EditedFile *file, const char *path, const char *encoding)
{
    *file = (EditedFile){0};
    buffer_add_text(&file->path, path);
    buffer_add_span(&file->encoding, span_of(encoding));
    return !file->path.failed && !file->encoding.failed;
}

void edited_file_free(EditedFile *file)
{
    buffer_free(&file->path);
    buffer_free(&file->encoding);
}

ReadOptions edited_file_read_options(const EditedFile *file)
{
    return (ReadOptions){.name = buffer_text(&file->path),
                         .encoding = file->encoding.size > 0 ? file->encoding.data : NULL};
}

static bool replace(const EditedFile *file, EditBuffer *edits, Span bytes, Error *error)
{
    ReadOptions options = edited_file_read_options(file);
    EditBuffer fresh;
    if (!edit_buffer_open(&fresh, bytes, &options, error))
        return false;
    fresh.current = edits->current < fresh.count ? edits->current : fresh.count - 1;
    edit_buffer_free(edits);
    *edits = fresh;
    return true;
}

/* A new file in a folder that is missing is refused now, and not when it is first written. */
static int check_folder(const char *path)
{
    Buffer folder = {0};
    buffer_add_span(&folder, path_folder(path));
    int fault = path_info(buffer_text(&folder)).fault;
    buffer_free(&folder);
    return fault;
}

bool edited_file_read(EditedFile *file, EditBuffer *edits, Error *error)
{
    const char *path = buffer_text(&file->path);
    PathInfo info = path_info(path);
    bool exists = info.fault != ENOENT;
    if (file_is_standard(path) || info.type > PATH_FILE)
        return error_set(error, MSG_EDIT_NOT_A_FILE, path);
    FileKind kind = file_kind(path);
    if (kind != FILE_OTHER)
        return error_set(error, kind == FILE_PACK ? MSG_EDIT_IS_PACK : MSG_EDIT_IS_KEY, path);
    path_changed(&file->stamp, path);
    Buffer bytes = {0};
    int fault = exists ? file_read(path, MAX_FILE_SIZE, &bytes) : check_folder(path);
    bool read = fault ? (exists ? error_cannot_read : error_cannot_write)(error, path, fault)
                      : replace(file, edits, buffer_span(&bytes), error);
    if (read) {
        file->exists = exists;
        file->fingerprint = save_hash(buffer_span(&bytes));
    }
    buffer_free(&bytes);
    return read;
}

bool edited_file_has_changed(const EditedFile *file)
{
    Buffer bytes = {0};
    int fault = file_read(buffer_text(&file->path), MAX_FILE_SIZE, &bytes);
    bool changed = fault ? fault != ENOENT : save_hash(buffer_span(&bytes)) != file->fingerprint;
    buffer_free(&bytes);
    return changed;
}

bool edited_file_write(EditedFile *file, const EditBuffer *edits, bool keep_backup, Error *notice,
                       Error *error)
{
    const char *path = buffer_text(&file->path);
    int fault = path_check_writable(path);
    if (fault && fault != ENOENT)
        return error_cannot_write(error, path, fault);
    Destination destination = {
        .path = path, .force = !keep_backup && !edited_file_has_changed(file), .keep = true};
    Buffer bytes = {0};
    bool written = file_content_add(edits, &bytes, error) &&
                   destination_save(&destination, buffer_span(&bytes), error);
    if (written) {
        file->exists = true;
        file->fingerprint = save_hash(buffer_span(&bytes));
    }
    memcpy(notice->text, destination.notice, sizeof notice->text);
    buffer_free(&bytes);
    return written;
}

/* Content alone does not always tell SOK from XSB, so there the file's own name decides. */
static Format own_format(const EditedFile *file, const EditBuffer *edits)
{
    Format read = document_format(edits->document);
    Format named = format_by_ending(buffer_text(&file->path), read);
    bool alike = (read == FORMAT_XSB || read == FORMAT_SOK) && named != FORMAT_SLC;
    return alike ? named : read;
}

bool edited_file_write_copy(const EditedFile *file, const EditBuffer *edits, const char *path,
                            Error *error)
{
    if (file_is_standard(path))
        return error_set(error, MSG_EDIT_NOT_A_FILE, path);
    ReadOptions options = edited_file_read_options(file);
    Format own = own_format(file, edits);
    Buffer bytes = {0};
    bool made =
        file_content_add(edits, &bytes, error) &&
        (format_by_ending(path, own) == own || file_content_convert(&bytes, &options, path, error));
    int fault = made ? file_create(path, buffer_span(&bytes), ANYONE_MAY_EDIT) : 0;
    buffer_free(&bytes);
    return fault ? error_cannot_write(error, path, fault) : made;
}
