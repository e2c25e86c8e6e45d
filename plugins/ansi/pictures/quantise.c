/* Colours are chosen one by one from the image's own: each time, the one with the largest error
 * summed over its pixels. So flat areas keep their exact colour, and tiles have no seams. */
#include "ansi/pictures/quantise.h"

#include <stdlib.h>

enum { SLOTS = 8191, MOST_SHADES = 6000, FARTHEST = 3 * 256 * 256 };

typedef struct Shade {
    Rgb rgb;
    uint8_t index; /* of the nearest chosen colour */
    int distance;  /* from it */
    int pixels;
} Shade;

typedef struct Histogram {
    uint16_t slots[SLOTS]; /* 1 more than a shade's number, or 0 */
    Shade shades[MOST_SHADES];
    int count;
} Histogram;

/* Adds it if it is new. NULL if there is no room for that. */
static Shade *shade_for(Histogram *histogram, Rgb rgb)
{
    uint32_t slot = rgb_pack(rgb) % SLOTS;
    for (; histogram->slots[slot]; slot = (slot + 1) % SLOTS) {
        Shade *shade = &histogram->shades[histogram->slots[slot] - 1];
        if (rgb_pack(shade->rgb) == rgb_pack(rgb))
            return shade;
    }
    if (histogram->count == MOST_SHADES)
        return NULL;
    histogram->shades[histogram->count++] = (Shade){rgb, 0, FARTHEST, 0};
    histogram->slots[slot] = (uint16_t)histogram->count;
    return &histogram->shades[histogram->count - 1];
}

static int64_t loss(const Shade *shade)
{
    return (int64_t)shade->pixels * shade->distance;
}

static void choose_colours(Histogram *histogram, Indexed *indexed, int limit)
{
    while (indexed->colour_count < limit) {
        const Shade *worst = histogram->shades;
        for (int i = 0; i < histogram->count; i++)
            if (loss(&histogram->shades[i]) > loss(worst))
                worst = &histogram->shades[i];
        if (loss(worst) == 0)
            return;
        for (int i = 0; i < histogram->count; i++) {
            Shade *shade = &histogram->shades[i];
            int distance = rgb_distance(shade->rgb, worst->rgb);
            if (distance < shade->distance)
                *shade =
                    (Shade){shade->rgb, (uint8_t)indexed->colour_count, distance, shade->pixels};
        }
        indexed->colours[indexed->colour_count++] = worst->rgb;
    }
}

static uint8_t nearest(const Indexed *indexed, Rgb rgb)
{
    int best = 0;
    for (int i = 1; i < indexed->colour_count; i++)
        if (rgb_distance(indexed->colours[i], rgb) < rgb_distance(indexed->colours[best], rgb))
            best = i;
    return (uint8_t)best;
}

Indexed quantise(const Image *image, int limit)
{
    int size = image->width * image->height;
    Indexed indexed = {.width = image->width, .height = image->height};
    Histogram *histogram = image->pixels ? calloc(1, sizeof *histogram) : NULL;
    indexed.indices = histogram ? malloc((size_t)size) : NULL;
    if (!indexed.indices) {
        free(histogram);
        return indexed;
    }
    for (int i = 0; i < size; i++) {
        Shade *shade = shade_for(histogram, image->pixels[i].rgb);
        if (shade)
            shade->pixels++;
    }
    choose_colours(histogram, &indexed, clamp(limit, 1, QUANTISE_MOST_COLOURS));
    for (int i = 0; i < size; i++) {
        const Shade *shade = shade_for(histogram, image->pixels[i].rgb);
        indexed.indices[i] = shade ? shade->index : nearest(&indexed, image->pixels[i].rgb);
    }
    free(histogram);
    return indexed;
}
