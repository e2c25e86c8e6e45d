/* New files in the player's own levels folder, where the library finds them. */
#ifndef APP_OPENING_OWN_LEVELS_H
#define APP_OPENING_OWN_LEVELS_H

#include "app/app.h"

/* The action that a pasted board runs: keeps the text as a file, and plays that. Text with no valid
 * level is refused, and not kept. With no text, it waits for the player to paste. */
void own_levels_paste(App *app, const Command *command);

/* The action that opens the editor on a new file. */
void own_levels_create(App *app, const Command *command);

#endif
