#include "ansi/pictures/sixel.h"

#include "ansi/pictures/quantise.h"

#include <stdlib.h>
#include <string.h>

/* Sixel paints a band of six rows at a time, in one pass for each colour, with a character for each
 * column and a count for a run of equal ones. The commonest colour goes first. A pass may spill
 * over pixels that a later pass will paint, which makes runs much longer. */

/* xterm cuts off what is larger. */
enum { SIXEL_LARGEST_SIDE = 1000 };

enum { BAND_ROWS = 6, NO_BITS = '?', SHORTEST_COUNTED = 4 };

typedef struct Band {
    const uint8_t *indices;
    int width, rows;
    uint8_t unpainted[SIXEL_LARGEST_SIDE]; /* by column, a bit for each row not yet final */
    int pixels[QUANTISE_MOST_COLOURS];     /* of each colour that is still to come */
} Band;

static unsigned bits_of(const Band *band, int x, int colour)
{
    unsigned bits = 0;
    for (int row = 0; row < band->rows; row++)
        bits |= (unsigned)(band->indices[row * band->width + x] == colour) << row;
    return bits;
}

static void write_run(Output *output, unsigned bits, int length)
{
    char text[SHORTEST_COUNTED];
    memset(text, NO_BITS + (int)bits, sizeof text);
    if (length >= SHORTEST_COUNTED)
        output_print(output, "!%d%c", length, text[0]);
    else
        output_add(output, text, (size_t)length);
}

static void write_pass(Output *output, Band *band, int colour)
{
    output_print(output, "#%d", colour);
    unsigned must = 0;
    unsigned may = UINT8_MAX;
    int start = 0;
    for (int x = 0; band->pixels[colour] > 0; x++) {
        unsigned own = bits_of(band, x, colour);
        if ((must | own) & ~(may & band->unpainted[x])) {
            write_run(output, must, x - start);
            start = x;
            must = 0;
            may = UINT8_MAX;
        }
        must |= own;
        may &= band->unpainted[x];
        band->unpainted[x] &= (uint8_t)~own;
        band->pixels[colour] -= __builtin_popcount(own);
        if (band->pixels[colour] == 0)
            write_run(output, must, x + 1 - start);
    }
}

/* -1 when all are done. */
static int commonest(const Band *band, int colour_count)
{
    int best = 0;
    for (int colour = 1; colour < colour_count; colour++)
        if (band->pixels[colour] > band->pixels[best])
            best = colour;
    return band->pixels[best] > 0 ? best : -1;
}

static void write_band(Output *output, const Indexed *image, int top)
{
    Band band = {.indices = image->indices + top * image->width,
                 .width = image->width,
                 .rows = least(BAND_ROWS, image->height - top)};
    memset(band.unpainted, (1 << band.rows) - 1, sizeof band.unpainted);
    for (int i = 0; i < band.rows * band.width; i++)
        band.pixels[band.indices[i]]++;
    const char *separator = top ? "-" : "";
    for (int colour; (colour = commonest(&band, image->colour_count)) >= 0; separator = "$") {
        output_add_text(output, separator);
        write_pass(output, &band, colour);
    }
}

static int percent(uint8_t level)
{
    return (level * 100 + UINT8_MAX / 2) / UINT8_MAX;
}

/* Writes one image, which appears at the cursor. */
static void write_image(Output *output, const Indexed *image)
{
    /* Square pixels; and the rows that the last band has too many stay as they are. */
    output_print(output, "\033P9;1q\"1;1;%d;%d", image->width, image->height);
    for (int i = 0; i < image->colour_count; i++) {
        Rgb rgb = image->colours[i];
        output_print(output, "#%d;2;%d;%d;%d", i, percent(rgb.red), percent(rgb.green),
                     percent(rgb.blue));
    }
    for (int top = 0; top < image->height; top += BAND_ROWS)
        write_band(output, image, top);
    output_add_text(output, "\033\\");
}

/* More would smooth the edges a little, and cost bytes with every step. */
enum { COLOURS_IN_A_SQUARE = 11 };

static uint64_t hash_with(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

static uint64_t pair(int first, int second)
{
    return (uint64_t)(uint32_t)first << 32 | (uint32_t)second;
}

static uint64_t key_of(const Picture *picture)
{
    uint64_t key =
        hash_with(pair(picture->area.width, (int)picture->paper), picture->block_key + 1);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        key = hash_with(key, layer_key(picture->specs[layer]));
    return hash_with(key, pair(picture->nudge.rows, picture->nudge.columns));
}

static Image paint_square(const Skin *skin, const Picture *picture)
{
    Image image = image_new(picture->area.width, picture->area.height);
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = (Pixel){palette_rgb(&skin->palette, picture->paper), UINT8_MAX};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (!picture->specs[layer].sprites)
            continue;
        Image over = layer_paint(skin, picture->specs[layer]);
        Offset nudge = layer == LAYER_PIECE ? picture->nudge : (Offset){0};
        image_draw(&image, (Area){nudge.columns, nudge.rows, over.width, over.height}, &over,
                   image_area(&over));
        free(over.pixels);
    }
    Indexed few = quantise(&image, COLOURS_IN_A_SQUARE);
    for (int i = 0; few.indices && i < image.width * image.height; i++)
        image.pixels[i].rgb = few.colours[few.indices[i]];
    free(few.indices);
    return image;
}

static void forget_squares(Sixel *sixel)
{
    while (sixel->square_count > 0)
        free(sixel->squares[--sixel->square_count].image.pixels);
}

static const Image *square_for(Sixel *sixel, const Pictures *pictures, const Picture *picture)
{
    uint64_t key = key_of(picture);
    for (int i = 0; i < sixel->square_count; i++)
        if (sixel->squares[i].key == key)
            return &sixel->squares[i].image;
    if (sixel->square_count == SIXEL_MOST_SQUARES)
        forget_squares(sixel);
    Image image = picture->block.width > 0 ? canvas_paint_block(pictures, picture)
                                           : paint_square(pictures->skin, picture);
    sixel->squares[sixel->square_count] = (Painted){key, image};
    return &sixel->squares[sixel->square_count++].image;
}

static void hash_cells(const Canvas *canvas, uint64_t *hashes)
{
    int width = canvas->surface.width;
    for (int i = 0; i < width * canvas->surface.height; i++) {
        Style style = canvas->glyphs[i].style;
        hashes[i] = style.effects & EFFECT_PICTURE ? 1U + style.paper : 0;
    }
    for (size_t i = 0; i < canvas->pictures->count; i++) {
        const Picture *picture = &canvas->pictures->items[i];
        uint64_t key = hash_with(key_of(picture), pair(picture->area.x, picture->area.y));
        Area cells = canvas_cells_under(canvas, picture->area);
        for (int y = cells.y; y < cells.y + cells.height; y++)
            for (int x = cells.x; x < cells.x + cells.width; x++)
                if (hashes[y * width + x])
                    hashes[y * width + x] = hash_with(hashes[y * width + x], key) | 1;
    }
}

static Image paint_cells(Sixel *sixel, const Canvas *canvas, Area cells)
{
    Offset dots = canvas->surface.dots;
    const Pictures *pictures = canvas->pictures;
    Area whole = canvas_dots_of(canvas, cells);
    Image image = image_new(whole.width, whole.height);
    for (int i = 0; i < image.width * image.height; i++) {
        const Glyph *glyph = canvas_at(canvas, cells.x + i % image.width / dots.columns,
                                       cells.y + i / image.width / dots.rows);
        image.pixels[i] = (Pixel){palette_rgb(&canvas->palette, glyph->style.paper), UINT8_MAX};
    }
    for (size_t i = 0; i < pictures->count; i++) {
        Area area = pictures->items[i].area;
        if (area_overlap(area, whole).width == 0)
            continue;
        const Image *square = square_for(sixel, pictures, &pictures->items[i]);
        image_draw(&image, (Area){area.x - whole.x, area.y - whole.y, area.width, area.height},
                   square, image_area(square));
    }
    return image;
}

static bool send_cells(Sixel *sixel, Output *output, const Canvas *canvas, Area cells, int colours)
{
    Image image = paint_cells(sixel, canvas, cells);
    Indexed indexed = quantise(&image, colours);
    free(image.pixels);
    if (!indexed.indices)
        return false;
    output_move(output, cells.x, cells.y);
    write_image(output, &indexed);
    output->y = -1;
    free(indexed.indices);
    return true;
}

static int stale_run(const Sixel *sixel, const uint64_t *wanted, int index, int limit)
{
    int length = 0;
    while (length < limit && wanted[index + length] &&
           wanted[index + length] != sixel->shown[index + length])
        length++;
    return length;
}

/* The rectangle of changed cells whose top left is that one, now marked as shown. May be empty. */
static Area take_stale(Sixel *sixel, const Surface *surface, const uint64_t *wanted, int index)
{
    Area cells = {index % surface->width, index / surface->width, 0, 0};
    int widest = least(surface->width - cells.x, SIXEL_LARGEST_SIDE / surface->dots.columns);
    int highest = least(surface->height - cells.y, SIXEL_LARGEST_SIDE / surface->dots.rows);
    cells.width = stale_run(sixel, wanted, index, widest);
    while (cells.width > 0 && cells.height < highest &&
           stale_run(sixel, wanted, index, cells.width) == cells.width) {
        for (int i = index; i < index + cells.width; i++)
            sixel->shown[i] = wanted[i];
        cells.height++;
        index += surface->width;
    }
    return cells;
}

bool sixel_show(Sixel *sixel, Output *output, const Canvas *canvas, int colours)
{
    int count = canvas->surface.width * canvas->surface.height;
    if (!sixel->shown)
        sixel->shown = calloc((size_t)count, sizeof *sixel->shown);
    uint64_t *wanted = sixel->shown ? calloc((size_t)count, sizeof *wanted) : NULL;
    if (!wanted)
        return false;
    hash_cells(canvas, wanted);
    bool sent = true;
    for (int i = 0; sent && i < count; i++) {
        Area cells = take_stale(sixel, &canvas->surface, wanted, i);
        sent = cells.width == 0 || send_cells(sixel, output, canvas, cells, colours);
    }
    free(sixel->shown);
    sixel->shown = wanted;
    return sent;
}

void sixel_forget(Sixel *sixel)
{
    forget_squares(sixel);
    free(sixel->shown);
    sixel->shown = NULL;
}
