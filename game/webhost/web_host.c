#include "webhost/web_host.h"

#include "app/loop.h"
#include "app/opening/open_pack.h"
#include "app/opening/own_levels.h"
#include "base/array.h"
#include "base/xdg.h"
#include "library/bundled.h"
#include "library/source.h"
#include "text/command_line.h"

#include <stdlib.h>
#include <string.h>

/* The front end, plugins/web. */
extern const SokobanUi sokoban_ui;

struct WebHost {
    SokobanHost services; /* first, so that its functions can find the rest */
    void *front_end;
    Loop *loop;
    Buffer home, setting;
    Storage storage;
};

static void report_error(const SokobanHost *services, const char *text)
{
    App *app = loop_app(((const WebHost *)services)->loop);
    Error error = {.language = app_language(app)};
    error_set(&error, MSG_AS_IS, text);
    app_fail(app, &error);
}

static const char *setting(const SokobanHost *services, const char *name)
{
    WebHost *host = (WebHost *)services;
    buffer_clear(&host->setting);
    buffer_add_span(&host->setting, preferences_lookup(&loop_app(host->loop)->preferences, name));
    return buffer_text(&host->setting);
}

static Loop *new_loop(const Storage *storage)
{
    Error error = {.language = language_from_environment()};
    Preferences preferences = {0};
    preferences_read(&preferences, NULL, &error);
    return loop_new(&(LoopOptions){error.language, storage, .on_web = true}, &preferences, &error);
}

static void open_first_pack(App *app, const char *pack)
{
    Start start = {*pack ? START_SOURCE : START_LAST_PACK, .session.path = pack};
    Buffer path = {0};
    Error error = {.language = app_language(app)};
    if (!*pack) {
        source_path(bundled_pack(0)->name, &path);
        start.session.path = buffer_text(&path);
    }
    if (*pack || pack_open(&start.pack, &(OpenOptions){.read.name = start.session.path}, &error) ==
                     PACK_OPENED)
        start_game(app, &start);
    else
        app_fail(app, &error);
    buffer_free(&path);
}

WebHost *host_start(const char *pack)
{
    WebHost *host = calloc(1, sizeof *host);
    if (!host)
        return NULL;
    xdg_folder(XDG_DATA, &host->home);
    host->storage = storage_in_folder(buffer_text(&host->home));
    host->services = (SokobanHost){.size = sizeof host->services,
                                   .wake_descriptor = -1,
                                   .report_error = report_error,
                                   .setting = setting};
    host->loop = new_loop(&host->storage);
    if (!host->loop) {
        buffer_free(&host->home);
        free(host);
        return NULL;
    }
    App *app = loop_app(host->loop);
    host->services.language = language_code(app_language(app));
    host->front_end = sokoban_ui.open(&host->services);
    /* A page is closed without notice, so the files of earlier visits are tidied now. */
    store_settle(app_store(app), &(Error){0});
    if (host->front_end)
        open_first_pack(app, pack);
    /* A page may be reloaded at any moment, and an author must not think their work gone. */
    if (!*pack && app->session && app_top(app)->mode->kind == IN_PLAY)
        own_levels_resume(app);
    return host;
}

/* False if nothing came. */
static bool take_event(WebHost *host)
{
    SokobanEvent event = {.size = sizeof event};
    if (loop_wait(host->loop).for_input)
        sokoban_ui.next_event(host->front_end, 0, &event);
    loop_handle(host->loop, &event);
    loop_run_due(host->loop);
    return event.kind != SOKOBAN_EVENT_NONE;
}

int32_t host_turn(WebHost *host)
{
    while (loop_runs(host->loop) && take_event(host))
        continue;
    const SokobanView *view = loop_view(host->loop);
    host->services.language = language_code(app_language(loop_app(host->loop)));
    if (view)
        sokoban_ui.render(host->front_end, view);
    return loop_runs(host->loop) ? loop_wait(host->loop).timeout_ms : TURN_NEVER;
}

const char *host_failure(WebHost *host)
{
    return loop_app(host->loop)->failure.text;
}

void host_prefer(WebHost *host, const char *name, const char *value)
{
    App *app = loop_app(host->loop);
    Preference which = preference_named(span_of(name));
    if (which < PREFERENCE_COUNT && !config_find(&app->preferences.config, name))
        preference_override(&app->preferences, which, span_of(value));
    app_redraw(app);
}

const char *host_word(WebHost *host, const char *name)
{
    static const struct {
        const char *name;
        MessageId id;
    } WORDS[] = {{"close", MSG_WEB_CLOSE},
                 {"board", MSG_WEB_BOARD},
                 {"tools", MSG_WEB_TOOLS},
                 {"earlier", MSG_WEB_EARLIER},
                 {"later", MSG_WEB_LATER},
                 {"chooseFile", MSG_WEB_CHOOSE_FILE},
                 {"drop", MSG_WEB_DROP},
                 {"locked", MSG_WEB_LOCKED},
                 {"unlock", MSG_WEB_UNLOCK},
                 {"done", MSG_WEB_DONE},
                 {"backup", MSG_WEB_BACKUP},
                 {"storageRefused", MSG_WEB_STORAGE_REFUSED},
                 {"storageMayGo", MSG_WEB_STORAGE_MAY_GO},
                 {"fileUnreadable", MSG_WEB_FILE_UNREADABLE}};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (strcmp(WORDS[i].name, name) == 0)
            return message_text(app_language(loop_app(host->loop)), WORDS[i].id);
    return "";
}
