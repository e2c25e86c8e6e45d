/* The full-screen terminal front end. */
#include "ansi/keyboard.h"
#include "ansi/output.h"
#include "ansi/shapes.h"
#include "ansi/squares.h"
#include "common/clock.h"
#include "common/failure.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* The alternate screen, no cursor, no wrapping, clicks in SGR form, and bracketed paste.
 * Leaving goes to the last line first, for terminals that have only one screen. */
static const char ENTER[] = "\033[?1049h\033[?25l\033[?7l\033[?1000h\033[?1006h\033[?2004h";
static const char LEAVE[] =
    "\033[?2026l\033[?2004l\033[?1006l\033[?1000l\033[?7h\033[m\033[999H\033[K\033[?25h\033[?1049l";

enum { CONTROL_D = 4, CONTROL_L = 12, LARGEST_SIDE = 1000 };

typedef struct Ansi {
    const SokobanHost *host;
    Canvas canvas;
    Scene scene;
    Keyboard keyboard;
    Output output;
} Ansi;

static void *ansi_open(const SokobanHost *host)
{
    Ansi *ansi = calloc(1, sizeof *ansi);
    if (!ansi) {
        failure_report(host, FAILURE_MEMORY, "");
        return NULL;
    }
    if (host->acquire_terminal(host, ENTER, LEAVE) != 0) {
        free(ansi);
        return NULL;
    }
    ansi->host = host;
    ansi->canvas = shapes_canvas(abilities_detect(host->language));
    ansi->keyboard.descriptor = STDIN_FILENO;
    ansi->keyboard.wake_descriptor = host->wake_descriptor;
    ansi->output.descriptor = STDOUT_FILENO;
    return ansi;
}

static void ansi_close(void *instance)
{
    Ansi *ansi = instance;
    ansi->host->release_terminal(ansi->host);
    canvas_free(&ansi->canvas);
    parser_free(&ansi->keyboard.parser);
    output_free(&ansi->output);
    free(ansi);
}

/* A serial line reports no size. */
static bool begin_frame(Canvas *canvas)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return canvas_begin(canvas, 80, 24);
    return canvas_begin(canvas, least(size.ws_col, LARGEST_SIDE), least(size.ws_row, LARGEST_SIDE));
}

static int ansi_render(void *instance, const SokobanView *view)
{
    Ansi *ansi = instance;
    if (view->flags & SOKOBAN_VIEW_REPAINT)
        output_forget(&ansi->output);
    output_copy(&ansi->output, view->clipboard);
    if (begin_frame(&ansi->canvas)) {
        squares_draw_view(&ansi->canvas, &ansi->scene, view);
        if (output_show(&ansi->output, &ansi->canvas))
            return 0;
    }
    failure_report(ansi->host, FAILURE_MEMORY, "");
    return -1;
}

static void take_key(Ansi *ansi, uint32_t key, SokobanEvent *event)
{
    if (key == CONTROL_D) {
        ansi->keyboard.ended = true;
    } else if (key == CONTROL_L) {
        output_forget(&ansi->output);
        event->kind = SOKOBAN_EVENT_REDRAW;
    } else {
        event->kind = SOKOBAN_EVENT_KEY;
        event->key = key;
    }
}

static void take_input(Ansi *ansi, Input input, SokobanEvent *event)
{
    if (input.kind == INPUT_KEY) {
        take_key(ansi, input.value, event);
    } else if (input.kind == INPUT_POINTER) {
        scene_point(&ansi->scene, input.value, input.x, input.y, event);
    } else if (input.kind == INPUT_SCROLL) {
        scene_scroll(&ansi->scene, input.value, event);
    } else if (input.kind == INPUT_PASTE) {
        event->kind = SOKOBAN_EVENT_PASTE;
        event->text = input.text;
    }
}

static bool has_ended(const Ansi *ansi)
{
    return ansi->keyboard.ended || ansi->output.gone;
}

static void ansi_next_event(void *instance, int32_t timeout_ms, SokobanEvent *event)
{
    Ansi *ansi = instance;
    if (!has_ended(ansi) && !scene_report_room(&ansi->scene, event))
        take_input(ansi, keyboard_read(&ansi->keyboard, clock_deadline(timeout_ms)), event);
    if (has_ended(ansi))
        event->kind = SOKOBAN_EVENT_QUIT;
}

SOKOBAN_UI_EXPORT const SokobanUi sokoban_ui = {
    .abi = SOKOBAN_UI_ABI,
    .size = sizeof(SokobanUi),
    .name = "ansi",
    .summary = "full screen in a terminal, with colour and the mouse",
    .open = ansi_open,
    .close = ansi_close,
    .render = ansi_render,
    .next_event = ansi_next_event,
};
