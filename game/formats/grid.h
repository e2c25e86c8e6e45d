/* grid.c builds a board from rows of symbols, and grid_faults.c stores it as a level or reports its
 * faults. Building reports nothing, so a reader may try several sets of rows. */
#ifndef FORMATS_GRID_H
#define FORMATS_GRID_H

#include "formats/level_reader.h"
#include "levels/validate.h"

typedef struct GridRow {
    Span text; /* if `data` is NULL, the row is next in `copies`, followed by one byte */
    size_t line;
    size_t column; /* of its first symbol; 0 if it was expanded and has no columns of its own */
} GridRow;

/* A fault or warning in a board's text that cannot be seen from its rows. */
typedef struct Remark {
    bool made;
    Severity severity;
    FilePlace place;
    MessageId id;
} Remark;

/* Start from {0}. The memory is reused from one board to the next. */
typedef struct Grid {
    Format format;
    FilePlace start;
    GridRow *rows;
    size_t count;
    size_t capacity;
    Buffer copies; /* of the rows that do not stand in the file as they are */
    Remark remark;
    bool too_large;

    /* The rest is set by grid_build. */
    Board board; /* cut to its outermost squares that are not floor */
    size_t cell_capacity;
    size_t top;    /* rows above the board */
    size_t left;   /* bytes of each row before the board */
    size_t indent; /* bytes of indentation, up to a tab, that all rows share */
    bool unknown;  /* it has a character that is no symbol */
    int players;   /* all but the first are cells with SYMBOL_PLAYER */
    Check check;
} Grid;

void grid_free(Grid *grid);
void grid_clear(Grid *grid, Format format, FilePlace start);
/* The row's text must last as long as the grid is used. */
void grid_add_row(LevelReader *reader, Grid *grid, GridRow row);
void grid_build(LevelReader *reader, Grid *grid);

static inline bool grid_is_valid(const Grid *grid)
{
    return !grid->too_large && !grid->unknown && grid->players == 1 && check_passed(&grid->check) &&
           grid->remark.severity == SEVERITY_WARNING;
}

/* Valid, and with walls that close. */
static inline bool grid_is_closed(const Grid *grid)
{
    return grid_is_valid(grid) && !grid->check.open;
}

/* Whether the player can get to the board's part of `rows[index]`. */
bool grid_reaches_row(const Grid *grid, size_t index);

/* Adds the level to the collection and tells its warnings, or tells why it is invalid. */
void grid_finish_level(LevelReader *reader, const Grid *grid, const LevelBuilder *level);

#endif
