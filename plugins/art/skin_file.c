#include "art/skin_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static SkinFault cut_up(const Image *picture, Image *sheet)
{
    *sheet = (Image){picture->width, picture->height, NULL};
    int side = skin_layout_side(picture);
    if (side == 0 || side > SKIN_LARGEST_TILE)
        return side == 0 ? SKIN_MISSHAPEN : SKIN_TOO_LARGE;
    if (!skin_layout_is_playable(picture, side))
        return SKIN_UNPLAYABLE;
    *sheet = skin_layout_sheet(picture, side);
    return sheet->pixels ? SKIN_OK : SKIN_TOO_LARGE;
}

SkinFault skin_file_decode(const uint8_t *bytes, size_t size, Image *sheet)
{
    static const SkinFault FAULTS[] = {[IMAGE_NO_LIBRARY] = SKIN_NO_LIBRARY,
                                       [IMAGE_UNKNOWN] = SKIN_NOT_A_PICTURE,
                                       [IMAGE_TOO_LARGE] = SKIN_TOO_LARGE};
    *sheet = (Image){0};
    Image picture;
    ImageFault undecoded = image_decode(bytes, size, &picture);
    SkinFault fault = undecoded ? FAULTS[undecoded] : cut_up(&picture, sheet);
    free(picture.pixels);
    return fault;
}

/* Only a regular file will do, since both the game and the front end read it. */
static SkinFault read_open(FILE *file, Image *sheet)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0 || !S_ISREG(status.st_mode))
        return SKIN_NOT_A_PICTURE;
    uint8_t *bytes = status.st_size > IMAGE_MOST_BYTES ? NULL : malloc((size_t)status.st_size + 1);
    if (!bytes)
        return SKIN_TOO_LARGE;
    SkinFault fault = skin_file_decode(bytes, fread(bytes, 1, (size_t)status.st_size, file), sheet);
    free(bytes);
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
