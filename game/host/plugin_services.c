#include "host/plugin_services.h"

#include "base/xdg.h"
#include "host/terminal_guard.h"
#include "text/message.h"

#include <errno.h>

static void report_error(const SokobanHost *host, const char *text)
{
    error_set(&((Services *)host)->reported, MSG_AS_IS, text);
}

static int acquire_terminal(const SokobanHost *host, const char *enter, const char *leave)
{
    Error *error = &((Services *)host)->reported;
    Span first = span_of(enter);
    Span last = span_of(leave);
    if (first.size >= GUARD_SEQUENCE_SIZE || last.size >= GUARD_SEQUENCE_SIZE)
        error_set(error, MSG_SEQUENCE_TOO_LONG, NUMBER(GUARD_SEQUENCE_SIZE - 1));
    else if (guard_acquire(first.data, last.data))
        return 0;
    else
        error_set(error, MSG_NO_TERMINAL);
    return -1;
}

static void release_terminal(const SokobanHost *host)
{
    (void)host;
    if (guard_held())
        guard_restore();
}

static const char *setting(const SokobanHost *host, const char *name)
{
    Services *services = (Services *)host;
    buffer_clear(&services->setting);
    if (services->preferences && name)
        xdg_expand_home(preferences_lookup(services->preferences, name), &services->setting);
    return buffer_text(&services->setting);
}

bool services_init(Services *services, const SokobanUi *ui, Error *error)
{
    int wake = guard_install();
    *services = (Services){.host = {sizeof services->host, wake, language_code(error->language),
                                    report_error, acquire_terminal, release_terminal, setting},
                           .reported = {.language = error->language},
                           .ui = ui};
    return wake >= 0 || error_set(error, MSG_AS_IS, system_reason(error->language, errno));
}

static bool fail(const Services *services, Error *error)
{
    const char *reason = services->reported.text;
    return error_set(error, MSG_FRONT_END_FAILED, services->ui->name,
                     *reason ? reason : message_text(error->language, MSG_NO_REASON));
}

bool services_open(Services *services, Error *error)
{
    services->repaint = true;
    services->instance = services->ui->open(&services->host);
    return services->instance || fail(services, error);
}

bool services_render(Services *services, const SokobanView *view, Error *error)
{
    SokobanView flagged = *view;
    flagged.flags |= services->repaint ? SOKOBAN_VIEW_REPAINT : 0;
    services->repaint = false;
    return services->ui->render(services->instance, &flagged) == 0 || fail(services, error);
}

void services_close(Services *services)
{
    if (services->instance)
        services->ui->close(services->instance);
    services->instance = NULL;
    buffer_free(&services->setting);
}

void services_next_event(Services *services, int32_t timeout_ms, SokobanEvent *event)
{
    services->ui->next_event(services->instance, timeout_ms, event);
    if (event->kind == SOKOBAN_EVENT_NONE && guard_woken()) {
        services->repaint = true;
        event->kind = SOKOBAN_EVENT_REDRAW;
    }
}
