/* What the shared layout draws on: a terminal's characters or a window's pixels. */
#ifndef LAYOUT_SURFACE_H
#define LAYOUT_SURFACE_H

#include "common/area.h"
#include "common/tile.h"

typedef struct Pen {
    Colour colour;
    bool bold;
} Pen;

/* The four that say there is more of the board follow the order of directions. */
typedef enum Shape {
    SHAPE_BAR,
    SHAPE_NOTE,    /* under a line of the message */
    SHAPE_KEY,     /* under a key's name */
    SHAPE_DIMMING, /* over the board, behind a panel */
    SHAPE_PANEL,
    SHAPE_SELECTION,
    SHAPE_TOOLBAR,
    SHAPE_BUTTON,
    SHAPE_BUTTON_ON,
    SHAPE_THUMB, /* of a scroll bar, on a panel's right edge */
    SHAPE_CURSOR,
    SHAPE_SPINNER,
    SHAPE_DONE,
    SHAPE_LOCKED,
    SHAPE_MORE_LEFT,
    SHAPE_MORE_UP,
    SHAPE_MORE_RIGHT,
    SHAPE_MORE_DOWN,
    SHAPE_COUNT
} Shape;

/* The first member of a front end's own struct. Whatever falls outside is clipped. */
typedef struct Surface Surface;
struct Surface {
    int width, height;
    int line;    /* the height of a line of text */
    int space;   /* the unit of gaps within a line */
    int square;  /* the width of a square that is a line high */
    Offset dots; /* pixels in one unit, in a terminal with pictures; else 1 by 1 */

    int (*advance)(Surface *surface, uint32_t character, Pen pen);
    /* Draws over what is there, in the line whose top is `y`. */
    void (*put)(Surface *surface, int x, int y, uint32_t character, Pen pen);
    void (*shape)(Surface *surface, Shape shape, Area area, Colour colour);
    /* Shows all of a board, however small that makes it. */
    void (*preview)(Surface *surface, Area area, const SokobanBoard *board);
    /* Shows one square, with these bits. */
    void (*swatch)(Surface *surface, Area area, uint32_t cell);
};

/* The colour of an item's text: `plain` unless it is good or bad news. */
static inline Colour item_colour(const SokobanItem *item, Colour plain)
{
    if (item->flags & SOKOBAN_ITEM_WARNING)
        return COLOUR_BAD;
    return item->flags & SOKOBAN_ITEM_DONE ? COLOUR_GOOD : plain;
}

#endif
