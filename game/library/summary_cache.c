#include "library/summary_cache.h"

#include "base/array.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/version.h"
#include "base/xdg.h"
#include "generator/series.h"
#include "levels/merge.h"
#include "library/source.h"
#include "saves/pack_match.h"
#include "saves/trust.h"
#include "text/utf8.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Another version may read a file differently. */
#define PROGRAM_FIELD "program " SOKOBAN_VERSION
#define LAST_LINE "end\n"

enum { LEVEL_DIGITS = 2 * BOARD_KEY_DIGITS, LONGEST_TEXT = 200 };

void summary_free(PackSummary *summary)
{
    buffer_free(&summary->title);
    buffer_free(&summary->author);
    buffer_free(&summary->days);
    buffer_free(&summary->keys);
    *summary = (PackSummary){0};
}

static void add_text(Buffer *out, Span text)
{
    Span rest = text = span_trim(text);
    for (int count = 0; count < LONGEST_TEXT && rest.size > 0; count++)
        utf8_next(&rest);
    utf8_add_printable(out, (Span){text.data, text.size - rest.size});
}

static void describe(PackSummary *summary, const Pack *pack, const Storage *storage)
{
    const Collection *levels = &pack->levels;
    summary->state = pack->protection.seal == SEAL_NONE ? SOURCE_PLAIN : SOURCE_SEALED;
    summary->changeable = pack->name[0] || protection_is_secret(&pack->protection);
    if (trust_judge(storage, pack, &(Error){0}).verdict == TRUST_GRANTED) {
        add_text(&summary->title, buffer_span(&levels->title));
        add_text(&summary->author,
                 levels->author.size > 0 ? buffer_span(&levels->author) : level_credit(levels, 0));
    }
    for (size_t level = 0; level < levels->count; level++) {
        RecordKeys keys = {0};
        record_keys(levels, level, &keys);
        buffer_printf(&summary->keys, "%016" PRIx64 "%016" PRIx64, keys.form, keys.board);
    }
}

void summary_make(PackSummary *summary, const char *source, Span generated, const Storage *storage)
{
    Pack pack;
    OpenResult result = source_open_listed(&pack, source, generated, &summary->faulty);
    summary->state = result == PACK_NEEDS_PASSPHRASE ? SOURCE_NEEDS_PASSPHRASE
                     : result == PACK_NEEDS_KEY      ? SOURCE_NEEDS_KEY
                                                     : SOURCE_NO_LEVELS;
    summary->changeable = result == PACK_NEEDS_KEY;
    if (result != PACK_OPENED)
        return;
    describe(summary, &pack, storage);
    summary->changeable |= generated.size > 0;
    for (size_t level = 0; strcmp(source, "daily") == 0 && level < pack.levels.count; level++) {
        add_text(&summary->days, collection_level(&pack.levels, level).title);
        buffer_add_char(&summary->days, '\n');
    }
    pack_free(&pack);
}

size_t summary_levels(const PackSummary *summary)
{
    return summary->keys.size / LEVEL_DIGITS;
}

bool summary_is_solved(const PackSummary *summary, size_t level, const KeySet *solved)
{
    const char *digits = summary->keys.data + level * LEVEL_DIGITS;
    RecordKeys keys;
    return span_to_hex((Span){digits, BOARD_KEY_DIGITS}, &keys.form) &&
           span_to_hex((Span){digits + BOARD_KEY_DIGITS, BOARD_KEY_DIGITS}, &keys.board) &&
           solved_set_has(solved, keys);
}

/* The days are in order, so each run of them goes in front of what there is. */
static void put_days_first(Buffer *days, Span first, Span last)
{
    Buffer all = {0};
    buffer_add_span(&all, first);
    if (last.data != first.data)
        buffer_printf(&all, "..%.*s", (int)last.size, last.data);
    buffer_printf(&all, "%s%s", days->size > 0 ? ", " : "", buffer_text(days));
    buffer_free(days);
    *days = all;
}

void summary_add_solved_days(const PackSummary *summary, const KeySet *solved, Buffer *days)
{
    Span rest = buffer_span(&summary->days);
    Span first = {0};
    Span last = {0};
    int32_t last_day = 0;
    for (size_t level = 0; rest.size > 0; level++) {
        Span title = span_split(&rest, '\n');
        int32_t day = 0;
        if (!summary_is_solved(summary, level, solved) || !series_parse_day(title, &day))
            continue;
        if (first.size > 0 && day > last_day + 1)
            put_days_first(days, first, last);
        first = first.size == 0 || day > last_day + 1 ? title : first;
        last = title;
        last_day = day;
    }
    if (first.size > 0)
        put_days_first(days, first, last);
}

void summary_cache_free(SummaryCache *cache)
{
    buffer_free(&cache->path);
    buffer_free(&cache->text);
    free(cache->lines);
    *cache = (SummaryCache){0};
}

static int by_stamp(const void *one, const void *other)
{
    const CachedLine *a = one;
    const CachedLine *b = other;
    return (a->stamp > b->stamp) - (a->stamp < b->stamp);
}

static void take_line(SummaryCache *cache, Span line)
{
    uint64_t stamp = 0;
    if (!span_equals(span_next_word(&line), "source") ||
        !span_to_number(span_next_word(&line), UINT64_MAX, &stamp))
        return;
    CachedLine *lines =
        array_reserve(cache->lines, &cache->capacity, cache->count + 1, sizeof *lines);
    if (lines) {
        cache->lines = lines;
        lines[cache->count++] = (CachedLine){stamp, line};
    }
}

void summary_cache_read(SummaryCache *cache)
{
    *cache = (SummaryCache){0};
    if (!xdg_folder(XDG_CACHE, &cache->path))
        return;
    buffer_add_text(&cache->path, "/library.txt");
    file_read(buffer_text(&cache->path), MAX_FILE_SIZE, &cache->text);
    Span rest = buffer_span(&cache->text);
    if (!span_equals(span_split(&rest, '\n'), PROGRAM_FIELD) ||
        !span_equals(span_skip(rest, rest.size - strlen(LAST_LINE)), LAST_LINE))
        return;
    while (rest.size > 0)
        take_line(cache, span_split(&rest, '\n'));
    if (cache->count > 0)
        qsort(cache->lines, cache->count, sizeof *cache->lines, by_stamp);
}

bool summary_cache_get(const SummaryCache *cache, uint64_t stamp, PackSummary *summary)
{
    const CachedLine *line = cache->count > 0 ? bsearch(&(CachedLine){.stamp = stamp}, cache->lines,
                                                        cache->count, sizeof *line, by_stamp)
                                              : NULL;
    Span values = line ? line->values : span_of("");
    uint64_t state = 0;
    uint64_t faulty = 0;
    if (!span_to_number(span_next_word(&values), SOURCE_NEEDS_PASSPHRASE, &state) ||
        state == SOURCE_UNREAD || !span_to_number(span_next_word(&values), SIZE_MAX, &faulty))
        return false;
    *summary = (PackSummary){.state = (SourceState)state, .faulty = (size_t)faulty};
    values = span_skip(values, 1);
    buffer_add_span(&summary->keys, span_split(&values, ' '));
    add_text(&summary->title, span_split(&values, '\t'));
    add_text(&summary->author, values);
    return true;
}

void summary_write(const PackSummary *summary, uint64_t stamp, Buffer *fields)
{
    if (fields->size == 0)
        buffer_add_text(fields, PROGRAM_FIELD "\n");
    if (summary->state != SOURCE_UNREAD && !summary->changeable && !summary->keys.failed)
        buffer_printf(fields, "source %" PRIu64 " %d %zu %s %s\t%s\n", stamp, (int)summary->state,
                      summary->faulty, buffer_text(&summary->keys), buffer_text(&summary->title),
                      buffer_text(&summary->author));
}

void summary_cache_write(SummaryCache *cache, Buffer *fields)
{
    const char *path = buffer_text(&cache->path);
    buffer_add_text(fields, LAST_LINE);
    if (*path && !fields->failed && folder_make(path_folder(path)) == 0)
        file_replace_unsynced(path, buffer_span(fields));
}
