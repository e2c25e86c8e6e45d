/* The colours of the built-in skins, for the terminal and the window. */
#ifndef COMMON_PALETTE_H
#define COMMON_PALETTE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Colour {
    COLOUR_BACKDROP,
    COLOUR_BAR,
    COLOUR_PANEL,
    COLOUR_RAISED,
    /* For text. */
    COLOUR_TEXT,
    COLOUR_MUTED,
    COLOUR_TITLE,
    COLOUR_KEY,
    COLOUR_GOOD,
    COLOUR_BAD,
    /* For the board. */
    COLOUR_FOCUS,
    COLOUR_WHITE,
    COLOUR_BLACK,
    /* Materials, the pieces' main colours. Each is followed by its light and its dark shade. */
    COLOUR_FLOOR,
    COLOUR_FLOOR_LIGHT,
    COLOUR_FLOOR_DARK,
    COLOUR_WALL,
    COLOUR_WALL_LIGHT,
    COLOUR_WALL_DARK,
    COLOUR_BOX,
    COLOUR_BOX_LIGHT,
    COLOUR_BOX_DARK,
    COLOUR_GOAL,
    COLOUR_GOAL_LIGHT,
    COLOUR_GOAL_DARK,
    COLOUR_DANGER,
    COLOUR_DANGER_LIGHT,
    COLOUR_DANGER_DARK,
    COLOUR_HINT,
    COLOUR_HINT_LIGHT,
    COLOUR_HINT_DARK,
    COLOUR_PLAYER,
    COLOUR_PLAYER_LIGHT,
    COLOUR_PLAYER_DARK,
    COLOUR_COUNT
} Colour;

typedef struct Rgb {
    uint8_t red, green, blue;
} Rgb;

typedef struct Palette {
    bool light;                    /* dark text on a light backdrop */
    uint32_t values[COLOUR_COUNT]; /* 0xRRGGBB */
} Palette;

/* A built-in skin: dark (or ""), light or contrast. NULL for any other name. */
const Palette *palette_named(const char *name);
Rgb palette_rgb(const Palette *palette, Colour colour);
/* The colour of text in a SOKOBAN_TONE_*: `plain` if it has none of its own. */
Colour palette_tone(uint32_t tone, Colour plain);

static inline Colour palette_light(Colour material)
{
    return (Colour)(material + 1);
}

static inline Colour palette_dark(Colour material)
{
    return (Colour)(material + 2);
}

static inline uint32_t rgb_pack(Rgb rgb)
{
    return (uint32_t)(rgb.red << 16 | rgb.green << 8 | rgb.blue);
}

/* That many percent of the way from one to the other. */
Rgb rgb_mix(Rgb from, Rgb to, int percent);
/* The square of the distance between them. */
int rgb_distance(Rgb a, Rgb b);

#endif
