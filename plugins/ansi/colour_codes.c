#include "ansi/colour_codes.h"

#include <stdio.h>

/* GROUND is black and FIGURE white, or the reverse in a light palette. */
enum { OWN, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, GROUND, FIGURE };
enum { FADE_PERCENT = 75, TINT_PERCENT = 45 };

/* Each colour's stand-in among the eight that every terminal has. The terminal's own background is
 * not used, since no choice of these reads well on both a dark and a light one. */
static const uint8_t BASIC[COLOUR_COUNT] = {
    [COLOUR_BACKDROP] = GROUND,   [COLOUR_BAR] = GROUND,   [COLOUR_PANEL] = GROUND,
    [COLOUR_RAISED] = GROUND,     [COLOUR_TEXT] = FIGURE,  [COLOUR_MUTED] = FIGURE,
    [COLOUR_TITLE] = YELLOW,      [COLOUR_KEY] = CYAN,     [COLOUR_GOOD] = GREEN,
    [COLOUR_BAD] = RED,           [COLOUR_FOCUS] = FIGURE, [COLOUR_WHITE] = WHITE,
    [COLOUR_BLACK] = BLACK,       [COLOUR_FLOOR] = GROUND, [COLOUR_FLOOR_LIGHT] = GROUND,
    [COLOUR_FLOOR_DARK] = GROUND, [COLOUR_WALL] = FIGURE,  [COLOUR_WALL_LIGHT] = FIGURE,
    [COLOUR_WALL_DARK] = GROUND,  [COLOUR_BOX] = YELLOW,   [COLOUR_BOX_LIGHT] = YELLOW,
    [COLOUR_BOX_DARK] = BLACK,    [COLOUR_GOAL] = GREEN,   [COLOUR_GOAL_LIGHT] = GREEN,
    [COLOUR_GOAL_DARK] = BLACK,   [COLOUR_DANGER] = RED,   [COLOUR_DANGER_LIGHT] = RED,
    [COLOUR_DANGER_DARK] = BLACK, [COLOUR_HINT] = MAGENTA, [COLOUR_HINT_LIGHT] = MAGENTA,
    [COLOUR_HINT_DARK] = BLACK,   [COLOUR_PLAYER] = CYAN,  [COLOUR_PLAYER_LIGHT] = CYAN,
    [COLOUR_PLAYER_DARK] = BLACK,
};

static uint32_t basic_code(const Palette *palette, Colour colour)
{
    if (palette->light && (colour == COLOUR_TITLE || colour == COLOUR_KEY))
        return BLUE;
    if (BASIC[colour] < GROUND)
        return BASIC[colour];
    return (BASIC[colour] == GROUND) == palette->light ? WHITE : BLACK;
}

/* Colours 16 to 231 are a cube with these levels, and the rest are the greys 8, 18 ... 238. */
static const uint8_t LEVELS[] = {0, 95, 135, 175, 215, 255};

static int nearest_level(uint8_t level)
{
    return level < 48 ? 0 : most((level - 35) / 40, 1);
}

static uint32_t nearest_indexed(Rgb rgb, bool greys_only)
{
    int red = nearest_level(rgb.red);
    int green = nearest_level(rgb.green);
    int blue = nearest_level(rgb.blue);
    int step = clamp(((rgb.red + rgb.green + rgb.blue) / 3 - 3) / 10, 0, 23);
    uint8_t grey = (uint8_t)(8 + 10 * step);
    bool cube = !greys_only && rgb_distance(rgb, (Rgb){LEVELS[red], LEVELS[green], LEVELS[blue]}) <
                                   rgb_distance(rgb, (Rgb){grey, grey, grey});
    return (uint32_t)(cube ? 16 + 36 * red + 6 * green + blue : 232 + step);
}

static uint32_t code_of(const Canvas *canvas, Colour colour, Style style)
{
    const Palette *palette = &canvas->palette;
    ColourDepth depth = canvas->capabilities.depth;
    if (depth < DEPTH_256)
        return depth == DEPTH_16 ? basic_code(palette, colour) : OWN;
    bool fades = style.effects & EFFECT_FADED;
    Rgb rgb = palette_rgb(palette, colour);
    if (style.tint)
        rgb = rgb_mix(rgb, palette_rgb(palette, style.tint), TINT_PERCENT);
    if (fades)
        rgb = rgb_mix(rgb, palette_rgb(palette, COLOUR_BACKDROP), FADE_PERCENT);
    /* The cube is too coarse for the faint hues of grounds, mortar and muted text. */
    bool faint = colour < COLOUR_RAISED || colour == COLOUR_MUTED ||
                 (colour >= COLOUR_FLOOR && colour <= COLOUR_FLOOR_DARK) ||
                 colour == COLOUR_WALL_DARK;
    return 1 + (depth == DEPTH_256 ? nearest_indexed(rgb, fades || (faint && !style.tint))
                                   : rgb_pack(rgb));
}

Sgr sgr_of(const Canvas *canvas, Style style)
{
    return (Sgr){code_of(canvas, style.ink, style), code_of(canvas, style.paper, style),
                 style.effects & EFFECT_BOLD, style.effects & EFFECT_REVERSED};
}

/* `layer` is 30 for ink and 40 for paper. */
static int print_colour(char *out, size_t room, unsigned layer, uint32_t code, ColourDepth depth)
{
    unsigned value = code - 1;
    if (code == OWN || depth == DEPTH_16)
        return snprintf(out, room, "%u;", layer + (code == OWN ? 9 : value));
    if (depth == DEPTH_256)
        return snprintf(out, room, "%u;5;%u;", layer + 8, value);
    return snprintf(out, room, "%u;2;%u;%u;%u;", layer + 8, value >> 16, value >> 8 & 0xFF,
                    value & 0xFF);
}

size_t sgr_change(Sgr from, Sgr to, ColourDepth depth, char out[SGR_MAX_SIZE])
{
    if (from.ink == to.ink && from.paper == to.paper && from.bold == to.bold &&
        from.reversed == to.reversed)
        return 0;
    const char *bold = to.bold ? "1;" : "22;";
    const char *reversed = to.reversed ? "7;" : "27;";
    size_t size = (size_t)snprintf(out, SGR_MAX_SIZE, "\033[%s%s", from.bold != to.bold ? bold : "",
                                   from.reversed != to.reversed ? reversed : "");
    if (from.ink != to.ink)
        size += (size_t)print_colour(out + size, SGR_MAX_SIZE - size, 30, to.ink, depth);
    if (from.paper != to.paper)
        size += (size_t)print_colour(out + size, SGR_MAX_SIZE - size, 40, to.paper, depth);
    out[size - 1] = 'm';
    return size;
}
