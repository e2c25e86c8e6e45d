/* Changing settings, by a command or on their page. */
#include "app/modes/mode_actions.h"
#include "text/command_line.h"

#include "app/list.h"
#include "app/modes/prompt.h"
#include "app/session/session.h"

#include <string.h>

/* ---- Changing a setting ---- */

static void take_effect(App *app, Preference which)
{
    int language = preference_choice(&app->preferences, PREFER_LANGUAGE);
    if (which == PREFER_LANGUAGE)
        app->speech.language =
            language > 0 ? (Language)(language - 1) : language_from_environment();
    if (which == PREFER_WARNINGS && app->session)
        session_check(app->session);
    app->changes.flags |= SOKOBAN_VIEW_SETTINGS;
}

/* The level folders are shown as in PATH. */
static void add_value(const App *app, Preference which, Buffer *out)
{
    const Config *config = &app->preferences.config;
    for (size_t i = 0; which == PREFER_LEVELS && i < config->count; i++) {
        if (config_is(&config->entries[i], preference_rule(which)->name)) {
            buffer_add_text(out, out->size > 0 ? ":" : "");
            buffer_add_span(out, config->entries[i].value);
        }
    }
    if (which != PREFER_LEVELS)
        buffer_add_span(out, preference(&app->preferences, which));
}

static void confirm(App *app, Preference which)
{
    Buffer value = {0};
    add_value(app, which, &value);
    if (which == PREFER_WARNINGS)
        say(app, span_equals(buffer_span(&value), "on") ? MSG_WARNINGS_ON : MSG_WARNINGS_OFF);
    else
        say(app, which == PREFER_UI ? MSG_SETTING_NEXT_TIME : MSG_SETTING_IS,
            preference_rule(which)->name, buffer_text(&value));
    buffer_free(&value);
}

static void set_preference(App *app, Preference which, Span value)
{
    Error error = {.language = app_language(app)};
    if (preference_set(&app->preferences, which, value, &error))
        confirm(app, which);
    else
        refuse(app, MSG_AS_IS, error.text);
    take_effect(app, which);
}

/* Only the page, which shows the whole list for editing, takes a folder away. */
static void add_folders(App *app, Span folders)
{
    Error error = {.language = app_language(app)};
    if (preferences_add_folders(&app->preferences, folders, &error))
        confirm(app, PREFER_LEVELS);
    else
        refuse(app, MSG_AS_IS, error.text);
}

static void set_keys(App *app, Span action, Span keys)
{
    Error error = {.language = app_language(app)};
    if (preferences_set_keys(&app->preferences, &app->keymap, action, keys, &error))
        say(app, keys.size > 0 ? MSG_KEYS_SET : MSG_KEYS_RESET);
    else
        refuse(app, MSG_AS_IS, error.text);
}

void settings_page_set(App *app, const Command *command)
{
    Span value = command->text;
    Span name = span_next_word(&value);
    name = span_split(&name, '=');
    value = span_trim(span_skip(command->text, name.size));
    value = span_trim(span_skip(value, span_starts_with(value, "=")));
    Buffer shown = {0};
    buffer_add_span(&shown, name);
    if (span_starts_with(name, KEY_SETTING))
        set_keys(app, span_skip(name, strlen(KEY_SETTING)), value);
    else if (preference_named(name) == PREFER_LEVELS)
        add_folders(app, value);
    else if (preference_named(name) < PREFERENCE_COUNT)
        set_preference(app, preference_named(name), value);
    else
        refuse(app, MSG_SETTING_UNKNOWN, buffer_text(&shown));
    buffer_free(&shown);
}

bool settings_page_is_on(const App *app, const Command *command)
{
    return preference_is_on(&app->preferences, (Preference)command->value);
}

void settings_page_switch(App *app, const Command *command)
{
    Span other = span_of(settings_page_is_on(app, command) ? "off" : "on");
    set_preference(app, (Preference)command->value, command->text.size ? command->text : other);
}

/* ---- The page: the preferences, then one row for each action's name ---- */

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
        add_value(app, (Preference)row, out);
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

static void take_value(App *app, void *asker, Span text)
{
    int32_t row = (int32_t)list_selected(asker);
    if (row < PREFERENCE_COUNT)
        set_preference(app, (Preference)row, span_trim(text));
    else
        set_keys(app, action_name(action_at(&app->keymap, row)), span_trim(text));
}

void settings_page_type(App *app, const Command *command)
{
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

/* A setting with choices goes on to the next. Any other, and a value of the player's own, which
 * must not be lost by a slip, is typed. */
static void change(App *app, void *state, size_t item)
{
    int32_t row = (int32_t)item;
    int place = row < PREFERENCE_COUNT ? preference_choice(&app->preferences, (Preference)row) : -1;
    if (place < 0) {
        settings_page_type(app, &(Command){.state = state});
        return;
    }
    Span all = span_of(preference_rule((Preference)row)->choices);
    Span rest = all;
    while (place-- >= 0)
        span_split(&rest, '|');
    set_preference(app, (Preference)row, span_split(rest.size > 0 ? &rest : &all, '|'));
}

static SokobanItem draw_row(App *app, void *state, size_t item, Frame *frame)
{
    (void)state;
    Buffer *name = frame_text(frame);
    Buffer *value = frame_text(frame);
    add_row_name(app, (int32_t)item, name);
    add_row_value(app, (int32_t)item, value);
    return (SokobanItem){buffer_text(name), frame_copy(frame, buffer_span(value)), 0, 0};
}

static void draw(App *app, void *state, Frame *frame)
{
    SokobanPanel *panel = list_draw(app, state, frame);
    int32_t row = (int32_t)list_selected(state);
    panel->title = message_text(frame->language, MSG_SETTINGS_TITLE);
    panel->footer = row < PREFERENCE_COUNT
                        ? message_text(frame->language, preference_rule((Preference)row)->help)
                        : frame_copy(frame, action_words(action_at(&app->keymap, row), AS_HELP,
                                                         frame->language));
}

static const ListKind SETTINGS = {.row = draw_row, .choose = change};

static const Mode SETTINGS_MODE = {.name = "settings",
                                   .kind = IN_SETTINGS,
                                   .size = sizeof(List),
                                   .key_help = "select type cancel up+down left+right",
                                   .draw = draw,
                                   .close = list_close,
                                   LIST_INPUT};

void settings_page_open(App *app, const Command *command)
{
    (void)command;
    List *list = app_enter(app, &SETTINGS_MODE);
    if (!list)
        return;
    int32_t count = PREFERENCE_COUNT;
    while (action_at(&app->keymap, count))
        count++;
    list->kind = &SETTINGS;
    list_fill(app, list, (size_t)count, 0);
    say_to(app, TO_DIALOGUE, MSG_SETTINGS_COMMANDS);
}
