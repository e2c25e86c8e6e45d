#include "library/solved_set.h"

#include "rules/symmetry.h"
#include "saves/pack_match.h"

#include <stdlib.h>

enum { FIRST_SIZE = 1024 };

bool record_keys(const Collection *levels, size_t level, RecordKeys *keys)
{
    Board board;
    CanonicalForm form;
    if (!collection_board(levels, level, &board, &(Error){0}))
        return false;
    bool formed = canonical_form(&form, &board, PLAYER_SQUARE);
    board_free(&board);
    if (!formed)
        return false;
    *keys = (RecordKeys){board_key(level_identity(&form.board)),
                         board_key(level_identity_at(levels, level))};
    board_free(&form.board);
    return true;
}

void key_set_free(KeySet *set)
{
    free(set->slots);
    *set = (KeySet){0};
}

/* Keys are parts of hashes, so their low bits are spread well enough. */
static uint64_t *slot_of(const KeySet *set, uint64_t key)
{
    size_t at = (size_t)key & (set->size - 1);
    while (set->slots[at] && set->slots[at] != key)
        at = (at + 1) & (set->size - 1);
    return &set->slots[at];
}

bool key_set_has(const KeySet *set, uint64_t key)
{
    return set->size > 0 && *slot_of(set, key);
}

static bool grow(KeySet *set)
{
    KeySet larger = {.count = set->count, .size = set->size ? 2 * set->size : FIRST_SIZE};
    larger.slots = calloc(larger.size, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < set->size; i++)
        if (set->slots[i])
            *slot_of(&larger, set->slots[i]) = set->slots[i];
    free(set->slots);
    *set = larger;
    return true;
}

bool key_set_add(KeySet *set, uint64_t key)
{
    if (!key || key_set_has(set, key) || (2 * set->count >= set->size && !grow(set)))
        return false;
    *slot_of(set, key) = key;
    set->count++;
    return true;
}

void solved_set_read(KeySet *solved, Store *store)
{
    EntryList list = {0};
    entries_list(&store->entries, span_of("solution "), &list);
    for (size_t i = 0; i < list.count; i++) {
        Span board = entry_word(list.items[i], 1);
        uint64_t key = 0;
        if (board.size > BOARD_KEY_DIGITS &&
            span_to_hex((Span){board.data, BOARD_KEY_DIGITS}, &key))
            key_set_add(solved, key);
    }
    entry_list_free(&list);
}

bool solved_set_has(const KeySet *solved, RecordKeys keys)
{
    return key_set_has(solved, keys.form) || key_set_has(solved, keys.board);
}
