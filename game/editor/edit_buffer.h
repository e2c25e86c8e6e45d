/* The levels of a file as they are being edited, with undo and redo of any depth.
 *
 * The document is never changed, not even by writing: the edits is a list of its levels and of
 * new versions, so that a level whose edits are undone has its very bytes again. The list is never
 * empty. A change is made to the current level, and fails only when memory runs out. */
#ifndef EDITOR_EDIT_BUFFER_H
#define EDITOR_EDIT_BUFFER_H

#include "editor/drawing.h"
#include "formats/rewrite.h"

typedef struct ListedLevel ListedLevel;
typedef struct UndoStep UndoStep;

typedef struct EditBuffer {
    Buffer original; /* the bytes that the document was opened from */
    Document *document;
    Span *solutions; /* for each of its levels that has some set aside: those and the others */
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

/* Its text lasts as long as the edits. Its solutions include those that do not work, and those
 * that the file has set aside. */
Level edit_buffer_level(const EditBuffer *edits, size_t index);
/* For the caller to free. */
Drawing edit_buffer_drawing(const EditBuffer *edits, size_t index);
/* What is wrong with the level's text in the file; "" if nothing is, or if it has been edited. */
const char *edit_buffer_fault(const EditBuffer *edits, size_t index);

/* Its index in the document, or NEW_LEVEL. */
size_t edit_buffer_origin(const EditBuffer *edits, size_t index);
bool edit_buffer_is_edited(const EditBuffer *edits, size_t index);

/* These rebuild the list of a edits that has just been opened, and cannot be undone. At least
 * one level must be appended after clearing. With a NULL drawing it is as the document has it. */
void edit_buffer_clear(EditBuffer *edits);
bool edit_buffer_append(EditBuffer *edits, size_t origin, const Drawing *drawing,
                        const Level *level);

/* Makes `text`, which is freed, last as long as the edits, for a Level to point to. */
bool edit_buffer_keep(EditBuffer *edits, Buffer *text, Span *kept);

/* The drawing is trimmed and is copied. With `join`, it is undone together with the last change. */
bool edit_buffer_change(EditBuffer *edits, const Drawing *drawing, const Level *level, bool join);
/* Puts a new level after the current one, and goes to it. */
bool edit_buffer_add(EditBuffer *edits, const Drawing *drawing, const Level *level);
/* The only level gives way to a blank one. */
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
