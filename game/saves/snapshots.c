#include "saves/snapshots.h"

#include "text/utf8.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_DISCARDED = 20 };

static Buffer value_of(Snapshot snapshot)
{
    Buffer value = {0};
    buffer_printf(&value, "%" PRId64 " %s %s ", snapshot.date,
                  snapshot.discarded ? "discarded" : "kept",
                  snapshot.reverse ? "reverse" : "forward");
    saved_game_add(&value, snapshot.game);
    buffer_add_char(&value, ' ');
    utf8_add_printable(&value, span_trim(snapshot.name));
    return value;
}

static Snapshot parse(Span value)
{
    Snapshot snapshot = {.date = (int64_t)span_take_number(&value, INT64_MAX)};
    snapshot.discarded = span_equals(span_next_word(&value), "discarded");
    snapshot.reverse = span_equals(span_next_word(&value), "reverse");
    snapshot.game = saved_game_parse(span_next_word(&value));
    snapshot.name = span_trim(value);
    return snapshot;
}

static EntryList find_entries(const Snapshots *snapshots, bool discarded)
{
    EntryList list = {0};
    entries_find(&snapshots->store->entries, KEY("snapshot %s ", snapshots->board), &list);
    size_t count = 0;
    for (size_t i = 0; i < list.count; i++)
        if (parse(list.items[i]->value).discarded == discarded)
            list.items[count++] = list.items[i];
    list.count = count;
    return list;
}

const ListedSnapshot *snapshots_find(const Snapshots *snapshots, Span name)
{
    for (size_t i = 0; i < snapshots->count; i++)
        if (span_same(snapshots->items[i].snapshot.name, span_trim(name)))
            return &snapshots->items[i];
    return NULL;
}

/* `later` are the snapshots after this one, whose names are settled. */
static ListedSnapshot list_entry(const Entry *entry, const Snapshots *later)
{
    ListedSnapshot listed = {.entry = entry};
    buffer_add_span(&listed.text, entry->value);
    listed.snapshot = parse(buffer_span(&listed.text));
    for (size_t number = 2; !listed.text.failed && snapshots_find(later, listed.snapshot.name);
         number++) {
        buffer_set_size(&listed.text, entry->value.size);
        buffer_printf(&listed.text, " (%zu)", number);
        listed.snapshot = parse(buffer_span(&listed.text));
    }
    return listed;
}

Snapshots snapshots_read(Store *store, const Board *level)
{
    Snapshots snapshots = {.store = store};
    Identity board = level_identity(level);
    identity_text(&board, snapshots.board);
    EntryList list = find_entries(&snapshots, false);
    snapshots.items = calloc(list.count + 1, sizeof *snapshots.items);
    snapshots.count = snapshots.items ? list.count : 0;
    for (size_t i = snapshots.count; i-- > 0;) {
        Snapshots later = {.items = snapshots.items + i + 1, .count = list.count - i - 1};
        snapshots.items[i] = list_entry(list.items[i], &later);
    }
    entry_list_free(&list);
    return snapshots;
}

void snapshots_free(Snapshots *snapshots)
{
    while (snapshots->count > 0)
        buffer_free(&snapshots->items[--snapshots->count].text);
    free(snapshots->items);
    snapshots->items = NULL;
}

void snapshots_discard(const Snapshots *snapshots, const ListedSnapshot *listed)
{
    Snapshot snapshot = listed->snapshot;
    snapshot.discarded = true;
    Buffer value = value_of(snapshot);
    store_put(snapshots->store, listed->entry->key, &value);
    EntryList discarded = find_entries(snapshots, true);
    store_trim(snapshots->store, &discarded, MOST_DISCARDED);
    entry_list_free(&discarded);
}

static void put_as(const Snapshots *snapshots, Span key, Snapshot snapshot)
{
    const ListedSnapshot *replaced = snapshots_find(snapshots, snapshot.name);
    snapshot.discarded = false;
    Buffer value = value_of(snapshot);
    store_put(snapshots->store, key, &value);
    if (replaced)
        snapshots_discard(snapshots, replaced);
}

void snapshots_put(const Snapshots *snapshots, Snapshot snapshot)
{
    uint64_t unique = random_next(&snapshots->store->random);
    put_as(snapshots, KEY("snapshot %s %016" PRIx64, snapshots->board, unique), snapshot);
}

bool snapshots_restore(const Snapshots *snapshots)
{
    EntryList discarded = find_entries(snapshots, true);
    const Entry *last = entry_list_last(&discarded);
    if (last)
        put_as(snapshots, last->key, parse(last->value));
    entry_list_free(&discarded);
    return last;
}

bool snapshot_merge(Store *store, const char *board, Snapshot snapshot, uint64_t time)
{
    uint64_t unique = save_hash(snapshot.game.log) + snapshot.game.cursor * 2 + snapshot.reverse;
    unique = random_next(&(Random){unique}) ^ save_hash(snapshot.name);
    Span key = KEY("snapshot %s %016" PRIx64, board, unique);
    bool is_new = !entries_get(&store->entries, key);
    Buffer value = value_of(snapshot);
    store_merge(store, key, time, &value);
    return is_new && !snapshot.discarded;
}
