#include "saves/entry_text.h"

#include "formats/encoding.h"
#include "pack/identity.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define MAGIC "sokoban-progress"

enum { VERSION = 1, CHECK_DIGITS = 8, HEAD_SIZE = 64 };

static void add_line(Buffer *out, const char *times, Span key, Span value)
{
    size_t start = out->size;
    size_t size = strlen(times) + 1 + key.size + 1 + value.size;
    buffer_printf(out, "%*s %zu %s ", CHECK_DIGITS, "", size, times);
    buffer_add_span(out, key);
    buffer_add_char(out, '=');
    buffer_add_span(out, value);
    buffer_add_char(out, '\n');
    if (out->failed)
        return;
    char check[CHECK_DIGITS + 1];
    snprintf(check, sizeof check, "%08" PRIx32,
             text_checksum((Span){out->data + out->size - 1 - size, size}));
    memcpy(out->data + start, check, CHECK_DIGITS);
}

void entry_text_add(const Entry *entry, Buffer *out)
{
    char time[HEAD_SIZE];
    snprintf(time, sizeof time, "%" PRIu64, entry->time);
    add_line(out, time, entry->key, entry->value);
}

void entry_text_add_edit(const Entry *entry, uint64_t base, size_t kept, Buffer *out)
{
    char times[HEAD_SIZE];
    snprintf(times, sizeof times, "%" PRIu64 ",%" PRIu64 ",%zu", entry->time, base, kept);
    add_line(out, times, entry->key, span_skip(entry->value, kept));
}

void entry_text_write(EntryTable *table, EntryOrigin least, Buffer *out)
{
    EntryList all = {0};
    size_t count = 0;
    entries_list(table, span_of(""), &all);
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i]->origin >= least && all.items[i]->time > 0)
            all.items[count++] = all.items[i];
    buffer_printf(out, MAGIC " %d %zu\n", VERSION, count);
    for (size_t i = 0; i < count; i++)
        entry_text_add(all.items[i], out);
    entry_list_free(&all);
}

/* ---- Reading ---- */

/* Takes a line whose check is right off `rest`, and gives what was checked. */
static bool take_checked(Span *rest, Span *checked)
{
    Span text = span_skip(*rest, CHECK_DIGITS + 1);
    uint64_t check = 0;
    uint64_t size = 0;
    if (text.size == 0 || !span_to_hex((Span){rest->data, CHECK_DIGITS}, &check) ||
        !span_to_number(span_next_word(&text), SIZE_MAX, &size) || size >= text.size)
        return false;
    *checked = (Span){text.data + 1, (size_t)size};
    if (text_checksum(*checked) != check)
        return false;
    text = span_skip(text, checked->size + 1);
    *rest = span_skip(text, span_starts_with(text, "\r\n") ? 2 : 1);
    return true;
}

static Span without_byte_order_mark(Span text)
{
    while (span_starts_with(text, UTF8_MARK))
        text = span_skip(text, strlen(UTF8_MARK));
    return text;
}

bool entry_text_present(Span bytes)
{
    Span first = span_split(&bytes, '\n');
    return span_starts_with(without_byte_order_mark(first), MAGIC " ") ||
           take_checked(&bytes, &first);
}

typedef struct EntryReader {
    EntryTable *table;
    EntryTally tally;
    Entry edited; /* as the edits so far have left it; it is merged when they end */
    Buffer value; /* of that one */
} EntryReader;

static void end_edits(EntryReader *reader)
{
    reader->table->failed |= reader->value.failed;
    reader->edited.value = buffer_span(&reader->value);
    if (reader->edited.time > 0 && !reader->value.failed)
        reader->tally.merged += entries_merge(reader->table, &reader->edited, false) != NULL;
}

static bool take_edit(EntryReader *reader, const Entry *line, Span numbers)
{
    uint64_t base = 0;
    uint64_t kept = 0;
    if (!span_to_number(span_split(&numbers, ','), LAST_ENTRY_TIME, &base) ||
        !span_to_number(numbers, reader->value.size, &kept) ||
        (kept > 0 && (base != reader->edited.time || !span_same(line->key, reader->edited.key))))
        return false;
    if (kept == 0)
        end_edits(reader);
    reader->edited = *line;
    buffer_set_size(&reader->value, (size_t)kept);
    buffer_add_span(&reader->value, line->value);
    return true;
}

static bool take_line(EntryReader *reader, Span text, EntryOrigin origin)
{
    Span times = span_split(&text, ' ');
    Entry line = {.key = span_split(&text, '='), .origin = origin};
    line.value = text;
    if (!span_to_number(span_split(&times, ','), LAST_ENTRY_TIME, &line.time) || line.time == 0 ||
        line.key.size == 0)
        return false;
    reader->tally.read++;
    if (times.size > 0)
        return take_edit(reader, &line, times);
    reader->tally.merged += entries_merge(reader->table, &line, true) != NULL;
    return true;
}

/* Returns how many lines the first one promises. Of a damaged one, it takes nothing off. */
static size_t take_header(EntryReader *reader, Span *rest)
{
    Span text = without_byte_order_mark(*rest);
    uint64_t version = 0;
    uint64_t count = 0;
    bool is_ours = span_equals(span_next_word(&text), MAGIC) &&
                   span_to_number(span_next_word(&text), UINT32_MAX, &version);
    reader->tally.newer = version > VERSION;
    if (!is_ours || !span_to_number(span_next_word(&text), SIZE_MAX, &count))
        return SIZE_MAX;
    *rest = text;
    return (size_t)count;
}

/* The first line has no SIZE, so if its line end is the damage, an entry starts within it. */
static void skip_damage(Span *rest)
{
    size_t line_size = span_split(&(Span){rest->data, rest->size}, '\n').size;
    for (size_t start = 1; start < line_size && start < HEAD_SIZE; start++)
        if (take_checked(&(Span){rest->data + start, rest->size - start}, &(Span){0}))
            line_size = start;
    *rest = span_skip(*rest, line_size);
}

EntryTally entry_text_read(EntryTable *table, Buffer *text, size_t size, EntryOrigin origin)
{
    EntryReader reader = {table, .tally.damaged = text->size < size};
    Span whole = buffer_span(text);
    Span rest = whole;
    if (!entries_keep_text(table, text))
        return reader.tally;
    size_t promised = take_header(&reader, &rest);
    for (Span line; (rest = span_trim(rest)).size > 0;) {
        bool is_finished = size == 0 || (size_t)(rest.data - whole.data) < size;
        rest.size = whole.size - (size_t)(rest.data - whole.data);
        bool is_checked = take_checked(&rest, &line);
        if (!is_checked)
            skip_damage(&rest);
        reader.tally.damaged |= !(is_checked && take_line(&reader, line, origin)) && is_finished;
    }
    end_edits(&reader);
    buffer_free(&reader.value);
    reader.tally.damaged |= reader.tally.read < promised;
    if (reader.tally.merged == 0)
        buffer_free(&table->texts[--table->text_count]);
    return reader.tally;
}
