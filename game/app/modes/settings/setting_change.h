/* Changing one setting. A screen is told of names and values as people read them. A dialogue is
 * told the words of the settings file, since those are what it must type. */
#ifndef APP_MODES_SETTINGS_SETTING_CHANGE_H
#define APP_MODES_SETTINGS_SETTING_CHANGE_H

#include "app/app.h"

/* Each adds the value to an empty buffer. Level folders are given as in PATH. */
void setting_add_value(const App *app, Preference which, Buffer *out);
void setting_add_readable(const App *app, Preference which, Buffer *out);

/* Sets it, and says so or why not. */
void setting_change(App *app, Preference which, Span value);
/* Lets the player pick a value, on a screen. One of two values is simply switched. */
void setting_pick(App *app, Preference which);

/* Actions. For the two that switch a setting, the value is its Preference. */
void setting_by_name(App *app, const Command *command);
void setting_choose_skin(App *app, const Command *command);
void setting_switch(App *app, const Command *command);
bool setting_is_on(const App *app, const Command *command);

#endif
