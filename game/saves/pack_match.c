#include "saves/pack_match.h"

#include <stdlib.h>

bool level_set_has(const Buffer *set, size_t level)
{
    return level < set->size && set->data[level];
}

void level_set_add(Buffer *set, size_t level)
{
    if (level >= set->size)
        buffer_add_repeated(set, 0, level + 1 - set->size);
    if (level < set->size)
        set->data[level] = 1;
}

uint64_t board_key(Identity identity)
{
    uint64_t key = 0;
    for (size_t i = 0; i < sizeof key; i++)
        key = key << 8 | identity.bytes[i];
    return key;
}

static int by_key_and_level(const void *one, const void *other)
{
    const KeyedLevel *a = one;
    const KeyedLevel *b = other;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key)
                            : (a->level > b->level) - (a->level < b->level);
}

static void sort_levels(BoardTable *table)
{
    size_t count = table->levels->count;
    if (table->count == count)
        return;
    board_table_free(table);
    if (!(table->sorted = calloc(count, sizeof *table->sorted)))
        return;
    for (size_t level = 0; level < count; level++)
        table->sorted[table->count++] =
            (KeyedLevel){board_key(level_identity_at(table->levels, level)), level, false};
    qsort(table->sorted, count, sizeof *table->sorted, by_key_and_level);
}

void board_table_free(BoardTable *table)
{
    free(table->sorted);
    *table = (BoardTable){.levels = table->levels};
}

/* The first level with that key that is, if `untaken`, not taken; or NULL. The copies of a board
 * are taken in their order, so those that are taken come first. */
static KeyedLevel *find(BoardTable *table, uint64_t key, bool untaken)
{
    sort_levels(table);
    size_t count = table->count;
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const KeyedLevel *middle = &table->sorted[(low + high) / 2];
        if (middle->key < key || (middle->key == key && untaken && middle->taken))
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return low < count && table->sorted[low].key == key ? &table->sorted[low] : NULL;
}

size_t board_table_find(BoardTable *table, uint64_t key)
{
    const KeyedLevel *found = find(table, key, false);
    return found ? found->level : NO_LEVEL;
}

void pack_match_free(PackMatch *match)
{
    free(match->fates);
    buffer_free(&match->kept);
    buffer_free(&match->changed);
    *match = (PackMatch){0};
}

static void match_board(PackMatch *match, BoardTable *table, Span digits)
{
    uint64_t key = 0;
    KeyedLevel *found = span_to_hex(digits, &key) ? find(table, key, true) : NULL;
    match->fates[match->count++] = (LevelFate){.heir = found ? found->level : NO_LEVEL};
    if (found) {
        found->taken = true;
        match->shared++;
        match->reordered |= found->level < match->kept.size;
        level_set_add(&match->kept, found->level);
    }
}

/* The place of a board that is gone is the one after its forerunner's. */
static void find_changed(PackMatch *match, size_t new_count)
{
    size_t place = 0;
    for (size_t old = 0; old < match->count; old++) {
        LevelFate *fate = &match->fates[old];
        if (fate->heir == NO_LEVEL && place < new_count && !level_set_has(&match->kept, place) &&
            !level_set_has(&match->changed, place)) {
            *fate = (LevelFate){place, true};
            level_set_add(&match->changed, place);
        }
        match->removed += fate->heir == NO_LEVEL;
        place = fate->heir == NO_LEVEL ? place : fate->heir + 1;
    }
}

PackMatch pack_match(Span keys, BoardTable *table)
{
    PackMatch match = {.fates = calloc(keys.size / BOARD_KEY_DIGITS + 1, sizeof *match.fates)};
    if (!match.fates)
        return match;
    for (size_t i = 0; i < table->count; i++)
        table->sorted[i].taken = false;
    for (; keys.size >= BOARD_KEY_DIGITS; keys = span_skip(keys, BOARD_KEY_DIGITS))
        match_board(&match, table, (Span){keys.data, BOARD_KEY_DIGITS});
    find_changed(&match, table->levels->count);
    if (match.kept.failed || match.changed.failed)
        pack_match_free(&match);
    return match;
}

size_t pack_match_passed(const PackMatch *match, size_t old)
{
    old = old < match->count ? old : match->count;
    if (old > 0 && old < match->count && match->fates[old].heir != NO_LEVEL)
        return match->fates[old].heir;
    while (old > 0 && match->fates[old - 1].heir == NO_LEVEL)
        old--;
    return old > 0 ? match->fates[old - 1].heir + 1 : 0;
}
