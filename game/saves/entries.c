#include "saves/entries.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 1024 };

uint64_t save_hash(Span bytes)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ (uint8_t)bytes.data[i]) * 0x100000001B3U;
    return hash;
}

void entry_list_free(EntryList *list)
{
    free((void *)list->items);
    *list = (EntryList){0};
}

Span entry_word(const Entry *entry, int index)
{
    Span rest = entry->key;
    while (index-- > 0)
        span_next_word(&rest);
    return span_next_word(&rest);
}

void entries_free(EntryTable *table)
{
    for (size_t i = 0; table->buckets && i < BUCKETS; i++) {
        EntryList *bucket = &table->buckets[i];
        for (size_t k = 0; k < bucket->count; k++) {
            free(bucket->items[k]->copy);
            free(bucket->items[k]);
        }
        entry_list_free(bucket);
    }
    for (size_t i = 0; i < table->text_count; i++)
        buffer_free(&table->texts[i]);
    free(table->buckets);
    free(table->texts);
    *table = (EntryTable){0};
}

bool entries_keep_text(EntryTable *table, Buffer *text)
{
    Buffer *texts =
        array_reserve(table->texts, &table->text_capacity, table->text_count + 1, sizeof *texts);
    if (texts) {
        table->texts = texts;
        texts[table->text_count++] = *text;
        *text = (Buffer){0};
    }
    buffer_free(text);
    table->failed |= !texts;
    return texts;
}

static int compare(Span a, Span b)
{
    size_t shorter = a.size < b.size ? a.size : b.size;
    int order = shorter ? memcmp(a.data, b.data, shorter) : 0;
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

/* The size of the first two words. */
static size_t head_size(Span key)
{
    Span rest = key;
    size_t first = span_split(&rest, ' ').size;
    return first < key.size ? first + 1 + span_split(&rest, ' ').size : first;
}

/* The second word is usually a hash, so its end is enough. */
static size_t bucket_of(Span key)
{
    size_t size = head_size(key);
    return (save_hash(span_skip((Span){key.data, size}, size > 8 ? size - 8 : 0)) >> 20) % BUCKETS;
}

/* Where the key is, or would be. Files are written in this order, so the end is tried first. */
static size_t place_of(const EntryList *bucket, Span key)
{
    size_t low = 0;
    for (size_t high = bucket->count, middle = high - 1; low < high; middle = (low + high) / 2) {
        if (compare(bucket->items[middle]->key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Entry *entry_at(const EntryList *bucket, size_t place, Span key)
{
    bool is_there = place < bucket->count && span_same(bucket->items[place]->key, key);
    return is_there ? bucket->items[place] : NULL;
}

Entry *entries_get(const EntryTable *table, Span key)
{
    const EntryList *bucket = table->buckets ? &table->buckets[bucket_of(key)] : NULL;
    return bucket ? entry_at(bucket, place_of(bucket, key), key) : NULL;
}

static bool insert(EntryList *list, size_t place, Entry *entry)
{
    Entry **items = (Entry **)array_reserve((void *)list->items, &list->capacity, list->count + 1,
                                            sizeof(Entry *));
    if (!items)
        return false;
    list->items = items;
    memmove((void *)(items + place + 1), (void *)(items + place),
            (list->count++ - place) * sizeof(Entry *));
    items[place] = entry;
    return true;
}

/* A new entry has the time 0, and loses to any other. */
static Entry *get_or_add(EntryTable *table, Span key, bool in_kept_text)
{
    if (!table->buckets && !(table->buckets = calloc(BUCKETS, sizeof *table->buckets)))
        return NULL;
    EntryList *bucket = &table->buckets[bucket_of(key)];
    size_t place = place_of(bucket, key);
    Entry *entry = entry_at(bucket, place, key);
    if (entry || !(entry = malloc(sizeof *entry + (in_kept_text ? 0 : key.size))))
        return entry;
    *entry = (Entry){key, .value.data = ""};
    if (!in_kept_text)
        entry->key.data = memcpy(entry + 1, key.data, key.size);
    if (insert(bucket, place, entry))
        return entry;
    free(entry);
    return NULL;
}

void entries_edit(EntryTable *table, Entry *entry, size_t kept, Span tail)
{
    bool was_copied = entry->value.data == entry->copy;
    char *copy = array_reserve(entry->copy, &entry->capacity, kept + tail.size + 1, 1);
    table->failed |= !copy;
    if (!copy)
        return;
    if (!was_copied)
        memcpy(copy, entry->value.data, kept);
    if (tail.size > 0)
        memcpy(copy + kept, tail.data, tail.size);
    entry->copy = copy;
    entry->value = (Span){copy, kept + tail.size};
}

Entry *entries_merge(EntryTable *table, const Entry *offered, bool in_kept_text)
{
    Entry *entry = get_or_add(table, offered->key, in_kept_text);
    table->failed |= !entry;
    if (!entry || offered->time < entry->time)
        return NULL;
    int order = offered->time > entry->time ? 1 : compare(offered->value, entry->value);
    if (order == 0 && entry->origin == ONLY_IN_LARGEST_FILE && offered->origin == IN_OTHER_FILE)
        entry->origin = IN_OTHER_FILE;
    if (order <= 0)
        return NULL;
    if (in_kept_text)
        entry->value = offered->value;
    else
        entries_edit(table, entry, 0, offered->value);
    entry->time = offered->time;
    entry->origin = offered->origin;
    if (entry->time > table->latest && entry->time < LAST_ENTRY_TIME / 2)
        table->latest = entry->time;
    return entry;
}

static bool starts_with(Span key, Span prefix)
{
    return key.size >= prefix.size && span_same((Span){key.data, prefix.size}, prefix);
}

void entries_list(EntryTable *table, Span prefix, EntryList *list)
{
    bool in_one_bucket = head_size(prefix) < prefix.size;
    size_t first = in_one_bucket ? bucket_of(prefix) : 0;
    for (size_t i = first; table->buckets && i < (in_one_bucket ? first + 1 : BUCKETS); i++) {
        const EntryList *bucket = &table->buckets[i];
        for (size_t k = place_of(bucket, prefix);
             k < bucket->count && starts_with(bucket->items[k]->key, prefix); k++)
            table->failed |= !insert(list, list->count, bucket->items[k]);
    }
}

void entries_note_saved(EntryTable *table, EntryOrigin least)
{
    for (size_t i = 0; table->buckets && i < BUCKETS; i++)
        for (size_t k = 0; k < table->buckets[i].count; k++)
            if (table->buckets[i].items[k]->origin >= least)
                table->buckets[i].items[k]->origin = IN_OTHER_FILE;
}

static int by_time(const void *one, const void *other)
{
    const Entry *a = *(Entry *const *)one;
    const Entry *b = *(Entry *const *)other;
    return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : compare(a->key, b->key);
}

void entries_find(EntryTable *table, Span prefix, EntryList *list)
{
    entries_list(table, prefix, list);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i]->value.size > 0)
            list->items[kept++] = list->items[i];
    list->count = kept;
    if (kept > 1)
        qsort((void *)list->items, kept, sizeof(Entry *), by_time);
}
