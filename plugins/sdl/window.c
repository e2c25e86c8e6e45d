/* The window front end: opening and closing it, and drawing each frame. */
#include "sdl/window.h"

#include "common/error_messages.h"
#include "layout/arrange.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAME_MS = 12, SMALLEST_TEXT = 12, ICON_SIDE = 64, LONGEST_TITLE = 1000 };

/* With no display, SDL falls back on a driver that shows nothing. */
static bool find_display(Window *window)
{
    /* Signals are the game's, and a puzzle is no reason to stop screen savers or compositors. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    text_input_start(&window->text_input);
    const char *wanted = getenv("SDL_VIDEODRIVER");
    const char *driver = SDL_GetCurrentVideoDriver();
    return (wanted && *wanted) || !strstr("offscreen dummy evdev", driver);
}

/* Sizes follow the display's height, because a dense display may report no scale. */
static int display_height(int display)
{
    SDL_Rect bounds = {0};
    SDL_GetDisplayBounds(most(display, 0), &bounds);
    return most(least(bounds.w, bounds.h), 720);
}

static void set_icon(Window *window)
{
    const Skin *skin = &window->painter.skin;
    Image image =
        layer_paint(skin, layer_of(skin, tile_of(SOKOBAN_BOX), LAYER_PIECE, 0, ICON_SIDE));
    SDL_Surface *icon = surface_of_image(image);
    if (icon)
        SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
    free(image.pixels);
}

static void read_settings(Window *window)
{
    const SokobanHost *host = window->host;
    if (skin_choose(&window->painter.skin, host->setting(host, "skin")))
        textures_clear(&window->painter.textures);
    window->animation.pace = animation_pace(host->setting(host, "speed"));
    window->sound.muted = strcmp(host->setting(host, "sound"), "off") == 0;
}

/* A size that was kept may come from a larger display. */
static WindowSize first_size(void)
{
    int height = display_height(0) * 3 / 4;
    WindowSize size = {height * 4 / 3, height, false};
    window_size_load(&size);
    SDL_Rect bounds;
    if (SDL_GetDisplayUsableBounds(0, &bounds) == 0 && bounds.w > 0 && bounds.h > 0)
        size =
            (WindowSize){least(size.width, bounds.w), least(size.height, bounds.h), size.maximised};
    return size;
}

static bool create(Window *window)
{
    WindowSize size = window->size = first_size();
    window->handle = SDL_CreateWindow("Sokoban", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.width, size.height,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                          (size.maximised ? SDL_WINDOW_MAXIMIZED : 0));
    if (!window->handle)
        return false;
    gamepad_start(&window->gamepad);
    read_settings(window);
    set_icon(window);
    window->painter.textures.renderer =
        SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!window->painter.textures.renderer)
        window->painter.textures.renderer = SDL_CreateRenderer(window->handle, -1, 0);
    return window->painter.textures.renderer;
}

static bool start(Window *window)
{
    const SokobanHost *host = window->host;
    if (!find_display(window))
        report_failure(host, FAILURE_NO_DISPLAY, "");
    else if (!fonts_open(&window->painter.fonts, host->language))
        report_failure(host, FAILURE_NO_FONT, "");
    else if (!create(window) || !wake_thread_start(&window->wake, host->wake_descriptor))
        report_failure(host, FAILURE_WINDOW, SDL_GetError());
    else
        return true;
    return false;
}

static void window_close(void *instance)
{
    Window *window = instance;
    if (window->resized)
        window_size_save(window->size);
    wake_thread_stop(&window->wake);
    sound_close(&window->sound);
    skin_free(&window->painter.skin);
    textures_clear(&window->painter.textures);
    fonts_close(&window->painter.fonts);
    if (window->painter.textures.renderer)
        SDL_DestroyRenderer(window->painter.textures.renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    animation_free(&window->animation);
    SDL_free(window->text);
    SDL_Quit();
    free(window);
}

static void *window_open(const SokobanHost *host)
{
    if (refuse_old_game(host))
        return NULL;
    Window *window = calloc(1, sizeof *window);
    if (!window) {
        report_failure(host, FAILURE_MEMORY, "");
        return NULL;
    }
    window->host = host;
    window->painter.surface =
        (Surface){.shape = shapes_draw, .preview = board_draw_preview, .swatch = board_draw_swatch};
    window->pointer = (SDL_Point){-1, -1};
    window->next_frame = NEVER;
    if (start(window))
        return window;
    window_close(window);
    return NULL;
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
    Surface *surface = &window->painter.surface;
    Area middle = area_inset(arrange_begin(&window->screen, surface, view), surface->space,
                             surface->space / 2);
    int side = least(middle.width / view->board->width, middle.height / view->board->height);
    if (side < surface->line / 2)
        side = surface->line * 3 / 4;
    ZoomRange range =
        zoom_range(middle, view->board, least(side, 3 * surface->line), surface->line);
    side = zoom_size(&window->screen.zoom, view, range);
    screen_place_board(&window->screen, view, middle, side, side);
}

/* The window takes an open panel's title, so a task bar or a screen reader can tell what is up. */
static void set_title(SDL_Window *handle, const SokobanView *view)
{
    const char *subject = view->panel && *view->panel->title ? view->panel->title : view->title;
    char title[LONGEST_TITLE + 16];
    bool fits = strnlen(subject, LONGEST_TITLE) < LONGEST_TITLE;
    snprintf(title, sizeof title, "%s%sSokoban", fits ? subject : "", fits ? " - " : "");
    SDL_SetWindowTitle(handle, title);
}

/* The clear screen waits for the last box to arrive. */
static bool is_panel_early(const Window *window, const SokobanView *view, int64_t now)
{
    bool walking =
        now < window->animation.walk.end || (view->step_count > 0 && window->animation.pace);
    return (view->flags & SOKOBAN_VIEW_CLEARED) && walking;
}

static void draw(Window *window, const SokobanView *view, int64_t now)
{
    begin_frame(window);
    place_board(window, view);
    animation_update(&window->animation, view, window->screen.board, now);
    BoardFrame frame = {animation_pose(&window->animation, view, now),
                        window->screen.board.cell_width, view->flags,
                        screen_square_at(&window->screen, window->pointer.x, window->pointer.y)};
    board_draw(&window->painter, &frame);
    arrange_draw(&window->screen, &window->painter.surface, view);
    SDL_RenderPresent(window->painter.textures.renderer);
}

static int window_render(void *instance, const SokobanView *view)
{
    Window *window = instance;
    int64_t now = clock_now();
    if (view->flags & SOKOBAN_VIEW_SETTINGS)
        read_settings(window);
    text_input_want(&window->text_input, view->flags & SOKOBAN_VIEW_TYPING);
    gamepad_note_view(&window->gamepad, view);
    SokobanView shown = *view;
    bool early = is_panel_early(window, view, now);
    shown.panel = early ? NULL : view->panel;
    draw(window, &shown, now);
    set_title(window->handle, view);
    if (*view->clipboard)
        SDL_SetClipboardText(view->clipboard);
    sound_play(&window->sound, view->cues, now);
    window->next_frame = early || animation_is_running(&window->animation, now)
                             ? now + FRAME_MS
                             : sound_close_if_idle(&window->sound, now);
    return 0;
}

SOKOBAN_UI_EXPORT const SokobanUi sokoban_ui = {
    .abi = SOKOBAN_UI_ABI,
    .size = sizeof(SokobanUi),
    .name = "sdl",
    .summary = "a window, with smooth movement and the mouse",
    .flags = SOKOBAN_UI_WINDOW,
    .open = window_open,
    .close = window_close,
    .render = window_render,
    .next_event = window_next_event,
};
