#include "saves/pack_match.h"

#include "base/array.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int by_name_and_level(const void *one, const void *other)
{
    const BoardName *a = one;
    const BoardName *b = other;
    int order = strcmp(a->text, b->text);
    return order ? order : (a->level > b->level) - (a->level < b->level);
}

bool board_table_init(BoardTable *table, const Collection *levels)
{
    *table = (BoardTable){calloc(levels->count, sizeof *table->names), levels->count};
    if (!table->names)
        return false;
    for (size_t level = 0; level < table->count; level++) {
        level_identity_text(levels, level, table->names[level].text);
        table->names[level].level = level;
    }
    qsort(table->names, table->count, sizeof *table->names, by_name_and_level);
    return true;
}

void board_table_free(BoardTable *table)
{
    free(table->names);
    *table = (BoardTable){0};
}

/* The first name that starts with `prefix` and, if `untaken`, is not taken; or NULL. The copies of
 * a board are taken in their order, so those that are taken come first. */
static BoardName *find(const BoardTable *table, Span prefix, bool untaken)
{
    if (prefix.size == 0 || prefix.size >= IDENTITY_TEXT_SIZE)
        return NULL;
    size_t low = 0;
    for (size_t high = table->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = memcmp(table->names[middle].text, prefix.data, prefix.size);
        if (order < 0 || (order == 0 && untaken && table->names[middle].taken))
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < table->count && !memcmp(table->names[low].text, prefix.data, prefix.size);
    return found ? &table->names[low] : NULL;
}

size_t board_table_find(const BoardTable *table, Span prefix)
{
    const BoardName *name = find(table, prefix, false);
    return name ? name->level : NO_LEVEL;
}

void board_list_write(const Collection *levels, Buffer *fields)
{
    char name[IDENTITY_TEXT_SIZE];
    for (size_t level = 0; level < levels->count; level++)
        buffer_printf(fields, "board %s\n", level_identity_text(levels, level, name));
}

void pack_match_free(PackMatch *match)
{
    free(match->fates);
    buffer_free(&match->kept);
    buffer_free(&match->changed);
    *match = (PackMatch){0};
}

static bool match_board(PackMatch *match, BoardTable *table, Span text)
{
    LevelFate *fates =
        array_reserve(match->fates, &match->capacity, match->count + 1, sizeof *fates);
    if (!fates)
        return false;
    match->fates = fates;
    BoardName *name = text.size == IDENTITY_TEXT_SIZE - 1 ? find(table, text, true) : NULL;
    fates[match->count++] = (LevelFate){.heir = name ? name->level : NO_LEVEL};
    if (name) {
        name->taken = true;
        match->shared++;
        match->reordered |= name->level < match->kept.size;
        level_set_add(&match->kept, name->level);
    }
    return true;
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

bool pack_match_init(PackMatch *match, Span board_list, BoardTable *table)
{
    *match = (PackMatch){0};
    for (size_t i = 0; i < table->count; i++)
        table->names[i].taken = false;
    bool fits = true;
    while (fits && board_list.size > 0) {
        Span line = span_split(&board_list, '\n');
        if (span_equals(span_next_word(&line), "board"))
            fits = match_board(match, table, span_next_word(&line));
    }
    find_changed(match, table->count);
    if (fits && !match->kept.failed && !match->changed.failed)
        return true;
    pack_match_free(match);
    return false;
}

size_t pack_match_same(const PackMatch *match, size_t old)
{
    assert(old < match->count);
    return match->fates[old].changed ? NO_LEVEL : match->fates[old].heir;
}

size_t pack_match_passed(const PackMatch *match, size_t old)
{
    assert(old <= match->count);
    if (old > 0 && old < match->count && match->fates[old].heir != NO_LEVEL)
        return match->fates[old].heir;
    while (old > 0 && match->fates[old - 1].heir == NO_LEVEL)
        old--;
    return old > 0 ? match->fates[old - 1].heir + 1 : 0;
}
