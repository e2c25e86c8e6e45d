#include "saves/progress_text.h"

#include "base/array.h"

#include <assert.h>
#include <inttypes.h>
#include <time.h>

void cleared_write(const Buffer *set, Buffer *fields)
{
    fields->failed |= set->failed;
    for (size_t level = 0; level < set->size; level++) {
        size_t first = level;
        while (level_set_has(set, level))
            level++;
        if (level > first)
            buffer_printf(fields, "cleared %zu %zu\n", first + 1, level);
    }
}

static void write_key(const PackProgress *progress, const char *key, size_t level, Buffer *fields)
{
    char name[IDENTITY_TEXT_SIZE];
    buffer_printf(fields, "%s %zu %s", key, level + 1,
                  level_identity_text(progress->levels, level, name));
}

static void write_head(const PackProgress *progress, Buffer *fields)
{
    assert(progress->current < progress->levels->count);
    buffer_printf(fields, "time %" PRId64 "\n", (int64_t)time(NULL));
    write_key(progress, "stage", progress->current, fields);
    buffer_add_char(fields, '\n');
}

void pack_progress_write(const PackProgress *progress, Buffer *fields)
{
    write_head(progress, fields);
    cleared_write(&progress->cleared, fields);
    if (progress->passed > 0)
        buffer_printf(fields, "passed %zu\n", progress->passed);
    for (size_t i = 0; i < progress->game_count; i++) {
        const LevelGame *entry = &progress->games[i];
        if (entry->game.log.size == 0 && !entry->game.helped)
            continue;
        write_key(progress, "position", entry->level, fields);
        buffer_add_char(fields, ' ');
        saved_game_write(&entry->game, 0, fields);
    }
    for (size_t i = 0; i < progress->load_count; i++) {
        const SlotLoad *load = &progress->loads[i];
        write_key(progress, "load", load->level, fields);
        buffer_printf(fields, " %zu %zu ", load->from + 1, load->mark);
        saved_game_write(&load->replaced, 0, fields);
    }
}

void pack_progress_write_changes(const PackProgress *progress, Buffer *fields)
{
    assert(!progress->reshaped);
    write_head(progress, fields);
    for (size_t i = 0; i < progress->game_count; i++) {
        const LevelGame *entry = &progress->games[i];
        if (!entry->unsaved)
            continue;
        assert(entry->saved <= entry->game.log.size);
        write_key(progress, "edit", entry->level, fields);
        buffer_printf(fields, " %zu ", entry->saved);
        saved_game_write(&entry->game, entry->saved, fields);
    }
}

static bool take_number(Span *values, size_t least, size_t most, size_t *number)
{
    uint64_t value = 0;
    bool valid = span_to_number(span_next_word(values), most, &value) && value >= least;
    *number = (size_t)value;
    return valid;
}

bool cleared_read(Buffer *set, Span values, size_t count, const PackMatch *match)
{
    size_t first = 0;
    size_t last = 0;
    count = match ? match->count : count;
    if (!take_number(&values, 1, count, &first) || !take_number(&values, first, count, &last))
        return false;
    for (size_t old = first - 1; old < last; old++) {
        size_t level = match ? pack_match_same(match, old) : old;
        if (level != NO_LEVEL)
            level_set_add(set, level);
    }
    return !set->failed;
}

/* "Old" numbers are the save's own. */
typedef struct ProgressReader {
    PackProgress *progress;
    const PackMatch *match;
    size_t old_count, old_current, old_passed;
    Span values;
} ProgressReader;

static size_t heir_of(const ProgressReader *reader, size_t old)
{
    return reader->match ? reader->match->fates[old].heir : old;
}

/* `level` is NO_LEVEL if the board is gone. */
static bool take_level(ProgressReader *reader, size_t *old, size_t *level)
{
    if (!take_number(&reader->values, 1, reader->old_count, old))
        return false;
    --*old;
    Span board = span_next_word(&reader->values);
    char name[IDENTITY_TEXT_SIZE];
    *level = reader->match ? pack_match_same(reader->match, *old) : *old;
    return *level == NO_LEVEL ||
           span_equals(board, level_identity_text(reader->progress->levels, *level, name));
}

static bool read_time(ProgressReader *reader)
{
    uint64_t seconds = 0;
    bool valid = span_to_number(span_next_word(&reader->values), INT64_MAX, &seconds);
    reader->progress->saved_at = (int64_t)seconds;
    return valid;
}

static bool read_current(ProgressReader *reader)
{
    return take_level(reader, &reader->old_current, &(size_t){0});
}

static bool raise_passed(ProgressReader *reader)
{
    size_t passed = 0;
    bool valid = take_number(&reader->values, 0, reader->old_count, &passed);
    reader->old_passed = valid && passed > reader->old_passed ? passed : reader->old_passed;
    return valid;
}

/* A run from level 1 is behind the player too, though one of its boards be changed. */
static bool read_cleared(ProgressReader *reader)
{
    PackProgress *progress = reader->progress;
    return cleared_read(&progress->cleared, reader->values, progress->levels->count,
                        reader->match) &&
           (!reader->match || !span_equals(span_next_word(&reader->values), "1") ||
            raise_passed(reader));
}

static bool read_game(ProgressReader *reader, bool edit)
{
    size_t level = 0;
    size_t kept = 0;
    if (!take_level(reader, &(size_t){0}, &level) ||
        (edit && !take_number(&reader->values, 0, SIZE_MAX, &kept)))
        return false;
    if (level == NO_LEVEL)
        return true;
    LevelGame *entry = pack_progress_entry(reader->progress, level);
    return entry && saved_game_read(&entry->game, kept, reader->values);
}

static bool read_position(ProgressReader *reader)
{
    return read_game(reader, false);
}

static bool read_edit(ProgressReader *reader)
{
    return read_game(reader, true);
}

static bool read_load(ProgressReader *reader)
{
    SlotLoad load = {0};
    if (!take_level(reader, &(size_t){0}, &load.level) ||
        !take_number(&reader->values, 1, reader->old_count, &load.from) ||
        !take_number(&reader->values, 0, SIZE_MAX, &load.mark))
        return false;
    if (load.level == NO_LEVEL)
        return true;
    load.from = heir_of(reader, load.from - 1);
    load.from = load.from == NO_LEVEL ? load.level : load.from;
    if (saved_game_read(&load.replaced, 0, reader->values) &&
        saved_game_fits(&load.replaced, reader->progress->levels, load.level))
        return pack_progress_add_load(reader->progress, load);
    saved_game_free(&load.replaced);
    return false;
}

static bool read_field(ProgressReader *reader)
{
    static const struct {
        const char *key;
        bool (*read)(ProgressReader *reader);
    } FIELDS[] = {{"time", read_time},      {"stage", read_current},     {"cleared", read_cleared},
                  {"passed", raise_passed}, {"position", read_position}, {"load", read_load},
                  {"edit", read_edit}};
    Span key = span_next_word(&reader->values);
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++)
        if (span_equals(key, FIELDS[i].key))
            return FIELDS[i].read(reader);
    return true;
}

bool pack_progress_read(PackProgress *progress, Span fields, const PackMatch *match)
{
    ProgressReader reader = {.progress = progress,
                             .match = match,
                             .old_count = match ? match->count : progress->levels->count,
                             .old_current = NO_LEVEL};
    bool valid = true;
    while (valid && fields.size > 0) {
        reader.values = span_split(&fields, '\n');
        valid = read_field(&reader);
    }
    for (size_t i = 0; valid && i < progress->game_count; i++)
        valid =
            saved_game_fits(&progress->games[i].game, progress->levels, progress->games[i].level);
    if (!valid || reader.old_current == NO_LEVEL) {
        pack_progress_free(progress);
        return false;
    }
    progress->current = heir_of(&reader, reader.old_current);
    progress->passed = match ? pack_match_passed(match, reader.old_passed) : reader.old_passed;
    return true;
}
