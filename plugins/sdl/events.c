/* The half of window.h that turns SDL's events into the game's. */
#include "sdl/window.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static int watch(void *argument)
{
    const WakeThread *wake = argument;
    struct pollfd sources[] = {{wake->orders[0], POLLIN, 0}, {-1, POLLIN, 0}};
    for (;;) {
        if (poll(sources, 2, -1) < 0 && errno != EINTR)
            return 0;
        if (sources[1].revents) {
            sources[1].fd = -1;
            SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
        } else if (sources[0].revents) {
            char order;
            if (read(wake->orders[0], &order, 1) == 0)
                return 0;
            sources[1].fd = wake->descriptor;
        }
    }
}

bool wake_thread_start(WakeThread *wake, int descriptor)
{
    if (pipe(wake->orders) != 0)
        return false;
    for (int i = 0; i < 2; i++)
        fcntl(wake->orders[i], F_SETFD, FD_CLOEXEC);
    wake->descriptor = descriptor;
    wake->thread = SDL_CreateThread(watch, "wake", wake);
    for (int i = 0; i < 2 && !wake->thread; i++)
        close(wake->orders[i]);
    return wake->thread;
}

void wake_thread_stop(WakeThread *wake)
{
    if (!wake->thread)
        return;
    close(wake->orders[1]);
    SDL_WaitThread(wake->thread, NULL);
    close(wake->orders[0]);
}

/* Keys that type no text. */
static const struct {
    SDL_Keycode code;
    uint32_t key;
} NAMED_KEYS[] = {
    {SDLK_LEFT, SOKOBAN_KEY_LEFT},      {SDLK_UP, SOKOBAN_KEY_UP},
    {SDLK_RIGHT, SOKOBAN_KEY_RIGHT},    {SDLK_DOWN, SOKOBAN_KEY_DOWN},
    {SDLK_PAGEUP, SOKOBAN_KEY_PAGE_UP}, {SDLK_PAGEDOWN, SOKOBAN_KEY_PAGE_DOWN},
    {SDLK_HOME, SOKOBAN_KEY_HOME},      {SDLK_END, SOKOBAN_KEY_END},
    {SDLK_RETURN, SOKOBAN_KEY_ENTER},   {SDLK_KP_ENTER, SOKOBAN_KEY_ENTER},
    {SDLK_TAB, SOKOBAN_KEY_TAB},        {SDLK_BACKSPACE, SOKOBAN_KEY_BACKSPACE},
    {SDLK_ESCAPE, SOKOBAN_KEY_ESCAPE},  {SDLK_DELETE, SOKOBAN_KEY_DELETE},
    {SDLK_INSERT, SOKOBAN_KEY_INSERT},
};

/* 0 is no key. */
static void give_key(uint32_t key, SokobanEvent *event)
{
    event->kind = key ? SOKOBAN_EVENT_KEY : SOKOBAN_EVENT_NONE;
    event->key = key;
}

/* NULL is no action. */
static void give_action(const char *action, SokobanEvent *event)
{
    event->kind = action ? SOKOBAN_EVENT_ACTION : SOKOBAN_EVENT_NONE;
    event->text = action;
}

static void paste(Window *window, SokobanEvent *event)
{
    SDL_free(window->text);
    window->text = SDL_GetClipboardText();
    event->kind = SOKOBAN_EVENT_PASTE;
    event->text = window->text ? window->text : "";
}

static void open_dropped(Window *window, char *path, SokobanEvent *event)
{
    size_t size = sizeof "open " + strlen(path);
    SDL_free(window->text);
    window->text = SDL_malloc(size);
    if (window->text)
        SDL_snprintf(window->text, size, "open %s", path);
    give_action(window->text, event);
    SDL_free(path);
}

static void toggle_full_screen(SDL_Window *handle)
{
    bool full = SDL_GetWindowFlags(handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static uint32_t modifiers_of(unsigned held)
{
    return (held & KMOD_SHIFT ? SOKOBAN_SHIFT : 0U) | (held & KMOD_ALT ? SOKOBAN_ALT : 0U) |
           (held & (KMOD_CTRL | KMOD_GUI) ? SOKOBAN_CONTROL : 0U);
}

static void take_named_key(Window *window, SDL_Keysym pressed, SokobanEvent *event)
{
    for (size_t i = 0; i < SDL_arraysize(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].code == text_input_code(pressed))
            screen_press(&window->screen, NAMED_KEYS[i].key, modifiers_of(pressed.mod), event);
}

static void take_key(Window *window, SDL_Keysym pressed, SokobanEvent *event)
{
    bool command = pressed.mod & (KMOD_CTRL | KMOD_GUI);
    SDL_Keycode code = text_input_code(pressed);
    if ((command && code == SDLK_v) || ((pressed.mod & KMOD_SHIFT) && code == SDLK_INSERT))
        paste(window, event);
    else if (command && code == SDLK_q)
        window->closed = true;
    else if ((pressed.mod & KMOD_CTRL) && code >= SDLK_a && code <= SDLK_z)
        give_key(SOKOBAN_KEY_CONTROL(code), event);
    else if (code == SDLK_F11)
        toggle_full_screen(window->handle);
    else if (code >= SDLK_F1 && code <= SDLK_F12)
        give_key(SOKOBAN_KEY_F1 + (uint32_t)(code - SDLK_F1), event);
    else
        take_named_key(window, pressed, event);
}

/* On a dense display, a window has more pixels than the points that the pointer moves in. */
static SDL_Point in_pixels(const Window *window, int x, int y)
{
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(window->handle, &width, &height);
    const Surface *surface = &window->painter.surface;
    return (SDL_Point){x * surface->width / most(width, 1), y * surface->height / most(height, 1)};
}

static void hover_at(Window *window, SDL_Point point, SokobanEvent *event)
{
    Offset before = screen_square_at(&window->screen, window->pointer.x, window->pointer.y);
    if (!offset_equal(screen_square_at(&window->screen, point.x, point.y), before))
        event->kind = SOKOBAN_EVENT_REDRAW;
    window->pointer = point;
}

/* In the order of SOKOBAN_BUTTON_*. */
static const uint32_t BUTTONS[] = {SDL_BUTTON_LMASK, SDL_BUTTON_RMASK, SDL_BUTTON_MMASK};

static void point_at(Window *window, uint32_t action, uint32_t buttons, SDL_Point point,
                     SokobanEvent *event)
{
    uint32_t button = 0;
    while (button < SOKOBAN_BUTTON_NONE && !(buttons & BUTTONS[button]))
        button++;
    Pointing pointing = {action, button, modifiers_of(SDL_GetModState()), point.x, point.y};
    if (button != SOKOBAN_BUTTON_NONE || action == SOKOBAN_POINTER_MOVE)
        screen_point(&window->screen, pointing, event);
}

static void take_button(Window *window, const SDL_MouseButtonEvent *button, SokobanEvent *event)
{
    point_at(window, button->state == SDL_PRESSED ? SOKOBAN_POINTER_PRESS : SOKOBAN_POINTER_RELEASE,
             button->button <= SDL_BUTTON_RIGHT ? (uint32_t)SDL_BUTTON(button->button) : 0,
             in_pixels(window, button->x, button->y), event);
}

static void take_motion(Window *window, const SDL_MouseMotionEvent *motion, SokobanEvent *event)
{
    SDL_Point point = in_pixels(window, motion->x, motion->y);
    hover_at(window, point, event);
    point_at(window, SOKOBAN_POINTER_MOVE, motion->state, point, event);
}

static void take_wheel(Window *window, const SDL_MouseWheelEvent *wheel, SokobanEvent *event)
{
    bool sideways = SDL_GetModState() & KMOD_SHIFT;
    int across = sideways ? wheel->x - wheel->y : wheel->x;
    if (wheel->y && (SDL_GetModState() & (KMOD_CTRL | KMOD_GUI)))
        give_action(wheel->y > 0 ? "zoom-in" : "zoom-out", event);
    else if (across)
        screen_scroll(&window->screen, across < 0 ? SOKOBAN_LEFT : SOKOBAN_RIGHT, event);
    else if (wheel->y)
        screen_scroll(&window->screen, wheel->y > 0 ? SOKOBAN_UP : SOKOBAN_DOWN, event);
}

static void note_size(Window *window)
{
    uint32_t flags = SDL_GetWindowFlags(window->handle);
    WindowSize size = window->size;
    if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED))
        return;
    size.maximised = flags & SDL_WINDOW_MAXIMIZED;
    if (!size.maximised)
        SDL_GetWindowSize(window->handle, &size.width, &size.height);
    window->resized |= size.width != window->size.width || size.height != window->size.height ||
                       size.maximised != window->size.maximised;
    window->size = size;
}

static void take_change(Window *window, uint8_t change, SokobanEvent *event)
{
    note_size(window);
    if (change == SDL_WINDOWEVENT_LEAVE)
        hover_at(window, (SDL_Point){-1, -1}, event);
    else if (change == SDL_WINDOWEVENT_EXPOSED || change == SDL_WINDOWEVENT_SIZE_CHANGED)
        event->kind = SOKOBAN_EVENT_REDRAW;
}

static void take(Window *window, const SDL_Event *happened, SokobanEvent *event)
{
    switch (happened->type) {
    case SDL_QUIT:
        window->closed = true;
        break;
    case SDL_KEYDOWN:
        take_key(window, happened->key.keysym, event);
        break;
    case TEXT_INPUT_CHARACTER:
    case TEXT_INPUT_GUESS:
    case TEXT_INPUT_CORRECTION:
        give_key(text_input_character(&happened->user), event);
        break;
    case SDL_DROPFILE:
        open_dropped(window, happened->drop.file, event);
        break;
    case SDL_DROPTEXT:
        SDL_free(happened->drop.file);
        break;
    case SDL_MOUSEMOTION:
        take_motion(window, &happened->motion, event);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_button(window, &happened->button, event);
        break;
    case SDL_MOUSEWHEEL:
        take_wheel(window, &happened->wheel, event);
        break;
    case SDL_WINDOWEVENT:
        take_change(window, happened->window.event, event);
        break;
    case SDL_RENDER_DEVICE_RESET:
        textures_clear(&window->painter.textures);
        event->kind = SOKOBAN_EVENT_REDRAW;
        break;
    default:
        give_action(gamepad_take(&window->gamepad, happened, clock_now()), event);
        break;
    }
}

static void wait_for_event(Window *window, int64_t deadline, SokobanEvent *event)
{
    if (!window->wake.watching)
        window->wake.watching = write(window->wake.orders[1], "", 1) == 1;
    int64_t limit = window->next_frame < deadline ? window->next_frame : deadline;
    limit = window->gamepad.repeat_at < limit ? window->gamepad.repeat_at : limit;
    SDL_Event happened;
    while (event->kind == SOKOBAN_EVENT_NONE && !window->closed && window->wake.watching &&
           SDL_WaitEventTimeout(&happened, clock_until(limit))) {
        window->wake.watching = happened.type != SDL_USEREVENT;
        take(window, &happened, event);
    }
    if (event->kind == SOKOBAN_EVENT_NONE && window->wake.watching)
        give_action(gamepad_repeat(&window->gamepad, clock_now()), event);
    if (event->kind == SOKOBAN_EVENT_NONE && clock_now() >= window->next_frame) {
        window->next_frame = NEVER;
        event->kind = SOKOBAN_EVENT_REDRAW;
    }
}

void window_next_event(void *instance, int32_t timeout_ms, SokobanEvent *event)
{
    Window *window = instance;
    if (!window->closed && !screen_report_room(&window->screen, event))
        wait_for_event(window, clock_deadline(timeout_ms), event);
    if (window->closed)
        event->kind = SOKOBAN_EVENT_QUIT;
}
