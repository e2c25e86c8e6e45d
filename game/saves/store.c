/* The changes that a run makes. store_files.c reads and writes them. */
#include "saves/store.h"

#include "base/platform.h"
#include "pack/keyring.h"

#include <stdarg.h>
#include <stdio.h>

/* About what an edit's line takes. A value is written whole again once its edits are as long, so
 * that a damaged edit costs only those before that. */
enum { EDIT_SIZE = 100 };

Span store_key(char text[STORE_KEY_SIZE], const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, STORE_KEY_SIZE, format, arguments);
    va_end(arguments);
    return span_of(text);
}

Store store_new(const Storage *storage, Language language)
{
    return (Store){storage,
                   platform_date_ms,
                   {crypto_random_seed()},
                   crypto_random_seed(),
                   .language = language};
}

void store_free(Store *store)
{
    entries_free(&store->entries);
    buffer_free(&store->notices);
    buffer_free(&store->own.unsaved);
    buffer_free(&store->files);
}

int64_t store_date(const Store *store)
{
    return store->clock() > 0 ? store->clock() / 1000 : 0;
}

Span store_get(const Store *store, Span key)
{
    const Entry *entry = entries_get(&store->entries, key);
    return entry ? entry->value : span_of("");
}

/* Later than all that was seen, and than the entry itself, whose time may be absurd. */
static uint64_t next_time(Store *store, const Entry *entry)
{
    int64_t now = store->clock();
    uint64_t *latest = &store->entries.latest;
    *latest = now > 0 && (uint64_t)now > *latest ? (uint64_t)now : *latest + 1;
    return entry && entry->time >= *latest ? entry->time + 1 : *latest;
}

void store_merge(Store *store, Span key, uint64_t time, Buffer *value)
{
    Entry offered = {key, buffer_span(value), time, .origin = MADE_IN_THIS_RUN};
    store->entries.failed |= value->failed;
    const Entry *entry = value->failed ? NULL : entries_merge(&store->entries, &offered, false);
    if (entry && store->storage)
        entry_text_add(entry, &store->own.unsaved);
    buffer_free(value);
}

void store_put(Store *store, Span key, Buffer *value)
{
    store_merge(store, key, next_time(store, entries_get(&store->entries, key)), value);
}

void store_remove(Store *store, Span key, uint64_t time)
{
    store_merge(store, key, time + 1, &(Buffer){0});
}

void store_trim(Store *store, const EntryList *list, size_t kept)
{
    for (size_t i = 0; i + kept < list->count; i++)
        store_remove(store, list->items[i]->key, list->items[i]->time);
}

void store_edit(Store *store, Span key, Span head, size_t same, Span tail)
{
    EntryTable *table = &store->entries;
    OwnFile *own = &store->own;
    Entry *entry = entries_get(table, key);
    if (!entry && !(entry = entries_merge(table, &(Entry){key, .time = 1}, false)))
        return;
    uint64_t base = entry->time;
    bool continues = entry == own->edited && base == own->edited_time;
    size_t kept =
        continues && same <= entry->value.size && ++own->edits * EDIT_SIZE < same ? same : 0;
    own->edits = kept > 0 ? own->edits : 0;
    entries_edit(table, entry, kept, span_skip(head, kept));
    entries_edit(table, entry, entry->value.size, tail);
    entry->time = own->edited_time = next_time(store, entry);
    entry->origin = MADE_IN_THIS_RUN;
    own->edited = entry;
    if (store->storage)
        entry_text_add_edit(entry, base, kept, &own->unsaved);
}

EntryTally store_merge_text(Store *store, Buffer *text)
{
    EntryTally tally = entry_text_read(&store->entries, text, 0, MADE_IN_THIS_RUN);
    store->own.is_broken |= tally.merged > 0;
    store->arrivals += tally.merged;
    return tally;
}
