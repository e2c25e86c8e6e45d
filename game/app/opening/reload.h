/* Play-testing: a plain level file that is saved while it is being played is read again. */
#ifndef APP_OPENING_RELOAD_H
#define APP_OPENING_RELOAD_H

#include "app/app.h"

enum { RELOAD_CHECK_SECONDS = 1 };

/* Whether such a file is being played, with no other mode above it. */
bool reload_is_watching(const App *app);
/* Costs one stat unless the file has changed. The session may be another afterwards. */
void reload_if_saved(App *app);
/* The same on coming back from the editor, to a level counted from 1. If another file was edited,
 * that is played, provided that it has a valid level by now. */
void reload_after_editing(App *app, const char *path, size_t level);

#endif
