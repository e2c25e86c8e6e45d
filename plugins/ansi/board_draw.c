#include "ansi/board_draw.h"

#include "layout/arrange.h"

#include <string.h>

enum { LARGEST_PREVIEW = 2, SMALLEST_PICTURED_PREVIEW = 5, NUDGES_IN_A_SQUARE = 10 };
enum { BLOCK_PIXELS = 48, MOST_BLOCKS_ACROSS = 16, MOST_SIZES = 16 };

/* A board, and how it is to be shown. */
typedef struct ShownBoard {
    const SokobanBoard *board;
    uint32_t flags, facing, bump;
} ShownBoard;

/* A square has room for one sign, so the first that applies is drawn. */
static const struct {
    uint32_t bit;
    uint_least32_t sign[3];
    Colour colour;
    bool on_pieces;
} SIGNS[] = {
    {SOKOBAN_FAULT, U"!!", COLOUR_DANGER, false}, {SOKOBAN_SPARE, U"//", COLOUR_PLAYER, true},
    {SOKOBAN_ON_PATH, U"··", COLOUR_HINT, false}, {SOKOBAN_DEAD, U"××", COLOUR_DANGER_DARK, false},
    {SOKOBAN_OUTSIDE, U"· ", COLOUR_WALL, false},
};

static void draw_sign(Canvas *canvas, Area area, Tile tile)
{
    bool bare = (tile.piece == PIECE_FLOOR || tile.piece == PIECE_OUTSIDE) && !tile.mark;
    int x = area.x + area.width / 2 - 1;
    int y = area.y + (area.height - 1) / 2;
    const Glyph *under = canvas_at(canvas, x, y);
    for (size_t i = 0; under && i < sizeof SIGNS / sizeof *SIGNS; i++) {
        if (!(tile.overlays & SIGNS[i].bit) ||
            !(bare || (SIGNS[i].on_pieces && tile_has_box(tile))))
            continue;
        Colour ink = SIGNS[i].colour;
        if (ink == COLOUR_DANGER_DARK && canvas->capabilities.depth < DEPTH_256)
            ink = COLOUR_DANGER;
        Style style = bare ? style_of(ink, tile.ground) : style_of(COLOUR_BLACK, tile.material);
        canvas_put(canvas, x, y, SIGNS[i].sign[0], style);
        canvas_put(canvas, x + 1, y, SIGNS[i].sign[1], style);
        return;
    }
}

/* Makes a square stand out: by a tint, or with too few colours, in reverse. */
static void highlight(Canvas *canvas, Area area, Colour tint)
{
    bool tints = canvas->capabilities.depth >= DEPTH_256;
    area = area_overlap(area, (Area){0, 0, canvas->surface.width, canvas->surface.height});
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Glyph *glyph = canvas_at(canvas, x, y);
            if (tints)
                glyph->style.tint = (uint8_t)tint;
            else
                glyph->style.effects ^= EFFECT_REVERSED;
            /* A wall's shading looks the same in reverse. */
            if (!tints && strcmp(glyph->text, "▒") == 0)
                canvas_put(canvas, x, y, '#', glyph->style);
        }
    }
}

static void draw_corners(Canvas *canvas, Area area)
{
    static const uint_least32_t CORNERS[] = U"▛▜▙▟";
    for (int i = 0; i < 4 && area.height > 1; i++) {
        int x = area.x + i % 2 * (area.width - 1);
        int y = area.y + i / 2 * (area.height - 1);
        const Glyph *under = canvas_at(canvas, x, y);
        if (under)
            canvas_put(canvas, x, y, canvas->capabilities.box_drawing ? CORNERS[i] : '+',
                       style_of(COLOUR_FOCUS, under->style.paper));
    }
}

/* Adds Tile.overlays to a square that has been drawn in characters. */
static void draw_overlays(Canvas *canvas, Area area, Tile tile)
{
    uint32_t bits = tile.overlays;
    draw_sign(canvas, area, tile);
    /* In reverse video, a cursor in a marked region is reversed twice, so it still stands out. */
    if (bits & (SOKOBAN_MARKED | SOKOBAN_FAULT))
        highlight(canvas, area, bits & SOKOBAN_FAULT ? COLOUR_DANGER : COLOUR_PLAYER);
    if (bits & SOKOBAN_CURSOR) {
        highlight(canvas, area, COLOUR_FOCUS);
        draw_corners(canvas, area);
    }
}

static bool uses_pixels(const Canvas *canvas, int size)
{
    return canvas->capabilities.box_drawing && canvas->capabilities.depth >= DEPTH_256 &&
           pixel_art_has(size);
}

/* 0 if not even the smallest fits. */
static int largest_size(const Canvas *canvas, Area area, const SokobanBoard *board)
{
    int size = least(area.width / (2 * board->width), area.height / board->height);
    while (size > LINE_ART_LARGEST && !uses_pixels(canvas, size))
        size--;
    return size;
}

static int largest_side(Area dots, const SokobanBoard *board)
{
    return least(dots.width / board->width, dots.height / board->height);
}

static void draw_characters(Canvas *canvas, Area area, Tile tile, uint32_t facing)
{
    if (uses_pixels(canvas, area.height))
        pixel_art_draw(canvas, area, tile, facing);
    else
        line_art_draw(canvas, area, tile);
    draw_overlays(canvas, area, tile);
}

static void draw_picture(Canvas *canvas, Area dots, Tile tile, const ShownBoard *shown,
                         Colour paper)
{
    Picture picture = {.area = dots, .paper = paper};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        picture.specs[layer] =
            layer_of(canvas->pictures->skin, tile, layer, shown->facing, dots.width);
    Offset way = tile_step(tile_has_player(tile) ? shown->bump : SOKOBAN_NO_DIRECTION);
    int nudge = 1 + dots.width / NUDGES_IN_A_SQUARE;
    picture.nudge = (Offset){way.rows * nudge, way.columns * nudge};
    canvas_add_picture(canvas, &picture);
}

/* A character cannot shift by a few pixels, so the square that was bumped lights up instead. */
static bool is_bumped(const ShownBoard *shown, int row, int column)
{
    Offset way = tile_step(shown->bump);
    return (way.rows || way.columns) && row == shown->board->player_row + way.rows &&
           column == shown->board->player_column + way.columns;
}

static void draw_square(Canvas *canvas, Area area, const ShownBoard *shown, int row, int column)
{
    Tile tile = tile_at(shown->board, row, column, shown->flags);
    if (canvas->pictures) {
        draw_picture(canvas, area, tile, shown, COLOUR_BACKDROP);
        return;
    }
    draw_characters(canvas, area, tile, shown->facing);
    if (is_bumped(shown, row, column))
        highlight(canvas, area, COLOUR_MUTED);
}

static void draw_grid(Canvas *canvas, Grid grid, const ShownBoard *shown)
{
    for (int row = 0; row < grid.area.height / grid.cell_height; row++) {
        for (int column = 0; column < grid.area.width / grid.cell_width; column++) {
            Area area = {grid.area.x + column * grid.cell_width,
                         grid.area.y + row * grid.cell_height, grid.cell_width, grid.cell_height};
            draw_square(canvas, area, shown, grid.row + row, grid.column + column);
        }
    }
}

/* Tiny squares are sent in blocks, because a terminal is slow to place thousands of pictures. */
static void draw_blocks(Canvas *canvas, const ScreenMap *screen, const SokobanBoard *board)
{
    Area sight = screen->camera.sight;
    int side = screen->board.cell_width;
    int length =
        1 + most(BLOCK_PIXELS / side, most(sight.width, sight.height) / MOST_BLOCKS_ACROSS);
    Overview *overview = &canvas->pictures->overview;
    *overview = overview_of(board, side);
    for (int y = 0; y < sight.height; y += length) {
        for (int x = 0; x < sight.width; x += length) {
            Area block = area_overlap((Area){sight.x + x, sight.y + y, length, length}, sight);
            Area dots = {screen->board.area.x + x * side, screen->board.area.y + y * side,
                         block.width * side, block.height * side};
            canvas_add_picture(canvas, &(Picture){.area = dots,
                                                  .paper = COLOUR_BACKDROP,
                                                  .block = block,
                                                  .block_key = overview_key(overview, block)});
        }
    }
}

static int usual_side(const Canvas *canvas, Area dots, const SokobanBoard *board)
{
    const Pictures *pictures = canvas->pictures;
    int line = canvas->surface.dots.rows;
    int side = largest_side(area_inset(dots, line / 4, line / 4), board);
    if (side < line)
        side = largest_side(dots, board);
    side =
        side < pictures->smallest ? most(pictures->smallest, line) : least(side, pictures->largest);
    return most(least(side, least(dots.width, dots.height)), 1);
}

static void show_in_pictures(Canvas *canvas, ScreenMap *screen, const SokobanView *view,
                             Area middle, const ShownBoard *shown)
{
    Area dots = canvas_dots_of(canvas, middle);
    int side = zoom_size(&screen->zoom, view,
                         zoom_range(dots, view->board, usual_side(canvas, dots, view->board),
                                    canvas->surface.dots.rows));
    screen_place_board(screen, view, dots, side, side);
    canvas->pictures->board_side = view->panel || side < OVERVIEW_BELOW ? 0 : side;
    if (screen->covered) /* Pictures cannot fade behind a panel. */
        return;
    if (side < OVERVIEW_BELOW)
        draw_blocks(canvas, screen, view->board);
    else
        draw_grid(canvas, screen->board, shown);
}

/* The size in lines, or 0 for squares of one column. Zoom counts the sizes that there is art for:
 * its 1 is size 0, its 2 is size 1, and so on. */
static int zoomed_size(const Canvas *canvas, Zoom *zoom, const SokobanView *view, Area middle)
{
    int fitting = largest_size(canvas, middle, view->board);
    int sizes[MOST_SIZES] = {0, 1};
    ZoomRange range = {.usual = 2, .smallest = 1, .largest = 2};
    for (int size = 2; size < MOST_SIZES && size <= most(fitting, middle.height / 3); size++) {
        if (size <= LINE_ART_LARGEST || uses_pixels(canvas, size))
            sizes[range.largest++] = size;
        if (size == fitting)
            range.usual = range.largest;
    }
    range.whole = fitting > 0 ? range.usual : 1;
    return sizes[zoom_size(zoom, view, range) - 1];
}

/* With enough colours a character shows two squares, one above the other. */
static void draw_half_blocks(Canvas *canvas, const ScreenMap *screen, const SokobanBoard *board)
{
    Grid grid = screen->board;
    for (int y = grid.area.y / 2 * 2; y < grid.area.y + grid.area.height; y += 2) {
        for (int x = 0; x < grid.area.width; x++) {
            int row = grid.row + y - grid.area.y;
            pixel_art_put(canvas, grid.area.x + x, y / 2,
                          overview_colour(board, row, grid.column + x),
                          overview_colour(board, row + 1, grid.column + x));
        }
    }
}

/* Otherwise each square is the symbol that level files have for it. */
static void draw_symbols(Canvas *canvas, const ScreenMap *screen, const SokobanBoard *board)
{
    static const char SYMBOLS[PIECE_COUNT + 1] = "  #.$*@+";
    Grid grid = screen->board;
    for (int i = 0; i < grid.area.width * grid.area.height; i++) {
        int y = i / grid.area.width;
        int x = i % grid.area.width;
        Tile tile = tile_at(board, grid.row + y, grid.column + x, 0);
        bool marked = (tile.overlays & (SOKOBAN_CURSOR | SOKOBAN_MARKED)) || tile.mark;
        canvas_put(canvas, grid.area.x + x, grid.area.y + y, (uint32_t)SYMBOLS[tile.piece],
                   style_with(tile.material, COLOUR_BACKDROP, marked ? EFFECT_REVERSED : 0));
    }
}

static void show_in_characters(Canvas *canvas, ScreenMap *screen, const SokobanView *view,
                               Area middle, const ShownBoard *shown)
{
    int size = zoomed_size(canvas, &screen->zoom, view, middle);
    if (size > 0) {
        screen_place_board(screen, view, middle, 2 * size, size);
        draw_grid(canvas, screen->board, shown);
        return;
    }
    bool halves = canvas->capabilities.box_drawing && canvas->capabilities.depth >= DEPTH_256;
    screen->dots.rows = halves ? 2 : 1;
    middle.y *= screen->dots.rows;
    middle.height *= screen->dots.rows;
    screen_place_board(screen, view, middle, 1, 1);
    (halves ? draw_half_blocks : draw_symbols)(canvas, screen, view->board);
}

void board_draw_view(Canvas *canvas, ScreenMap *screen, const SokobanView *view, uint32_t bump)
{
    Area middle = arrange_begin(screen, &canvas->surface, view);
    (canvas->pictures ? show_in_pictures : show_in_characters)(
        canvas, screen, view, middle, &(ShownBoard){view->board, view->flags, view->facing, bump});
    arrange_draw(screen, &canvas->surface, view);
}

/* Without colour, only walls can be told from the rest. */
static Colour map_dot(const Canvas *canvas, const SokobanBoard *board, int row, int column)
{
    Tile tile = tile_at(board, row, column, 0);
    bool hidden = canvas->capabilities.depth == DEPTH_NONE && tile.piece != PIECE_WALL;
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

void board_draw_preview(Surface *surface, Area area, const SokobanBoard *board)
{
    Canvas *canvas = (Canvas *)surface;
    canvas_fill(canvas, area, ' ', style_of(COLOUR_TEXT, COLOUR_BACKDROP));
    int line = canvas->surface.dots.rows;
    Area dots = area_inset(canvas_dots_of(canvas, area), line / 2, line / 2);
    int height =
        least(canvas->pictures ? largest_side(dots, board) : largest_size(canvas, area, board),
              LARGEST_PREVIEW * line);
    if (height < (canvas->pictures ? SMALLEST_PICTURED_PREVIEW : 1)) {
        draw_map(canvas, area, board);
        return;
    }
    int width = canvas->pictures ? height : 2 * height;
    dots = area_centred(dots, width * board->width, height * board->height);
    draw_grid(canvas, (Grid){dots, width, height, 0, 0}, &(ShownBoard){.board = board});
}

void board_draw_swatch(Surface *surface, Area area, uint32_t cell)
{
    Canvas *canvas = (Canvas *)surface;
    const Glyph *under = canvas_at(canvas, area.x, area.y);
    Area dots = canvas_dots_of(canvas, area);
    int side = least(dots.width, dots.height);
    if (canvas->pictures && under)
        draw_picture(canvas, area_centred(dots, side, side), tile_of(cell), &(ShownBoard){0},
                     under->style.paper);
    else
        draw_characters(canvas, area, tile_of(cell), SOKOBAN_DOWN);
}
