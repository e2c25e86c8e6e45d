/* Shows a canvas's pictures by kitty's graphics protocol. Start from {0}.
 *
 * Each distinct layer is sent once, as an image that the terminal keeps, and is then placed
 * wherever it is needed. So a step costs two short commands, to remove and to place. */
#ifndef ANSI_PICTURES_KITTY_H
#define ANSI_PICTURES_KITTY_H

#include "ansi/output.h"

enum { KITTY_MOST_IMAGES = 1024 };

typedef struct Placement {
    int image; /* 0 for none */
    int x, y;  /* in pixels */
} Placement;

typedef struct Kitty {
    uint64_t images[KITTY_MOST_IMAGES]; /* the key of image number N is at N - 1 */
    int image_count;
    Placement *placements; /* placement number N is at N - 1 */
    size_t placement_count;
} Kitty;

/* Returns false when memory runs out. */
bool kitty_show(Kitty *kitty, Output *output, const Canvas *canvas);
/* Takes all images off the terminal, and frees. It may be used again. */
void kitty_forget(Kitty *kitty, Output *output);

#endif
