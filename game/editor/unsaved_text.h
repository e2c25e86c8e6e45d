/* The form in which unsaved work is stored.
 *
 * It has two parts: the original, which is the very bytes that the edits was opened from, and
 * the changes, which say how the edits differs from it. Only the changes are written again
 * after each key, so the cost follows what was edited and not the size of the file.
 *
 * The changes are the line "sokoban unsaved 2" and then fields, each "NAME SIZE VALUE" and a line
 * feed, where SIZE counts the bytes of VALUE. Empty fields are left out and unknown ones are passed
 * over, so fields can be added under the same version. Levels count from 1.
 *
 *     original   the save_hash of the original, and the number of levels that were read in it
 *     file       the save_hash of the file that the work began from, to notice a change from
 * outside encoding   the one that the user named current    the level in hand script     "ended" if
 * a script left the work unwritten when it came to its end keep       FIRST COUNT: the next levels
 * are these of the original, unchanged board, title, author, notes, par of the next level; the
 * board is rows in XSB's symbols label, remarks of the next solution or snapshot solution, snapshot
 *                its moves; it is added to the next level
 *     level      ORIGIN: the next level is complete, and replaces that one of the original; 0 if
 * new end        "end", which shows that nothing was cut off
 *
 * Version 1 is still read. It has no original: it is the file as it would be written, under the
 * line "sokoban unsaved 1 FILE CURRENT [script]". */
#ifndef EDITOR_UNSAVED_TEXT_H
#define EDITOR_UNSAVED_TEXT_H

#include "editor/edit_buffer.h"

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
