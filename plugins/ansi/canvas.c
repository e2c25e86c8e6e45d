#include "ansi/canvas.h"

#include "common/unicode.h"

#include <stdlib.h>
#include <string.h>

/* A blank's ink does not show, so it is reset to make blanks on the same paper compare equal. */
static Glyph blank(Style style)
{
    if (!(style.effects & EFFECT_REVERSED))
        style.ink = COLOUR_TEXT;
    style.effects &= (uint8_t)~EFFECT_BOLD;
    return (Glyph){" ", style, 1};
}

bool canvas_begin(Canvas *canvas, int width, int height)
{
    Surface *surface = &canvas->surface;
    size_t count = (size_t)width * (size_t)height;
    if (width != surface->width || height != surface->height) {
        Glyph *glyphs = realloc(canvas->glyphs, count * sizeof *glyphs);
        if (!glyphs)
            return false;
        canvas->glyphs = glyphs;
        surface->width = width;
        surface->height = height;
    }
    Glyph backdrop = blank(style_of(COLOUR_TEXT, COLOUR_BACKDROP));
    for (size_t i = 0; i < count; i++)
        canvas->glyphs[i] = backdrop;
    canvas->has_cursor = false;
    return true;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->glyphs);
}

Glyph *canvas_at(const Canvas *canvas, int x, int y)
{
    const Surface *surface = &canvas->surface;
    bool inside = area_holds((Area){0, 0, surface->width, surface->height}, x, y);
    return inside ? &canvas->glyphs[y * surface->width + x] : NULL;
}

static void combine(Canvas *canvas, int x, int y, uint32_t mark)
{
    Glyph *base = canvas_at(canvas, x - 1, y);
    if (!base || (base->style.effects & EFFECT_PICTURE))
        return;
    if (base->columns == 0)
        base--;
    size_t used = strlen(base->text);
    if (used + UNICODE_MAX_SIZE < sizeof base->text)
        unicode_encode(mark, base->text + used);
}

static void blank_if_wide(Glyph *glyph)
{
    if (glyph->columns == 1)
        return;
    Glyph *left = glyph->columns == 2 ? glyph : glyph - 1;
    left[0] = left[1] = blank(left->style);
}

void canvas_put(Canvas *canvas, int x, int y, uint32_t character, Style style)
{
    character = character_shown(character, canvas->capabilities);
    int columns = unicode_columns(character);
    if (columns == 0) {
        combine(canvas, x, y, character);
        return;
    }
    Glyph *glyph = canvas_at(canvas, x, y);
    if (!glyph || x + columns > canvas->surface.width)
        return;
    for (int i = 0; i < columns; i++)
        blank_if_wide(&glyph[i]);
    if (character == ' ') {
        *glyph = blank(style);
        return;
    }
    glyph[columns - 1] = (Glyph){"", style, 0};
    *glyph = (Glyph){"", style, (uint8_t)columns};
    unicode_encode(character, glyph->text);
}

void canvas_fill(Canvas *canvas, Area area, uint32_t character, Style style)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, x, y, character, style);
}

void canvas_add_picture(Canvas *canvas, const Picture *picture)
{
    Pictures *pictures = canvas->pictures;
    if (pictures->count == pictures->capacity) {
        size_t capacity = 2 * pictures->capacity + 256;
        Picture *items = realloc(pictures->items, capacity * sizeof *items);
        if (!items) {
            pictures->failed = true;
            return;
        }
        pictures->items = items;
        pictures->capacity = capacity;
    }
    pictures->items[pictures->count++] = *picture;
    canvas_fill(canvas, canvas_cells_under(canvas, picture->area), ' ',
                style_with(COLOUR_TEXT, picture->paper, EFFECT_PICTURE));
}

Image canvas_paint_block(const Pictures *pictures, const Picture *picture)
{
    return overview_paint(&pictures->overview, &pictures->skin->palette, picture->block,
                          pictures->overview.side);
}

Area canvas_dots_of(const Canvas *canvas, Area cells)
{
    Offset dots = canvas->surface.dots;
    return (Area){cells.x * dots.columns, cells.y * dots.rows, cells.width * dots.columns,
                  cells.height * dots.rows};
}

Area canvas_cells_under(const Canvas *canvas, Area dots)
{
    const Surface *surface = &canvas->surface;
    int left = dots.x / surface->dots.columns;
    int top = dots.y / surface->dots.rows;
    Area cells = {left, top, (dots.x + dots.width - 1) / surface->dots.columns + 1 - left,
                  (dots.y + dots.height - 1) / surface->dots.rows + 1 - top};
    return area_overlap(cells, (Area){0, 0, surface->width, surface->height});
}

bool canvas_shows_picture(const Canvas *canvas, Area dots)
{
    Area cells = canvas_cells_under(canvas, dots);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (!(canvas_at(canvas, x, y)->style.effects & EFFECT_PICTURE))
                return false;
    return cells.width > 0;
}
