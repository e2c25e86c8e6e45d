/* A screenful of characters in memory. shapes_canvas makes an empty one. */
#ifndef ANSI_CANVAS_H
#define ANSI_CANVAS_H

#include "ansi/capabilities.h"
#include "art/overview.h"
#include "art/tile_layers.h"
#include "layout/surface.h"

/* Bits of Style.effects. */
enum {
    EFFECT_BOLD = 1,
    EFFECT_FADED = 2,
    EFFECT_REVERSED = 4, /* used only where colours are too few to say the same */
    EFFECT_PICTURE = 8   /* a blank that a picture is drawn over */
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

/* One square of a board, to be shown in pixels; or a block of squares from the overview. */
typedef struct Picture {
    Area area; /* in pixels, from the top left of the screen */
    LayerSpec specs[LAYER_COUNT];
    Offset nudge; /* of its piece, in pixels */
    Colour paper;
    Area block; /* in squares; has no size for one square */
    uint64_t block_key;
} Picture;

typedef struct Pictures {
    const Skin *skin;
    int smallest, largest; /* sides for a board's squares */
    int board_side;        /* the side in use for the main board, or 0 */
    Overview overview;     /* of the view being drawn, if any picture is a block */
    Picture *items;
    size_t count, capacity;
    bool failed; /* memory ran out */
} Pictures;

typedef struct Canvas {
    Surface surface;    /* holds the size */
    Pictures *pictures; /* NULL unless the terminal shows pictures */
    Glyph *glyphs;
    Capabilities capabilities;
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

/* Adds the picture, and blanks the cells under it. Text that is put there later hides it. */
void canvas_add_picture(Canvas *canvas, const Picture *picture);
/* The caller frees its pixels. */
Image canvas_paint_block(const Pictures *pictures, const Picture *picture);
Area canvas_dots_of(const Canvas *canvas, Area cells);
/* The cells of the canvas that an area in dots touches. */
Area canvas_cells_under(const Canvas *canvas, Area dots);
/* Whether an area in dots is free of text. */
bool canvas_shows_picture(const Canvas *canvas, Area dots);

static inline Style style_of(Colour ink, Colour paper)
{
    return (Style){(uint8_t)ink, (uint8_t)paper, 0, 0};
}

static inline Style style_with(Colour ink, Colour paper, uint8_t effects)
{
    return (Style){(uint8_t)ink, (uint8_t)paper, effects, 0};
}

/* The shared layout can draw on it through its `surface`. */
Canvas shapes_canvas(Capabilities capabilities);

#endif
