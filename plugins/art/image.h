/* Pictures in memory. */
#ifndef ART_IMAGE_H
#define ART_IMAGE_H

#include "common/area.h"
#include "common/palette.h"

/* The bytes of RGBA, not premultiplied. */
typedef struct Pixel {
    Rgb rgb;
    uint8_t alpha;
} Pixel;

typedef struct Image {
    int width, height;
    Pixel *pixels; /* row after row; the owner frees it */
} Image;

/* All clear. Without memory it has no pixels and no size, and drawing on it does nothing. */
Image image_new(int width, int height);
/* Lays `part` of `source`, stretched, over `place`. What falls outside `image` is left out. */
void image_draw(Image *image, Area place, const Image *source, Area part);
/* The average of an area, weighted by opacity. */
Pixel image_mean(const Image *image, Area area);

/* `cover` is from 0 to 1. */
void pixel_lay(Pixel *pixel, Rgb rgb, float cover);

static inline Area image_area(const Image *image)
{
    return (Area){0, 0, image->width, image->height};
}

#endif
