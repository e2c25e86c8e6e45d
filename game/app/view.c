#include "app/view.h"

#include "app/keys.h"
#include "base/array.h"

#include <stdlib.h>
#include <string.h>

void view_store_free(ViewStore *store)
{
    frame_free(&store->frame);
    free(store->lines);
}

static void draw_modes(App *app, Frame *frame)
{
    int lowest = app->depth - 1;
    while (lowest > 0 && !app->layers[lowest].mode->covers)
        lowest--;
    for (int i = lowest; i < app->depth; i++)
        if (app->layers[i].mode->draw)
            app->layers[i].mode->draw(app, app->layers[i].state, frame);
}

static void draw_message(const Speech *speech, ViewStore *store)
{
    Buffer *text = frame_text(&store->frame);
    buffer_add_span(text, buffer_span(&speech->lines));
    size_t count = 0;
    for (char *line = text->data, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        const char **lines =
            array_reserve(store->lines, &store->line_capacity, count + 1, sizeof *lines);
        if (!lines)
            break;
        *end = '\0';
        lines[count++] = line;
        store->lines = lines;
    }
    store->frame.view.message = store->lines;
    store->frame.view.message_count = (int32_t)count;
    store->frame.view.tone = speech->tone;
}

/* Ours, so printable already. */
static const char *own_text(Frame *frame, Span text)
{
    Buffer *copy = frame_text(frame);
    buffer_add_span(copy, text);
    return buffer_text(copy);
}

/* To ask every action would take too long for every view. */
static bool is_in_sight(const App *app, const Action *action)
{
    bool named = false;
    for (Span rest = span_of(app_top(app)->mode->key_help); rest.size > 0 && !named;)
        named = span_same(span_next_word(&rest), action_name(action));
    return named || action->flags & SOKOBAN_ACTION_TOOLBAR;
}

static uint32_t flags_of(App *app, const Action *action)
{
    Command command = {.state = app_top(app)->state, .value = action->value};
    bool idle =
        app->on_web && action->can && is_in_sight(app, action) && !action->can(app, &command);
    return (action->flags & (SOKOBAN_ACTION_TOOLBAR | SOKOBAN_ACTION_BRUSH)) |
           (action_needs_argument(action) ? SOKOBAN_ACTION_ARGUMENT : 0) |
           (action->is_on && action->is_on(app, &command) ? SOKOBAN_ACTION_ON : 0) |
           (idle ? SOKOBAN_ACTION_IDLE : 0);
}

static void draw_action(App *app, const Action *action, Frame *frame)
{
    Binding binding = keymap_binding(&app->keymap, app_top(app)->mode->kind, action);
    Buffer *keys = frame_text(frame);
    binding_add_names(keys, &binding);
    SokobanAction *shown = &frame->actions[frame->view.action_count];
    *shown =
        (SokobanAction){.size = sizeof *shown,
                        .flags = flags_of(app, action),
                        .name = own_text(frame, action_name(action)),
                        .label = own_text(frame, action_words(action, AS_LABEL, frame->language)),
                        .keys = buffer_text(keys),
                        .cell = action->flags & SOKOBAN_ACTION_BRUSH ? (uint32_t)action->value : 0};
    frame->action_list[frame->view.action_count++] = shown;
}

static void draw_actions(App *app, Frame *frame)
{
    const Keymap *keymap = &app->keymap;
    for (size_t row = 0; row < keymap->count && frame->view.action_count < MOST_ACTIONS_SHOWN;
         row++)
        if (keymap->actions[row].modes & app_top(app)->mode->kind &&
            !(keymap->actions[row].flags & ACTION_UNLISTED))
            draw_action(app, &keymap->actions[row], frame);
}

/* A word of Mode.key_help is an action's name, or several joined by +, which share one item: the
 * first key of each, and the first one's word. Four letters stand close, as in "wasd". */
static void draw_key_item(const App *app, Span names, Frame *frame)
{
    ModeKind kind = app_top(app)->mode->kind;
    const Action *first = NULL;
    Binding keys = {0};
    bool letters = true;
    while (names.size > 0) {
        const Action *action = keymap_named(&app->keymap, kind, span_split(&names, '+'));
        Binding own = action ? keymap_binding(&app->keymap, kind, action) : (Binding){0};
        first = first ? first : action;
        if (own.count > 0)
            keys.keys[keys.count++] = own.keys[0];
        letters &= own.keys[0] > ' ' && own.keys[0] < 0x7F;
    }
    if (keys.count == 0 || frame->view.key_count == MOST_ITEMS)
        return;
    Buffer *label = frame_text(frame);
    for (int i = 0; i < keys.count; i++) {
        buffer_add_text(label, i == 0 || (letters && keys.count == DIRECTION_COUNT) ? "" : " ");
        key_add_name(label, keys.keys[i]);
    }
    frame->keys[frame->view.key_count++] = (SokobanItem){
        buffer_text(label), own_text(frame, action_words(first, AS_KEY_WORD, frame->language)), 0,
        keys.count < DIRECTION_COUNT ? keys.keys[0] : 0};
}

SokobanView *view_build(ViewStore *store, App *app)
{
    Frame *frame = &store->frame;
    frame_begin(frame, app_language(app));
    draw_modes(app, frame);
    draw_actions(app, frame);
    draw_message(&app->speech, store);
    for (Span rest = span_of(app_top(app)->mode->key_help); rest.size > 0;)
        draw_key_item(app, span_next_word(&rest), frame);
    frame->view.mode = app_top(app)->mode->name;
    frame->view.zoom = app->zoom;

    frame->changes = app->changes;
    app->changes = (Changes){0};
    changes_draw(&frame->changes, &frame->view, frame->path);
    Buffer *clipboard = frame_text(frame);
    buffer_add_span(clipboard, buffer_span(&app->clipboard));
    buffer_free(&app->clipboard);
    frame->view.clipboard = buffer_text(clipboard);
    return &frame->view;
}
