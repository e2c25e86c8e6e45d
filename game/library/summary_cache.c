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

static void free_own(PackSummary *summary)
{
    buffer_free(&summary->member);
    buffer_free(&summary->title);
    buffer_free(&summary->author);
    buffer_free(&summary->days);
    buffer_free(&summary->keys);
}

void summary_free(PackSummary *summary)
{
    for (size_t i = 0; i < summary->part_count; i++)
        free_own(&summary->parts[i]);
    free(summary->parts);
    free_own(summary);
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

/* Returns whether the pack opened. */
static bool take_result(PackSummary *summary, OpenResult result, const Pack *pack,
                        const Storage *storage)
{
    summary->state = result == PACK_NEEDS_PASSPHRASE ? SOURCE_NEEDS_PASSPHRASE
                     : result == PACK_NEEDS_KEY      ? SOURCE_NEEDS_KEY
                                                     : SOURCE_NO_LEVELS;
    summary->changeable = result == PACK_NEEDS_KEY;
    if (result == PACK_OPENED)
        describe(summary, pack, storage);
    return result == PACK_OPENED;
}

void summary_make(PackSummary *summary, const char *source, Span generated, const Storage *storage)
{
    Pack pack;
    OpenResult result = source_open_listed(&pack, source, generated, &summary->faulty);
    if (!take_result(summary, result, &pack, storage))
        return;
    summary->changeable |= generated.size > 0;
    for (size_t level = 0; strcmp(source, "daily") == 0 && level < pack.levels.count; level++) {
        add_text(&summary->days, collection_level(&pack.levels, level).title);
        buffer_add_char(&summary->days, '\n');
    }
    pack_free(&pack);
}

/* Takes the part over. */
static bool keep_part(PackSummary *summary, PackSummary *part)
{
    PackSummary *parts = array_reserve(summary->parts, &summary->part_capacity,
                                       summary->part_count + 1, sizeof *parts);
    if (parts) {
        summary->parts = parts;
        parts[summary->part_count++] = *part;
    } else {
        free_own(part);
    }
    return parts != NULL;
}

void summary_add_part(PackSummary *summary, const FileList *members, size_t index,
                      const Storage *storage)
{
    const ListedFile *member = &members->items[index];
    Pack pack;
    PackSummary part = {0};
    SourceFaults faults = {0};
    if (take_result(&part, source_open_member(&pack, member, &faults, &(Error){0}), &pack, storage))
        pack_free(&pack);
    buffer_free(&faults.first);
    if (part.state == SOURCE_NO_LEVELS)
        return;
    part.faulty = faults.levels;
    buffer_add_span(&part.member,
                    span_skip(buffer_span(&member->name), strlen(members->parent) + 1));
    bool fits_cache = !part.changeable && !part.keys.failed && !part.member.failed &&
                      !strchr(buffer_text(&part.member), '\n');
    summary->changeable |= !keep_part(summary, &part) || !fits_cache;
}

bool summary_end_parts(PackSummary *summary)
{
    bool any_collection = false;
    for (size_t i = 0; i < summary->part_count; i++)
        any_collection |=
            summary->parts[i].state != SOURCE_PLAIN || summary_levels(&summary->parts[i]) > 1;
    if (any_collection && summary->part_count > 1)
        summary->state = SOURCE_COLLECTIONS;
    else
        summary_free(summary);
    return summary->state == SOURCE_COLLECTIONS;
}

static void count_own(PackSummary *summary, const KeySet *solved)
{
    for (size_t level = summary_levels(summary); level-- > 0;) {
        if (summary_is_solved(summary, level, solved))
            summary->solved++;
        else
            summary->first_unsolved = level;
    }
}

void summary_count_solved(PackSummary *summary, const KeySet *solved)
{
    count_own(summary, solved);
    for (size_t i = 0; i < summary->part_count; i++)
        count_own(&summary->parts[i], solved);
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

static bool get_line(const SummaryCache *cache, uint64_t stamp, PackSummary *summary)
{
    const CachedLine *line = cache->count > 0 ? bsearch(&(CachedLine){.stamp = stamp}, cache->lines,
                                                        cache->count, sizeof *line, by_stamp)
                                              : NULL;
    Span values = line ? line->values : span_of("");
    uint64_t state = 0;
    uint64_t faulty = 0;
    if (!span_to_number(span_next_word(&values), SOURCE_COLLECTIONS, &state) ||
        state == SOURCE_UNREAD || !span_to_number(span_next_word(&values), SIZE_MAX, &faulty))
        return false;
    *summary = (PackSummary){.state = (SourceState)state, .faulty = (size_t)faulty};
    values = span_skip(values, 1);
    buffer_add_span(&summary->keys, span_split(&values, ' '));
    add_text(&summary->title, span_split(&values, '\t'));
    add_text(&summary->author, span_split(&values, '\t'));
    buffer_add_span(&summary->member, values);
    return true;
}

bool summary_cache_get(const SummaryCache *cache, uint64_t stamp, PackSummary *summary)
{
    bool whole = get_line(cache, stamp, summary);
    size_t parts = whole && summary->state == SOURCE_COLLECTIONS ? summary->faulty : 0;
    for (size_t i = 0; whole && i < parts; i++) {
        PackSummary part = {0};
        whole = get_line(cache, stamp + 1 + i, &part) && keep_part(summary, &part);
    }
    if (!whole)
        summary_free(summary);
    return whole;
}

static void write_line(const PackSummary *summary, uint64_t stamp, Buffer *fields)
{
    buffer_printf(fields, "source %" PRIu64 " %d %zu %s %s\t%s%s%s\n", stamp, (int)summary->state,
                  summary->part_count > 0 ? summary->part_count : summary->faulty,
                  buffer_text(&summary->keys), buffer_text(&summary->title),
                  buffer_text(&summary->author), summary->member.size > 0 ? "\t" : "",
                  buffer_text(&summary->member));
}

void summary_write(const PackSummary *summary, uint64_t stamp, Buffer *fields)
{
    if (fields->size == 0)
        buffer_add_text(fields, PROGRAM_FIELD "\n");
    if (summary->state == SOURCE_UNREAD || summary->changeable || summary->keys.failed)
        return;
    write_line(summary, stamp, fields);
    for (size_t i = 0; i < summary->part_count; i++)
        write_line(&summary->parts[i], stamp + 1 + i, fields);
}

void summary_cache_write(SummaryCache *cache, Buffer *fields)
{
    const char *path = buffer_text(&cache->path);
    buffer_add_text(fields, LAST_LINE);
    if (*path && !fields->failed && folder_make(path_folder(path)) == 0)
        file_replace_unsynced(path, buffer_span(fields));
}
