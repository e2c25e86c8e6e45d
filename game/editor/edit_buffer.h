/* The levels of a file as they are being edited, with undo and redo of any depth.
 *
 * The document never changes, even when the file is written. Each entry of the list is either a
 * level of the document or an edited copy, so undoing an edit restores the level's exact bytes. The
 * list is never empty. A change applies to the current level, and fails only when memory runs
 * out. */
#ifndef EDITOR_EDIT_BUFFER_H
#define EDITOR_EDIT_BUFFER_H

#include "editor/drawing.h"
#include "formats/rewrite.h"

typedef struct ListedLevel ListedLevel;
typedef struct UndoStep UndoStep;

typedef struct EditBuffer {
    Buffer original; /* the bytes that the document was opened from */
    Document *document;
    Span *solutions; /* by level: all its solutions, if some are set aside; else empty */
    ListedLevel *entries;
    size_t count, capacity;
    size_t current;

    UndoStep *steps; /* the first `done` can be undone, and the rest redone */
    size_t step_count, step_capacity, done;
    size_t written; /* what `done` was when the file last held this; SIZE_MAX for never */
    Buffer *texts;  /* see edit_buffer_keep */
    size_t text_count, text_capacity;
} EditBuffer;

/* As document_open. It leaves nothing to free if it fails. */
bool edit_buffer_open(EditBuffer *edits, Span bytes, const ReadOptions *options, Error *error);
void edit_buffer_free(EditBuffer *edits);

/* Its text lasts as long as the buffer. Its solutions include those that do not work, and those
 * that the file has set aside. */
Level edit_buffer_level(const EditBuffer *edits, size_t index);
/* For the caller to free. */
Drawing edit_buffer_drawing(const EditBuffer *edits, size_t index);
/* What is wrong with the level's text in the file; "" if nothing is, or if it has been edited. */
const char *edit_buffer_fault(const EditBuffer *edits, size_t index);

/* Its index in the document, or NEW_LEVEL. */
size_t edit_buffer_origin(const EditBuffer *edits, size_t index);
bool edit_buffer_is_edited(const EditBuffer *edits, size_t index);

/* These rebuild the list of a buffer that has just been opened, and cannot be undone. Append at
 * least one level after clearing. A NULL drawing appends the document's level unchanged. */
void edit_buffer_clear(EditBuffer *edits);
bool edit_buffer_append(EditBuffer *edits, size_t origin, const Drawing *drawing,
                        const Level *level);

/* Takes `text` over and keeps it as long as the buffer, so that a Level can point to it. */
bool edit_buffer_keep(EditBuffer *edits, Buffer *text, Span *kept);

/* Copies the drawing, which must be trimmed. With `join`, it is undone together with the last
 * change. */
bool edit_buffer_change(EditBuffer *edits, const Drawing *drawing, const Level *level, bool join);
/* Puts a new level after the current one, and goes to it. */
bool edit_buffer_add(EditBuffer *edits, const Drawing *drawing, const Level *level);
/* If it is the only level, a blank one replaces it. */
bool edit_buffer_remove(EditBuffer *edits);
bool edit_buffer_move(EditBuffer *edits, size_t to);

/* Each goes to the level concerned. False if there was nothing to do. */
bool edit_buffer_undo(EditBuffer *edits);
bool edit_buffer_redo(EditBuffer *edits);
/* Undoes the last change for good. */
void edit_buffer_retract(EditBuffer *edits);

static inline bool edit_buffer_is_written(const EditBuffer *edits)
{
    return edits->written == edits->done;
}

static inline void edit_buffer_mark_written(EditBuffer *edits)
{
    edits->written = edits->done;
}

#endif
