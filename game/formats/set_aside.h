/* Solutions that do not clear their level at present, as comments in its file.
 *
 * An author often writes a level halfway through a change, so a solution that fails is not thrown
 * away. No reader but the editor looks at a comment, so it reaches no pack and no player. In text
 * it is a line at the end of the level, and in SLC a comment at the end of the Level element:
 *
 *     :: Set aside: solution MOVES|LABEL|NOTES
 *     <!-- Set aside: snapshot MOVES|LABEL|NOTES -->
 *
 * Empty parts at the end are left out. Bytes that are not printable ASCII, or that could end the
 * part or the comment, are written as %XX. */
#ifndef FORMATS_SET_ASIDE_H
#define FORMATS_SET_ASIDE_H

#include "formats/document.h"

/* Adds what a level has set aside to `solutions`, as level_add_solution does. */
void set_aside_read(const Document *document, size_t index, Buffer *solutions);

/* A level that has just been written: the end of `file`, from `start` on. */
typedef struct LevelBytes {
    Buffer *file;
    size_t start;
    const char *newline;
    Format format;
} LevelBytes;

/* Replaces the solutions that the level has set aside. */
void set_aside_write(const LevelBytes *bytes, Span solutions);

#endif
