#include "art/image.h"

#include <stdlib.h>

_Static_assert(sizeof(Pixel) == 4, "pixels are handed to libraries as RGBA");

Image image_new(int width, int height)
{
    Pixel *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    return pixels ? (Image){width, height, pixels} : (Image){0};
}

static uint8_t rounded(float level)
{
    return (uint8_t)(level + 0.5F); // NOLINT(bugprone-incorrect-roundings): never negative
}

void pixel_lay(Pixel *pixel, Rgb rgb, float cover)
{
    if (cover <= 0)
        return;
    if (cover >= 1) {
        *pixel = (Pixel){rgb, UINT8_MAX};
        return;
    }
    float under = (float)pixel->alpha / UINT8_MAX * (1 - cover);
    float both = cover + under;
    Rgb old = pixel->rgb;
    *pixel = (Pixel){{rounded(((float)rgb.red * cover + (float)old.red * under) / both),
                      rounded(((float)rgb.green * cover + (float)old.green * under) / both),
                      rounded(((float)rgb.blue * cover + (float)old.blue * under) / both)},
                     rounded(both * UINT8_MAX)};
}

/* The stretch of a line of pixels from start/scale to end/scale. */
typedef struct Stretch {
    int start, end, scale;
} Stretch;

static int overlap(Stretch stretch, int pixel)
{
    return least(stretch.end, (pixel + 1) * stretch.scale) -
           most(stretch.start, pixel * stretch.scale);
}

/* Averaging by area both shrinks smoothly and keeps enlarged pixel art crisp. */
static Pixel average(const Image *image, Stretch across, Stretch down)
{
    int64_t red = 0;
    int64_t green = 0;
    int64_t blue = 0;
    int64_t alpha = 0;
    for (int y = down.start / down.scale; y * down.scale < down.end; y++) {
        for (int x = across.start / across.scale; x * across.scale < across.end; x++) {
            Pixel pixel = image->pixels[y * image->width + x];
            int64_t weight = (int64_t)overlap(across, x) * overlap(down, y) * pixel.alpha;
            red += weight * pixel.rgb.red;
            green += weight * pixel.rgb.green;
            blue += weight * pixel.rgb.blue;
            alpha += weight;
        }
    }
    if (alpha == 0)
        return (Pixel){0};
    int64_t area = (int64_t)(across.end - across.start) * (down.end - down.start);
    return (Pixel){{(uint8_t)(red / alpha), (uint8_t)(green / alpha), (uint8_t)(blue / alpha)},
                   (uint8_t)(alpha / area)};
}

static Stretch stretch_of(int index, int count, int start, int length)
{
    int first = start * count + index * length;
    return (Stretch){first, first + length, count};
}

void image_draw(Image *image, Area place, const Image *source, Area part)
{
    bool stretched = place.width != part.width || place.height != part.height;
    Area shown = source->pixels ? area_overlap(place, image_area(image)) : (Area){0};
    for (int y = shown.y - place.y; y < shown.y - place.y + shown.height; y++) {
        for (int x = shown.x - place.x; x < shown.x - place.x + shown.width; x++) {
            Pixel over = stretched ? average(source, stretch_of(x, place.width, part.x, part.width),
                                             stretch_of(y, place.height, part.y, part.height))
                                   : source->pixels[(part.y + y) * source->width + part.x + x];
            Pixel *pixel = &image->pixels[(place.y + y) * image->width + place.x + x];
            if (over.alpha == UINT8_MAX)
                *pixel = over;
            else
                pixel_lay(pixel, over.rgb, (float)over.alpha / UINT8_MAX);
        }
    }
}

Pixel image_mean(const Image *image, Area area)
{
    return average(image, stretch_of(0, 1, area.x, area.width),
                   stretch_of(0, 1, area.y, area.height));
}
