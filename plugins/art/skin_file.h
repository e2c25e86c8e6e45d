/* Reads the Sokoban world's common skin format: a PNG, four square tiles wide and at least four
 * high. The game uses this too, to refuse a bad skin before any front end starts. */
#ifndef ART_SKIN_FILE_H
#define ART_SKIN_FILE_H

#include "art/image.h"

enum { SKIN_COLUMNS = 4, SKIN_FEWEST_ROWS = 4, SKIN_SMALLEST_TILE = 4, SKIN_LARGEST_TILE = 512 };
enum { SKIN_MOST_PIXELS = 16 << 20, SKIN_MOST_BYTES = 64 << 20 };

typedef enum SkinFault {
    SKIN_OK,
    SKIN_UNREADABLE, /* errno says why */
    SKIN_NO_LIBRARY,
    SKIN_NOT_PNG, /* or a damaged one */
    SKIN_TOO_LARGE,
    SKIN_MISSHAPEN
} SkinFault;

/* On a fault the sheet has no pixels, but has its size if that is known. */
SkinFault skin_file_read(const char *path, Image *sheet);

#endif
