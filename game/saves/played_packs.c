#include "saves/played_packs.h"

#include "formats/write.h"
#include "saves/pack_match.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_RECENT = 1000 };

void recent_read(Store *store, Buffer *sources)
{
    EntryList list = {0};
    entries_find(&store->entries, span_of("recent "), &list);
    for (size_t i = list.count; i-- > 0 && list.count - i <= MOST_RECENT;) {
        Span source = list.items[i]->value;
        buffer_add_span(sources, span_split(&source, '\0'));
        buffer_add_char(sources, '\0');
    }
    entry_list_free(&list);
}

void recent_note(Store *store, Span source)
{
    if (!memchr(source.data, '\n', source.size))
        store_printf(store, KEY("recent %016" PRIx64, save_hash(source)), "%.*s", (int)source.size,
                     source.data);
}

static void replace_bytes(Buffer *text, size_t start, char from, char to)
{
    for (size_t i = start; i < text->size; i++)
        if (text->data[i] == from)
            text->data[i] = to;
}

static void keep(Store *store, Span key, uint64_t time, Buffer *value)
{
    if (time > 0)
        store_merge(store, key, time, value);
    else if (!span_same(store_get(store, key), buffer_span(value)))
        store_put(store, key, value);
    buffer_free(value);
}

void generated_keep(Store *store, const char *series, const Collection *levels, size_t level,
                    uint64_t time)
{
    Collection one = {0};
    Buffer value = {0};
    value.failed = !collection_copy_level(&one, levels, level, NULL, &(Error){0}) ||
                   !collection_write(&one, FORMAT_XSB, &value, &(Error){0});
    collection_free(&one);
    buffer_set_size(&value, span_trim(buffer_span(&value)).size ? value.size - 1 : 0);
    replace_bytes(&value, 0, '\n', '\t');
    uint64_t board = board_key(level_identity_at(levels, level));
    uint64_t run = board_key(level_identity_at(levels, 0));
    Span title = collection_level(levels, level).title;
    if (strcmp(series, "daily") == 0) {
        keep(store, KEY("level daily %.*s %016" PRIx64, (int)title.size, title.data, board), time,
             &value);
        return;
    }
    keep(store, KEY("level endless %016" PRIx64 " %07zu %016" PRIx64, run, level + 1, board), time,
         &value);
    buffer_printf(&value, "%016" PRIx64, run);
    keep(store, span_of("endless"), time, &value);
}

static void add_levels(Store *store, Span prefix, Buffer *text)
{
    EntryList list = {0};
    entries_list(&store->entries, prefix, &list);
    for (size_t i = 0; i < list.count; i++) {
        size_t start = text->size;
        buffer_add_span(text, list.items[i]->value);
        replace_bytes(text, start, '\t', '\n');
        buffer_add_text(text, "\n\n");
    }
    entry_list_free(&list);
}

void generated_add_all(Store *store, const char *series, Buffer *text)
{
    add_levels(store, KEY("level %s ", series), text);
}

/* Two computers may have made different levels for one place, and then the run has both. */
void generated_add_run(Store *store, Buffer *text)
{
    Span run = store_get(store, span_of("endless"));
    add_levels(store, KEY("level endless %.*s ", (int)run.size, run.data), text);
}
