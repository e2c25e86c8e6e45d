#include "art/overview.h"
#include "common/clock.h"
#include "web/web.h"

#include <stdlib.h>
#include <string.h>

bool board_keep(KeptBoard *kept, const SokobanBoard *board)
{
    size_t size = (size_t)(board->width * board->height) * sizeof *board->cells;
    uint32_t *cells = realloc(kept->cells, size);
    if (!cells)
        return false;
    *kept = (KeptBoard){*board, memcpy(cells, board->cells, size)};
    kept->board.cells = cells;
    return true;
}

static void draw_spec(LayerSpec spec, float column, float row)
{
    if (spec.sprites)
        page_draw(&spec, column, row);
}

static void draw_overview(const WebUi *web, const SokobanBoard *board, int side, Area part)
{
    Overview overview = overview_of(board, side);
    Image image = overview_paint(&overview, &web->skin.palette, part, 1);
    if (image.pixels)
        page_dots(image.pixels, part.x, part.y, part.width, part.height);
    free(image.pixels);
}

static void draw_pose(const WebUi *web, const Pose *pose, uint32_t flags, int side, Area part)
{
    if (part.width <= 0 || part.height <= 0)
        return;
    if (side < OVERVIEW_BELOW) {
        draw_overview(web, &pose->board, side, part);
        return;
    }
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        for (int i = 0; i < part.width * part.height; i++) {
            Offset at = {part.y + i / part.width, part.x + i % part.width};
            Tile tile = tile_at(&pose->board, at.rows, at.columns, flags);
            Shift shift = pose_shift(pose, layer, at);
            draw_spec(layer_of(&web->skin, tile, layer, pose->facing, side),
                      (float)at.columns + shift.columns, (float)at.rows + shift.rows);
        }
    }
}

bool web_draw_board(WebUi *web, int side, int left, int top, int width, int height)
{
    int64_t now = clock_now();
    SokobanView view = {.board = &web->board.board, .facing = web->facing};
    Pose pose = animation_pose(&web->animation, &view, now);
    draw_pose(web, &pose, web->flags, side, (Area){left, top, width, height});
    return animation_is_running(&web->animation, now);
}

void web_draw_preview(WebUi *web, int side)
{
    Pose pose = {web->preview.board, .box = NOWHERE};
    draw_pose(web, &pose, 0, side, (Area){0, 0, pose.board.width, pose.board.height});
}

void web_draw_cell(WebUi *web, int side, uint32_t cell)
{
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        draw_spec(layer_of(&web->skin, tile_of(cell), layer, 0, side), 0, 0);
}

Pixel *web_paint(WebUi *web, const LayerSpec *spec)
{
    return layer_paint(&web->skin, *spec).pixels;
}

bool web_has_box(const WebUi *web, int row, int column)
{
    return tile_bits(&web->board.board, row, column) & SOKOBAN_BOX;
}

bool web_is_reachable(const WebUi *web, int row, int column)
{
    return tile_bits(&web->board.board, row, column) & SOKOBAN_REACHABLE;
}

bool web_is_selected(const WebUi *web, int row, int column)
{
    return tile_bits(&web->board.board, row, column) & SOKOBAN_SELECTED;
}
