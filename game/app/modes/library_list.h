/* The library: every pack that the player has, to choose from. */
#ifndef APP_MODES_LIBRARY_LIST_H
#define APP_MODES_LIBRARY_LIST_H

#include "app/app.h"
#include "library/pack_listing.h"

/* Brings `app->listing` up to date, and then calls `then` with a copy of the text. */
void library_scan_then(App *app, void (*then)(App *app, Span text), Span text);

/* Lists the collections in the archive that is this source; or plays it, if it is one collection.
 */
void library_open_archive(App *app, Span source);

/* Actions. */
void library_show(App *app, const Command *command);
void library_go_on(App *app, const Command *command);

#endif
