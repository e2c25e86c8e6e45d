/* The copy of an editor's unsaved work, which outlives the editor however that ends.
 *
 * The editor brings it up to date after every change, before the change is shown. So a signal, a
 * crash or a closed window finds nothing left to save, and no signal handler has a part in it.
 *
 * A copy is HOME/unsaved/NAME-HASH.N, after the file's name and a hash of its whole path, with the
 * same and ".original" beside it (unsaved_text.h). A later copy has a higher N; the first release's
 * has no number, and counts as 0. A running editor holds a claim on its copy, and a copy is read,
 * changed or removed only under a claim. One that nobody holds is there to be taken up. */
#ifndef EDITOR_UNSAVED_WORK_H
#define EDITOR_UNSAVED_WORK_H

#include "base/folder.h"
#include "editor/edit_buffer.h"
#include "editor/edited_file.h"

/* A copy that is claimed. {0} is none. */
typedef struct UnsavedCopy {
    Buffer changes_path, original_path;
    FileClaim claim;
} UnsavedCopy;

typedef struct UnsavedWork {
    Buffer stem;      /* HOME/unsaved/NAME-HASH; empty if there is no home */
    UnsavedCopy copy; /* this editor's, while it has unsaved work */
    bool has_original;
    uint64_t original_hash;
    /* To be set when a script ends. No script takes such work up, so scripts are repeatable. */
    bool script_ended;
} UnsavedWork;

/* `home` may be "". It is to be freed even if memory runs out. */
bool unsaved_init(UnsavedWork *work, const EditedFile *file, const char *home);
/* Leaves the copy, if there is one, for another editor. */
void unsaved_free(UnsavedWork *work);

bool unsaved_keep(UnsavedWork *work, const EditedFile *file, const EditBuffer *edits, Error *error);
/* Removes this editor's copy. It must also be called when the edits has been replaced. */
void unsaved_drop(UnsavedWork *work);

typedef struct Recovery {
    bool recovered;
    size_t waiting; /* earlier copies, which stay for the next editors */
    bool in_use;    /* a running editor has a copy */
    Error fault;    /* says where a copy that cannot be read now is; else "" */
} Recovery;

/* After source_read: takes up the latest copy that nobody holds, in place of the edits.
 * `found` starts as {0}, with a language for its fault. */
void unsaved_recover(UnsavedWork *work, EditedFile *file, EditBuffer *edits, bool script,
                     Recovery *found);

/* ---- unsaved_text.c: the stored form ---- */

/* What is stored beside the levels. */
typedef struct UnsavedFacts {
    uint64_t original_hash; /* 0 in version 1 */
    uint64_t file_hash;
    Span encoding;
    bool script_ended;
} UnsavedFacts;

void unsaved_text_add(Buffer *changes, const EditBuffer *edits, const UnsavedFacts *facts);

/* Whether a later release wrote it, in a form that this one cannot read. */
bool unsaved_text_is_newer(Span changes);
/* Whether `script_ended` was set, which takes no reading of levels to tell. */
bool unsaved_text_script_ended(Span changes);
/* Opens the edits, or leaves nothing to free. The options' encoding counts only for version 1.
 * The facts point into `changes` or the options. */
bool unsaved_text_read(Span changes, Span original, const ReadOptions *options, EditBuffer *edits,
                       UnsavedFacts *facts);

#endif
