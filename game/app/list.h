/* The one list that the player moves through, searches and picks from.
 *
 * A mode that shows a list has a List as the first member of its state, and LIST_INPUT among its
 * functions. It numbers its items from 0. The list decides which of them have a row, and asks only
 * for the rows that are in sight. */
#ifndef APP_LIST_H
#define APP_LIST_H

#include "app/app.h"
#include "play/line_editor.h"

#define NO_ITEM SIZE_MAX

/* Each function gets the mode's state. Only `row` and `choose` are required. */
typedef struct ListKind {
    SokobanItem (*row)(App *app, void *state, size_t item, Frame *frame);
    void (*details)(App *app, void *state, size_t item, Frame *frame); /* of the selected item */
    void (*choose)(App *app, void *state, size_t item);
    void (*moved)(App *app, void *state, size_t item); /* the player has selected another */
    /* A heading stands over each run of items for which this returns the same string. */
    const char *(*heading)(App *app, void *state, size_t item);
    /* A list that can be searched has both. `refill` calls list_fill, after the query has changed.
     */
    bool (*matches)(App *app, void *state, size_t item, Span query);
    void (*refill)(App *app, void *state);
    /* Whether selecting the item shows more of it, so that a first click should do only that.
     * Left out, it is so for all items of a list that has `details` or `moved`. */
    bool (*has_preview)(App *app, void *state, size_t item);
} ListKind;

/* Start from {kind}. */
typedef struct List {
    const ListKind *kind;
    LineEditor query;
    bool typing;
    size_t found; /* items that have a row */
    uint32_t *rows;
    size_t capacity;
    int32_t count, first, selected;
} List;

/* Makes rows for those of `count` items that match the query. Selects `item`, or else the first. */
void list_fill(App *app, List *list, size_t count, size_t item);
/* NO_ITEM if the list is empty. */
size_t list_selected(const List *list);
/* Draws the rows, the details and the query. The caller gives the panel its title and footer. */
SokobanPanel *list_draw(App *app, List *list, Frame *frame);

/* The action that starts a search. With a text, that takes the place of the query. */
void list_search(App *app, const Command *command);

/* For a Mode. */
bool list_key(App *app, void *state, uint32_t key);
/* The same for a list in which any character starts a search. */
bool list_key_searches(App *app, void *state, uint32_t key);
void list_paste(App *app, void *state, Span text);
void list_pointer(App *app, void *state, const SokobanEvent *event);
void list_scroll(App *app, void *state, int32_t rows);
void list_select(App *app, void *state);
void list_cancel(App *app, void *state);
void list_close(App *app, void *state);
#define LIST_INPUT                                                                                 \
    .paste = list_paste, .pointer = list_pointer, .scroll = list_scroll, .select = list_select,    \
    .cancel = list_cancel, .pass = app_leave_mode

#endif
