/* Keeps the window's size from one run to the next, in $XDG_STATE_HOME/sokoban/window. It belongs
 * to one computer's screen, so it is not among the settings. A failure only loses the size. */
#ifndef WINDOW_WINDOW_SIZE_H
#define WINDOW_WINDOW_SIZE_H

#include <stdbool.h>

typedef struct WindowSize {
    int width, height; /* while it is neither maximised nor on the full screen */
    bool maximised;
} WindowSize;

/* Leaves `size` as it is unless a sound one was kept. */
void window_size_load(WindowSize *size);
void window_size_save(WindowSize size);

#endif
