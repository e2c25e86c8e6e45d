/* Which boards have a solution, going by the keys of the entries alone: quick enough to count the
 * solved levels of a whole library. It is a copy, so another thread may read it. */
#ifndef LIBRARY_SOLVED_SET_H
#define LIBRARY_SOLVED_SET_H

#include "levels/collection.h"
#include "saves/store.h"

/* The starts of the two names under which a level's record may be filed. */
typedef struct RecordKeys {
    uint64_t form, board;
} RecordKeys;

/* False if the level is not valid, or memory runs out. */
bool record_keys(const Collection *levels, size_t level, RecordKeys *keys);

/* A set of keys. Start from {0}. */
typedef struct KeySet {
    uint64_t *slots; /* open addressing; 0 is free */
    size_t count, size;
} KeySet;

void key_set_free(KeySet *set);
bool key_set_has(const KeySet *set, uint64_t key);
/* False if it was there already, or memory runs out. */
bool key_set_add(KeySet *set, uint64_t key);

/* Adds the key of every record. */
void solved_set_read(KeySet *solved, Store *store);
bool solved_set_has(const KeySet *solved, RecordKeys keys);

#endif
