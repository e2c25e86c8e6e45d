/* The copy of an editor's unsaved work, which outlives the editor however that ends.
 *
 * The editor brings it up to date after every change, before the change is shown. So a signal, a
 * crash or a closed window finds nothing left to save, and no signal handler has a part in it.
 *
 * A copy is the file HOME/unsaved/NAME-HASH.N, where HASH is that of the edited file's whole path,
 * and a second file that adds ".original" to the name. A later copy has a higher N. The first
 * release wrote no number, which counts as 0. A copy is read, changed or removed only under a
 * claim. A running editor holds the claim on its own copy, so an unclaimed copy can be
 * recovered. */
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
    Buffer stem;            /* HOME/unsaved/NAME-HASH; empty if there is no home */
    UnsavedCopy copy;       /* this editor's, while it has unsaved work */
    uint64_t original_hash; /* 0 until the copy's original has been written */
    /* To be set when a script ends. Scripts do not recover such work, so they are repeatable. */
    bool script_ended;
} UnsavedWork;

/* `home` may be "". Free it even after a failure. */
bool unsaved_init(UnsavedWork *work, const EditedFile *file, const char *home);
/* Leaves the copy, if there is one, for another editor. */
void unsaved_free(UnsavedWork *work);

bool unsaved_keep(UnsavedWork *work, const EditedFile *file, const EditBuffer *edits, Error *error);
/* Removes this editor's copy. It must also be called when the buffer has been replaced. */
void unsaved_drop(UnsavedWork *work);

/* Fills `path` with that of a file in `folder` of which there is a copy. False if there is none. */
bool unsaved_find_in(const char *home, Span folder, Buffer *path);

typedef struct Recovery {
    bool recovered;
    size_t waiting; /* earlier copies, which stay for the next editors */
    bool in_use;    /* a running editor has a copy */
    Error fault;    /* says where a copy that cannot be read now is; else "" */
} Recovery;

/* Call it after edited_file_read. It replaces `edits` by the latest unclaimed copy. `found` starts
 * as {0}, with a language for its fault. */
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
/* Opens `edits`, or leaves nothing to free. The options' encoding counts only for version 1. The
 * facts point into `changes` or the options. */
bool unsaved_text_read(Span changes, Span original, const ReadOptions *options, EditBuffer *edits,
                       UnsavedFacts *facts);

#endif
