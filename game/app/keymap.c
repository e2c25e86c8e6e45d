#include "app/keymap.h"

#include "app/keys.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool keymap_init(Keymap *keymap, const Action *actions, size_t count)
{
    Binding *bindings = calloc(count, sizeof *bindings);
    Action *copy = malloc(count * sizeof *copy);
    *keymap = (Keymap){copy, count, bindings, false};
    if (!copy || !bindings) {
        keymap_free(keymap);
        return false;
    }
    memcpy(copy, actions, count * sizeof *copy);
    keymap_reset(keymap);
    return true;
}

void keymap_free(Keymap *keymap)
{
    free(keymap->actions);
    free(keymap->bindings);
    *keymap = (Keymap){0};
}

void keymap_reset(Keymap *keymap)
{
    keymap->any_chosen = false;
    for (size_t row = 0; row < keymap->count; row++) {
        Span wrong = binding_parse(&keymap->bindings[row], span_of(keymap->actions[row].keys));
        assert(wrong.size == 0);
        (void)wrong;
    }
}

Span binding_parse(Binding *binding, Span names)
{
    *binding = (Binding){0};
    Span name = span_next_word(&names);
    for (; binding->count < MOST_KEYS && key_named(name); name = span_next_word(&names))
        binding->keys[binding->count++] = key_named(name);
    return name;
}

static bool is_called(const Action *action, Span name)
{
    const char *usage = action->usage;
    return name.size > 0 && usage[0] == name.data[0] && strcspn(usage, " ") == name.size &&
           memcmp(usage, name.data, name.size) == 0;
}

void keymap_choose(Keymap *keymap, Span name, const Binding *binding)
{
    for (size_t row = 0; row < keymap->count; row++) {
        if (is_called(&keymap->actions[row], name)) {
            keymap->bindings[row] = *binding;
            keymap->bindings[row].chosen = keymap->any_chosen = true;
        }
    }
}

const Action *keymap_named(const Keymap *keymap, uint32_t modes, Span name)
{
    for (size_t row = 0; row < keymap->count; row++)
        if (keymap->actions[row].modes & modes && is_called(&keymap->actions[row], name))
            return &keymap->actions[row];
    return NULL;
}

int binding_place(const Binding *binding, uint32_t key)
{
    for (int i = 0; i < binding->count; i++)
        if (binding->keys[i] == key)
            return i + 1;
    return 0;
}

const Action *keymap_lookup(const Keymap *keymap, uint32_t modes, uint32_t key, int *place)
{
    const Action *found = NULL;
    for (size_t row = 0; row < keymap->count; row++) {
        const Binding *binding = &keymap->bindings[row];
        if (keymap->actions[row].modes & modes && (!found || binding->chosen) &&
            binding_place(binding, key)) {
            found = &keymap->actions[row];
            *place = binding_place(binding, key);
        }
    }
    return found;
}

Binding keymap_binding(const Keymap *keymap, uint32_t mode, const Action *action)
{
    const Binding *all = &keymap->bindings[action - keymap->actions];
    if (!keymap->any_chosen)
        return *all;
    Binding in_force = {.chosen = all->chosen};
    for (int i = 0, place = 0; i < all->count; i++)
        if (keymap_lookup(keymap, mode, all->keys[i], &place) == action)
            in_force.keys[in_force.count++] = all->keys[i];
    return in_force;
}

void binding_add_names(Buffer *out, const Binding *binding)
{
    for (int i = 0; i < binding->count; i++) {
        buffer_add_text(out, i > 0 ? " " : "");
        key_add_name(out, binding->keys[i]);
    }
}
