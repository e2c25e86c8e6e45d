#include "sdl/window.h"

#include "common/failure.h"
#include "sdl/ornaments.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAME_MS = 12, SMALLEST_TEXT = 12, ICON_SIDE = 64 };

/* Signals are the game's, and a puzzle is no reason to stop the screen saver or the compositor. */
static const char *const HINTS[][2] = {
    {SDL_HINT_NO_SIGNAL_HANDLERS, "1"},
    {SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1"},
    {SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"},
};

/* With no display, SDL falls back on a driver that shows nothing. */
static bool find_display(void)
{
    for (size_t i = 0; i < SDL_arraysize(HINTS); i++)
        SDL_SetHint(HINTS[i][0], HINTS[i][1]);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    const char *wanted = getenv("SDL_VIDEODRIVER");
    const char *driver = SDL_GetCurrentVideoDriver();
    return (wanted && *wanted) || !strstr("offscreen dummy evdev", driver);
}

/* Sizes follow the display's height, which serves where a dense display reports no scale. */
static int display_height(int display)
{
    SDL_Rect bounds = {0};
    SDL_GetDisplayBounds(most(display, 0), &bounds);
    return most(least(bounds.w, bounds.h), 720);
}

static void set_icon(SDL_Window *handle)
{
    SDL_Surface *icon = sprites_picture(SPRITE_CRATE, COLOUR_BOX, ICON_SIDE);
    if (icon)
        SDL_SetWindowIcon(handle, icon);
    SDL_FreeSurface(icon);
}

static bool create(Window *window)
{
    int height = display_height(0) * 3 / 4;
    window->handle =
        SDL_CreateWindow("Sokoban", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, height * 4 / 3,
                         height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle)
        return false;
    set_icon(window->handle);
    window->painter.textures.renderer =
        SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!window->painter.textures.renderer)
        window->painter.textures.renderer = SDL_CreateRenderer(window->handle, -1, 0);
    SDL_StartTextInput();
    return window->painter.textures.renderer;
}

static bool start(Window *window)
{
    const SokobanHost *host = window->host;
    if (!find_display())
        failure_report(host, FAILURE_NO_DISPLAY, "");
    else if (!fonts_open(&window->painter.fonts, host->language))
        failure_report(host, FAILURE_NO_FONT, "");
    else if (!create(window) || !waker_start(&window->waker, host->wake_descriptor))
        failure_report(host, FAILURE_WINDOW, SDL_GetError());
    else
        return true;
    return false;
}

Window *window_open(const SokobanHost *host)
{
    Window *window = calloc(1, sizeof *window);
    if (!window) {
        failure_report(host, FAILURE_MEMORY, "");
        return NULL;
    }
    window->host = host;
    window->painter.surface = (Surface){.shape = ornaments_draw, .preview = tiles_preview};
    window->pointer = (SDL_Point){-1, -1};
    window->next_frame = NEVER;
    if (start(window))
        return window;
    window_close(window);
    return NULL;
}

void window_close(Window *window)
{
    waker_stop(&window->waker);
    textures_clear(&window->painter.textures);
    fonts_close(&window->painter.fonts);
    if (window->painter.textures.renderer)
        SDL_DestroyRenderer(window->painter.textures.renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    motion_free(&window->motion);
    SDL_free(window->pasted);
    SDL_Quit();
    free(window);
}

/* Text grows with the window, up to a size that suits the display. */
static void begin_frame(Window *window)
{
    int width = 1;
    int height = 1;
    int pixel_width = 1;
    int pixel_height = 1;
    SDL_GetWindowSize(window->handle, &width, &height);
    SDL_GetRendererOutputSize(window->painter.textures.renderer, &pixel_width, &pixel_height);
    int largest = display_height(SDL_GetWindowDisplayIndex(window->handle)) / 54;
    int size = clamp(least(width / 56, height / 40), SMALLEST_TEXT, most(largest, 15));
    painter_begin(&window->painter, pixel_width, pixel_height,
                  most(size * pixel_width / most(width, 1), SMALLEST_TEXT));
}

static void place_board(Window *window, const SokobanView *view)
{
    const Surface *surface = &window->painter.surface;
    Area stage = area_inset(scene_stage(surface, view->board), surface->space, surface->space / 2);
    int side = least(stage.width / view->board->width, stage.height / view->board->height);
    if (side < surface->line / 2)
        side = surface->line * 3 / 4;
    side = least(side, 3 * surface->line);
    scene_place_board(&window->scene, view, stage, side, side);
}

/* With the panel's title, the window's tells a task bar or a screen reader what is happening. */
static void set_title(SDL_Window *handle, const SokobanView *view)
{
    const char *subject = view->panel && *view->panel->title ? view->panel->title : view->title;
    char title[1024];
    int size = snprintf(title, sizeof title, "%s - Sokoban", subject);
    SDL_SetWindowTitle(handle, (size_t)size < sizeof title ? title : "Sokoban");
}

void window_draw(Window *window, const SokobanView *view)
{
    int64_t now = clock_now();
    begin_frame(window);
    place_board(window, view);
    motion_update(&window->motion, view, window->scene.board, now);
    Shot shot = {window->scene.board, motion_pose(&window->motion, view, now),
                 scene_square_at(&window->scene, window->pointer.x, window->pointer.y)};
    tiles_draw(&window->painter, &shot);
    /* The clear screen waits for the last box to arrive. */
    SokobanView shown = *view;
    if ((view->flags & SOKOBAN_VIEW_CLEARED) && now < window->motion.walk.end)
        shown.panel = NULL;
    scene_draw(&window->scene, &window->painter.surface, &shown);
    SDL_RenderPresent(window->painter.textures.renderer);
    set_title(window->handle, view);
    if (*view->clipboard)
        SDL_SetClipboardText(view->clipboard);
    window->next_frame = motion_goes_on(&window->motion, now) ? now + FRAME_MS : NEVER;
}
