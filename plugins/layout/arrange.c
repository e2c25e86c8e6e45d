#include "layout/arrange.h"

#include "layout/bars.h"
#include "layout/panel.h"

/* How many lines each band gets. A low screen gives them up one by one. */
typedef struct Bands {
    int title, status, tools, message, keys;
} Bands;

/* How the middle of the screen, between the bands, is divided. */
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
    /* Key help gets a second line only if that does not make the squares smaller. */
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

/* The largest squares that fit, in hundredths of a line. */
static int square_size(const Surface *surface, Area area, const SokobanBoard *board)
{
    return least(100 * area.width / (board->width * surface->square),
                 100 * area.height / (board->height * surface->line));
}

static Split split_right(const Surface *surface, Area middle, int width)
{
    int left = most(middle.width - width - surface->space, 0);
    return (Split){{middle.x, middle.y, left, middle.height},
                   {middle.x + left, middle.y, middle.width - left, middle.height}};
}

/* The panel goes where it leaves the board larger, and is narrowed only to keep all of the board in
 * sight. Where there is no room for both, it covers the board after all. */
static Split split_for_panel(Surface *surface, const SokobanView *view, Area middle)
{
    enum { WHOLE = 100 };
    const SokobanBoard *board = view->board;
    Area size = panel_size(surface, view, middle);
    Split right = split_right(surface, middle, size.width);
    int top = most(middle.height - size.height, 0);
    Split below = {{middle.x, middle.y, middle.width, top},
                   {middle.x, middle.y + top, middle.width, middle.height - top}};
    Split best = square_size(surface, below.board, board) > square_size(surface, right.board, board)
                     ? below
                     : right;
    if (square_size(surface, best.board, board) >= WHOLE)
        return best;
    int width = most(middle.width - board->width * surface->square - surface->space,
                     NARROWEST_PANEL * surface->space);
    Split narrow = split_right(surface, middle, least(width, size.width));
    if (square_size(surface, narrow.board, board) > square_size(surface, best.board, board))
        best = narrow;
    bool usable = best.board.width >= 3 * surface->square && best.board.height >= 3 * surface->line;
    return usable ? best : (Split){middle, {0}};
}

/* The panel has no area if it is to cover the board. */
static Split split_middle(Surface *surface, const SokobanView *view, Bands bands)
{
    Area middle =
        between(surface, bands.title + bands.status + bands.tools, bands.message + bands.keys);
    return view->panel && panel_stands_beside(view->panel) ? split_for_panel(surface, view, middle)
                                                           : (Split){middle, {0}};
}

Area arrange_begin(ScreenMap *screen, Surface *surface, const SokobanView *view)
{
    Split split = split_middle(surface, view, bands_for(surface, view));
    screen->flags = view->flags;
    screen->dots = surface->dots;
    screen->covered = view->panel && split.panel.width == 0;
    return split.board;
}

static void draw_edge_arrows(ScreenMap *screen, Surface *surface, bool under_panel)
{
    Area board = screen->board.area;
    Offset dots = screen->dots;
    board = (Area){board.x / dots.columns, board.y / dots.rows, board.width / dots.columns,
                   board.height / dots.rows};
    for (uint32_t direction = SOKOBAN_LEFT; direction <= SOKOBAN_DOWN; direction++) {
        if (!camera_hides(&screen->camera, direction))
            continue;
        Offset step = tile_step(direction);
        Area arrow = {0, 0, 2 * surface->space, surface->line};
        arrow.x = board.x + (board.width - arrow.width) * (1 + step.columns) / 2;
        arrow.y = board.y + (board.height - arrow.height) * (1 + step.rows) / 2;
        if (!step.columns)
            arrow.x -= (arrow.x - board.x) % most(screen->board.cell_width / dots.columns, 1);
        if (arrow.width * 8 > board.width || arrow.height * 8 > board.height)
            continue;
        surface->shape(surface, (Shape)(SHAPE_MORE_LEFT + direction - SOKOBAN_LEFT), arrow,
                       COLOUR_TEXT);
        if (!under_panel)
            screen_add_arrow(screen, arrow, direction);
    }
}

static void draw_panel(ScreenMap *screen, Surface *surface, const SokobanView *view, Area room,
                       Area beside)
{
    if (!view->panel || room.width != screen->room.width || room.height != screen->room.height)
        screen->panel_room = panel_room(surface, room);
    screen->room = room;
    screen->panel = (Area){0};
    if (!view->panel)
        return;
    if (screen->covered)
        surface->shape(surface, SHAPE_DIMMING, room, COLOUR_BACKDROP);
    panel_draw(screen, surface, view, screen->covered ? room : beside);
}

void arrange_draw(ScreenMap *screen, Surface *surface, const SokobanView *view)
{
    Bands bands = bands_for(surface, view);
    screen->button_count = 0;
    draw_edge_arrows(screen, surface, view->panel != NULL);
    if (bands.title)
        bars_draw_title(surface, view);
    if (bands.status)
        bars_draw_status(surface, view);
    if (!screen->covered)
        toolbar_draw(screen, surface, view, bands.title + bands.status, bands.tools);
    int key_lines = bars_draw_keys(screen, surface, view, bands.keys);
    draw_panel(screen, surface, view, between(surface, bands.title, bands.message + key_lines),
               split_middle(surface, view, bands).panel);
    message_line_draw(surface, view, between(surface, bands.title + bands.status, key_lines));
}
