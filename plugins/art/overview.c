#include "art/overview.h"

#include <stdlib.h>

enum { FRAME_RADIUS = 9 }; /* in pixels */

Overview overview_of(const SokobanBoard *board, int side)
{
    Offset cursor = tile_find(board, SOKOBAN_CURSOR);
    Offset player = {board->player_row, board->player_column};
    return (Overview){board, side, cursor.rows >= 0 ? cursor : player};
}

Colour overview_colour(const SokobanBoard *board, int row, int column)
{
    Tile tile = tile_at(board, row, column, 0);
    if (tile.overlays & (SOKOBAN_CURSOR | SOKOBAN_MARKED) || tile.mark == MARK_SELECTED)
        return COLOUR_FOCUS;
    if (tile.overlays & SOKOBAN_FAULT)
        return COLOUR_DANGER;
    return tile.mark == MARK_DESTINATION ? COLOUR_HINT : tile.material;
}

static bool is_on_frame(const Overview *overview, int row, int column)
{
    int distance = most(abs(row - overview->focus.rows), abs(column - overview->focus.columns));
    return distance == 1 + FRAME_RADIUS / overview->side;
}

static Pixel pixel_at(const Overview *overview, const Palette *palette, int row, int column)
{
    Rgb rgb = palette_rgb(palette, overview_colour(overview->board, row, column));
    if (is_on_frame(overview, row, column))
        rgb = rgb_mix(rgb, palette_rgb(palette, COLOUR_PLAYER), 60);
    return (Pixel){rgb, UINT8_MAX};
}

Image overview_paint(const Overview *overview, const Palette *palette, Area squares, int scale)
{
    Image image = image_new(squares.width * scale, squares.height * scale);
    for (int i = 0; image.pixels && i < squares.width * squares.height; i++) {
        int y = i / squares.width;
        int x = i % squares.width;
        Pixel pixel = pixel_at(overview, palette, squares.y + y, squares.x + x);
        for (int dot = 0; dot < scale * scale; dot++)
            image.pixels[(y * scale + dot / scale) * image.width + x * scale + dot % scale] = pixel;
    }
    return image;
}

uint64_t overview_key(const Overview *overview, Area squares)
{
    uint64_t key = (uint64_t)overview->side << 48 | (uint64_t)squares.width << 32;
    for (int i = 0; i < squares.width * squares.height; i++) {
        int row = squares.y + i / squares.width;
        int column = squares.x + i % squares.width;
        key ^=
            2U * overview_colour(overview->board, row, column) + is_on_frame(overview, row, column);
        key *= UINT64_C(0x9E3779B97F4A7C15);
        key ^= key >> 29;
    }
    return key | UINT64_C(1) << 63;
}
