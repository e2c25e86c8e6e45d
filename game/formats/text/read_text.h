/* The stage format, XSB and SOK. docs/level-files.md states the grammar; this folder follows it:
 *
 *   conventions     decides what holds for the whole file
 *   line, phrase    class each line by itself
 *   find_board      makes boards of rows
 *   between_boards  cuts the text between two boards in two
 *   annotations     reads titles, authors, notes and solutions from each part
 *
 * Invariants: the reader only moves forwards; every line belongs to the header or to one level; and
 * every board that is found is either stored or reported as invalid. */
#ifndef FORMATS_TEXT_READ_TEXT_H
#define FORMATS_TEXT_READ_TEXT_H

#include "formats/grid.h"
#include "formats/text/line.h"

/* `content` is as encoding_decode gives it. */
void read_text(LevelReader *reader, Span content);

/* ---- conventions.c ---- */

/* Decides what holds for the whole file. Usually it needs to read only the start and the end. */
TextFile conventions_of(Span text);

/* Once much has been expanded, this measures all the file's run lengths and stops the reader if
 * they pass the limit. So a huge expansion is refused before it takes the memory. */
void check_total_expansion(LevelReader *reader, const TextFile *file);

/* ---- find_board.c ---- */

typedef struct LineRange {
    Line first;
    Line after;
    unsigned seen; /* in any of its lines */
} LineRange;

/* Builds the grid of the first board, valid or not, at or after `line`, and gives its lines. If
 * there is none it returns false, and the range starts at the end of the text. */
bool find_board(LevelReader *reader, const TextFile *file, Line line, Grid *grid, LineRange *range);

/* ---- between_boards.c ---- */

typedef struct TextGap {
    Line first;
    const char *end;
    const LevelBuilder *above; /* NULL for the file's header */
    bool board_below;

    /* The rest is set by gap_divide. */
    const char *lead;  /* from here on it belongs to the board below */
    bool names_above;  /* the first line is the title of the board above */
    bool sok_comments; /* there is a "::" line */
    const char *stage; /* the last "Stage N", or NULL */
    size_t headings;   /* of any kind */
} TextGap;

void gap_divide(const TextFile *file, TextGap *gap);
/* Tells of headings that no board follows. A "Stage N" of the stage format is an invalid level. */
void gap_tell_spare_headings(LevelReader *reader, const TextFile *file, const TextGap *gap);

/* ---- annotations.c ---- */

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
