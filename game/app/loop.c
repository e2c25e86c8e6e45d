#include "app/loop.h"

#include "app/actions.h"
#include "app/dispatch.h"
#include "app/opening/reload.h"
#include "app/session/session.h"
#include "app/view.h"
#include "base/platform.h"

#include <stdlib.h>

enum { USUAL_PANEL_ROWS = 20 };

struct Loop {
    App app;
    ViewStore views;
    bool dialogue;
    bool greeted, had_session;
    bool held; /* the mode on top was not ready when it was last asked */
};

Loop *loop_new(const LoopOptions *options, Preferences *preferences, Error *error)
{
    Loop *loop = calloc(1, sizeof *loop);
    if (!loop || !actions_keymap(&loop->app.keymap)) {
        free(loop);
        preferences_free(preferences);
        error_set(error, MSG_NO_MEMORY);
        return NULL;
    }
    App *app = &loop->app;
    app->storage = options->storage;
    app->script = options->script;
    app->on_web = options->on_web;
    app->in_terminal = options->in_terminal;
    app->jobs.threads = options->threads;
    app->preferences = *preferences;
    app->speech = (Speech){
        .language = options->language, .dialogue = options->dialogue, .on_web = options->on_web};
    app->speech.by_ear = preference_is_on(preferences, PREFER_SPEECH);
    app->panel_rows = USUAL_PANEL_ROWS;
    loop->dialogue = options->dialogue;
    loop->views.frame.whole_prompt = options->on_web;
    if (app->on_web)
        actions_suit_web(&app->keymap);
    preferences_apply(&app->preferences, &app->keymap);
    app_say_lines(app, SOKOBAN_TONE_WARNING, buffer_span(&app->preferences.config.faults));
    return loop;
}

App *loop_app(Loop *loop)
{
    return &loop->app;
}

bool loop_runs(const Loop *loop)
{
    return !loop->app.ended;
}

/* A mode that becomes ready may leave, and then the one under it is asked too. */
static bool is_held(Loop *loop)
{
    App *app = &loop->app;
    loop->held = false;
    for (const Mode *asked = NULL; !app->ended && !loop->held && app_top(app)->mode != asked;) {
        asked = app_top(app)->mode;
        loop->held = asked->is_ready && !asked->is_ready(app, app_top(app)->state);
    }
    return loop->held;
}

static bool view_is_due(const Loop *loop)
{
    const App *app = &loop->app;
    return !loop->greeted || app->changes.news || app->speech.fresh ||
           (app->changes.redraw && !loop->dialogue);
}

/* A dialogue is shown every view, so nothing happens until it has had the one that is due. */
static bool owes_a_view(const Loop *loop)
{
    return loop->dialogue && view_is_due(loop);
}

static bool is_passing(const Loop *loop)
{
    return loop->dialogue && app_top(&loop->app)->mode->pass;
}

static bool line_goes_on(const App *app)
{
    return app->line_waits && !app_top(app)->mode->busy;
}

static int32_t time_to_alarm(const App *app)
{
    double due = reload_is_watching(app) ? platform_seconds() + RELOAD_CHECK_SECONDS : 0;
    for (int i = 0; i < app->depth; i++)
        if (app->layers[i].alarm_at > 0 && (due == 0 || app->layers[i].alarm_at < due))
            due = app->layers[i].alarm_at;
    return due == 0 ? -1 : clamp((int32_t)((due - platform_seconds()) * 1000) + 1, 0, INT32_MAX);
}

LoopWait loop_wait(const Loop *loop)
{
    const App *app = &loop->app;
    bool has_work = jobs_need_steps(&app->jobs);
    if (loop->held && !app->ended)
        return (LoopWait){has_work ? 0 : 1, false};
    if (app->ended || owes_a_view(loop) || is_passing(loop) || line_goes_on(app))
        return (LoopWait){0, false};
    return (LoopWait){has_work || view_is_due(loop) ? 0 : time_to_alarm(app), !app->line_waits};
}

void loop_handle(Loop *loop, const SokobanEvent *event)
{
    App *app = &loop->app;
    if (event->panel_rows > 0 && event->panel_rows != app->panel_rows) {
        app->panel_rows = clamp(event->panel_rows, 1, MOST_PANEL_ROWS);
        app_redraw(app);
    }
    app->modifiers = event->modifiers;
    if (!app->ended)
        dispatch_event(app, event);
}

static void ring_alarms(App *app)
{
    double now = platform_seconds();
    for (int i = 0; i < app->depth && !app->ended; i++) {
        Layer *layer = &app->layers[i];
        if (layer->alarm_at > 0 && now >= layer->alarm_at) {
            layer->alarm_at = 0;
            layer->mode->alarm(app, layer->state);
        }
    }
}

static bool may_go_on(Loop *loop)
{
    return !is_held(loop) && !loop->app.ended && !owes_a_view(loop);
}

void loop_run_due(Loop *loop)
{
    App *app = &loop->app;
    /* A view that is due comes first, so that a key is answered before a job takes its turn. */
    if (loop->held || !view_is_due(loop))
        jobs_step(&app->jobs);
    if (may_go_on(loop))
        reload_if_saved(app);
    while (may_go_on(loop) && (is_passing(loop) || line_goes_on(app))) {
        if (is_passing(loop))
            app_top(app)->mode->pass(app, app_top(app)->state);
        else
            dispatch_line(app);
    }
    if (may_go_on(loop))
        ring_alarms(app);
}

static void say_hello(App *app)
{
    say(app, MSG_WELCOME);
    say(app, MSG_SMILE);
}

/* A dialogue is greeted in a view of its own, ahead of whatever the start had to say. */
static const SokobanView *greet(Loop *loop)
{
    App *app = &loop->app;
    Speech waiting = app->speech;
    Changes changes = app->changes;
    app->speech = (Speech){.language = waiting.language};
    app->changes = (Changes){.flags = SOKOBAN_VIEW_NO_BOARD};
    say_hello(app);
    if (app->session && app->session->pack.protection.seal == SEAL_NONE)
        say(app, MSG_UNPROTECTED_NOTE);
    SokobanView *view = view_build(&loop->views, app);
    view->panel = NULL;
    speech_free(&app->speech);
    app->speech = waiting;
    app->changes = changes;
    return view;
}

/* In a dialogue a panel stands alone, and what has been said is not said again. A player by
 * ear gets no board but the editor's, which is not narrated. */
static void adapt_to_dialogue(Loop *loop, SokobanView *view)
{
    speech_forget(&loop->app.speech);
    bool is_narrated = loop->app.speech.by_ear && !(view->flags & SOKOBAN_VIEW_EDITING);
    if (view->panel || app_top(&loop->app)->mode->busy || is_narrated)
        view->flags |= SOKOBAN_VIEW_NO_BOARD;
    if (loop->app.speech.by_ear)
        loop->views.frame.panel.preview = NULL;
    loop->views.frame.panel.footer = "";
}

const SokobanView *loop_view(Loop *loop)
{
    App *app = &loop->app;
    if (is_held(loop) || app->ended || !view_is_due(loop))
        return NULL;
    bool first = !loop->greeted;
    loop->greeted = true;
    loop->views.frame.list_rows = app->panel_rows;
    loop->views.frame.text_rows = loop->dialogue ? MOST_PANEL_ROWS : app->panel_rows;
    if (first && loop->dialogue)
        return greet(loop);
    /* A page's first view may be a question for its passphrase. */
    bool arrives = app->on_web ? app->session && !loop->had_session : first;
    loop->had_session |= app->session != NULL;
    if (arrives && !app->speech.fresh)
        say_hello(app);
    else if (arrives && app->on_web && app->session->level == 0 &&
             app_top(app)->mode->kind == IN_PLAY && app->session->play.history.score.moves == 0)
        say(app, MSG_WEB_HOW_TO_PLAY);
    SokobanView *view = view_build(&loop->views, app);
    app->speech.fresh = false;
    if (loop->dialogue)
        adapt_to_dialogue(loop, view);
    return view;
}

static void add_parting(App *app, Buffer *parting)
{
    buffer_add_span(parting, buffer_span(&app->speech.lines));
    if (app->failed)
        return;
    if (app->farewell.size == 0)
        buffer_printf(parting, "%s\n", message_text(app_language(app), MSG_BYE));
    buffer_add_span(parting, buffer_span(&app->farewell));
}

bool loop_finish(Loop *loop, Buffer *parting, Error *error)
{
    App *app = &loop->app;
    speech_forget(&app->speech);
    while (app->depth > 0)
        app_leave(app);
    Error unsaved = {.language = app_language(app)};
    if (!store_settle(&app->store, &unsaved) && !app->script)
        warn(app, MSG_AUTOSAVE_FAILED, unsaved.text);
    add_parting(app, parting);
    bool failed = app->failed;
    if (failed)
        *error = app->failure;
    preferences_free(&app->preferences);
    jobs_close(&app->jobs);
    store_free(&app->store);
    listing_free(&app->listing);
    buffer_free(&app->opening);
    buffer_free(&app->exporting);
    buffer_free(&app->last_folder);
    keymap_free(&app->keymap);
    speech_free(&app->speech);
    buffer_free(&app->clipboard);
    buffer_free(&app->line);
    buffer_free(&app->farewell);
    view_store_free(&loop->views);
    free(loop);
    return !failed;
}
