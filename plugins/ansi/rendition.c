#include "ansi/rendition.h"

#include <stdio.h>

enum { OWN, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* Each colour among the 256, and among the eight that every terminal has for both ink and paper.
 * With only those, the terminal keeps its own background. */
static const struct {
    uint8_t indexed, basic;
} NEAREST[COLOUR_COUNT] = {
    [COLOUR_BACKDROP] = {233, OWN},       [COLOUR_BAR] = {235, OWN},
    [COLOUR_PANEL] = {235, OWN},          [COLOUR_RAISED] = {238, OWN},
    [COLOUR_TEXT] = {254, OWN},           [COLOUR_MUTED] = {247, OWN},
    [COLOUR_WHITE] = {231, WHITE},        [COLOUR_BLACK] = {233, BLACK},
    [COLOUR_FLOOR] = {235, OWN},          [COLOUR_FLOOR_LIGHT] = {235, OWN},
    [COLOUR_FLOOR_DARK] = {234, OWN},     [COLOUR_WALL] = {60, BLUE},
    [COLOUR_WALL_LIGHT] = {60, BLUE},     [COLOUR_WALL_DARK] = {238, BLUE},
    [COLOUR_BOX] = {179, YELLOW},         [COLOUR_BOX_LIGHT] = {222, YELLOW},
    [COLOUR_BOX_DARK] = {94, BLACK},      [COLOUR_GOAL] = {78, GREEN},
    [COLOUR_GOAL_LIGHT] = {121, GREEN},   [COLOUR_GOAL_DARK] = {29, BLACK},
    [COLOUR_DANGER] = {203, RED},         [COLOUR_DANGER_LIGHT] = {217, RED},
    [COLOUR_DANGER_DARK] = {88, BLACK},   [COLOUR_HINT] = {141, MAGENTA},
    [COLOUR_HINT_LIGHT] = {183, MAGENTA}, [COLOUR_HINT_DARK] = {55, BLACK},
    [COLOUR_PLAYER] = {75, CYAN},         [COLOUR_PLAYER_LIGHT] = {153, CYAN},
    [COLOUR_PLAYER_DARK] = {26, BLACK},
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

/* The last 24 of the 256 colours are the greys 8, 18, ... 238. */
static uint32_t nearest_grey(Rgb rgb)
{
    return (uint32_t)(232 + clamp(((rgb.red + rgb.green + rgb.blue) / 3 - 3) / 10, 0, 23));
}

static uint32_t code_of(Colour colour, Style style, Depth depth)
{
    if (depth < DEPTH_256)
        return depth == DEPTH_16 ? NEAREST[colour].basic : OWN;
    bool fades = style.effects & EFFECT_FADED;
    Rgb rgb = fades ? faded(palette_rgb(colour)) : palette_rgb(colour);
    if (depth == DEPTH_256)
        return 1 + (fades ? nearest_grey(rgb) : NEAREST[colour].indexed);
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
