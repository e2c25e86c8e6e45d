#include "app/app.h"

#include "app/keys.h"
#include "base/platform.h"
#include "saves/backup.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

void *app_enter(App *app, const Mode *mode)
{
    /* Even an empty state needs an address, by which its layer is found. */
    void *state = app->depth < MOST_LAYERS ? calloc(1, mode->size + 1) : NULL;
    app->ended &= app->depth > 0;
    if (state)
        app->layers[app->depth++] = (Layer){.mode = mode, .state = state};
    else
        warn(app, MSG_NO_MEMORY);
    app_redraw(app);
    return state;
}

static void close_layer(App *app, Layer layer)
{
    if (layer.mode->close)
        layer.mode->close(app, layer.state);
    free(layer.state);
    app_redraw(app);
}

void app_leave(App *app)
{
    assert(app->depth > 0);
    Layer layer = app->layers[--app->depth];
    if (layer.mode->covers) {
        app->changes.flags |= SOKOBAN_VIEW_NEW_STAGE;
        changes_leap(&app->changes);
    }
    close_layer(app, layer);
    app->ended |= app->depth == 0;
}

void app_leave_mode(App *app, void *state)
{
    assert(app_top(app)->state == state);
    (void)state;
    app_leave(app);
}

void app_drop_others(App *app)
{
    while (app->depth > 1) {
        Layer under = app->layers[app->depth - 2];
        app->layers[app->depth - 2] = *app_top(app);
        app->depth--;
        close_layer(app, under);
    }
}

void *app_state(const App *app, const Mode *mode)
{
    for (int i = app->depth - 1; i >= 0; i--)
        if (app->layers[i].mode == mode)
            return app->layers[i].state;
    return NULL;
}

void app_cancel(App *app)
{
    const Layer *top = app_top(app);
    (top->mode->cancel ? top->mode->cancel : app_leave_mode)(app, top->state);
}

void app_set_alarm(App *app, const void *state, double seconds)
{
    for (int i = 0; i < app->depth; i++)
        if (app->layers[i].state == state)
            app->layers[i].alarm_at = seconds < 0 ? 0 : platform_seconds() + seconds;
}

void app_quit(App *app)
{
    for (int i = app->depth - 1; i >= 0; i--) {
        const Layer *layer = &app->layers[i];
        if (layer->mode->may_quit && !layer->mode->may_quit(app, layer->state))
            return;
    }
    app->ended = true;
}

void app_fail(App *app, const Error *error)
{
    app->failure = *error;
    app->ended = app->failed = true;
}

void app_report(App *app, const Message *reason)
{
    Error error = {.language = app_language(app)};
    message_store(&error, reason);
    if (app->depth > 0)
        refuse(app, MSG_AS_IS, error.text);
    else
        app_fail(app, &error);
}

void app_say_lines(App *app, uint32_t tone, Span lines)
{
    while (lines.size > 0) {
        Buffer line = {0};
        buffer_add_span(&line, span_split(&lines, '\n'));
        speech_add(&app->speech, TO_ALL, tone, MESSAGE_OF(MSG_AS_IS, buffer_text(&line)));
        buffer_free(&line);
    }
}

Store *app_store(App *app)
{
    Store *store = &app->store;
    store->language = app_language(app);
    if (store->storage)
        store_refresh(store);
    else
        *store = progress_open(app->storage, app_language(app));
    app_say_lines(app, SOKOBAN_TONE_WARNING, buffer_span(&store->notices));
    buffer_clear(&store->notices);
    return store;
}

const char *app_key_for(const App *app, const char *name, char text[KEY_TEXT_SIZE])
{
    const Action *action = NULL;
    for (int i = app->depth - 1; i >= -1 && !action; i--)
        action = keymap_named(&app->keymap, i < 0 ? UINT32_MAX : app->layers[i].mode->kind,
                              span_of(name));
    assert(action);
    Binding binding = keymap_binding(&app->keymap, action->modes, action);
    Buffer key = {0};
    Buffer label = {0};
    action_add_title(&label, action, app_language(app));
    if (app->on_web)
        message_add(&key, app_language(app), MSG_WEB_BUTTON, buffer_text(&label));
    else if (binding.count > 0)
        key_add_name(&key, binding.keys[0]);
    buffer_free(&label);
    snprintf(text, KEY_TEXT_SIZE, key.size > 0 ? "%s" : ":%s", key.size > 0 ? key.data : name);
    buffer_free(&key);
    return text;
}
