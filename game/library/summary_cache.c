#include "library/summary_cache.h"

#include "base/array.h"
#include "base/version.h"
#include "base/xdg.h"
#include "levels/merge.h"
#include "library/source.h"
#include "saves/trust.h"
#include "text/utf8.h"

#include <inttypes.h>
#include <stdlib.h>

/* Another version may read a file differently. */
#define PROGRAM_FIELD "program " SOKOBAN_VERSION

enum { LEVEL_DIGITS = 2 * KEY_DIGITS, LONGEST_TEXT = 200 };

void summary_free(PackSummary *summary)
{
    buffer_free(&summary->title);
    buffer_free(&summary->author);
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

static void describe(PackSummary *summary, const Pack *pack, const char *home)
{
    const Collection *levels = &pack->levels;
    summary->state = pack->protection.seal == SEAL_NONE ? SOURCE_PLAIN : SOURCE_SEALED;
    summary->changeable = pack->name[0] || protection_is_secret(&pack->protection);
    if (trust_judge(home, pack, &(Error){0}).verdict == TRUST_GRANTED) {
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

void summary_make(PackSummary *summary, const char *source, const char *home)
{
    Pack pack = {0};
    SourceFaults faults = {0};
    OpenResult result = source_open(&pack, source, span_of(""), &faults, &(Error){0});
    summary->faulty = faults.levels;
    summary->state = result == PACK_NEEDS_PASSPHRASE ? SOURCE_NEEDS_PASSPHRASE
                     : result == PACK_NEEDS_KEY      ? SOURCE_NEEDS_KEY
                                                     : SOURCE_NO_LEVELS;
    summary->changeable = result == PACK_NEEDS_KEY;
    if (result == PACK_OPENED) {
        describe(summary, &pack, home);
        pack_free(&pack);
    }
    buffer_free(&faults.first);
}

size_t summary_levels(const PackSummary *summary)
{
    return summary->keys.size / LEVEL_DIGITS;
}

size_t summary_solved(const PackSummary *summary, const KeySet *solved)
{
    size_t count = 0;
    for (size_t level = 0; level < summary_levels(summary); level++) {
        const char *digits = summary->keys.data + level * LEVEL_DIGITS;
        RecordKeys keys = {key_from_digits(digits), key_from_digits(digits + KEY_DIGITS)};
        count += solved_set_has(solved, keys);
    }
    return count;
}

void summary_cache_free(SummaryCache *cache)
{
    save_free(&cache->file);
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
    Buffer folder = {0};
    xdg_folder(XDG_CACHE, &folder);
    *cache = (SummaryCache){.file = save_file(buffer_text(&folder), ".", "library")};
    buffer_free(&folder);
    save_read(&cache->file, &(Error){0});
    Span rest = span_trim(cache->file.fields);
    if (!span_equals(span_split(&rest, '\n'), PROGRAM_FIELD))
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

void summary_cache_write(SummaryCache *cache, const Buffer *fields)
{
    /* Nothing in a cache is worth setting aside. */
    cache->file.state = SAVE_MISSING;
    cache->count = 0;
    if (cache->file.path.size > 0)
        save_write(&cache->file, fields, SURVIVES_CRASH, &(Error){0});
}
