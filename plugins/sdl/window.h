/* The instance of the window front end. */
#ifndef WINDOW_WINDOW_H
#define WINDOW_WINDOW_H

#include "common/clock.h"
#include "sdl/board_draw.h"
#include "sdl/gamepad.h"
#include "sdl/sound.h"
#include "sdl/text_input.h"
#include "sdl/window_size.h"

/* SDL cannot wait on a descriptor, so this thread does, and then sends SDL_USEREVENT. */
typedef struct WakeThread {
    int descriptor;
    int orders[2]; /* a pipe: a byte asks for one wait, and closing it ends the thread */
    SDL_Thread *thread;
    bool watching; /* from the order until the event is seen */
} WakeThread;

bool wake_thread_start(WakeThread *wake, int descriptor);
/* Harmless if it never started. */
void wake_thread_stop(WakeThread *wake);

typedef struct Window {
    const SokobanHost *host;
    SDL_Window *handle;
    WindowSize size;
    bool resized; /* since it was opened */
    Painter painter;
    ScreenMap screen;
    Animation animation;
    SDL_Point pointer;  /* in pixels; negative when it is outside */
    int64_t next_frame; /* NEVER while nothing moves or sounds */

    Sound sound;
    TextInput text_input;
    Gamepad gamepad;
    WakeThread wake;
    bool closed;
    char *text; /* of the last event that needed a copy */
} Window;

/* As SokobanUi.next_event. */
void window_next_event(void *instance, int32_t timeout_ms, SokobanEvent *event);

#endif
