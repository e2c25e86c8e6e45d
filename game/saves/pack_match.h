/* Where the levels of an earlier revision of a pack are now. */
#ifndef SAVES_PACK_MATCH_H
#define SAVES_PACK_MATCH_H

#include "levels/collection.h"
#include "pack/identity.h"

#define NO_LEVEL SIZE_MAX

/* A level set has a byte for each level, as far as the last that is in it. */
bool level_set_has(const Buffer *set, size_t level);
void level_set_add(Buffer *set, size_t level);

/* Within a pack or a library, a board is known by the first 16 digits of its identity. */
enum { BOARD_KEY_DIGITS = 16 };
uint64_t board_key(Identity identity);

typedef struct KeyedLevel {
    uint64_t key;
    size_t level;
    bool taken; /* by the match being made */
} KeyedLevel;

/* A pack's levels, sorted by key when they are first needed. Start from {levels}. */
typedef struct BoardTable {
    const Collection *levels;
    KeyedLevel *sorted;
    size_t count; /* of those; an endless run gains levels */
} BoardTable;

void board_table_free(BoardTable *table);

/* The first level that has that board, or NO_LEVEL. */
size_t board_table_find(BoardTable *table, uint64_t key);

/* What became of one old level. A board that is gone counts as changed if a new one stands in its
 * place, which is then its heir. */
typedef struct LevelFate {
    size_t heir; /* NO_LEVEL if it was removed */
    bool changed;
} LevelFate;

typedef struct PackMatch {
    LevelFate *fates; /* by old level */
    size_t count;
    size_t shared, removed;
    Buffer kept, changed; /* sets of new levels; those in neither were added */
    bool reordered;
} PackMatch;

/* `keys` are the earlier revision's, with nothing between them. It is empty if memory runs out. */
PackMatch pack_match(Span keys, BoardTable *table);
void pack_match_free(PackMatch *match);

/* How many levels lie behind a player who had `old` of them behind. */
size_t pack_match_passed(const PackMatch *match, size_t old);

#endif
