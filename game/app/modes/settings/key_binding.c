#include "app/modes/settings/key_binding.h"

#include "app/keys.h"
#include "app/modes/text_page.h"

#define KEY_NAME(key) name_of_key(key, (char[KEY_TEXT_SIZE]){0})

static const char *name_of_key(uint32_t key, char text[KEY_TEXT_SIZE])
{
    Buffer name = {0};
    key_add_name(&name, key);
    for (size_t i = 0; i < name.size && i + 1 < KEY_TEXT_SIZE; i++)
        text[i] = name.data[i];
    buffer_free(&name);
    return text;
}

/* "select" and "cancel" have their plainest names in a prompt. */
void key_binding_add_title(const App *app, const Action *action, Buffer *out)
{
    const Action *plainest = keymap_named(&app->keymap, IN_PROMPT, action_name(action));
    action_add_title(out, plainest ? plainest : action, app_language(app));
}

/* Refuses the command if not. */
static bool can_arrive(App *app, uint32_t key)
{
    uint32_t arrives_as = key_under_jamo(key_normalised(key));
    bool is_signal = key == SOKOBAN_KEY_CONTROL('c') || key == SOKOBAN_KEY_CONTROL('z');
    if (arrives_as != key)
        refuse(app, MSG_KEY_ARRIVES_AS, KEY_NAME(key), KEY_NAME(arrives_as));
    else if (is_signal && app->in_terminal)
        refuse(app, MSG_KEY_OF_TERMINAL, KEY_NAME(key));
    else
        return true;
    return false;
}

static uint32_t modes_of(const Keymap *keymap, Span name)
{
    uint32_t modes = 0;
    for (size_t row = 0; row < keymap->count; row++)
        modes |=
            span_same(action_name(&keymap->actions[row]), name) ? keymap->actions[row].modes : 0;
    return modes;
}

/* Whether the row is of another action than `name`, on one of its screens, and has the key. */
static bool is_rival(const Keymap *keymap, size_t row, Span name, uint32_t key)
{
    const Action *other = &keymap->actions[row];
    return binding_place(&keymap->bindings[row], key) > 0 &&
           other->modes & modes_of(keymap, name) && !span_same(action_name(other), name);
}

static void add_names_without(Buffer *names, const Binding *binding, uint32_t key, int most)
{
    for (int i = 0; i < binding->count && most > 0; i++) {
        if (binding->keys[i] == key)
            continue;
        buffer_add_text(names, names->size > 0 ? " " : "");
        key_add_name(names, binding->keys[i]);
        most--;
    }
}

/* A usual key gives way by itself. One that the player chose must be taken out of its line. */
static bool take_from_others(App *app, Span name, uint32_t key, Error *error)
{
    Keymap *keymap = &app->keymap;
    bool taken = true;
    for (size_t row = 0; taken && row < keymap->count; row++) {
        if (!keymap->bindings[row].chosen || !is_rival(keymap, row, name, key))
            continue;
        Buffer rest = {0};
        add_names_without(&rest, &keymap->bindings[row], key, MOST_KEYS);
        taken = preferences_set_keys(&app->preferences, keymap, action_name(&keymap->actions[row]),
                                     buffer_span(&rest), error);
        buffer_free(&rest);
    }
    return taken;
}

void key_binding_set(App *app, Span action, Span keys)
{
    Error error = {.language = app_language(app)};
    Binding binding;
    binding_parse(&binding, keys);
    for (int i = 0; i < binding.count; i++)
        if (!can_arrive(app, binding.keys[i]))
            return;
    bool set = preferences_set_keys(&app->preferences, &app->keymap, action, keys, &error);
    for (int i = 0; set && i < binding.count; i++)
        set = take_from_others(app, action, binding.keys[i], &error);
    if (set)
        say(app, keys.size > 0 ? MSG_KEYS_SET : MSG_KEYS_RESET);
    else
        refuse(app, MSG_AS_IS, error.text);
}

/* ---- Waiting for a key ---- */

typedef struct KeyRequest {
    TextPage page;
    const Action *action;
} KeyRequest;

/* With no key for one of these, the player could not even come back here with the mouse. */
static bool is_vital(const Action *action)
{
    Span name = action_name(action);
    return span_equals(name, "menu") || span_equals(name, "select") || span_equals(name, "cancel");
}

/* An action that would lose the key, a vital one for choice; or NULL. */
static const Action *find_loser(const Keymap *keymap, Span name, uint32_t key, bool *is_stranded)
{
    const Action *loser = NULL;
    for (size_t row = 0; row < keymap->count && !*is_stranded; row++) {
        if (!is_rival(keymap, row, name, key))
            continue;
        *is_stranded = is_vital(&keymap->actions[row]) && keymap->bindings[row].count == 1;
        loser = loser && !*is_stranded ? loser : &keymap->actions[row];
    }
    return loser;
}

static void add_key(App *app, const Action *action, uint32_t key)
{
    const Keymap *keymap = &app->keymap;
    bool is_stranded = false;
    const Action *loser = find_loser(keymap, action_name(action), key, &is_stranded);
    Buffer title = {0};
    Buffer names = {0};
    if (loser)
        key_binding_add_title(app, loser, &title);
    key_add_name(&names, key);
    add_names_without(&names, &keymap->bindings[action - keymap->actions], key, MOST_KEYS - 1);
    if (is_stranded) {
        refuse(app, MSG_KEY_NEEDED, KEY_NAME(key), buffer_text(&title));
    } else if (can_arrive(app, key)) {
        key_binding_set(app, action_name(action), buffer_span(&names));
        if (loser)
            say(app, MSG_KEY_TAKEN, KEY_NAME(key), buffer_text(&title));
    }
    buffer_free(&title);
    buffer_free(&names);
}

static bool take_key(App *app, void *state, uint32_t key)
{
    const Action *action = ((KeyRequest *)state)->action;
    if (keymap_lookup(&app->keymap, IN_KEY, key, &(int){0}))
        return false;
    app_leave(app);
    add_key(app, action, key_under_jamo(key));
    return true;
}

static void click(App *app, void *state, const SokobanEvent *event)
{
    if (event->action == SOKOBAN_POINTER_PRESS)
        app_leave_mode(app, state);
}

static void draw(App *app, void *state, Frame *frame)
{
    (void)app;
    text_page_draw(&((KeyRequest *)state)->page, frame);
}

static void close_request(App *app, void *state)
{
    (void)app;
    text_page_free(&((KeyRequest *)state)->page);
}

static const Mode KEY_MODE = {.name = "key",
                              .kind = IN_KEY,
                              .size = sizeof(KeyRequest),
                              .key_help = "cancel",
                              .draw = draw,
                              .close = close_request,
                              .key = take_key,
                              .pointer = click,
                              .pass = app_leave_mode};

void key_binding_ask(App *app, const Action *action)
{
    KeyRequest *request = app_enter(app, &KEY_MODE);
    if (!request)
        return;
    *request = (KeyRequest){{.language = app_language(app)}, action};
    Buffer title = {0};
    Buffer keys = {0};
    key_binding_add_title(app, action, &title);
    binding_add_names(&keys, &app->keymap.bindings[action - app->keymap.actions]);
    text_page_title(&request->page, MSG_KEY_ASK, buffer_text(&title));
    text_page_add(&request->page, MSG_KEY_PRESENT, keys.size > 0 ? keys.data : "-");
    if (app->in_terminal)
        text_page_add(&request->page, MSG_KEY_TERMINALS);
    buffer_free(&title);
    buffer_free(&keys);
}
