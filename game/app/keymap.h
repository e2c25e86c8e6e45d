/* The keys in force for each row of the table of actions. A key that the player has chosen comes
 * before one that an action has by default. */
#ifndef APP_KEYMAP_H
#define APP_KEYMAP_H

#include "app/action.h"

enum { MOST_KEYS = 8 };

typedef struct Binding {
    uint32_t keys[MOST_KEYS];
    int count;
    bool chosen;
} Binding;

typedef struct Keymap {
    Action *actions; /* its own copy of the table */
    size_t count;
    Binding *bindings; /* by row */
    bool any_chosen;   /* else no two actions of a mode have a key in common */
} Keymap;

/* With the default keys. False when memory runs out. */
bool keymap_init(Keymap *keymap, const Action *actions, size_t count);
void keymap_free(Keymap *keymap);
void keymap_reset(Keymap *keymap);

/* Reads keys' names with spaces between. Returns the first that is wrong, or an empty span. */
Span binding_parse(Binding *binding, Span names);
/* Counts from 1; 0 if it lacks the key. */
int binding_place(const Binding *binding, uint32_t key);
/* Gives these keys to every action of that name. */
void keymap_choose(Keymap *keymap, Span name, const Binding *binding);

/* Each returns NULL if there is none in any of `modes`. `place` counts the action's keys from 1. */
const Action *keymap_named(const Keymap *keymap, uint32_t modes, Span name);
const Action *keymap_lookup(const Keymap *keymap, uint32_t modes, uint32_t key, int *place);

/* An action's keys, less those that another has taken in that mode. */
Binding keymap_binding(const Keymap *keymap, uint32_t mode, const Action *action);
void binding_add_names(Buffer *out, const Binding *binding);

#endif
