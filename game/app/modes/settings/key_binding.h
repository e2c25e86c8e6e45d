/* Giving an action other keys: by their names, or by pressing one. */
#ifndef APP_MODES_SETTINGS_KEY_BINDING_H
#define APP_MODES_SETTINGS_KEY_BINDING_H

#include "app/app.h"

/* The keys replace those of every action of that name, and are taken from any that had them. With
 * none, it gets its usual ones back. A key that could never reach the game is refused. */
void key_binding_set(App *app, Span action, Span keys);

/* Waits for a key, and puts it before the action's others. */
void key_binding_ask(App *app, const Action *action);

/* Adds the title under which the settings list all the actions of this one's name. */
void key_binding_add_title(const App *app, const Action *action, Buffer *out);

#endif
