#include "sdl/tiles.h"

#include <math.h>

enum { SMALLEST_DRAWN = 8, SMALLEST_DOT = 2 };

static const Sprite MARKS[MARK_COUNT] = {
    [MARK_REACHABLE] = SPRITE_DOT, [MARK_DESTINATION] = SPRITE_CORNERS,
    [MARK_SELECTED] = SPRITE_RING, [MARK_DEADLOCKED] = SPRITE_CROSS,
    [MARK_LEFT] = SPRITE_LEFT,     [MARK_UP] = SPRITE_UP,
    [MARK_RIGHT] = SPRITE_RIGHT,   [MARK_DOWN] = SPRITE_DOWN,
};

typedef void Layer(Painter *painter, const Shot *shot, Offset at, Area square);

static Area shifted(Area square, Shift shift)
{
    square.x += (int)lroundf(shift.columns * (float)square.width);
    square.y += (int)lroundf(shift.rows * (float)square.height);
    return square;
}

static void draw_ground(Painter *painter, const Shot *shot, Offset at, Area square)
{
    Tile tile = tile_at(&shot->pose.board, at.rows, at.columns);
    if (tile.piece == PIECE_WALL) {
        painter_sprite(painter, square, SPRITE_WALL, COLOUR_WALL);
        if (!tile.wall_below)
            painter_sprite(painter, square, SPRITE_WALL_FACE, COLOUR_WALL);
        return;
    }
    if (tile.ground != COLOUR_BACKDROP)
        painter_fill(painter, square, tile.ground, UINT8_MAX);
    if (tile.ground != COLOUR_BACKDROP && tile.wall_above)
        painter_sprite(painter, square, SPRITE_WALL_SHADOW, COLOUR_WALL);
    if (tile_has_goal(tile))
        painter_sprite(painter, square, SPRITE_GOAL, COLOUR_GOAL);
    if (tile.mark != MARK_NONE && !tile_has_box(tile))
        painter_sprite(painter, square, MARKS[tile.mark], tile_mark_colour(tile.mark));
}

static void draw_box(Painter *painter, Area square, Tile tile)
{
    painter_sprite(painter, square, SPRITE_CRATE, tile.material);
    if (tile.mark <= MARK_SELECTED)
        painter_sprite(painter, square, tile_has_goal(tile) ? SPRITE_GEM : SPRITE_BRACE,
                       tile.material);
    if (tile.mark != MARK_NONE)
        painter_sprite(painter, square, MARKS[tile.mark], tile.material);
}

static void draw_player(Painter *painter, Area square, uint32_t facing)
{
    painter_sprite(painter, square, SPRITE_BODY, COLOUR_PLAYER);
    Offset gaze = tile_step(facing);
    square.x += gaze.columns * square.width / 12;
    square.y += gaze.rows * square.height / 14;
    painter_sprite(painter, square, SPRITE_EYES, COLOUR_PLAYER);
}

static void draw_piece(Painter *painter, const Shot *shot, Offset at, Area square)
{
    Tile tile = tile_at(&shot->pose.board, at.rows, at.columns);
    Area gliding = shifted(square, shot->pose.step);
    if (tile_has_box(tile))
        draw_box(painter, offset_equal(at, shot->pose.box) ? gliding : square, tile);
    else if (tile_has_player(tile))
        draw_player(painter, gliding, shot->pose.facing);
    if (!offset_equal(at, shot->hover) || tile.piece == PIECE_WALL || tile.piece == PIECE_OUTSIDE)
        return;
    painter_sprite(painter, square, SPRITE_HOVER, COLOUR_WHITE);
    if (tile.mark == MARK_REACHABLE)
        painter_sprite(painter, square, SPRITE_CORNERS, COLOUR_BOX_LIGHT);
}

/* While the camera glides, squares beyond the grid's own come into sight. */
static void draw_layer(Painter *painter, const Shot *shot, Layer *layer)
{
    Grid grid = shot->grid;
    int side = grid.cell_width;
    Area first = shifted((Area){grid.area.x, grid.area.y, side, side}, shot->pose.pan);
    int top = (grid.area.y - first.y) / side - 1;
    int left = (grid.area.x - first.x) / side - 1;
    for (int row = top; row <= top + grid.area.height / side + 1; row++)
        for (int column = left; column <= left + grid.area.width / side + 1; column++)
            layer(painter, shot, (Offset){grid.row + row, grid.column + column},
                  (Area){first.x + column * side, first.y + row * side, side, side});
}

void tiles_draw(Painter *painter, const Shot *shot)
{
    SDL_Rect clip = rect_of(shot->grid.area);
    SDL_RenderSetClipRect(painter->textures.renderer, &clip);
    draw_layer(painter, shot, draw_ground);
    draw_layer(painter, shot, draw_piece);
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
                         tile_at(board, y * stride, x * stride).material, UINT8_MAX);
}

void tiles_preview(Surface *surface, Area area, const SokobanBoard *board)
{
    Painter *painter = (Painter *)surface;
    area = area_inset(area, 0, surface->space / 2);
    painter_round(painter, area, surface->space / 2, COLOUR_BACKDROP, UINT8_MAX);
    area = area_inset(area, surface->space, surface->space);
    int side = least(area.width / board->width, area.height / board->height);
    side = least(side, 2 * surface->line);
    if (side < SMALLEST_DRAWN) {
        draw_map(painter, area, board, side);
        return;
    }
    Grid grid = {area_centred(area, side * board->width, side * board->height), side, side, 0, 0};
    tiles_draw(painter, &(Shot){.pose.board = *board, .grid = grid, .hover = NOWHERE});
}
