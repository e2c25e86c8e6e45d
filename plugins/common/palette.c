#include "common/palette.h"

#include "sokoban_ui.h"

static const uint32_t VALUES[COLOUR_COUNT] = {
    [COLOUR_BACKDROP] = 0x12141c, [COLOUR_BAR] = 0x1f2333,          [COLOUR_PANEL] = 0x1f2333,
    [COLOUR_RAISED] = 0x39405c,   [COLOUR_TEXT] = 0xe6e9f5,         [COLOUR_MUTED] = 0x959dbd,
    [COLOUR_WHITE] = 0xffffff,    [COLOUR_BLACK] = 0x10182c,

    [COLOUR_FLOOR] = 0x232736,    [COLOUR_FLOOR_LIGHT] = 0x282d3e,  [COLOUR_FLOOR_DARK] = 0x1b1e2a,
    [COLOUR_WALL] = 0x5b6488,     [COLOUR_WALL_LIGHT] = 0x66709a,   [COLOUR_WALL_DARK] = 0x3f4563,
    [COLOUR_BOX] = 0xe3a24b,      [COLOUR_BOX_LIGHT] = 0xf8cd80,    [COLOUR_BOX_DARK] = 0x9a5f1e,
    [COLOUR_GOAL] = 0x52c98b,     [COLOUR_GOAL_LIGHT] = 0x9aecbb,   [COLOUR_GOAL_DARK] = 0x1c7350,
    [COLOUR_DANGER] = 0xf2656b,   [COLOUR_DANGER_LIGHT] = 0xffa3a3, [COLOUR_DANGER_DARK] = 0x8f232f,
    [COLOUR_HINT] = 0xb98af5,     [COLOUR_HINT_LIGHT] = 0xdcc0ff,   [COLOUR_HINT_DARK] = 0x5f3a9e,
    [COLOUR_PLAYER] = 0x55b4ff,   [COLOUR_PLAYER_LIGHT] = 0xa5d9ff, [COLOUR_PLAYER_DARK] = 0x2a72c4,
};

Rgb palette_rgb(Colour colour)
{
    uint32_t value = VALUES[colour];
    return (Rgb){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value};
}

Colour palette_tone(uint32_t tone, Colour plain)
{
    if (tone == SOKOBAN_TONE_SUCCESS)
        return COLOUR_GOAL;
    return tone == SOKOBAN_TONE_WARNING ? COLOUR_DANGER : plain;
}
