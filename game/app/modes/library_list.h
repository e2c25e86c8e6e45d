/* The library: every pack that the player has, to choose from. */
#ifndef APP_MODES_LIBRARY_LIST_H
#define APP_MODES_LIBRARY_LIST_H

#include "app/app.h"
#include "library/pack_listing.h"

/* Brings `app->listing` up to date, and then calls `then` with a copy of the text. */
void library_scan_then(App *app, void (*then)(App *app, Span text), Span text);

/* Actions. */
void library_show(App *app, const Command *command);
void library_go_on(App *app, const Command *command);

#endif
