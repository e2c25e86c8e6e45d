/* A screenful of characters in memory. Start from {0}, with the abilities and the palette set. */
#ifndef ANSI_CANVAS_H
#define ANSI_CANVAS_H

#include "ansi/abilities.h"
#include "art/look.h"
#include "layout/surface.h"

/* Bits of Style.effects. */
enum {
    EFFECT_BOLD = 1,
    EFFECT_FADED = 2,
    EFFECT_REVERSED = 4, /* used only where colours are too few to say the same */
    EFFECT_PICTURE = 8   /* a blank that stamps show in */
};

typedef struct Style {
    uint8_t ink, paper; /* each a Colour */
    uint8_t effects;
    uint8_t tint; /* a Colour to mix into both, or 0 */
} Style;

/* Has no padding, so memcmp compares it. */
typedef struct Glyph {
    char text[11]; /* a character and its combining marks, then NULs */
    Style style;
    uint8_t columns; /* 0 in the right half of a wide one */
} Glyph;

/* One square. */
typedef struct Stamp {
    Area area; /* in pixels, from the top left of the screen */
    Look looks[LAYER_COUNT];
    Offset nudge; /* of its piece, in pixels */
    Colour paper;
} Stamp;

typedef struct Stamps {
    const Skin *skin;
    int smallest, largest; /* sides for a board's squares */
    int board_side;        /* the one that is being played at, or 0 */
    Stamp *items;
    size_t count, capacity;
    bool failed; /* memory ran out */
} Stamps;

typedef struct Canvas {
    Surface surface; /* holds the size */
    Stamps *stamps;  /* NULL unless the terminal shows pictures */
    Glyph *glyphs;
    Abilities abilities;
    Palette palette;
    int cursor_x, cursor_y;
    bool has_cursor;
} Canvas;

/* Starts a frame of this size, all backdrop. Returns false when memory runs out. */
bool canvas_begin(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

/* NULL if that is off the canvas. */
Glyph *canvas_at(const Canvas *canvas, int x, int y);
/* A combining mark joins the character to the left. A wide character that is partly overwritten
 * is blanked whole, as a terminal would. */
void canvas_put(Canvas *canvas, int x, int y, uint32_t character, Style style);
void canvas_fill(Canvas *canvas, Area area, uint32_t character, Style style);

/* Adds the stamp, and blanks the cells under it. Text that is put there later hides it. */
void canvas_stamp(Canvas *canvas, const Stamp *stamp);
Area canvas_dots_of(const Canvas *canvas, Area cells);
/* All on the canvas that an area in dots touches. */
Area canvas_cells_under(const Canvas *canvas, Area dots);
/* Whether no text hides any of it. */
bool canvas_shows_picture(const Canvas *canvas, Area dots);

static inline Style style_of(Colour ink, Colour paper)
{
    return (Style){(uint8_t)ink, (uint8_t)paper, 0, 0};
}

static inline Style style_with(Colour ink, Colour paper, uint8_t effects)
{
    return (Style){(uint8_t)ink, (uint8_t)paper, effects, 0};
}

/* An empty canvas that the shared layout can draw on. */
Canvas shapes_canvas(Abilities abilities);

#endif
