/* The instance of the window front end. */
#ifndef WINDOW_WINDOW_H
#define WINDOW_WINDOW_H

#include "common/clock.h"
#include "sdl/sound.h"
#include "sdl/tiles.h"
#include "sdl/typing.h"
#include "sdl/waker.h"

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

/* Returns NULL with the error reported. */
Window *window_open(const SokobanHost *host);
void window_close(Window *window);
void window_draw(Window *window, const SokobanView *view);
/* As SokobanUi.next_event. */
void window_next_event(Window *window, int32_t timeout_ms, SokobanEvent *event);

#endif
