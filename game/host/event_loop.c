#include "host/event_loop.h"

#include "base/platform.h"
#include "host/plugin_services.h"
#include "host/terminal_guard.h"
#include "text/utf8.h"

#include <poll.h>
#include <string.h>

#define LONGEST_WITHOUT_A_VIEW 0.05
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* A special key that is typed into a line arrives as ESC O or ESC [, any numbers, and a letter.
 * Its bytes must not pass for commands: F4 ends in S. An arrow key becomes an arrow. */
static void take_sequence(Span *line, Buffer *out)
{
    static const char LETTERS[] = {'D', 'A', 'C', 'B'};
    static const char *const ARROWS[] = {"\u2190", "\u2191", "\u2192", "\u2193"};
    size_t last = 2;
    while (last < line->size && line->data[last] >= '0' && line->data[last] < '@')
        last++;
    const char *arrow =
        last < line->size ? memchr(LETTERS, line->data[last], sizeof LETTERS) : NULL;
    *line = span_skip(*line, last + 1);
    buffer_add_text(out, arrow ? ARROWS[arrow - LETTERS] : "\uFFFD");
}

static void add_line(Span line, Buffer *out)
{
    line = span_skip(line, span_starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
    buffer_reserve(out, 2 * line.size);
    while (line.size > 0) {
        if (span_starts_with(line, "\033[") || span_starts_with(line, "\033O")) {
            take_sequence(&line, out);
        } else {
            buffer_add_char(out, line.data[0]);
            line = span_skip(line, 1);
        }
    }
}

/* False if nothing came. */
static bool take_event(Loop *loop, Services *services, LoopWait wait)
{
    SokobanEvent event = {.size = sizeof event};
    Buffer line = {0};
    if (wait.for_input)
        services_next_event(services, wait.timeout_ms, &event);
    else if (wait.timeout_ms != 0)
        poll(NULL, 0, wait.timeout_ms);
    if (event.kind == SOKOBAN_EVENT_LINE) {
        add_line(span_of(event.text), &line);
        event.text = buffer_text(&line);
    }
    loop_handle(loop, &event);
    buffer_wipe(&line); /* it may be a passphrase */
    loop_run_due(loop);
    return event.kind != SOKOBAN_EVENT_NONE;
}

/* Takes all the input that is waiting, so that a held key never builds up lag. */
static void take_events(Loop *loop, Services *services)
{
    bool came = take_event(loop, services, loop_wait(loop));
    double began = platform_seconds();
    while (came && platform_seconds() - began < LONGEST_WITHOUT_A_VIEW) {
        LoopWait wait = loop_wait(loop);
        came = wait.for_input && wait.timeout_ms == 0 && take_event(loop, services, wait);
    }
}

static bool play(Loop *loop, Services *services, Error *error)
{
    while (loop_runs(loop)) {
        const SokobanView *view = loop_view(loop);
        services->host.language = language_code(app_language(loop_app(loop)));
        if (view && !services_render(services, view, error))
            return false;
        take_events(loop, services);
    }
    return true;
}

bool drive_loop(Loop *loop, const SokobanUi *ui, Error *error)
{
    Services services;
    if (!services_init(&services, ui, error))
        return false;
    services.preferences = &loop_app(loop)->preferences;
    bool played = services_open(&services, error) && play(loop, &services, error);
    services_close(&services);
    guard_restore();
    return played;
}
