/* Reads a skin from a PNG, BMP or JPEG file. The game uses this too, to refuse a bad skin before
 * any front end starts. */
#ifndef ART_SKIN_FILE_H
#define ART_SKIN_FILE_H

#include "art/image_file.h"
#include "art/skin_layout.h"

typedef enum SkinFault {
    SKIN_OK,
    SKIN_UNREADABLE, /* errno says why */
    SKIN_NO_LIBRARY,
    SKIN_NOT_A_PICTURE, /* or a damaged one */
    SKIN_TOO_LARGE,
    SKIN_MISSHAPEN,
    SKIN_UNPLAYABLE
} SkinFault;

/* Each gives a sheet as skin_layout_sheet does. On a fault it has no pixels, but has the picture's
 * size if that is known. */
SkinFault skin_file_read(const char *path, Image *sheet);
SkinFault skin_file_decode(const uint8_t *bytes, size_t size, Image *sheet);

#endif
