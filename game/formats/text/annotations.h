/* Titles, authors, notes and solutions, from the text that belongs to one level or to the file. */
#ifndef FORMATS_TEXT_ANNOTATIONS_H
#define FORMATS_TEXT_ANNOTATIONS_H

#include "formats/level_reader.h"
#include "formats/text/line.h"

typedef enum TextPosition {
    TEXT_HEADER,
    TEXT_OVER,      /* over a board */
    TEXT_UNDER,     /* under one */
    TEXT_NAME_UNDER /* under one, with its title first */
} TextPosition;

/* Set the members down to `line`, and the rest to 0. */
typedef struct Annotations {
    TextPosition position;
    const char *end;
    const char *limit; /* a solution may go on past `end`, up to here */
    LevelReader *reader;
    const TextFile *file;
    LevelBuilder *builder;
    const Board *board; /* NULL if there is no valid one */
    Line line;

    bool sok_moves;   /* a solution stood as SOK has it, with no key or colon before it */
    size_t phrases;   /* read so far */
    bool apart;       /* a blank line was the last thing read */
    bool in_solution; /* notes and keys now describe the moves that are held, not the level */
    Span label;       /* the last note, if it could be the title of a solution */
    size_t label_at;  /* the size of the notes before it */
    PartKind role;    /* of the phrase being read */
    Buffer moves;     /* being tried */
    Solution held;    /* the last solution or snapshot, until its notes are complete */
    Buffer held_moves;
    Buffer held_notes;
} Annotations;

/* Leaves `line` at the first line that it did not read. */
void annotations_read(Annotations *text);

#endif
