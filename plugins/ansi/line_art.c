#include "ansi/line_art.h"

/* At sizes 1, 2 and 3, row after row. */
typedef const uint_least32_t *Sprite[LINE_ART_LARGEST];

// clang-format off
static const Sprite PIECES[PIECE_COUNT] = {
    [PIECE_OUTSIDE]        = {U"  ", U"    " "    ", U"      " "      " "      "},
    [PIECE_FLOOR]          = {U"  ", U"    " "    ", U"      " "      " "      "},
    [PIECE_GOAL]           = {U"()", U" ▄▄ " " ▀▀ ", U" ╭──╮ " " │  │ " " ╰──╯ "},
    [PIECE_BOX]            = {U"[]", U"┏━━┓" "┗━━┛", U"┏━━━━┓" "┃    ┃" "┗━━━━┛"},
    [PIECE_BOX_ON_GOAL]    = {U"{}", U"┏▄▄┓" "┗▀▀┛", U"┏━━━━┓" "┃ () ┃" "┗━━━━┛"},
    [PIECE_PLAYER]         = {U"••", U"▟••▙" "▜▛▜▛", U"▟    ▙" " •  • " "▜ ── ▛"},
    [PIECE_PLAYER_ON_GOAL] = {U"◦◦", U"▟••▙" "▜()▛", U"▟    ▙" " •  • " "▜ () ▛"},
};

static const Sprite MARKS[MARK_COUNT] = {
    [MARK_REACHABLE]       = {U"··", U" ·· " " ·· ", U"      " "  ::  " "      "},
    [MARK_DESTINATION]     = {U"??", U" ?? " " ?? ", U"      " "  ??  " "      "},
    [MARK_SELECTED]        = {U"><", U"╔══╗" "╚══╝", U"╔════╗" "║ >< ║" "╚════╝"},
    [MARK_DEADLOCKED]      = {U"XX", U"┏╲╱┓" "┗╱╲┛", U"┏━╲╱━┓" "┃ XX ┃" "┗━╱╲━┛"},
    [MARK_LEFT]            = {U"◄◄", U"┏◄◄┓" "┗◄◄┛", U"┏━━━━┓" "┃ ◄◄ ┃" "┗━━━━┛"},
    [MARK_UP]              = {U"▲▲", U"┏▲▲┓" "┗▲▲┛", U"┏━━━━┓" "┃ ▲▲ ┃" "┗━━━━┛"},
    [MARK_RIGHT]           = {U"►►", U"┏►►┓" "┗►►┛", U"┏━━━━┓" "┃ ►► ┃" "┗━━━━┛"},
    [MARK_DOWN]            = {U"▼▼", U"┏▼▼┓" "┗▼▼┛", U"┏━━━━┓" "┃ ▼▼ ┃" "┗━━━━┛"},
};

static const Sprite MARKED_GOALS[] = {
    [MARK_REACHABLE]       = {U"<>", U"·▄▄·" "·▀▀·", U" ╭──╮ " " │::│ " " ╰──╯ "},
    [MARK_DESTINATION]     = {U"?)", U"?▄▄?" "?▀▀?", U" ╭──╮ " " │??│ " " ╰──╯ "},
};
// clang-format on

static const uint_least32_t *sprite_for(Tile tile, int size)
{
    if (tile.mark == MARK_NONE || tile_has_player(tile))
        return PIECES[tile.piece][size - 1];
    return (tile.piece == PIECE_GOAL ? MARKED_GOALS : MARKS)[tile.mark][size - 1];
}

/* Bricks in two shades, each course half a square along from the last. */
static Colour brick_at(Area area, Tile tile, int x, int y)
{
    bool shifted = y % 2 && x >= area.width / 2;
    bool light = area.height > 1 && (tile.ground == COLOUR_FLOOR_LIGHT) != shifted;
    return light ? COLOUR_WALL_LIGHT : COLOUR_WALL;
}

/* A wall shows a dark face where it ends. Without colour, it is shaded to let pieces stand out. */
static void draw_wall(Canvas *canvas, Area area, Tile tile)
{
    Abilities abilities = canvas->abilities;
    if (!abilities.drawing || abilities.depth == DEPTH_NONE) {
        canvas_fill(canvas, area, U'▒', style_of(COLOUR_WALL_LIGHT, COLOUR_FLOOR));
        return;
    }
    bool jointed = area.height > 1 && abilities.depth >= DEPTH_256;
    for (int y = 0; y < area.height; y++) {
        bool face = jointed && !tile.wall_below && y == area.height - 1;
        uint32_t block = face ? U'▀' : jointed ? U'▇' : U'█';
        for (int x = 0; x < area.width; x++) {
            Colour brick = brick_at(area, tile, x, y);
            canvas_put(canvas, area.x + x, area.y + y, block,
                       style_of(brick, jointed ? COLOUR_WALL_DARK : brick));
        }
    }
}

static bool is_corner(uint32_t character)
{
    return character >= U'▙' && character <= U'▟';
}

static Style style_for(const Canvas *canvas, Tile tile, uint32_t character)
{
    bool player = tile_has_player(tile);
    if (player && is_corner(character) && canvas->abilities.drawing)
        return style_of(tile.material, tile_has_goal(tile) ? COLOUR_GOAL : tile.ground);
    if (player && canvas->abilities.depth == DEPTH_NONE)
        return (Style){COLOUR_TEXT, COLOUR_BACKDROP, EFFECT_REVERSED};
    if (player)
        return (Style){COLOUR_BLACK, COLOUR_PLAYER, EFFECT_BOLD};
    if (tile.mark == MARK_SELECTED)
        return (Style){COLOUR_BLACK, COLOUR_WHITE, EFFECT_BOLD};
    if (tile.mark > MARK_SELECTED)
        return (Style){COLOUR_BLACK, (uint8_t)tile.material, EFFECT_BOLD};
    if (tile_has_box(tile))
        return (Style){(uint8_t)palette_dark(tile.material), (uint8_t)tile.material, EFFECT_BOLD};
    Colour ink =
        tile.mark == MARK_NONE || character >= U'─' ? COLOUR_GOAL : tile_mark_colour(tile.mark);
    return (Style){(uint8_t)ink, (uint8_t)tile.ground, EFFECT_BOLD};
}

/* ASCII cannot draw a goal's little square, so it has a diamond. */
static uint32_t character_at(const Canvas *canvas, const uint_least32_t *sprite, int index)
{
    bool upper = sprite[index] == U'▄';
    if (canvas->abilities.drawing || (!upper && sprite[index] != U'▀'))
        return sprite[index];
    return upper == (index % 2 == 1) ? '/' : '\\';
}

void line_art_draw(Canvas *canvas, Area area, Tile tile)
{
    if (tile.piece == PIECE_WALL) {
        draw_wall(canvas, area, tile);
        return;
    }
    const uint_least32_t *sprite = sprite_for(tile, area.height);
    for (int i = 0; sprite[i]; i++) {
        Style style = style_for(canvas, tile, sprite[i]);
        /* Terminals show bold black as grey. */
        if (canvas->abilities.depth == DEPTH_16 && style.paper != tile.ground)
            style.effects = 0;
        canvas_put(canvas, area.x + i % area.width, area.y + i / area.width,
                   character_at(canvas, sprite, i), style);
    }
}
