#include "art/skin_file.h"

#ifdef HAVE_PNG

#include <errno.h>
#include <fcntl.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static SkinFault check_size(int width, int height)
{
    int tile = width / SKIN_COLUMNS;
    if (tile > SKIN_LARGEST_TILE || (int64_t)width * height > SKIN_MOST_PIXELS)
        return SKIN_TOO_LARGE;
    bool shaped = width % SKIN_COLUMNS == 0 && tile >= SKIN_SMALLEST_TILE &&
                  height >= SKIN_FEWEST_ROWS * tile;
    return shaped ? SKIN_OK : SKIN_MISSHAPEN;
}

static SkinFault decode(png_image *png, FILE *file, Image *sheet)
{
    if (!png_image_begin_read_from_stdio(png, file))
        return SKIN_NOT_PNG;
    *sheet = (Image){(int)png->width, (int)png->height, NULL};
    SkinFault fault = check_size(sheet->width, sheet->height);
    if (fault != SKIN_OK)
        return fault;
    png->format = PNG_FORMAT_RGBA;
    png->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Pixel *pixels = calloc((size_t)png->width * png->height, sizeof *pixels);
    if (!pixels)
        return SKIN_TOO_LARGE;
    if (!png_image_finish_read(png, NULL, pixels, 0, NULL)) {
        free(pixels);
        return SKIN_NOT_PNG;
    }
    sheet->pixels = pixels;
    return SKIN_OK;
}

/* Only a regular file will do, since both the game and the front end read it. */
static SkinFault read_open(FILE *file, Image *sheet)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0 || !S_ISREG(status.st_mode))
        return SKIN_NOT_PNG;
    if (status.st_size > SKIN_MOST_BYTES)
        return SKIN_TOO_LARGE;
    png_image png = {.version = PNG_IMAGE_VERSION};
    SkinFault fault = decode(&png, file, sheet);
    png_image_free(&png);
    return fault;
}

SkinFault skin_file_read(const char *path, Image *sheet)
{
    *sheet = (Image){0};
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return SKIN_UNREADABLE;
    FILE *file = fdopen(descriptor, "rb");
    if (!file) {
        close(descriptor);
        errno = ENOMEM;
        return SKIN_UNREADABLE;
    }
    SkinFault fault = read_open(file, sheet);
    fclose(file);
    return fault;
}

#else

SkinFault skin_file_read(const char *path, Image *sheet)
{
    (void)path;
    *sheet = (Image){0};
    return SKIN_NO_LIBRARY;
}

#endif
