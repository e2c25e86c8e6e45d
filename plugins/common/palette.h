/* The colours of both screens. */
#ifndef COMMON_PALETTE_H
#define COMMON_PALETTE_H

#include <stdint.h>

/* Each material is followed by its light and its dark shade. */
typedef enum Colour {
    COLOUR_BACKDROP,
    COLOUR_BAR,
    COLOUR_PANEL,
    COLOUR_RAISED,
    COLOUR_TEXT,
    COLOUR_MUTED,
    COLOUR_WHITE,
    COLOUR_BLACK,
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

Rgb palette_rgb(Colour colour);
/* The colour for a SOKOBAN_TONE_*: `plain` if it has none of its own. */
Colour palette_tone(uint32_t tone, Colour plain);

static inline Colour palette_light(Colour material)
{
    return (Colour)(material + 1);
}

static inline Colour palette_dark(Colour material)
{
    return (Colour)(material + 2);
}

#endif
