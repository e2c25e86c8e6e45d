/* New files in the player's own levels folder, where the library finds them. */
#ifndef APP_OPENING_OWN_LEVELS_H
#define APP_OPENING_OWN_LEVELS_H

#include "app/app.h"

/* The action that a pasted board runs: keeps the text as a file, and plays that. Text with no valid
 * level is refused, and not kept. With no text, it waits for the player to paste. */
void own_levels_paste(App *app, const Command *command);

/* A file that is handed to a web page lasts only as long as the page. There, this copies it into
 * that folder of the player's, and changes `path` to the copy's. Elsewhere it does nothing. */
void own_levels_keep(App *app, const char *folder, Buffer *path);
/* Opens the editor on a file of that folder that has unsaved work, if there is one. */
void own_levels_resume(App *app);
/* The action that opens the editor on a new file, or on one that it has made before. */
void own_levels_create(App *app, const Command *command);

#endif
