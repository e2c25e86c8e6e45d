#include "editor/unsaved_work.h"

#include "base/file.h"
#include "base/path.h"
#include "editor/file_content.h"
#include "saves/entries.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NAME_BYTES = 100 };

/* The changes may hold every level of a file, with the names of their fields. */
static const size_t MOST_COPY_BYTES = (size_t)MAX_FILE_SIZE * 2;

bool unsaved_init(UnsavedWork *work, const EditedFile *file, const char *home)
{
    *work = (UnsavedWork){0};
    Buffer whole = {0};
    edited_file_add_whole_path(file, &whole);
    const char *name = path_name(buffer_text(&whole));
    if (home[0] && !whole.failed)
        buffer_printf(&work->stem, "%s/unsaved/%s-%016" PRIx64, home,
                      strlen(name) >= MOST_NAME_BYTES ? "" : name, save_hash(buffer_span(&whole)));
    bool failed = whole.failed || work->stem.failed;
    buffer_free(&whole);
    return !failed;
}

bool unsaved_find_in(const char *home, Span folder, Buffer *path)
{
    Buffer names = {0};
    bool found = false;
    folder_list(span_of(path_join(path, span_of(home), "unsaved")), &names);
    for (Span rest = buffer_span(&names); !found && rest.size > 0;) {
        const char *name = span_split(&rest, '\0').data;
        const char *dash = strrchr(name, '-');
        if (!dash || strstr(dash, ".original") || strstr(dash, ".lock"))
            continue;
        buffer_clear(path);
        buffer_printf(path, "%.*s/%.*s", (int)folder.size, folder.data, (int)(dash - name), name);
        found = strtoull(dash + 1, NULL, 16) == save_hash(buffer_span(path));
    }
    buffer_free(&names);
    return found;
}

/* ---- Copies ---- */

static void copy_release(UnsavedCopy *copy)
{
    file_release(&copy->claim);
    buffer_free(&copy->changes_path);
    buffer_free(&copy->original_path);
}

/* The copy need not exist. Returns 0 or an errno value. */
static int copy_claim(UnsavedCopy *copy, const UnsavedWork *work, int64_t number)
{
    buffer_add_span(&copy->changes_path, buffer_span(&work->stem));
    if (number > 0)
        buffer_printf(&copy->changes_path, ".%" PRId64, number);
    buffer_printf(&copy->original_path, "%s.original", buffer_text(&copy->changes_path));
    int fault = copy->changes_path.failed || copy->original_path.failed
                    ? ENOMEM
                    : file_claim(&copy->claim, copy->changes_path.data);
    if (fault)
        copy_release(copy);
    return fault;
}

static void copy_remove(UnsavedCopy *copy)
{
    file_remove(copy->changes_path.data);
    file_remove(copy->original_path.data);
    copy_release(copy);
}

/* The highest number under `limit` that a copy of this file has, or -1. */
static int64_t number_below(const UnsavedWork *work, int64_t limit, int *fault)
{
    const char *start = path_name(work->stem.data);
    int64_t highest = -1;
    Buffer names = {0};
    *fault = folder_list(path_folder(work->stem.data), &names);
    for (Span rest = buffer_span(&names); rest.size > 0;) {
        Span name = span_split(&rest, '\0');
        Span ending = span_skip(name, strlen(start) + 1);
        uint64_t number = 0;
        if (!span_to_number(span_split(&ending, '.'), INT64_MAX / 2, &number))
            number = 0;
        if (span_starts_with(name, start) && (int64_t)number < limit && (int64_t)number > highest)
            highest = (int64_t)number;
    }
    buffer_free(&names);
    return highest;
}

/* ---- Keeping ---- */

void unsaved_free(UnsavedWork *work)
{
    copy_release(&work->copy);
    buffer_free(&work->stem);
}

void unsaved_drop(UnsavedWork *work)
{
    if (work->copy.changes_path.data)
        copy_remove(&work->copy);
    work->original_hash = 0;
}

static int begin_copy(UnsavedWork *work)
{
    int fault = folder_make(path_folder(work->stem.data));
    int64_t highest = fault ? 0 : number_below(work, INT64_MAX, &fault);
    /* Another editor may have taken a number since the listing, and may even have ended by now. */
    for (int64_t number = highest > 0 ? highest + 1 : 1; !fault || fault == EWOULDBLOCK; number++) {
        fault = copy_claim(&work->copy, work, number);
        if (!fault && !path_exists(work->copy.changes_path.data))
            break;
        copy_release(&work->copy);
    }
    return fault;
}

/* A script that is run again and again leaves the same work each time, and one copy is enough. */
static void remove_equal_copies(const UnsavedWork *work, Span changes)
{
    for (int64_t number = INT64_MAX; (number = number_below(work, number, &(int){0})) >= 0;) {
        UnsavedCopy other = {0};
        Buffer bytes = {0};
        if (copy_claim(&other, work, number) == 0 &&
            file_read(other.changes_path.data, changes.size, &bytes) == 0 &&
            span_same(buffer_span(&bytes), changes))
            copy_remove(&other);
        copy_release(&other);
        buffer_free(&bytes);
    }
}

static int write_changes(const UnsavedWork *work, const EditedFile *file, const EditBuffer *edits)
{
    Buffer changes = {0};
    unsaved_text_add(&changes, edits,
                     &(UnsavedFacts){work->original_hash, file->fingerprint,
                                     buffer_span(&file->encoding), work->script_ended});
    int fault = changes.failed
                    ? ENOMEM
                    : file_replace_unsynced(work->copy.changes_path.data, buffer_span(&changes));
    if (!fault && work->script_ended)
        remove_equal_copies(work, buffer_span(&changes));
    buffer_free(&changes);
    return fault;
}

bool unsaved_keep(UnsavedWork *work, const EditedFile *file, const EditBuffer *edits, Error *error)
{
    if (work->stem.size == 0)
        return error_set(error, MSG_EDIT_NO_HOME);
    /* If the folder was cleaned out under a running editor, its claim is gone too. */
    if (work->copy.changes_path.data && !path_exists(work->copy.claim.path.data)) {
        copy_release(&work->copy);
        work->original_hash = 0;
    }
    int fault = work->copy.changes_path.data ? 0 : begin_copy(work);
    if (!fault && !(work->original_hash && path_exists(work->copy.original_path.data))) {
        fault = file_replace_unsynced(work->copy.original_path.data, buffer_span(&edits->original));
        work->original_hash = fault ? 0 : save_hash(buffer_span(&edits->original));
    }
    fault = fault ? fault : write_changes(work, file, edits);
    return !fault || error_cannot_write(error, work->stem.data, fault);
}

/* ---- Recovering ---- */

typedef struct CopyFinder {
    UnsavedWork *work;
    EditedFile *file;
    EditBuffer *edits;
    bool script;
    Recovery *found;
} CopyFinder;

static bool rename_as_unreadable(Buffer *path)
{
    Buffer name = {0};
    buffer_printf(&name, "%s.unreadable", path->data);
    bool renamed = !name.failed && file_rename(path->data, name.data) == 0;
    buffer_free(renamed ? path : &name);
    *path = renamed ? name : *path;
    return renamed;
}

/* A damaged copy is renamed, to be reported only once. One from a later release is left alone. */
static void report_unreadable(const CopyFinder *finder, UnsavedCopy *copy, bool damaged)
{
    if (damaged && rename_as_unreadable(&copy->changes_path))
        rename_as_unreadable(&copy->original_path);
    error_set(&finder->found->fault, MSG_EDIT_CANNOT_RECOVER, copy->changes_path.data);
}

/* True if an editor was killed between writing the file and removing its copy. */
static bool file_holds_it(const EditedFile *file, const EditBuffer *edits)
{
    Buffer bytes = {0};
    bool same = file_content_add(edits, &bytes, &(Error){0}) &&
                save_hash(buffer_span(&bytes)) == file->fingerprint;
    buffer_free(&bytes);
    return same;
}

/* Takes over the copy and the buffer that was read from it. */
static void adopt(const CopyFinder *finder, UnsavedCopy *copy, const EditBuffer *read,
                  const UnsavedFacts *facts)
{
    EditedFile *file = finder->file;
    Buffer encoding = {0};
    buffer_add_span(&encoding, facts->encoding);
    buffer_free(&file->encoding);
    file->encoding = encoding;
    file->fingerprint = facts->file_hash;
    edit_buffer_free(finder->edits);
    *finder->edits = *read;
    finder->edits->written = SIZE_MAX;
    finder->work->copy = *copy;
    finder->work->original_hash = facts->original_hash;
    *copy = (UnsavedCopy){0};
    finder->found->recovered = true;
}

static void take_up(const CopyFinder *finder, UnsavedCopy *copy, Span changes)
{
    ReadOptions options = edited_file_read_options(finder->file);
    Buffer original = {0};
    EditBuffer read;
    UnsavedFacts facts;
    int fault = file_read(copy->original_path.data, MAX_FILE_SIZE, &original);
    if (!unsaved_text_read(changes, buffer_span(&original), &options, &read, &facts)) {
        report_unreadable(finder, copy,
                          (!fault || fault == ENOENT) && !unsaved_text_is_newer(changes));
    } else if (file_holds_it(finder->file, &read)) {
        edit_buffer_free(&read);
        copy_remove(copy);
    } else {
        adopt(finder, copy, &read, &facts);
    }
    buffer_free(&original);
}

static void look_at(const CopyFinder *finder, UnsavedCopy *copy)
{
    Buffer changes = {0};
    int fault = file_read(copy->changes_path.data, MOST_COPY_BYTES, &changes);
    bool wanted = !finder->script || !unsaved_text_script_ended(buffer_span(&changes));
    if (fault == ENOENT) /* its editor was killed while it began or removed the copy */
        copy_remove(copy);
    else if (fault)
        report_unreadable(finder, copy, false);
    else if (finder->found->recovered)
        finder->found->waiting += wanted;
    else if (wanted)
        take_up(finder, copy, buffer_span(&changes));
    buffer_free(&changes);
}

void unsaved_recover(UnsavedWork *work, EditedFile *file, EditBuffer *edits, bool script,
                     Recovery *found)
{
    CopyFinder finder = {work, file, edits, script, found};
    if (work->stem.size == 0)
        return;
    for (int64_t number = INT64_MAX; (number = number_below(work, number, &(int){0})) >= 0;) {
        UnsavedCopy copy = {0};
        int fault = copy_claim(&copy, work, number);
        if (fault == EWOULDBLOCK)
            found->in_use = true;
        else if (fault)
            error_cannot_write(&found->fault, work->stem.data, fault);
        else
            look_at(&finder, &copy);
        copy_release(&copy);
    }
}
