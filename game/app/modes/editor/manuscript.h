/* The levels of a file as they are being edited, with undo and redo of any depth.
 *
 * The document is never changed, not even by writing: the manuscript is a list of its levels and of
 * new versions, so that a level whose edits are undone has its very bytes again. The list is never
 * empty. A change is made to the current level, and fails only when memory runs out. */
#ifndef APP_MODES_EDITOR_MANUSCRIPT_H
#define APP_MODES_EDITOR_MANUSCRIPT_H

#include "app/modes/editor/drawing.h"
#include "formats/rewrite.h"

typedef struct Leaf Leaf;
typedef struct Amendment Amendment;
typedef struct KeptText KeptText;

typedef struct Manuscript {
    Buffer original; /* the bytes that the document was opened from */
    Document *document;
    Span *solutions; /* for each of its levels that has some set aside: those and the others */
    Leaf *leaves;
    size_t count, capacity;
    size_t current;

    Amendment *amendments; /* the first `done` can be undone, and the rest redone */
    size_t amendment_count, amendment_capacity, done;
    size_t written; /* what `done` was when the file last held this; SIZE_MAX for never */
    KeptText *texts;
} Manuscript;

/* As document_open. It leaves nothing to free if it fails. */
bool manuscript_open(Manuscript *manuscript, Span bytes, const ReadOptions *options, Error *error);
void manuscript_free(Manuscript *manuscript);

/* Its text lasts as long as the manuscript. Its solutions include those that do not work, and those
 * that the file has set aside. */
Level manuscript_level(const Manuscript *manuscript, size_t index);
/* For the caller to free. */
Drawing manuscript_drawing(const Manuscript *manuscript, size_t index);
/* What is wrong with the level's text in the file; "" if nothing is, or if it has been edited. */
const char *manuscript_fault(const Manuscript *manuscript, size_t index);

/* Its index in the document, or NEW_LEVEL. */
size_t manuscript_origin(const Manuscript *manuscript, size_t index);
bool manuscript_is_edited(const Manuscript *manuscript, size_t index);

/* These rebuild the list of a manuscript that has just been opened, and cannot be undone. At least
 * one level must be appended after clearing. With a NULL drawing it is as the document has it. */
void manuscript_clear(Manuscript *manuscript);
bool manuscript_append(Manuscript *manuscript, size_t origin, const Drawing *drawing,
                       const Level *level);

/* Makes `text`, which is freed, last as long as the manuscript, for a Level to point to. */
bool manuscript_keep(Manuscript *manuscript, Buffer *text, Span *kept);

/* The drawing is trimmed and is copied. With `join`, it is undone together with the last change. */
bool manuscript_change(Manuscript *manuscript, const Drawing *drawing, const Level *level,
                       bool join);
/* Puts a new level after the current one, and goes to it. */
bool manuscript_add(Manuscript *manuscript, const Drawing *drawing, const Level *level);
/* The only level gives way to a blank one. */
bool manuscript_remove(Manuscript *manuscript);
bool manuscript_move(Manuscript *manuscript, size_t to);

/* Each goes to the level concerned. False if there was nothing to do. */
bool manuscript_undo(Manuscript *manuscript);
bool manuscript_redo(Manuscript *manuscript);
/* Undoes the last change for good. */
void manuscript_retract(Manuscript *manuscript);

static inline bool manuscript_is_written(const Manuscript *manuscript)
{
    return manuscript->written == manuscript->done;
}

static inline void manuscript_mark_written(Manuscript *manuscript)
{
    manuscript->written = manuscript->done;
}

#endif
