/* The table of actions. */
#ifndef APP_ACTIONS_H
#define APP_ACTIONS_H

#include "app/keymap.h"

/* With every action's default keys. False when memory runs out. */
bool actions_keymap(Keymap *keymap);
/* A page cannot quit, has other words for some actions, and leaves Tab to the browser. */
void actions_suit_web(Keymap *keymap);

#endif
