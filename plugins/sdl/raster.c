#include "sdl/raster.h"

#include <math.h>

static const float OUTLINE_WIDTH = 6;

static float within_unit(float value)
{
    return fminf(fmaxf(value, 0), 1);
}

/* Distances are to the figure's edge, and negative inside it. */
static float slab_distance(const Stroke *stroke, float x, float y)
{
    float radius = stroke->radius;
    float across = fmaxf((float)stroke->left - x, x - (float)stroke->right) + radius;
    float down = fmaxf((float)stroke->top - y, y - (float)stroke->bottom) + radius;
    return (across > 0 && down > 0 ? hypotf(across, down) : fmaxf(across, down)) - radius;
}

static float line_distance(const Stroke *stroke, float x, float y)
{
    float run = (float)(stroke->right - stroke->left);
    float fall = (float)(stroke->bottom - stroke->top);
    x -= (float)stroke->left;
    y -= (float)stroke->top;
    float along = within_unit((x * run + y * fall) / (run * run + fall * fall));
    return hypotf(x - along * run, y - along * fall) - (float)stroke->radius;
}

static float distance(const Stroke *stroke, float x, float y)
{
    if (stroke->figure == FIGURE_LINE)
        return line_distance(stroke, x, y);
    float edge = slab_distance(stroke, x, y);
    return stroke->figure == FIGURE_OUTLINE ? fmaxf(edge, -edge - OUTLINE_WIDTH) : edge;
}

static Rgb rgb_of(Paint paint, Colour material)
{
    if (paint > PAINT_DARK)
        return palette_rgb(paint == PAINT_WHITE ? COLOUR_WHITE : COLOUR_BLACK);
    return palette_rgb((Colour)((int)material + (int)paint));
}

static void lay_over(uint8_t pixel[4], Rgb rgb, float cover)
{
    const uint8_t levels[] = {rgb.red, rgb.green, rgb.blue};
    float under = (float)pixel[3] / 255 * (1 - cover);
    for (int i = 0; i < 3; i++)
        pixel[i] = (uint8_t)lroundf(((float)levels[i] * cover + (float)pixel[i] * under) /
                                    (cover + under));
    pixel[3] = (uint8_t)lroundf((cover + under) * 255);
}

static void paint_stroke(SDL_Surface *picture, const Stroke *stroke, Rgb rgb)
{
    float scale = 100 / (float)picture->w;
    for (int y = 0; y < picture->h; y++) {
        uint8_t *pixel = (uint8_t *)picture->pixels + y * picture->pitch;
        for (int x = 0; x < picture->w; x++, pixel += 4) {
            float away = distance(stroke, ((float)x + 0.5F) * scale, ((float)y + 0.5F) * scale);
            float cover = within_unit(0.5F - away / scale) * (float)stroke->opacity / 100;
            if (cover > 0)
                lay_over(pixel, rgb, cover);
        }
    }
}

SDL_Surface *raster_paint(const Stroke *strokes, Colour material, int side)
{
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_RGBA32);
    for (; picture && strokes->figure != FIGURE_END; strokes++)
        paint_stroke(picture, strokes, rgb_of(strokes->paint, material));
    return picture;
}
