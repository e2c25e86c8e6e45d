#include "ansi/rendition.h"

#include <stdio.h>

enum { OWN, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* Only the eight colours that every terminal has for both ink and paper, on its own background. */
static const uint8_t BASIC[COLOUR_COUNT] = {
    [COLOUR_BLACK] = BLACK,        [COLOUR_WHITE] = WHITE,       [COLOUR_WALL] = BLUE,
    [COLOUR_WALL_LIGHT] = BLUE,    [COLOUR_WALL_DARK] = BLUE,    [COLOUR_BOX] = YELLOW,
    [COLOUR_BOX_LIGHT] = YELLOW,   [COLOUR_BOX_DARK] = BLACK,    [COLOUR_GOAL] = GREEN,
    [COLOUR_GOAL_LIGHT] = GREEN,   [COLOUR_GOAL_DARK] = BLACK,   [COLOUR_DANGER] = RED,
    [COLOUR_DANGER_LIGHT] = RED,   [COLOUR_DANGER_DARK] = BLACK, [COLOUR_HINT] = MAGENTA,
    [COLOUR_HINT_LIGHT] = MAGENTA, [COLOUR_HINT_DARK] = BLACK,   [COLOUR_PLAYER] = CYAN,
    [COLOUR_PLAYER_LIGHT] = CYAN,  [COLOUR_PLAYER_DARK] = BLACK,
};

static uint8_t fade(uint8_t level, uint8_t backdrop)
{
    return (uint8_t)((level + 3 * backdrop) / 4);
}

static Rgb faded(Rgb rgb)
{
    Rgb backdrop = palette_rgb(COLOUR_BACKDROP);
    return (Rgb){fade(rgb.red, backdrop.red), fade(rgb.green, backdrop.green),
                 fade(rgb.blue, backdrop.blue)};
}

/* The 256 colours are a cube of levels 0, 95, 135, 175, 215 and 255, and greys 8, 18, ... 238. */
static int cube_step(int level)
{
    return level < 48 ? 0 : most((level - 35) / 40, 1);
}

static uint32_t nearest_of_256(Rgb rgb)
{
    enum { CUBE = 16, GREYS = 232, LEAST_TINT = 40 };
    int spread =
        most(most(rgb.red, rgb.green), rgb.blue) - least(least(rgb.red, rgb.green), rgb.blue);
    if (spread < LEAST_TINT)
        return (uint32_t)(GREYS + clamp(((rgb.red + rgb.green + rgb.blue) / 3 - 3) / 10, 0, 23));
    return (uint32_t)(CUBE + 36 * cube_step(rgb.red) + 6 * cube_step(rgb.green) +
                      cube_step(rgb.blue));
}

static uint32_t code_of(Colour colour, Style style, Depth depth)
{
    if (depth < DEPTH_256)
        return depth == DEPTH_16 ? BASIC[colour] : OWN;
    Rgb rgb = style.effects & EFFECT_FADED ? faded(palette_rgb(colour)) : palette_rgb(colour);
    if (depth == DEPTH_256)
        return 1 + nearest_of_256(rgb);
    return 1 + (uint32_t)(rgb.red << 16 | rgb.green << 8 | rgb.blue);
}

Rendition rendition_of(Style style, Depth depth)
{
    return (Rendition){code_of(style.ink, style, depth), code_of(style.paper, style, depth),
                       style.effects & EFFECT_BOLD, style.effects & EFFECT_REVERSED};
}

/* `layer` is 30 for ink and 40 for paper. */
static int print_colour(char *out, size_t room, unsigned layer, uint32_t code, Depth depth)
{
    unsigned value = code - 1;
    if (code == OWN || depth == DEPTH_16)
        return snprintf(out, room, "%u;", layer + (code == OWN ? 9 : value));
    if (depth == DEPTH_256)
        return snprintf(out, room, "%u;5;%u;", layer + 8, value);
    return snprintf(out, room, "%u;2;%u;%u;%u;", layer + 8, value >> 16, value >> 8 & 0xFF,
                    value & 0xFF);
}

size_t rendition_change(Rendition from, Rendition to, Depth depth, char out[RENDITION_MAX_SIZE])
{
    if (from.ink == to.ink && from.paper == to.paper && from.bold == to.bold &&
        from.reversed == to.reversed)
        return 0;
    const char *bold = to.bold ? "1;" : "22;";
    const char *reversed = to.reversed ? "7;" : "27;";
    size_t size =
        (size_t)snprintf(out, RENDITION_MAX_SIZE, "\033[%s%s", from.bold != to.bold ? bold : "",
                         from.reversed != to.reversed ? reversed : "");
    if (from.ink != to.ink)
        size += (size_t)print_colour(out + size, RENDITION_MAX_SIZE - size, 30, to.ink, depth);
    if (from.paper != to.paper)
        size += (size_t)print_colour(out + size, RENDITION_MAX_SIZE - size, 40, to.paper, depth);
    out[size - 1] = 'm';
    return size;
}
