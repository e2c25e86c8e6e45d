#include "app/modes/settings/setting_change.h"

#include "app/modes/choice.h"
#include "app/modes/file_choice.h"
#include "app/modes/prompt.h"
#include "app/modes/settings/key_binding.h"
#include "app/opening/own_levels.h"
#include "app/session/session.h"
#include "app/skin.h"
#include "text/command_line.h"

#include <string.h>

static void follow_speech(App *app)
{
    app->speech.by_ear = preference_is_on(&app->preferences, PREFER_SPEECH);
    session_tell_room(app->session);
    say_to(app, TO_LISTENER, MSG_EAR_WELCOME, KEY_FOR(app, "explore"), KEY_FOR(app, "help"));
}

static void follow_language(App *app)
{
    int language = preference_choice(&app->preferences, PREFER_LANGUAGE);
    app->speech.language = language > 0 ? (Language)(language - 1) : language_from_environment();
}

void setting_add_value(const App *app, Preference which, Buffer *out)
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

/* A value of the player's own, such as a path, is shown by its last part. */
void setting_add_readable(const App *app, Preference which, Buffer *out)
{
    int place = preference_choice(&app->preferences, which);
    Buffer value = {0};
    setting_add_value(app, which, &value);
    if (place >= 0 || value.size == 0)
        buffer_add_span(out,
                        choice_at(message_text(app_language(app), preference_rule(which)->values),
                                  place >= 0 ? (size_t)place : 0));
    else
        buffer_add_text(out, which >= PREFER_PLAYER ? value.data : path_name(value.data));
    buffer_free(&value);
}

static void confirm(App *app, Preference which)
{
    const PreferenceRule *rule = preference_rule(which);
    Buffer value = {0};
    (app->speech.dialogue ? setting_add_value : setting_add_readable)(app, which, &value);
    if (which == PREFER_WARNINGS) {
        say(app, preference_is_on(&app->preferences, which) ? MSG_WARNINGS_ON : MSG_WARNINGS_OFF);
    } else {
        say_to(app, TO_DIALOGUE, which == PREFER_UI ? MSG_SETTING_NEXT_TIME : MSG_SETTING_IS,
               rule->name, buffer_text(&value));
        say_to(app, TO_SCREEN, which == PREFER_UI ? MSG_SETTING_READ_NEXT_TIME : MSG_SETTING_READ,
               message_text(app_language(app), rule->label), buffer_text(&value));
    }
    buffer_free(&value);
}

static void tell(App *app, Preference which, bool done, const Error *error)
{
    if (done)
        confirm(app, which);
    else
        refuse(app, MSG_AS_IS, error->text);
}

void setting_change(App *app, Preference which, Span value)
{
    Error error = {.language = app_language(app)};
    bool set = preference_set(&app->preferences, which, value, &error);
    if (which == PREFER_LANGUAGE)
        follow_language(app);
    tell(app, which, set, &error);
    if (which == PREFER_SPEECH)
        follow_speech(app);
    if (which == PREFER_WARNINGS && app->session)
        session_check(app->session);
    app->changes.flags |= SOKOBAN_VIEW_SETTINGS;
}

/* They are given as in PATH. Only the page takes a folder away. */
static void add_folders(App *app, Span folders)
{
    Error error = {.language = app_language(app)};
    bool added = true;
    while (added && folders.size > 0)
        added = preferences_add_folder(&app->preferences, span_split(&folders, ':'), &error);
    tell(app, PREFER_LEVELS, added, &error);
}

void setting_by_name(App *app, const Command *command)
{
    Span value = command->text;
    Span name = span_next_word(&value);
    name = span_split(&name, '=');
    value = span_trim(span_skip(command->text, name.size));
    value = span_trim(span_skip(value, span_starts_with(value, "=")));
    Buffer shown = {0};
    buffer_add_span(&shown, name);
    if (span_starts_with(name, KEY_SETTING))
        key_binding_set(app, span_skip(name, strlen(KEY_SETTING)), value);
    else if (preference_named(name) == PREFER_LEVELS)
        add_folders(app, value);
    else if (preference_named(name) < PREFERENCE_COUNT)
        setting_change(app, preference_named(name), value);
    else
        refuse(app, MSG_SETTING_UNKNOWN, buffer_text(&shown));
    buffer_free(&shown);
}

bool setting_is_on(const App *app, const Command *command)
{
    return preference_is_on(&app->preferences, (Preference)command->value);
}

void setting_switch(App *app, const Command *command)
{
    Span other = span_of(setting_is_on(app, command) ? "off" : "on");
    setting_change(app, (Preference)command->value, command->text.size ? command->text : other);
}

/* ---- Picking a value ---- */

static void take_skin(App *app, void *asker, Span path)
{
    (void)asker;
    if (path.size > 0)
        setting_change(app, PREFER_SKIN, path);
    else
        refuse(app, MSG_COMMAND_USAGE, "skin NAME");
}

static void take_skin_file(App *app, void *asker, Span chosen)
{
    Buffer path = {0};
    buffer_add_span(&path, chosen);
    if (app->on_web && skin_usable(chosen, &(Error){0}))
        own_levels_keep(app, "skins", &path);
    take_skin(app, asker, buffer_span(&path));
    buffer_free(&path);
}

/* The row after a skin's choices asks for a file. */
static void take_choice(App *app, void *asker, size_t place, int which)
{
    (void)asker;
    Span value = choice_at(preference_rule((Preference)which)->choices, place);
    if (value.size > 0)
        setting_change(app, (Preference)which, value);
    else
        file_choose(app, value,
                    &(FileChoice){MSG_NAME_SKIN, .answer = take_skin_file, .wants = WANT_SKIN});
}

static void offer_choices(App *app, Preference which)
{
    const PreferenceRule *rule = preference_rule(which);
    int place = preference_choice(&app->preferences, which);
    size_t count = 0;
    Buffer rows = {0};
    for (Span rest = span_of(message_text(app_language(app), rule->values)); rest.size > 0;
         count++) {
        buffer_add_span(&rows, span_split(&rest, '|'));
        buffer_add_char(&rows, '\n');
    }
    if (which == PREFER_SKIN)
        message_add(&rows, app_language(app), MSG_SKIN_FROM_FILE);
    choice_open(app, &(ChoiceRequest){MESSAGE_OF(rule->label), buffer_span(&rows),
                                      place >= 0 ? (size_t)place : count, take_choice, (int)which});
    buffer_free(&rows);
}

void setting_choose_skin(App *app, const Command *command)
{
    if (command->text.size > 0 || app->speech.dialogue)
        take_skin(app, NULL, command->text);
    else
        offer_choices(app, PREFER_SKIN);
}

static void take_folder(App *app, void *asker, Span path)
{
    (void)asker;
    Error error = {.language = app_language(app)};
    bool added = path_is_folder(path.data) ? preferences_add_folder(&app->preferences, path, &error)
                                           : error_set(&error, MSG_NO_SUCH_FOLDER, path.data);
    tell(app, PREFER_LEVELS, added, &error);
}

/* The first row adds a folder, and each other one removes its own. */
static void change_folders(App *app, void *asker, size_t place, int value)
{
    (void)asker, (void)value;
    Error error = {.language = app_language(app)};
    if (place > 0)
        tell(app, PREFER_LEVELS, preferences_remove_folder(&app->preferences, place - 1, &error),
             &error);
    else
        file_choose(app, span_of(""),
                    &(FileChoice){MSG_NAME_LEVELS, .answer = take_folder, .wants = WANT_FOLDER});
}

static void offer_folders(App *app)
{
    Buffer folders = {0};
    Buffer rows = {0};
    preferences_level_folders(&app->preferences, &folders);
    message_add_line(&rows, app_language(app), MSG_FOLDER_ADD);
    for (Span rest = buffer_span(&folders); rest.size > 0;)
        message_add_line(&rows, app_language(app), MSG_FOLDER_REMOVE, span_split(&rest, '\0').data);
    if (folders.size > 0)
        choice_open(app, &(ChoiceRequest){MESSAGE_OF(MSG_NAME_LEVELS), buffer_span(&rows),
                                          NO_CHOICE, .answer = change_folders});
    else
        change_folders(app, NULL, 0, 0);
    buffer_free(&folders);
    buffer_free(&rows);
}

static void take_player(App *app, void *asker, Span name)
{
    (void)asker;
    setting_change(app, PREFER_PLAYER, span_trim(name));
}

void setting_pick(App *app, Preference which)
{
    const char *choices = preference_rule(which)->choices;
    if (which == PREFER_LEVELS)
        offer_folders(app);
    else if (which == PREFER_PLAYER)
        prompt_open(app, &(Prompt){MESSAGE_OF(MSG_ASK_PLAYER), preference(&app->preferences, which),
                                   .answer = take_player});
    else if (choice_at(choices, 2).size > 0)
        offer_choices(app, which);
    else
        setting_change(app, which,
                       choice_at(choices, !preference_choice(&app->preferences, which)));
}
