#include "art/sprites.h"

#include <math.h>

typedef enum Figure {
    FIGURE_END,
    FIGURE_RECT,    /* a rectangle with corners of `radius` */
    FIGURE_OUTLINE, /* a band just inside such a rectangle's edge */
    FIGURE_LINE     /* from one point to the other, `radius` to each side */
} Figure;

/* The first three are shades of the picture's material. All follow the palette's order. */
typedef enum Paint {
    PAINT_BASE,
    PAINT_LIGHT,
    PAINT_DARK,
    PAINT_FOCUS,
    PAINT_WHITE,
    PAINT_BLACK
} Paint;

/* Lengths are in hundredths of the picture's side, and opacity in percent. */
typedef struct Stroke {
    Figure figure;
    int8_t left, top, right, bottom, radius;
    Paint paint;
    uint8_t opacity;
} Stroke;

static const float OUTLINE_WIDTH = 6;

/* fmaxf and hypotf cope with infinities, and so are slow calls in WebAssembly. */
static float larger(float a, float b)
{
    return a > b ? a : b;
}

static float length_of(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static float within_unit(float value)
{
    return value > 1 ? 1 : larger(value, 0);
}

/* Distances are to the figure's edge, and negative inside it. */
static float rect_distance(const Stroke *stroke, float x, float y)
{
    float radius = stroke->radius;
    float across = larger((float)stroke->left - x, x - (float)stroke->right) + radius;
    float down = larger((float)stroke->top - y, y - (float)stroke->bottom) + radius;
    return (across > 0 && down > 0 ? length_of(across, down) : larger(across, down)) - radius;
}

static float line_distance(const Stroke *stroke, float x, float y)
{
    float run = (float)(stroke->right - stroke->left);
    float fall = (float)(stroke->bottom - stroke->top);
    x -= (float)stroke->left;
    y -= (float)stroke->top;
    float along = within_unit((x * run + y * fall) / (run * run + fall * fall));
    return length_of(x - along * run, y - along * fall) - (float)stroke->radius;
}

static float distance(const Stroke *stroke, float x, float y)
{
    if (stroke->figure == FIGURE_LINE)
        return line_distance(stroke, x, y);
    float edge = rect_distance(stroke, x, y);
    return stroke->figure == FIGURE_OUTLINE ? larger(edge, -edge - OUTLINE_WIDTH) : edge;
}

static Rgb rgb_of(Paint paint, Brush brush)
{
    int colour = paint > PAINT_DARK ? COLOUR_FOCUS + (int)paint - PAINT_FOCUS
                                    : (int)brush.material + (int)paint;
    return palette_rgb(brush.palette, (Colour)colour);
}

/* The pixel in which a place lies, or the nearest. */
static int pixel_at(const Image *image, int hundredths)
{
    return clamp(hundredths * image->width / 100, 0, most(image->width, image->height));
}

static void paint_stroke(Image *image, const Stroke *stroke, Brush brush)
{
    Rgb rgb = rgb_of(stroke->paint, brush);
    float scale = 100 / (float)image->width;
    int reach = stroke->figure == FIGURE_LINE ? stroke->radius : 0;
    int left = pixel_at(image, least(stroke->left, stroke->right) - reach + brush.right) - 1;
    int right = pixel_at(image, most(stroke->left, stroke->right) + reach + brush.right) + 1;
    int top = pixel_at(image, least(stroke->top, stroke->bottom) - reach + brush.down) - 1;
    int bottom = pixel_at(image, most(stroke->top, stroke->bottom) + reach + brush.down) + 1;
    for (int y = most(top, 0); y <= least(bottom, image->height - 1); y++) {
        for (int x = most(left, 0); x <= least(right, image->width - 1); x++) {
            float away = distance(stroke, ((float)x + 0.5F) * scale - (float)brush.right,
                                  ((float)y + 0.5F) * scale - (float)brush.down);
            pixel_lay(&image->pixels[y * image->width + x], rgb,
                      within_unit(0.5F - away / scale) * (float)stroke->opacity / 100);
        }
    }
}

enum { MOST_STROKES = 14 };

// clang-format off
#define RECT(left, top, right, bottom, radius, paint, opacity) \
    {FIGURE_RECT, left, top, right, bottom, radius, PAINT_##paint, opacity}
#define OUTLINE(inset, radius, paint, opacity) \
    {FIGURE_OUTLINE, inset, inset, 100 - (inset), 100 - (inset), radius, PAINT_##paint, opacity}
#define LINE(x0, y0, x1, y1, radius, paint) {FIGURE_LINE, x0, y0, x1, y1, radius, PAINT_##paint, 100}

static const Stroke STROKES[SPRITE_COUNT][MOST_STROKES] = {
    [SPRITE_FLOOR] = {RECT(-50, -50, 127, 127, 0, BASE, 100)},
    [SPRITE_GRID] = {RECT(43, 43, 57, 57, 7, LIGHT, 60)},
    [SPRITE_WALL] = {
        RECT(-50, -50, 127, 127, 0, DARK, 100),
        RECT(2, 2, 98, 48, 6, LIGHT, 100),
        RECT(-20, 52, 48, 98, 6, BASE, 100), RECT(52, 52, 120, 98, 6, BASE, 100),
        RECT(5, 4, 95, 9, 2, WHITE, 12),
        RECT(-20, 54, 45, 59, 2, WHITE, 10), RECT(55, 54, 120, 59, 2, WHITE, 10)},
    [SPRITE_WALL_FACE] = {RECT(-9, 82, 109, 109, 0, BLACK, 42)},
    [SPRITE_WALL_SHADOW] = {
        RECT(-9, -9, 109, 6, 0, BLACK, 30), RECT(-9, -9, 109, 12, 0, BLACK, 25),
        RECT(-9, -9, 109, 18, 0, BLACK, 20)},
    [SPRITE_DEAD] = {
        RECT(-50, -50, 127, 127, 0, BASE, 13),
        {FIGURE_LINE, 42, 42, 58, 58, 2, PAINT_BASE, 45},
        {FIGURE_LINE, 58, 42, 42, 58, 2, PAINT_BASE, 45}},
    [SPRITE_PATH] = {RECT(-50, -50, 127, 127, 0, BASE, 20), RECT(42, 42, 58, 58, 8, BASE, 90)},
    [SPRITE_START] = {RECT(12, 12, 88, 88, 11, BASE, 18), OUTLINE(12, 11, BASE, 90)},
    [SPRITE_GOAL] = {
        RECT(5, 5, 95, 95, 14, BASE, 16),
        LINE(50, 27, 73, 50, 4, BASE), LINE(73, 50, 50, 73, 4, BASE),
        LINE(50, 73, 27, 50, 4, BASE), LINE(27, 50, 50, 27, 4, BASE)},
    [SPRITE_BOX] = {
        RECT(5, 12, 97, 100, 14, BLACK, 55),
        RECT(6, 10, 94, 96, 11, DARK, 100),
        RECT(6, 4, 94, 88, 11, LIGHT, 100), RECT(6, 8, 94, 89, 11, BASE, 100),
        RECT(19, 19, 81, 77, 4, DARK, 65), RECT(19, 19, 81, 24, 2, DARK, 100)},
    [SPRITE_BRACE] = {
        RECT(38, 22, 41, 77, 0, DARK, 100), RECT(59, 22, 62, 77, 0, DARK, 100),
        LINE(24, 73, 77, 25, 7, DARK), LINE(19, 76, 81, 20, 7, BASE),
        RECT(10, 11, 16, 17, 3, DARK, 80), RECT(84, 11, 90, 17, 3, DARK, 80),
        RECT(10, 79, 16, 85, 3, DARK, 80), RECT(84, 79, 90, 85, 3, DARK, 80)},
    [SPRITE_DIAMOND] = {
        LINE(50, 31, 68, 49, 4, WHITE), LINE(68, 49, 50, 67, 4, WHITE),
        LINE(50, 67, 32, 49, 4, WHITE), LINE(32, 49, 50, 31, 4, WHITE)},
    [SPRITE_TINT] = {RECT(5, 5, 95, 95, 8, BASE, 65)},
    [SPRITE_BODY] = {
        RECT(16, 82, 84, 99, 8, BLACK, 55),
        RECT(24, 74, 44, 95, 8, DARK, 100), RECT(56, 74, 76, 95, 8, DARK, 100),
        LINE(15, 56, 10, 68, 6, DARK), LINE(85, 56, 90, 68, 6, DARK),
        LINE(50, 8, 50, 20, 2, LIGHT), RECT(44, 1, 56, 13, 6, WHITE, 100),
        RECT(14, 22, 86, 86, 28, DARK, 100),
        RECT(14, 16, 86, 78, 29, LIGHT, 100), RECT(14, 20, 86, 81, 29, BASE, 100)},
    [SPRITE_EYES] = {
        RECT(26, 33, 74, 63, 15, BLACK, 100),
        LINE(40, 44, 40, 52, 4, WHITE), LINE(60, 44, 60, 52, 4, WHITE)},
    [SPRITE_DOT] = {RECT(5, 5, 95, 95, 14, BASE, 12), RECT(40, 40, 60, 60, 10, BASE, 100)},
    [SPRITE_CORNERS] = {
        LINE(12, 12, 30, 12, 3, BASE), LINE(12, 12, 12, 30, 3, BASE),
        LINE(88, 12, 70, 12, 3, BASE), LINE(88, 12, 88, 30, 3, BASE),
        LINE(12, 88, 30, 88, 3, BASE), LINE(12, 88, 12, 70, 3, BASE),
        LINE(88, 88, 70, 88, 3, BASE), LINE(88, 88, 88, 70, 3, BASE)},
    [SPRITE_RING] = {OUTLINE(1, 16, FOCUS, 100)},
    [SPRITE_CROSS] = {LINE(35, 34, 65, 64, 6, WHITE), LINE(65, 34, 35, 64, 6, WHITE)},
    [SPRITE_LEFT] = {
        LINE(32, 49, 68, 49, 5, WHITE), LINE(32, 49, 47, 34, 5, WHITE),
        LINE(32, 49, 47, 64, 5, WHITE)},
    [SPRITE_UP] = {
        LINE(50, 32, 50, 67, 5, WHITE), LINE(50, 32, 35, 47, 5, WHITE),
        LINE(50, 32, 65, 47, 5, WHITE)},
    [SPRITE_RIGHT] = {
        LINE(68, 49, 32, 49, 5, WHITE), LINE(68, 49, 53, 34, 5, WHITE),
        LINE(68, 49, 53, 64, 5, WHITE)},
    [SPRITE_DOWN] = {
        LINE(50, 67, 50, 32, 5, WHITE), LINE(50, 67, 35, 52, 5, WHITE),
        LINE(50, 67, 65, 52, 5, WHITE)},
    [SPRITE_SPARE] = {
        {FIGURE_LINE, 14, 46, 46, 14, 3, PAINT_BASE, 75},
        {FIGURE_LINE, 16, 84, 84, 16, 3, PAINT_BASE, 75},
        {FIGURE_LINE, 54, 86, 86, 54, 3, PAINT_BASE, 75}},
    [SPRITE_MARKED] = {RECT(-50, -50, 127, 127, 0, BASE, 38)},
    [SPRITE_FAULT] = {RECT(2, 2, 98, 98, 12, BASE, 35), OUTLINE(2, 12, BASE, 100)},
    [SPRITE_HOVER] = {RECT(3, 3, 97, 97, 14, FOCUS, 10)},
    [SPRITE_CURSOR] = {OUTLINE(5, 9, BLACK, 50), OUTLINE(0, 12, FOCUS, 100), OUTLINE(2, 11, FOCUS, 100)},
    [SPRITE_DISC] = {RECT(0, 0, 100, 100, 50, BASE, 100)},
    [SPRITE_TICK] = {LINE(14, 54, 38, 78, 8, BASE), LINE(38, 78, 86, 24, 8, BASE)},
    [SPRITE_LOCK] = {
        LINE(32, 44, 32, 22, 6, BASE), LINE(32, 22, 50, 10, 6, BASE),
        LINE(50, 10, 68, 22, 6, BASE), LINE(68, 22, 68, 44, 6, BASE),
        RECT(14, 42, 86, 96, 10, BASE, 100)},
};
// clang-format on

static const Colour OWN_MATERIALS[SPRITE_COUNT] = {
    [SPRITE_GRID] = COLOUR_WALL,     [SPRITE_WALL] = COLOUR_WALL,    [SPRITE_DEAD] = COLOUR_DANGER,
    [SPRITE_PATH] = COLOUR_HINT,     [SPRITE_GOAL] = COLOUR_GOAL,    [SPRITE_START] = COLOUR_BOX,
    [SPRITE_DOT] = COLOUR_BOX,       [SPRITE_CORNERS] = COLOUR_HINT, [SPRITE_SPARE] = COLOUR_PLAYER,
    [SPRITE_MARKED] = COLOUR_PLAYER, [SPRITE_FAULT] = COLOUR_DANGER,
};

void sprites_paint(Image *image, Sprite sprite, Brush brush)
{
    if (OWN_MATERIALS[sprite] != COLOUR_BACKDROP)
        brush.material = OWN_MATERIALS[sprite];
    for (const Stroke *stroke = STROKES[sprite]; stroke->figure != FIGURE_END; stroke++)
        paint_stroke(image, stroke, brush);
}
