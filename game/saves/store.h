/* The table of entries (entries.h), kept in files that need no lock.
 *
 * Progress is the merge of every file in the folder "progress". A run of the game writes only to a
 * file of its own, ID-SIZE.txt, adding a line for each change and renaming the file as it grows.
 * So no name ever has two contents, and a copy or a sync can add files but spoil none.
 *
 * When the files are many, a run writes their merge as one new file, and only then removes them.
 * It may remove the file of a game that is still running, which then begins another.
 *
 * Invariants:
 * - A file is removed only when all that it holds is in a durable file, or is outdated by one.
 * - A file that was not read whole is never removed.
 * - A new entry is later than every entry that this run has seen, whatever the clock says. */
#ifndef SAVES_STORE_H
#define SAVES_STORE_H

#include "base/error.h"
#include "base/random.h"
#include "base/storage.h"
#include "saves/entry_text.h"

enum { STORE_KEY_SIZE = 160, STORE_NAME_SIZE = 64 };

/* A key made as by printf. It lasts to the end of the block. */
#define KEY(...) store_key((char[STORE_KEY_SIZE]){0}, __VA_ARGS__)
Span store_key(char text[STORE_KEY_SIZE], const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* The file that this run adds to. */
typedef struct OwnFile {
    char name[STORE_NAME_SIZE]; /* "" if there is none yet */
    uint64_t id;
    size_t size, first_size;
    bool is_broken;      /* an addition failed, so the next save begins another file */
    Buffer unsaved;      /* lines to add */
    const Entry *edited; /* what the file's last edit was of */
    uint64_t edited_time;
    size_t edits; /* of that, since its value was written whole */
} OwnFile;

typedef struct Store {
    const Storage *storage; /* NULL keeps all in memory */
    int64_t (*clock)(void); /* milliseconds since 1970 */
    Random random;
    uint64_t run; /* names this run in keys */
    Language language;
    EntryTable entries;
    uint64_t arrivals; /* grows whenever entries come from elsewhere */
    Buffer notices;    /* lines for the player, about files; whoever tells them clears this */
    OwnFile own;
    Buffer files; /* the others that were read: a letter for its state, its name and a NUL each */
} Store;

/* An empty store, with the real clock and a fresh seed. It touches no file. */
Store store_new(const Storage *storage, Language language);

/* Merges the files that are new since the last call. */
void store_refresh(Store *store);

/* Writes what has changed. After a failure the changes are still in memory, and the next save
 * tries again. */
bool store_save(Store *store, Durability durability, Error *error);

/* Saves durably, ends this run's file, and makes one file of the others if they are many. Call it
 * at the end of a run, and after a large merge. */
bool store_settle(Store *store, Error *error);

/* Saves nothing. */
void store_free(Store *store);

/* ---- Changes ---- */

/* Empty if there is no such entry. */
Span store_get(const Store *store, Span key);

/* Puts a value made as by printf. */
#define store_printf(store, key, ...)                                                              \
    do {                                                                                           \
        Buffer printed = {0};                                                                      \
        buffer_printf(&printed, __VA_ARGS__);                                                      \
        store_put(store, key, &printed);                                                           \
    } while (false)

/* Each of these takes the buffer over, and frees it. store_merge gives the entry's time too. */
void store_put(Store *store, Span key, Buffer *value);
void store_merge(Store *store, Span key, uint64_t time, Buffer *value);

/* The same as store_put with the value `head` and then `tail`. The first `same` bytes of `head` are
 * as at the last edit of this key, and the mean cost does not depend on how many they are. */
void store_edit(Store *store, Span key, Span head, size_t same, Span tail);

/* Removes the entry as it was at that time. If it has changed since, here or elsewhere, it stays.
 */
void store_remove(Store *store, Span key, uint64_t time);

/* Removes all of a list but its last `kept` entries. */
void store_trim(Store *store, const EntryList *list, size_t kept);

/* Merges a backup, and takes its text over. */
EntryTally store_merge_text(Store *store, Buffer *text);

/* Seconds since 1970. */
int64_t store_date(const Store *store);

#endif
