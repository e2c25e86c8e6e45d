/* What the settings mean. A value comes from the command line or a switch in the game, else from
 * the settings file, else it is the default. */
#ifndef APP_PREFERENCES_H
#define APP_PREFERENCES_H

#include "app/keymap.h"
#include "saves/settings_file.h"

#define KEY_SETTING "key."

typedef enum Preference {
    PREFER_UI,
    PREFER_LANGUAGE,
    PREFER_SKIN,
    PREFER_PICTURES,
    PREFER_SOUND,
    PREFER_SPEED,
    PREFER_WARNINGS,
    PREFER_DEAD_SQUARES,
    PREFER_SPEECH,
    PREFER_PLAYER,
    PREFER_LEVELS, /* a folder; it may be repeated, so its readers go through the entries */
    PREFERENCE_COUNT
} Preference;

typedef struct PreferenceRule {
    const char *name;
    const char *choices; /* with | between them; the first is the default */
    bool open;           /* other values are allowed too */
    MessageId label;
    MessageId values; /* the choices as people read them, in the same form */
    MessageId help;
} PreferenceRule;

/* Start from {0}, which reads and keeps nothing. */
typedef struct Preferences {
    Config config;
    bool kept; /* changes go to the file */
    Buffer overrides[PREFERENCE_COUNT];
} Preferences;

/* Reads that file, or with NULL the player's own, and keeps later changes in it. Only a file that
 * is named can fail. A language that it sets becomes the error's. */
bool preferences_read(Preferences *preferences, const char *file, Error *error);
void preferences_free(Preferences *preferences);
const PreferenceRule *preference_rule(Preference which);
/* PREFERENCE_COUNT if it names none. */
Preference preference_named(Span name);

/* Lasts until the next change. */
Span preference(const Preferences *preferences, Preference which);
/* Its place among the choices, from 0; or -1. */
int preference_choice(const Preferences *preferences, Preference which);
bool preference_is_on(const Preferences *preferences, Preference which);
/* The player's name; empty if they have given none, or the file holds what is no name. */
Span preferences_player(const Preferences *preferences);
/* Any setting by name, a front end's own too; empty if it has none. */
Span preferences_lookup(const Preferences *preferences, const char *name);

/* What stands at that place, from 0, in a text with | between its parts; empty past the last. */
Span choice_at(const char *choices, size_t place);

/* Adds the level folders as sources (library/source.h), each ended by a NUL. */
void preferences_level_folders(const Preferences *preferences, Buffer *folders);

/* For this run only. */
void preference_override(Preferences *preferences, Preference which, Span value);
/* Fails if the value is not allowed; or if it could not be kept, though it then holds for now. */
bool preference_set(Preferences *preferences, Preference which, Span value, Error *error);
/* The same to add a level folder to those that there are, and to take away one by its place. */
bool preferences_add_folder(Preferences *preferences, Span folder, Error *error);
bool preferences_remove_folder(Preferences *preferences, size_t place, Error *error);
/* The same for an action's keys. With none, it gets its default ones back. */
bool preferences_set_keys(Preferences *preferences, Keymap *keymap, Span action, Span keys,
                          Error *error);

/* Binds the file's keys, and adds to its faults each line that means nothing. */
void preferences_apply(Preferences *preferences, Keymap *keymap);

#endif
