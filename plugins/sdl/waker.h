/* SDL cannot wait on a descriptor, so a thread does, and sends SDL_USEREVENT when it is readable.
 * Start from {0}. */
#ifndef WINDOW_WAKER_H
#define WINDOW_WAKER_H

#include <SDL.h>
#include <stdbool.h>

typedef struct Waker {
    int descriptor;
    int orders[2]; /* a pipe: a byte says to watch once, and its end to stop */
    SDL_Thread *thread;
    bool watching; /* the caller clears this on seeing the event */
} Waker;

bool waker_start(Waker *waker, int descriptor);
/* Call before each wait. */
void waker_watch(Waker *waker);
/* Harmless if it never started. */
void waker_stop(Waker *waker);

#endif
