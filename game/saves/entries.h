/* A player's progress is a table of entries, each a key, a time and a value.
 *
 * There is one operation, the merge. Of two entries with one key, the later stays; of two equally
 * late, the one with the greater value. So tables can be merged in any order and any number of
 * times, and end alike. An entry is removed by a later one with an empty value, which stays in the
 * table, so that an old copy cannot bring the entry back.
 *
 * What must never be overwritten, such as a solution, has a key that nothing else has.
 * docs/saves.md lists the keys. */
#ifndef SAVES_ENTRIES_H
#define SAVES_ENTRIES_H

#include "base/buffer.h"

#include <stdint.h>

/* Where an entry is saved. store.c decides by this what a new file must hold. */
typedef enum EntryOrigin { ONLY_IN_LARGEST_FILE, IN_OTHER_FILE, MADE_IN_THIS_RUN } EntryOrigin;

typedef struct Entry {
    Span key;   /* words with one space between them, and no '=' */
    Span value; /* one line; it lasts until the entry changes */
    uint64_t time;
    EntryOrigin origin;
    char *copy; /* holds the value, unless that lies in one of the table's texts */
    size_t capacity;
} Entry;

/* Start from {0}. The entries belong to their table, and never move. */
typedef struct EntryList {
    Entry **items;
    size_t count, capacity;
} EntryList;

/* Start from {0}. */
typedef struct EntryTable {
    EntryList *buckets; /* by the first two words of the key; each is sorted */
    Buffer *texts;
    size_t text_count, text_capacity;
    uint64_t latest; /* time */
    bool failed;     /* memory ran out, so something is missing */
} EntryTable;

/* A later time is not read, and one past half of it does not count as the latest. */
#define LAST_ENTRY_TIME ((uint64_t)1 << 53)

void entries_free(EntryTable *table);
void entry_list_free(EntryList *list);

/* NULL if it is empty. */
static inline const Entry *entry_list_last(const EntryList *list)
{
    return list->count > 0 ? list->items[list->count - 1] : NULL;
}

/* A word of the key, counted from 0. */
Span entry_word(const Entry *entry, int index);

/* Takes over a text, in which entries may then lie. False, with the text freed, on failure. */
bool entries_keep_text(EntryTable *table, Buffer *text);

/* Returns the table's entry if the offered one took its place, and otherwise NULL. The key and
 * the value are copied, unless they lie `in_kept_text`. */
Entry *entries_merge(EntryTable *table, const Entry *offered, bool in_kept_text);

/* Replaces all that follows the first `kept` bytes of a value. `tail` may not lie in it. */
void entries_edit(EntryTable *table, Entry *entry, size_t kept, Span tail);

/* NULL if the key was never used. */
Entry *entries_get(const EntryTable *table, Span key);

/* Adds the entries whose keys start with `prefix`, removed ones too. Those that share their
 * first two words are in the order of their keys. */
void entries_list(EntryTable *table, Span prefix, EntryList *list);

/* Adds those that are not removed, and sorts the list so that the latest is last. */
void entries_find(EntryTable *table, Span prefix, EntryList *list);

/* Gives every entry whose origin is `least` or a later one the origin IN_OTHER_FILE. */
void entries_note_saved(EntryTable *table, EntryOrigin least);

/* For names of paths and the like, where a collision costs little (FNV-1a). It must not change. */
uint64_t save_hash(Span bytes);

#endif
