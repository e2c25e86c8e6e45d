#include "app/preferences.h"

#include "app/skin.h"
#include "base/path.h"
#include "base/xdg.h"
#include "library/source.h"
#include "pack/export_stamp.h"

#include <stdlib.h>
#include <string.h>

#define LANGUAGE_OR_AUTO "auto" LANGUAGES(LANGUAGE_CHOICE)

enum { MOST_FOLDERS = 64 };

static const PreferenceRule RULES[PREFERENCE_COUNT] = {
    [PREFER_UI] = {"ui", "auto|ansi|sdl|plain", true, MSG_NAME_UI, MSG_VALUES_UI, MSG_ABOUT_UI},
    [PREFER_LANGUAGE] = {"language", LANGUAGE_OR_AUTO, false, MSG_NAME_LANGUAGE,
                         MSG_VALUES_LANGUAGE, MSG_ABOUT_LANGUAGE},
    [PREFER_SKIN] = {"skin", "dark|light|contrast", true, MSG_NAME_SKIN, MSG_VALUES_SKIN,
                     MSG_ABOUT_SKIN},
    [PREFER_PICTURES] = {"pictures", "auto|off|kitty|sixel", false, MSG_NAME_PICTURES,
                         MSG_VALUES_PICTURES, MSG_ABOUT_PICTURES},
    [PREFER_SOUND] = {"sound", "on|off", false, MSG_NAME_SOUND, MSG_VALUES_ON_OFF, MSG_ABOUT_SOUND},
    [PREFER_SPEED] = {"speed", "normal|slow|fast|instant", false, MSG_NAME_SPEED, MSG_VALUES_SPEED,
                      MSG_ABOUT_SPEED},
    [PREFER_WARNINGS] = {"warnings", "on|off", false, MSG_NAME_WARNINGS, MSG_VALUES_ON_OFF,
                         MSG_ABOUT_WARNINGS},
    [PREFER_DEAD_SQUARES] = {"dead-squares", "off|on", false, MSG_NAME_DEAD_SQUARES,
                             MSG_VALUES_OFF_ON, MSG_ABOUT_DEAD_SQUARES},
    [PREFER_SPEECH] = {"speech", "off|on", false, MSG_NAME_SPEECH, MSG_VALUES_OFF_ON,
                       MSG_ABOUT_SPEECH},
    [PREFER_PLAYER] = {"player", "", true, MSG_NAME_PLAYER, MSG_VALUES_PLAYER, MSG_ABOUT_PLAYER},
    [PREFER_LEVELS] = {"levels", "", true, MSG_NAME_LEVELS, MSG_VALUES_LEVELS, MSG_ABOUT_LEVELS},
};

bool preferences_read(Preferences *preferences, const char *file, Error *error)
{
    preferences->kept = true;
    /* The player's own file must never keep them from playing. */
    if (!config_read(&preferences->config, file, error)) {
        if (file)
            return false;
        buffer_printf(&preferences->config.faults, "%s\n", error->text);
    }
    int language = preference_choice(preferences, PREFER_LANGUAGE);
    if (language > 0)
        preferences->config.language = error->language = (Language)(language - 1);
    return true;
}

void preferences_free(Preferences *preferences)
{
    config_free(&preferences->config);
    for (Preference which = 0; which < PREFERENCE_COUNT; which++)
        buffer_free(&preferences->overrides[which]);
}

const PreferenceRule *preference_rule(Preference which)
{
    return &RULES[which];
}

Preference preference_named(Span name)
{
    Preference which = 0;
    while (which < PREFERENCE_COUNT && !config_is(&(ConfigEntry){.name = name}, RULES[which].name))
        which++;
    return which;
}

Span choice_at(const char *choices, size_t place)
{
    Span rest = span_of(choices);
    for (; place > 0 && rest.size > 0; place--)
        span_split(&rest, '|');
    return span_split(&rest, '|');
}

static int place_among_choices(Preference which, Span value)
{
    Span rest = span_of(RULES[which].choices);
    for (int place = 0; rest.size > 0; place++) {
        Span choice = span_split(&rest, '|');
        if (choice.size == value.size && memcmp(choice.data, value.data, value.size) == 0)
            return place;
    }
    return -1;
}

static bool check_value(Preference which, Span value, Error *error)
{
    if (which == PREFER_PLAYER)
        return value.size == 0 || player_name_check(value, error);
    if (which == PREFER_SKIN)
        return skin_usable(value, error);
    return RULES[which].open || place_among_choices(which, value) >= 0 ||
           error_set(error, MSG_SETTING_CHOICES, RULES[which].name, RULES[which].choices);
}

Span preference(const Preferences *preferences, Preference which)
{
    if (preferences->overrides[which].size > 0)
        return buffer_span(&preferences->overrides[which]);
    for (size_t i = preferences->config.count; i-- > 0;) {
        const ConfigEntry *entry = &preferences->config.entries[i];
        if (config_is(entry, RULES[which].name) && entry->value.size > 0 &&
            (RULES[which].open || place_among_choices(which, entry->value) >= 0))
            return entry->value;
    }
    return choice_at(RULES[which].choices, 0);
}

int preference_choice(const Preferences *preferences, Preference which)
{
    return place_among_choices(which, preference(preferences, which));
}

bool preference_is_on(const Preferences *preferences, Preference which)
{
    return span_equals(preference(preferences, which), "on");
}

Span preferences_player(const Preferences *preferences)
{
    Span name = preference(preferences, PREFER_PLAYER);
    return player_name_check(name, &(Error){0}) ? name : span_of("");
}

Span preferences_lookup(const Preferences *preferences, const char *name)
{
    Preference which = preference_named(span_of(name));
    const ConfigEntry *entry = config_find(&preferences->config, name);
    if (which < PREFERENCE_COUNT && (entry || preferences->overrides[which].size > 0))
        return preference(preferences, which);
    return entry ? entry->value : span_of("");
}

void preferences_level_folders(const Preferences *preferences, Buffer *folders)
{
    const Config *config = &preferences->config;
    for (size_t i = 0; i < config->count; i++) {
        const ConfigEntry *entry = &config->entries[i];
        if (!config_is(entry, RULES[PREFER_LEVELS].name) || entry->value.size == 0)
            continue;
        Buffer path = {0};
        xdg_expand_home(entry->value, &path);
        source_from_name(buffer_text(&path), folders);
        buffer_add_char(folders, '\0');
        buffer_free(&path);
    }
}

void preference_override(Preferences *preferences, Preference which, Span value)
{
    buffer_clear(&preferences->overrides[which]);
    buffer_add_span(&preferences->overrides[which], value);
}

/* No value removes the line. Folders are given as in PATH, and get a line each. */
static bool keep(Preferences *preferences, const char *name, Span value, Error *error)
{
    Span values[MOST_FOLDERS] = {value};
    size_t count = value.size > 0;
    if (strcmp(name, RULES[PREFER_LEVELS].name) == 0)
        for (count = 0; value.size > 0; count++)
            values[count] = span_split(&value, count + 1 < MOST_FOLDERS ? ':' : '\0');
    return !preferences->kept || config_set_all(&preferences->config, name, values, count, error);
}

bool preference_set(Preferences *preferences, Preference which, Span value, Error *error)
{
    if (!check_value(which, value, error))
        return false;
    preference_override(preferences, which, value);
    return keep(preferences, RULES[which].name, buffer_span(&preferences->overrides[which]), error);
}

/* The next game may start in another folder, so a relative path is made absolute. */
bool preferences_add_folder(Preferences *preferences, Span folder, Error *error)
{
    Buffer typed = {0};
    Buffer whole = {0};
    buffer_add_span(&typed, folder);
    bool is_relative = !strchr("/~", *buffer_text(&typed)) && path_resolve(typed.data, &whole);
    bool added =
        !preferences->kept || config_add(&preferences->config, RULES[PREFER_LEVELS].name,
                                         buffer_span(is_relative ? &whole : &typed), error);
    buffer_free(&typed);
    buffer_free(&whole);
    return added;
}

/* The values that stay are copied, since the file is read again before it is changed. */
bool preferences_remove_folder(Preferences *preferences, size_t place, Error *error)
{
    Config *config = &preferences->config;
    const char *name = RULES[PREFER_LEVELS].name;
    Buffer copy = {0};
    buffer_add_span(&copy, buffer_span(&config->text));
    Span *values = copy.failed ? NULL : calloc(config->count + 1, sizeof *values);
    size_t count = 0;
    for (size_t i = 0, seen = 0; values && i < config->count; i++) {
        Span value = config->entries[i].value;
        if (config_is(&config->entries[i], name) && value.size > 0 && seen++ != place)
            values[count++] = (Span){copy.data + (value.data - config->text.data), value.size};
    }
    bool removed = values ? config_set_all(config, name, values, count, error)
                          : error_set(error, MSG_NO_MEMORY);
    free(values);
    buffer_free(&copy);
    return removed;
}

static bool complain(Error *error, MessageId id, Span about)
{
    Buffer text = {0};
    buffer_add_span(&text, about);
    error_set(error, id, buffer_text(&text), NUMBER(MOST_KEYS));
    buffer_free(&text);
    return false;
}

static bool bind(Keymap *keymap, Span action, Span keys, Error *error)
{
    Binding binding;
    Span wrong = binding_parse(&binding, keys);
    if (!keymap_named(keymap, UINT32_MAX, action))
        return complain(error, MSG_SETTING_NO_ACTION, action);
    if (wrong.size > 0)
        return complain(error, MSG_SETTING_NO_KEY, wrong);
    keymap_choose(keymap, action, &binding);
    return true;
}

static bool apply_entry(const ConfigEntry *entry, Keymap *keymap, size_t *column, Error *error)
{
    Preference which = preference_named(entry->name);
    *column = entry->column;
    if (which < PREFERENCE_COUNT)
        return check_value(which, entry->value, error);
    Span action = span_skip(entry->name, strlen(KEY_SETTING));
    bool is_key = span_starts_with(entry->name, KEY_SETTING);
    if (!is_key || !keymap_named(keymap, UINT32_MAX, action))
        *column = entry->name_column;
    if (is_key)
        return bind(keymap, action, entry->value, error);
    /* Any other name with a dot in it is a front end's. */
    return memchr(entry->name.data, '.', entry->name.size) ||
           complain(error, MSG_SETTING_UNKNOWN, entry->name);
}

void preferences_apply(Preferences *preferences, Keymap *keymap)
{
    Config *config = &preferences->config;
    Error error = {.language = config->language};
    keymap_reset(keymap);
    for (size_t i = 0, column = 0; i < config->count; i++)
        if (!apply_entry(&config->entries[i], keymap, &column, &error))
            config_reject(config, config->entries[i].line, column,
                          MESSAGE_OF(MSG_AS_IS, error.text));
}

bool preferences_set_keys(Preferences *preferences, Keymap *keymap, Span action, Span keys,
                          Error *error)
{
    Buffer name = {0};
    buffer_add_text(&name, KEY_SETTING);
    buffer_add_span(&name, action);
    bool set = name.failed
                   ? error_set(error, MSG_NO_MEMORY)
                   : bind(keymap, action, keys, error) && keep(preferences, name.data, keys, error);
    if (set && keys.size == 0)
        preferences_apply(preferences, keymap);
    buffer_free(&name);
    return set;
}
