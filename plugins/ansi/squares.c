#include "ansi/squares.h"

#include "ansi/line_art.h"
#include "ansi/pixel_art.h"

enum { LARGEST_PREVIEW = 2 };

static bool uses_pixels(const Canvas *canvas, int size)
{
    return canvas->abilities.drawing && canvas->abilities.depth >= DEPTH_256 && pixel_art_has(size);
}

/* 0 if not even the smallest fits. */
static int largest_size(const Canvas *canvas, Area area, const SokobanBoard *board)
{
    int size = least(area.width / (2 * board->width), area.height / board->height);
    while (size > LINE_ART_LARGEST && !uses_pixels(canvas, size))
        size--;
    return size;
}

static void draw_grid(Canvas *canvas, Grid grid, const SokobanBoard *board, uint32_t facing)
{
    int size = grid.cell_height;
    for (int row = 0; row < grid.area.height / size; row++) {
        for (int column = 0; column < grid.area.width / grid.cell_width; column++) {
            Tile tile = tile_at(board, grid.row + row, grid.column + column);
            Area area = {grid.area.x + column * 2 * size, grid.area.y + row * size, 2 * size, size};
            if (uses_pixels(canvas, size))
                pixel_art_draw(canvas, area, tile, facing);
            else
                line_art_draw(canvas, area, tile);
        }
    }
}

void squares_draw_view(Canvas *canvas, Scene *scene, const SokobanView *view)
{
    Area stage = scene_stage(&canvas->surface, view->board);
    int size = most(largest_size(canvas, stage, view->board), 1);
    scene_place_board(scene, view, stage, 2 * size, size);
    draw_grid(canvas, scene->board, view->board, view->facing);
    scene_draw(scene, &canvas->surface, view);
}

/* Without colour, only walls can be told from the rest. */
static Colour map_dot(const Canvas *canvas, const SokobanBoard *board, int row, int column)
{
    Tile tile = tile_at(board, row, column);
    bool hidden = canvas->abilities.depth == DEPTH_NONE && tile.piece != PIECE_WALL;
    return hidden ? COLOUR_BACKDROP : tile.material;
}

static void draw_map(Canvas *canvas, Area area, const SokobanBoard *board)
{
    int stride = 1 + most((board->width - 1) / area.width, (board->height - 1) / (2 * area.height));
    area =
        area_centred(area, 1 + (board->width - 1) / stride, 1 + (board->height - 1) / stride / 2);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            pixel_art_put(canvas, area.x + x, area.y + y,
                          map_dot(canvas, board, 2 * y * stride, x * stride),
                          map_dot(canvas, board, (2 * y + 1) * stride, x * stride));
}

void squares_preview(Canvas *canvas, Area area, const SokobanBoard *board)
{
    canvas_fill(canvas, area, ' ', style_of(COLOUR_TEXT, COLOUR_BACKDROP));
    int size = least(largest_size(canvas, area, board), LARGEST_PREVIEW);
    if (size == 0) {
        draw_map(canvas, area, board);
        return;
    }
    area = area_centred(area, 2 * size * board->width, size * board->height);
    draw_grid(canvas, (Grid){area, 2 * size, size, 0, 0}, board, SOKOBAN_DOWN);
}
