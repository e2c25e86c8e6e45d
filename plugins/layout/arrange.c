#include "layout/arrange.h"

#include "layout/bars.h"
#include "layout/panel.h"

/* How many lines each band gets. A low screen gives them up one by one. */
typedef struct Bands {
    int title, status, tools, message, keys;
} Bands;

/* The room between the bands, shared out. */
typedef struct Split {
    Area board, panel;
} Split;

enum { LINES_FOR_ALL_KEYS = 14, LINES_FOR_A_TOOLBAR_ROW = 10, NARROWEST_PANEL = 28 };

static Bands bands_for(Surface *surface, const SokobanView *view)
{
    int lines = surface->height / surface->line;
    Bands bands = {lines >= 5, lines >= 7,
                   toolbar_lines(surface, view, least(lines / LINES_FOR_A_TOOLBAR_ROW, 2)),
                   lines >= 9, lines >= 3};
    /* Key help gets a second line only if the board would be no larger for having it. */
    int left = lines - bands.title - bands.status - bands.tools - bands.message - bands.keys;
    if (lines >= LINES_FOR_ALL_KEYS && left % view->board->height != 0)
        bands.keys++;
    return bands;
}

/* All but `above` lines at the top and `below` at the bottom. */
static Area between(const Surface *surface, int above, int below)
{
    return (Area){0, above * surface->line, surface->width,
                  surface->height - (above + below) * surface->line};
}

static Area stage_within(const Surface *surface, Bands bands)
{
    return between(surface, bands.title + bands.status + bands.tools, bands.message + bands.keys);
}

/* The largest squares that fit, in hundredths of a line. */
static int square_size(const Surface *surface, Area area, const SokobanBoard *board)
{
    return least(100 * area.width / (board->width * surface->square),
                 100 * area.height / (board->height * surface->line));
}

static Split split_right(const Surface *surface, Area stage, int width)
{
    int left = most(stage.width - width - surface->space, 0);
    return (Split){{stage.x, stage.y, left, stage.height},
                   {stage.x + left, stage.y, stage.width - left, stage.height}};
}

/* The panel goes where it leaves the board larger, and is narrowed only to keep all of the board in
 * sight. Where there is no room for both, it covers the board after all. */
static Split split_for_panel(Surface *surface, const SokobanView *view, Area stage)
{
    enum { WHOLE = 100 };
    const SokobanBoard *board = view->board;
    Area size = panel_size(surface, view, stage);
    Split right = split_right(surface, stage, size.width);
    int top = most(stage.height - size.height, 0);
    Split below = {{stage.x, stage.y, stage.width, top},
                   {stage.x, stage.y + top, stage.width, stage.height - top}};
    Split best = square_size(surface, below.board, board) > square_size(surface, right.board, board)
                     ? below
                     : right;
    if (square_size(surface, best.board, board) >= WHOLE)
        return best;
    int width = most(stage.width - board->width * surface->square - surface->space,
                     NARROWEST_PANEL * surface->space);
    Split narrow = split_right(surface, stage, least(width, size.width));
    if (square_size(surface, narrow.board, board) > square_size(surface, best.board, board))
        best = narrow;
    bool usable = best.board.width >= 3 * surface->square && best.board.height >= 3 * surface->line;
    return usable ? best : (Split){stage, {0}};
}

/* The panel has no area if it is to cover the board. */
static Split split_stage(Surface *surface, const SokobanView *view, Bands bands)
{
    Area stage = stage_within(surface, bands);
    return view->panel && panel_stands_beside(view->panel) ? split_for_panel(surface, view, stage)
                                                           : (Split){stage, {0}};
}

Area arrange_stage(Scene *scene, Surface *surface, const SokobanView *view)
{
    Split split = split_stage(surface, view, bands_for(surface, view));
    scene->flags = view->flags;
    scene->dots = surface->dots;
    scene->covered = view->panel && split.panel.width == 0;
    return split.board;
}

static void draw_edge_arrows(const Scene *scene, Surface *surface)
{
    Area board = scene->board.area;
    Offset dots = scene->dots;
    board = (Area){board.x / dots.columns, board.y / dots.rows, board.width / dots.columns,
                   board.height / dots.rows};
    for (uint32_t direction = SOKOBAN_LEFT; direction <= SOKOBAN_DOWN; direction++) {
        if (!camera_hides(&scene->camera, direction))
            continue;
        Offset step = tile_step(direction);
        Area arrow = {0, 0, 2 * surface->space, surface->line};
        arrow.x = board.x + (board.width - arrow.width) * (1 + step.columns) / 2;
        arrow.y = board.y + (board.height - arrow.height) * (1 + step.rows) / 2;
        if (!step.columns)
            arrow.x -= (arrow.x - board.x) % most(scene->board.cell_width / dots.columns, 1);
        if (arrow.width * 8 <= board.width && arrow.height * 8 <= board.height)
            surface->shape(surface, (Shape)(SHAPE_MORE_LEFT + direction - SOKOBAN_LEFT), arrow,
                           COLOUR_TEXT);
    }
}

static void draw_panel(Scene *scene, Surface *surface, const SokobanView *view, Area room,
                       Area beside)
{
    if (!view->panel || room.width != scene->room.width || room.height != scene->room.height)
        scene->panel_room = panel_room(surface, room);
    scene->room = room;
    scene->panel = (Area){0};
    if (!view->panel)
        return;
    if (scene->covered)
        surface->shape(surface, SHAPE_VEIL, room, COLOUR_BACKDROP);
    panel_draw(scene, surface, view, scene->covered ? room : beside);
}

void arrange_draw(Scene *scene, Surface *surface, const SokobanView *view)
{
    Bands bands = bands_for(surface, view);
    scene->button_count = 0;
    draw_edge_arrows(scene, surface);
    if (bands.title)
        bars_draw_title(surface, view);
    if (bands.status)
        bars_draw_status(surface, view);
    if (!scene->covered)
        toolbar_draw(scene, surface, view, bands.title + bands.status, bands.tools);
    int key_lines = bars_draw_keys(scene, surface, view, bands.keys);
    draw_panel(scene, surface, view, between(surface, bands.title, bands.message + key_lines),
               split_stage(surface, view, bands).panel);
    message_line_draw(surface, view, between(surface, bands.title + bands.status, key_lines));
}
