/* The page of settings: the preferences, and then one row for each action's name. */
#include "app/modes/mode_actions.h"

#include "app/list.h"
#include "app/modes/prompt.h"
#include "app/modes/settings/key_binding.h"
#include "app/modes/settings/setting_change.h"

/* The action on a row past the preferences, or NULL past the last. */
static const Action *action_at(const Keymap *keymap, int32_t row)
{
    row -= PREFERENCE_COUNT;
    for (size_t i = 0; i < keymap->count; i++) {
        const Action *action = &keymap->actions[i];
        if (!(action->flags & ACTION_UNLISTED) &&
            keymap_named(keymap, UINT32_MAX, action_name(action)) == action && row-- == 0)
            return action;
    }
    return NULL;
}

static void add_row_value(const App *app, int32_t row, Buffer *out)
{
    const Keymap *keymap = &app->keymap;
    if (row < PREFERENCE_COUNT)
        setting_add_value(app, (Preference)row, out);
    else
        binding_add_names(out, &keymap->bindings[action_at(keymap, row) - keymap->actions]);
}

static void add_row_name(const App *app, int32_t row, Buffer *out)
{
    buffer_add_text(out,
                    row < PREFERENCE_COUNT ? preference_rule((Preference)row)->name : KEY_SETTING);
    if (row >= PREFERENCE_COUNT)
        buffer_add_span(out, action_name(action_at(&app->keymap, row)));
}

static void add_row_title(const App *app, int32_t row, Buffer *out)
{
    if (row < PREFERENCE_COUNT)
        message_add(out, app_language(app), preference_rule((Preference)row)->label);
    else
        key_binding_add_title(app, action_at(&app->keymap, row), out);
}

static void take_value(App *app, void *asker, Span text)
{
    int32_t row = (int32_t)list_selected(asker);
    if (row < PREFERENCE_COUNT)
        setting_change(app, (Preference)row, span_trim(text));
    else
        key_binding_set(app, action_name(action_at(&app->keymap, row)), span_trim(text));
}

bool settings_page_has_row(App *app, const Command *command)
{
    (void)app;
    return list_selected(command->state) != NO_ITEM;
}

bool settings_page_has_chosen_keys(App *app, const Command *command)
{
    size_t row = list_selected(command->state);
    return row != NO_ITEM && row >= PREFERENCE_COUNT &&
           app->keymap.bindings[action_at(&app->keymap, (int32_t)row) - app->keymap.actions].chosen;
}

void settings_page_usual_keys(App *app, const Command *command)
{
    if (settings_page_has_chosen_keys(app, command))
        take_value(app, command->state, span_of(""));
}

void settings_page_type(App *app, const Command *command)
{
    if (!settings_page_has_row(app, command))
        return;
    int32_t row = (int32_t)list_selected(command->state);
    Buffer name = {0};
    Buffer value = {0};
    add_row_name(app, row, &name);
    add_row_value(app, row, &value);
    prompt_open(app, &(Prompt){MESSAGE_OF(MSG_SETTING_PROMPT, buffer_text(&name)),
                               buffer_span(&value), .answer = take_value});
    buffer_free(&name);
    buffer_free(&value);
}

static void change(App *app, void *state, size_t item)
{
    ((List *)state)->typing = false;
    if (item < PREFERENCE_COUNT)
        setting_pick(app, (Preference)item);
    else
        key_binding_ask(app, action_at(&app->keymap, (int32_t)item));
}

static bool matches(App *app, void *state, size_t item, Span query)
{
    (void)state;
    if (app->on_web && (item == PREFER_UI || item == PREFER_PICTURES || item == PREFER_LEVELS))
        return false;
    Buffer words = {0};
    add_row_title(app, (int32_t)item, &words);
    buffer_add_char(&words, '\n');
    add_row_name(app, (int32_t)item, &words);
    bool found = span_holds(buffer_span(&words), query);
    buffer_free(&words);
    return found;
}

static void refill(App *app, void *state)
{
    int32_t count = PREFERENCE_COUNT;
    while (action_at(&app->keymap, count))
        count++;
    list_fill(app, state, (size_t)count, 0);
}

static const char *heading(App *app, void *state, size_t item)
{
    (void)state;
    return message_text(app_language(app),
                        item < PREFERENCE_COUNT ? MSG_SETTINGS_GENERAL : MSG_SETTINGS_KEYS);
}

static SokobanItem draw_row(App *app, void *state, size_t item, Frame *frame)
{
    (void)state;
    Buffer *name = frame_text(frame);
    Buffer *value = frame_text(frame);
    (app->speech.dialogue ? add_row_name : add_row_title)(app, (int32_t)item, name);
    if (item < PREFERENCE_COUNT && !app->speech.dialogue)
        setting_add_readable(app, (Preference)item, value);
    else
        add_row_value(app, (int32_t)item, value);
    return (SokobanItem){buffer_text(name), frame_copy(frame, buffer_span(value)), 0, 0};
}

static void draw(App *app, void *state, Frame *frame)
{
    SokobanPanel *panel = list_draw(app, state, frame);
    size_t item = list_selected(state);
    panel->title = message_text(frame->language, MSG_SETTINGS_TITLE);
    if (item < PREFERENCE_COUNT)
        panel->footer = message_text(frame->language, preference_rule((Preference)item)->help);
    else if (item != NO_ITEM)
        panel->footer = frame_copy(
            frame, action_words(action_at(&app->keymap, (int32_t)item), AS_HELP, frame->language));
}

static const ListKind SETTINGS = {
    .row = draw_row, .choose = change, .heading = heading, .matches = matches, .refill = refill};

static const Mode SETTINGS_MODE = {.name = "settings",
                                   .kind = IN_SETTINGS,
                                   .size = sizeof(List),
                                   .key_help = "select cancel search usual type up+down left+right",
                                   .draw = draw,
                                   .close = list_close,
                                   .key = list_key,
                                   LIST_INPUT};

void settings_page_open(App *app, const Command *command)
{
    (void)command;
    List *list = app_enter(app, &SETTINGS_MODE);
    if (!list)
        return;
    list->kind = &SETTINGS;
    refill(app, list);
    say_to(app, TO_DIALOGUE, MSG_SETTINGS_COMMANDS);
}
