#include "sdl/board_draw.h"

#include "art/overview.h"

#include <math.h>
#include <stdlib.h>

enum { SMALLEST_DOT = 2 };

static Area shifted(Area square, Shift shift)
{
    square.x += (int)lroundf(shift.columns * (float)square.width);
    square.y += (int)lroundf(shift.rows * (float)square.height);
    return square;
}

static void draw_square(Painter *painter, const BoardFrame *frame, Layer layer, Offset at,
                        Area square)
{
    const Pose *pose = &frame->pose;
    Tile tile = tile_at(&pose->board, at.rows, at.columns, frame->flags);
    LayerSpec spec = layer_of(&painter->skin, tile, layer, pose->facing, frame->side);
    square = shifted(square, pose_shift(pose, layer, at));
    painter_layer(painter, square, spec);
    bool solid = tile.piece == PIECE_WALL || tile.piece == PIECE_OUTSIDE;
    if (layer == LAYER_OVERLAY && offset_equal(at, frame->hover) &&
        (!solid || (frame->flags & SOKOBAN_VIEW_EDITING)))
        painter_sprite(painter, square, tile.mark == MARK_REACHABLE ? SPRITE_RING : SPRITE_HOVER,
                       COLOUR_FOCUS);
}

/* While the camera glides, squares beyond the grid's own come into sight. */
static void draw_layer(Painter *painter, const BoardFrame *frame, Layer layer)
{
    Grid grid = frame->pose.grid;
    int side = grid.cell_width;
    Area first = shifted((Area){grid.area.x, grid.area.y, side, side}, frame->pose.pan);
    int top = (grid.area.y - first.y) / side - 1;
    int left = (grid.area.x - first.x) / side - 1;
    for (int row = top; row <= top + grid.area.height / side + 1; row++)
        for (int column = left; column <= left + grid.area.width / side + 1; column++)
            draw_square(painter, frame, layer, (Offset){grid.row + row, grid.column + column},
                        (Area){first.x + column * side, first.y + row * side, side, side});
}

static void draw_overview(Painter *painter, const Pose *pose)
{
    Grid grid = pose->grid;
    int side = grid.cell_width;
    Overview overview = overview_of(&pose->board, side);
    Area squares = {grid.column, grid.row, grid.area.width / side, grid.area.height / side};
    Image image = overview_paint(&overview, &painter->skin.palette, squares, 1);
    SDL_Surface *picture = surface_of_image(image);
    SDL_Renderer *renderer = painter->textures.renderer;
    SDL_Texture *texture = picture ? SDL_CreateTextureFromSurface(renderer, picture) : NULL;
    SDL_Rect place = rect_of(grid.area);
    if (texture) {
        SDL_RenderCopy(renderer, texture, NULL, &place);
        SDL_DestroyTexture(texture);
    }
    SDL_FreeSurface(picture);
    free(image.pixels);
}

void board_draw(Painter *painter, const BoardFrame *frame)
{
    if (frame->side < OVERVIEW_BELOW) {
        draw_overview(painter, &frame->pose);
        return;
    }
    SDL_Rect clip = rect_of(frame->pose.grid.area);
    SDL_RenderSetClipRect(painter->textures.renderer, &clip);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        draw_layer(painter, frame, layer);
    SDL_RenderSetClipRect(painter->textures.renderer, NULL);
}

/* A dot for one square, or for the first of many. */
static void draw_map(Painter *painter, Area area, const SokobanBoard *board, int side)
{
    side = most(side, SMALLEST_DOT);
    int stride = 1 + most((board->width - 1) / most(area.width / side, 1),
                          (board->height - 1) / most(area.height / side, 1));
    area = area_centred(area, board->width / stride * side, board->height / stride * side);
    for (int y = 0; y * stride < board->height; y++)
        for (int x = 0; x * stride < board->width; x++)
            painter_fill(painter, (Area){area.x + x * side, area.y + y * side, side, side},
                         tile_at(board, y * stride, x * stride, 0).material, UINT8_MAX);
}

void board_draw_preview(Surface *surface, Area area, const SokobanBoard *board)
{
    Painter *painter = (Painter *)surface;
    area = area_inset(area, 0, surface->space / 2);
    painter_round(painter, area, surface->space / 2, COLOUR_BACKDROP, UINT8_MAX);
    area = area_inset(area, surface->space, surface->space);
    int side = least(area.width / board->width, area.height / board->height);
    side = least(side, 2 * surface->line);
    if (side < OVERVIEW_BELOW) {
        draw_map(painter, area, board, side);
        return;
    }
    Grid grid = {area_centred(area, side * board->width, side * board->height), side, side, 0, 0};
    board_draw(painter, &(BoardFrame){{.board = *board, .grid = grid}, side, 0, NOWHERE});
}

void board_draw_swatch(Surface *surface, Area area, uint32_t cell)
{
    Painter *painter = (Painter *)surface;
    area = area_inset(area, surface->line / 8, surface->line / 8);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        painter_layer(painter, area, layer_of(&painter->skin, tile_of(cell), layer, 0, area.width));
}
