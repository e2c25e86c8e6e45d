/* The instance of the window front end. */
#ifndef WINDOW_WINDOW_H
#define WINDOW_WINDOW_H

#include "common/clock.h"
#include "sdl/sound.h"
#include "sdl/tiles.h"
#include "sdl/typing.h"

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

typedef struct Window {
    const SokobanHost *host;
    SDL_Window *handle;
    Painter painter;
    Scene scene;
    Motion motion;
    SDL_Point pointer;  /* in pixels; negative when it is outside */
    int64_t next_frame; /* NEVER while nothing moves or sounds */

    Sound sound;
    Typing typing;
    Waker waker;
    bool closed;
    char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE]; /* characters still to be given as keys */
    char *pasted;
} Window;

/* As SokobanUi.next_event. */
void window_next_event(void *instance, int32_t timeout_ms, SokobanEvent *event);

#endif
