/* Decodes PNG, BMP and JPEG, all through stb_image. */
#ifndef ART_IMAGE_FILE_H
#define ART_IMAGE_FILE_H

#include "art/image.h"

#include <stddef.h>

enum { IMAGE_MOST_PIXELS = 16 << 20, IMAGE_MOST_BYTES = 64 << 20 };

typedef enum ImageFault {
    IMAGE_OK,
    IMAGE_NO_LIBRARY,
    IMAGE_UNKNOWN, /* of another kind, or damaged */
    IMAGE_TOO_LARGE
} ImageFault;

/* The size is checked before any pixel is decoded. On a fault the image has no pixels. */
ImageFault image_decode(const uint8_t *bytes, size_t size, Image *image);

#endif
