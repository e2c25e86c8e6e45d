/* A board as it is being drawn, on an endless plane of floor. Coordinates stay the same as the
 * drawing grows. It need not be a valid level, so the player is just one more bit of a cell. */
#ifndef EDITOR_DRAWING_H
#define EDITOR_DRAWING_H

#include "formats/symbols.h"
#include "levels/level_codec.h"
#include "rules/symmetry.h"

typedef struct Coords {
    int row;
    int column;
} Coords;

/* A rectangle of the plane. {0} is empty. */
typedef Bounds Extent;

static inline bool point_equal(Coords a, Coords b)
{
    return a.row == b.row && a.column == b.column;
}

static inline Coords point_step(Coords point, Direction direction)
{
    return (Coords){point.row + direction_rows(direction),
                    point.column + direction_columns(direction)};
}

static inline int extent_size(Extent extent)
{
    return extent.width * extent.height;
}

static inline Coords extent_corner(Extent extent)
{
    return (Coords){extent.top, extent.left};
}

/* Points are numbered from 0 in reading order. A point outside has the index NO_SQUARE. */
Coords extent_point(Extent extent, Square index);
Square extent_index(Extent extent, Coords point);
/* From one corner to the opposite one. */
Extent extent_between(Coords one, Coords other);
Extent extent_union(Extent a, Extent b);
Extent extent_grown(Extent extent, int margin);
bool extent_has_on_edge(Extent extent, Coords point);

/* Start from {0}. A change that fails for want of memory, or that would make the drawing larger
 * than a board may be, sets `fault`; check it once, after drawing_trim. */
typedef enum DrawingFault { DRAWING_SOUND, DRAWING_TOO_LARGE, DRAWING_NO_MEMORY } DrawingFault;

typedef struct Drawing {
    Extent extent;
    Cell *cells; /* with SYMBOL_PLAYER */
    DrawingFault fault;
} Drawing;

void drawing_free(Drawing *drawing);
/* Copies what lies in `extent` into a new drawing with that extent. */
Drawing drawing_part(const Drawing *drawing, Extent extent);
Drawing drawing_copy(const Drawing *drawing);
/* With its corner at (0, 0). */
Drawing drawing_of_board(const Board *board);
/* The first player becomes the board's; any other stays in its cell. False when memory runs out. */
bool drawing_to_board(const Drawing *drawing, Board *board);
bool drawing_equal(const Drawing *a, const Drawing *b);

Cell drawing_at(const Drawing *drawing, Coords point);
/* Makes room at once, so that many squares can be put cheaply. */
void drawing_cover(Drawing *drawing, Extent extent);
/* Putting a player removes any other player. */
void drawing_put(Drawing *drawing, Coords point, Cell cell);
/* Shrinks the extent to the squares that are not floor. */
void drawing_trim(Drawing *drawing);

/* Puts every square of `piece`, its floor too, where the piece lies. */
void drawing_stamp(Drawing *drawing, const Drawing *piece);
/* The top left corner stays where it is. */
void drawing_turn(Drawing *drawing, Symmetry symmetry);
/* Adds the rows, each with a line feed. */
void drawing_add_text(const Drawing *drawing, Format format, Buffer *out);

#endif
