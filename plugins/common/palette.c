#include "common/palette.h"

#include "sokoban_ui.h"

#include <string.h>

// clang-format off
static const Palette DARK = {false, {
    0x12141c, 0x1f2333, 0x1f2333, 0x39405c,                     /* backdrop, bar, panel, raised */
    0xe6e9f5, 0x959dbd, 0xf8cd80, 0xa5d9ff, 0x52c98b, 0xf2656b, /* text, muted, title, key, good, bad */
    0xffffff, 0xffffff, 0x10182c,                               /* focus, white, black */
    0x232736, 0x282d3e, 0x1b1e2a,                               /* floor */
    0x5b6488, 0x66709a, 0x3f4563,                               /* wall */
    0xe3a24b, 0xf8cd80, 0x9a5f1e,                               /* box */
    0x52c98b, 0x9aecbb, 0x1c7350,                               /* goal */
    0xf2656b, 0xffa3a3, 0x8f232f,                               /* danger */
    0xb98af5, 0xdcc0ff, 0x5f3a9e,                               /* hint */
    0x55b4ff, 0xa5d9ff, 0x2a72c4}};                             /* player */

static const Palette LIGHT = {true, {
    0xf7f5f0, 0xe7e3da, 0xffffff, 0xd3d8e6,
    0x23273a, 0x5c6278, 0x8f4d00, 0x1558a8, 0x13703f, 0xb8232f,
    0x10182c, 0xffffff, 0x10182c,
    0xe4ded0, 0xebe6da, 0xd2cab8,
    0x8790ae, 0x97a0bd, 0x636b89,
    0xdf9333, 0xf5c271, 0x8f5515,
    0x23a065, 0x6fd6a0, 0x12613f,
    0xe0454e, 0xff9393, 0x8f232f,
    0x9660e0, 0xc7a3f7, 0x552f96,
    0x2f96ee, 0x86c8ff, 0x1c5ca8}};

/* Pieces differ in brightness too, and none is told from another by red against green. */
static const Palette CONTRAST = {false, {
    0x000000, 0x000000, 0x000000, 0x0000c0,
    0xffffff, 0xd0d0d0, 0xffff00, 0x00ffff, 0x00ffff, 0xff8060,
    0xffffff, 0xffffff, 0x000000,
    0x000000, 0x121212, 0x000000,
    0xb2b2b2, 0xc6c6c6, 0x585858,
    0xffd700, 0xffff87, 0x5f3c00,
    0x00afff, 0x87ffff, 0x002f87,
    0xff3c00, 0xffaf87, 0x5f0000,
    0xd75fff, 0xffafff, 0x5f0087,
    0xffffff, 0xffffff, 0xafafaf}};
// clang-format on

const Palette *palette_named(const char *name)
{
    if (!*name || strcmp(name, "dark") == 0)
        return &DARK;
    if (strcmp(name, "light") == 0)
        return &LIGHT;
    return strcmp(name, "contrast") == 0 || strcmp(name, "high-contrast") == 0 ? &CONTRAST : NULL;
}

Rgb palette_rgb(const Palette *palette, Colour colour)
{
    uint32_t value = palette->values[colour];
    return (Rgb){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value};
}

Colour palette_tone(uint32_t tone, Colour plain)
{
    if (tone == SOKOBAN_TONE_SUCCESS)
        return COLOUR_GOOD;
    return tone == SOKOBAN_TONE_WARNING ? COLOUR_BAD : plain;
}

static uint8_t mix(uint8_t from, uint8_t to, int percent)
{
    return (uint8_t)((from * (100 - percent) + to * percent + 50) / 100);
}

Rgb rgb_mix(Rgb from, Rgb to, int percent)
{
    return (Rgb){mix(from.red, to.red, percent), mix(from.green, to.green, percent),
                 mix(from.blue, to.blue, percent)};
}

int rgb_distance(Rgb a, Rgb b)
{
    int red = a.red - b.red;
    int green = a.green - b.green;
    int blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}
