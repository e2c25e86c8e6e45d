/* Squares drawn with lines and letters. Each has its own shape, even in plain ASCII. */
#include "ansi/board_draw.h"

/* At sizes 1, 2 and 3, row after row. */
typedef const uint_least32_t *Drawing[LINE_ART_LARGEST];

// clang-format off
static const Drawing PIECES[PIECE_COUNT] = {
    [PIECE_OUTSIDE]        = {U"  ", U"    " "    ", U"      " "      " "      "},
    [PIECE_FLOOR]          = {U"  ", U"    " "    ", U"      " "      " "      "},
    [PIECE_GOAL]           = {U"()", U" ▄▄ " " ▀▀ ", U" ╭──╮ " " │  │ " " ╰──╯ "},
    [PIECE_BOX]            = {U"[]", U"┏━━┓" "┗━━┛", U"┏━━━━┓" "┃    ┃" "┗━━━━┛"},
    [PIECE_BOX_ON_GOAL]    = {U"{}", U"┏▄▄┓" "┗▀▀┛", U"┏━━━━┓" "┃ () ┃" "┗━━━━┛"},
    [PIECE_PLAYER]         = {U"••", U"▟••▙" "▜▛▜▛", U"▟    ▙" " •  • " "▜ ── ▛"},
    [PIECE_PLAYER_ON_GOAL] = {U"◦◦", U"▟••▙" "▜()▛", U"▟    ▙" " •  • " "▜ () ▛"},
};

static const Drawing MARKS[MARK_COUNT] = {
    [MARK_REACHABLE]       = {U"··", U" ·· " " ·· ", U"      " "  ::  " "      "},
    [MARK_DESTINATION]     = {U"??", U" ?? " " ?? ", U"      " "  ??  " "      "},
    [MARK_SELECTED]        = {U"><", U"╔══╗" "╚══╝", U"╔════╗" "║ >< ║" "╚════╝"},
    [MARK_DEADLOCKED]      = {U"XX", U"┏╲╱┓" "┗╱╲┛", U"┏━╲╱━┓" "┃ XX ┃" "┗━╱╲━┛"},
    [MARK_LEFT]            = {U"◄◄", U"┏◄◄┓" "┗◄◄┛", U"┏━━━━┓" "┃ ◄◄ ┃" "┗━━━━┛"},
    [MARK_UP]              = {U"▲▲", U"┏▲▲┓" "┗▲▲┛", U"┏━━━━┓" "┃ ▲▲ ┃" "┗━━━━┛"},
    [MARK_RIGHT]           = {U"►►", U"┏►►┓" "┗►►┛", U"┏━━━━┓" "┃ ►► ┃" "┗━━━━┛"},
    [MARK_DOWN]            = {U"▼▼", U"┏▼▼┓" "┗▼▼┛", U"┏━━━━┓" "┃ ▼▼ ┃" "┗━━━━┛"},
};

static const Drawing MARKED_GOALS[] = {
    [MARK_REACHABLE]       = {U"<>", U"·▄▄·" "·▀▀·", U" ╭──╮ " " │::│ " " ╰──╯ "},
    [MARK_DESTINATION]     = {U"?)", U"?▄▄?" "?▀▀?", U" ╭──╮ " " │??│ " " ╰──╯ "},
};

/* These replace the two smallest sizes when pieces are filled with colour. They use a VT100's
 * characters, which xterm has in any font. The player's corners are not among those, but can be lost. */
static const Drawing FILLED_PIECES[PIECE_COUNT] = {
    [PIECE_GOAL]           = {U"<>", U" /\\ " " \\/ "},
    [PIECE_BOX]            = {U"[]", U"┌┬┬┐" "└┴┴┘"},
    [PIECE_BOX_ON_GOAL]    = {U"<>", U"┌/\\┐" "└\\/┘"},
    [PIECE_PLAYER]         = {U"°°", U"▘oo▝" "▖▗▖▗"},
    [PIECE_PLAYER_ON_GOAL] = {U"ºº", U"▘oo▝" "▖<>▗"},
};

static const Drawing FILLED_MARKS[MARK_COUNT] = {
    [MARK_SELECTED]        = {U"><", U"┌><┐" "└><┘"},
    [MARK_DEADLOCKED]      = {U"XX", U"┌\\/┐" "└/\\┘"},
    [MARK_LEFT]            = {U"<<", U"┌<<┐" "└<<┘"},
    [MARK_UP]              = {U"^^", U"┌^^┐" "└^^┘"},
    [MARK_RIGHT]           = {U">>", U"┌>>┐" "└>>┘"},
    [MARK_DOWN]            = {U"vv", U"┌vv┐" "└vv┘"},
};

static const Drawing FILLED_MARKED_GOALS[] = {
    [MARK_REACHABLE]       = {U"«»", U"·/\\·" "·\\/·"},
    [MARK_DESTINATION]     = {U"?>", U"?/\\?" "?\\/?"},
};
// clang-format on

static const uint_least32_t *sprite_for(const Canvas *canvas, Tile tile, int size)
{
    const Drawing *lined = &PIECES[tile.piece];
    const Drawing *filled = &FILLED_PIECES[tile.piece];
    if (tile.mark != MARK_NONE && !tile_has_player(tile)) {
        lined = &(tile.piece == PIECE_GOAL ? MARKED_GOALS : MARKS)[tile.mark];
        filled = &(tile.piece == PIECE_GOAL ? FILLED_MARKED_GOALS : FILLED_MARKS)[tile.mark];
    }
    bool fills = canvas->capabilities.depth >= DEPTH_256 && (*filled)[size - 1];
    return (fills ? *filled : *lined)[size - 1];
}

/* A brick pattern, in which each row is shifted half a square from the last. */
static uint32_t brick_at(const Canvas *canvas, Area area, int x, int y)
{
    int along = (x + (area.y + y) % 2 * area.height) % area.width;
    if (!canvas->capabilities.box_drawing)
        return along == 0 ? '|' : '_';
    return along == 0 ? U'┬' : along == area.height ? U'┴' : U'─';
}

/* With few colours a wall is shaded, to let pieces stand out. */
static void draw_wall(Canvas *canvas, Area area)
{
    if (canvas->capabilities.depth < DEPTH_256) {
        canvas_fill(canvas, area, U'▒', style_of(COLOUR_WALL_LIGHT, COLOUR_FLOOR));
        return;
    }
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            canvas_put(canvas, area.x + x, area.y + y, brick_at(canvas, area, x, y),
                       style_of(COLOUR_WALL_DARK, COLOUR_WALL));
}

static bool is_one_of(const uint_least32_t *set, uint32_t character)
{
    while (*set && *set != character)
        set++;
    return *set;
}

static Style style_for(const Canvas *canvas, Tile tile, uint32_t character)
{
    bool player = tile_has_player(tile);
    if (is_one_of(U"▖▗▘▝", character))
        return style_of(tile_has_goal(tile) ? tile_goal_colour(tile) : tile.ground, tile.material);
    if (player && is_one_of(U"▙▛▜▟", character) && canvas->capabilities.box_drawing)
        return style_of(tile.material, tile_has_goal(tile) ? tile_goal_colour(tile) : tile.ground);
    if (player && canvas->capabilities.depth == DEPTH_NONE)
        return style_with(COLOUR_TEXT, COLOUR_BACKDROP, EFFECT_REVERSED);
    if (character == U'º')
        return style_with(COLOUR_BLACK, palette_light(tile_goal_colour(tile)), EFFECT_BOLD);
    if (player)
        return style_with(COLOUR_BLACK, COLOUR_PLAYER, EFFECT_BOLD);
    if (tile.mark == MARK_SELECTED)
        return style_with(COLOUR_BLACK, COLOUR_WHITE, EFFECT_BOLD);
    if (tile.mark > MARK_SELECTED ||
        (tile.piece == PIECE_BOX_ON_GOAL && canvas->capabilities.depth >= DEPTH_256))
        return style_with(COLOUR_BLACK, tile.material, EFFECT_BOLD);
    if (tile_has_box(tile))
        return style_with(palette_dark(tile.material), tile.material, EFFECT_BOLD);
    Colour ink =
        tile.mark == MARK_NONE || character >= U'─' || character == '/' || character == '\\'
            ? tile_goal_colour(tile)
            : tile_mark_colour(tile.mark);
    return style_with(ink, tile.ground, EFFECT_BOLD);
}

/* ASCII cannot draw a goal's little square, so it has a diamond. */
static uint32_t character_at(const Canvas *canvas, const uint_least32_t *sprite, int index)
{
    bool upper = sprite[index] == U'▄';
    if (canvas->capabilities.box_drawing || (!upper && sprite[index] != U'▀'))
        return sprite[index];
    return upper == (index % 2 == 1) ? '/' : '\\';
}

void line_art_draw(Canvas *canvas, Area area, Tile tile)
{
    if (tile.piece == PIECE_WALL) {
        draw_wall(canvas, area);
        return;
    }
    const uint_least32_t *sprite = sprite_for(canvas, tile, area.height);
    for (int i = 0; sprite[i]; i++) {
        Style style = style_for(canvas, tile, sprite[i]);
        /* Terminals show bold black as grey. */
        if (canvas->capabilities.depth == DEPTH_16 && style.paper != tile.ground)
            style.effects = 0;
        canvas_put(canvas, area.x + i % area.width, area.y + i / area.width,
                   character_at(canvas, sprite, i), style);
    }
    /* With only the basic colours, floor looks like the backdrop, so it gets a dot. */
    if (canvas->capabilities.depth == DEPTH_16 && tile.piece == PIECE_FLOOR && !tile.mark)
        canvas_put(canvas, area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2, U'·',
                   style_of(COLOUR_MUTED, COLOUR_FLOOR));
}
