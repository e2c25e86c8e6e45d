/* The window front end. */
#include "sdl/window.h"

static void *sdl_open(const SokobanHost *host)
{
    return window_open(host);
}

static void sdl_close(void *instance)
{
    window_close(instance);
}

static int sdl_render(void *instance, const SokobanView *view)
{
    window_draw(instance, view);
    return 0;
}

static void sdl_next_event(void *instance, int32_t timeout_ms, SokobanEvent *event)
{
    window_next_event(instance, timeout_ms, event);
}

SOKOBAN_UI_EXPORT const SokobanUi sokoban_ui = {
    .abi = SOKOBAN_UI_ABI,
    .size = sizeof(SokobanUi),
    .name = "sdl",
    .summary = "a window, with smooth movement and the mouse",
    .flags = SOKOBAN_UI_WINDOW,
    .open = sdl_open,
    .close = sdl_close,
    .render = sdl_render,
    .next_event = sdl_next_event,
};
