/* The full-screen terminal front end. */
#include "ansi/display.h"
#include "ansi/input_reader.h"
#include "common/clock.h"
#include "common/error_messages.h"

#include <stdlib.h>
#include <unistd.h>

/* ENTER: the alternate screen, no cursor, no wrapping, clicks in SGR form, and bracketed paste.
 * LEAVE first ends any picture that a signal cut short. It undoes ENTER and the modes of display.h,
 * and moves to the last line for terminals that have no alternate screen. */
static const char ENTER[] = "\033[?1049h\033[?25l\033[?7l\033[?1000h\033[?1006h\033[?2004h";
static const char LEAVE[] =
    "\033\\\033[?2026l\033[?2004l\033[?1004l\033[?1016l\033[?1006l\033[?1003l"
    "\033[?1000l\033[?7h\033[m\033[999H\033[K\033[?25h\033[?1049l";

enum { NUDGE_MS = 110, ANSWER_TIMEOUT_MS = 400 };

typedef struct Ansi {
    const SokobanHost *host;
    Display display;
    ScreenMap screen;
    InputReader reader;
    uint32_t bump;
    int64_t nudge_end; /* NEVER if there is no nudge on the screen */
    bool unfocused, quitting;
} Ansi;

static void *ansi_open(const SokobanHost *host)
{
    if (refuse_old_game(host))
        return NULL;
    Ansi *ansi = calloc(1, sizeof *ansi);
    if (!ansi) {
        report_failure(host, FAILURE_MEMORY, "");
        return NULL;
    }
    if (host->acquire_terminal(host, ENTER, LEAVE) != 0) {
        free(ansi);
        return NULL;
    }
    ansi->host = host;
    ansi->nudge_end = NEVER;
    ansi->reader.descriptor = STDIN_FILENO;
    ansi->reader.wake_descriptor = host->wake_descriptor;
    display_open(&ansi->display, host, STDOUT_FILENO);
    return ansi;
}

/* Answers that came after a quick exit would be typed into the shell. */
static void await_answers(Ansi *ansi)
{
    Queries *queries = &ansi->display.queries;
    int64_t deadline = queries->asked_at + ANSWER_TIMEOUT_MS;
    ansi->reader.wake_descriptor = -1;
    while (queries->asked && !queries->answered && !ansi->reader.ended && clock_now() < deadline) {
        Input input = input_read(&ansi->reader, deadline);
        if (input.kind == INPUT_ANSWER)
            queries_note(queries, input);
    }
}

static void ansi_close(void *instance)
{
    Ansi *ansi = instance;
    display_close(&ansi->display);
    await_answers(ansi);
    ansi->host->release_terminal(ansi->host);
    parser_free(&ansi->reader.parser);
    free(ansi);
}

/* The direction in which the player is shown bumping into something now, if any. */
static uint32_t nudge(Ansi *ansi, const SokobanView *view)
{
    if (view->cues & SOKOBAN_CUE_BUMP) {
        ansi->bump = view->bump;
        ansi->nudge_end = clock_now() + NUDGE_MS;
    } else if (view->cues || clock_now() >= ansi->nudge_end) {
        ansi->nudge_end = NEVER;
    }
    return ansi->nudge_end == NEVER ? SOKOBAN_NO_DIRECTION : ansi->bump;
}

static int ansi_render(void *instance, const SokobanView *view)
{
    Ansi *ansi = instance;
    if (view->flags & SOKOBAN_VIEW_SETTINGS)
        display_read_settings(&ansi->display, ansi->host);
    if (display_show(&ansi->display, &ansi->screen, view, nudge(ansi, view)))
        return 0;
    report_failure(ansi->host, FAILURE_MEMORY, "");
    return -1;
}

static void repaint(Ansi *ansi, SokobanEvent *event)
{
    output_forget(&ansi->display.output);
    event->kind = SOKOBAN_EVENT_REDRAW;
}

static void take_key(Ansi *ansi, Input input, SokobanEvent *event)
{
    if (input.value == SOKOBAN_KEY_CONTROL('d') && !(ansi->screen.flags & SOKOBAN_VIEW_TYPING))
        ansi->quitting = true;
    else if (input.value == SOKOBAN_KEY_CONTROL('l'))
        repaint(ansi, event);
    else
        screen_press(&ansi->screen, input.value, input.modifiers, event);
}

static void take_pointer(Ansi *ansi, Input input, SokobanEvent *event)
{
    Offset place = display_locate(&ansi->display, &ansi->screen, input.x, input.y);
    screen_point(&ansi->screen,
                 (Pointing){input.value, input.button, input.modifiers, place.columns, place.rows},
                 event);
}

/* xterm forgets all but its last few pictures when its window is covered. */
static void take_focus(Ansi *ansi, bool focused, SokobanEvent *event)
{
    if (focused && ansi->unfocused)
        repaint(ansi, event);
    ansi->unfocused = !focused;
}

static void take_input(Ansi *ansi, Input input, SokobanEvent *event)
{
    if (input.kind == INPUT_KEY) {
        take_key(ansi, input, event);
    } else if (input.kind == INPUT_POINTER) {
        take_pointer(ansi, input, event);
    } else if (input.kind == INPUT_SCROLL) {
        screen_scroll(&ansi->screen, input.value, event);
    } else if (input.kind == INPUT_FOCUS) {
        take_focus(ansi, input.value, event);
    } else if (input.kind == INPUT_ANSWER && queries_note(&ansi->display.queries, input)) {
        event->kind = SOKOBAN_EVENT_REDRAW;
    } else if (input.kind == INPUT_PASTE) {
        event->kind = SOKOBAN_EVENT_PASTE;
        event->text = input.text;
    }
}

static bool has_ended(const Ansi *ansi)
{
    return ansi->quitting || ansi->reader.ended || ansi->display.output.gone;
}

static void wait_for_event(Ansi *ansi, int64_t deadline, SokobanEvent *event)
{
    Input input;
    do {
        input = input_read(&ansi->reader, deadline < ansi->nudge_end ? deadline : ansi->nudge_end);
        take_input(ansi, input, event);
    } while (input.kind != INPUT_NONE && event->kind == SOKOBAN_EVENT_NONE && !has_ended(ansi));
    if (event->kind == SOKOBAN_EVENT_NONE && clock_now() >= ansi->nudge_end) {
        ansi->nudge_end = NEVER;
        event->kind = SOKOBAN_EVENT_REDRAW;
    }
}

static void ansi_next_event(void *instance, int32_t timeout_ms, SokobanEvent *event)
{
    Ansi *ansi = instance;
    if (!has_ended(ansi) && !screen_report_room(&ansi->screen, event))
        wait_for_event(ansi, clock_deadline(timeout_ms), event);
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
