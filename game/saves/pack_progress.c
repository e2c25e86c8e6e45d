#include "saves/pack_progress.h"

#include "saves/records.h"
#include "saves/snapshots.h"
#include "saves/solution_carry.h"
#include "text/message.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_LOADS = 50 };

void pack_progress_free(PackProgress *progress)
{
    saved_pack_free(&progress->pack);
    buffer_free(&progress->cleared);
    buffer_free(&progress->carried);
    buffer_free(&progress->undone_loads);
}

static size_t level_count(const PackProgress *progress)
{
    return progress->pack.table.levels->count;
}

static size_t number_in(Span text)
{
    return (size_t)span_take_number(&text, SIZE_MAX);
}

static Span latest_value(PackProgress *progress, Span prefix)
{
    EntryList list = saved_pack_find(&progress->pack, prefix);
    Span value = list.count > 0 ? entry_list_last(&list)->value : span_of("");
    entry_list_free(&list);
    return value;
}

/* The entries of one kind that are about a level, the latest last. */
static EntryList find_of_level(PackProgress *progress, const char *kind, size_t level)
{
    SavedPack *pack = &progress->pack;
    EntryList list =
        saved_pack_find(pack, KEY("%s %.*s", kind, BOARD_KEY_DIGITS, STAGE(pack, level)));
    size_t count = 0;
    for (size_t i = 0; i < list.count; i++)
        if (stage_level(pack, entry_word(list.items[i], STAGE_WORD)) == level)
            list.items[count++] = list.items[i];
    list.count = count;
    return list;
}

static void remove_all(PackProgress *progress, EntryList list, size_t kept)
{
    store_trim(progress->pack.store, &list, kept);
    entry_list_free(&list);
}

/* ---- Levels ---- */

static void read_cleared(PackProgress *progress)
{
    EntryList list = saved_pack_find(&progress->pack, span_of("cleared "));
    buffer_clear(&progress->cleared);
    for (size_t i = 0; i < list.count; i++) {
        size_t level = stage_level(&progress->pack, entry_word(list.items[i], STAGE_WORD));
        if (level != NO_LEVEL)
            level_set_add(&progress->cleared, level);
    }
    entry_list_free(&list);
    progress->arrivals = progress->pack.store->arrivals;
}

void pack_progress_refresh(PackProgress *progress)
{
    if (progress->arrivals != progress->pack.store->arrivals)
        read_cleared(progress);
}

size_t pack_progress_first_open(const PackProgress *progress)
{
    size_t level = 0;
    while (pack_progress_cleared(progress, level))
        level++;
    return level;
}

void pack_progress_set_current(PackProgress *progress, size_t level)
{
    SavedPack *pack = &progress->pack;
    progress->current = level;
    store_printf(pack->store, PACK_KEY(pack, "stage"), "%s", STAGE(pack, level));
}

void pack_progress_set_passed(PackProgress *progress, size_t passed)
{
    SavedPack *pack = &progress->pack;
    passed = passed < level_count(progress) ? passed : level_count(progress);
    if (passed <= progress->passed)
        return;
    progress->passed = passed;
    store_printf(pack->store, PACK_KEY(pack, "passed %s", pack->revision), "%zu", passed);
}

void pack_progress_mark_cleared(PackProgress *progress, size_t level)
{
    SavedPack *pack = &progress->pack;
    level_set_add(&progress->cleared, level);
    store_printf(pack->store, PACK_KEY(pack, "cleared %s", STAGE(pack, level)), "1");
    carry_note_solved(pack, level);
}

void pack_progress_start_over(PackProgress *progress)
{
    remove_all(progress, saved_pack_find(&progress->pack, span_of("cleared ")), 0);
    buffer_clear(&progress->cleared);
    pack_progress_set_current(progress, 0);
}

static void drop_game(PackProgress *progress, const Entry *entry)
{
    SavedPack *pack = &progress->pack;
    Store *store = pack->store;
    char board[IDENTITY_TEXT_SIZE];
    size_t level = stage_level(pack, entry_word(entry, STAGE_WORD));
    Snapshot dropped = {span_of(message_text(store->language, MSG_SNAPSHOT_DROPPED)),
                        store_date(store), saved_game_parse(entry->value), .discarded = true};
    if (level != NO_LEVEL && dropped.game.log.size > 0)
        snapshot_merge(store, level_identity_text(pack->table.levels, level, board), dropped,
                       store->entries.latest + 1);
    Buffer value = {0};
    if (dropped.game.helped)
        saved_game_add(&value, (SavedGame){span_of(""), .helped = true});
    store_merge(store, entry->key, entry->time + 1, &value);
}

void pack_progress_drop_games(PackProgress *progress)
{
    EntryList games = saved_pack_find(&progress->pack, span_of("game "));
    for (size_t i = 0; i < games.count; i++)
        drop_game(progress, games.items[i]);
    entry_list_free(&games);
    remove_all(progress, saved_pack_find(&progress->pack, span_of("load ")), 0);
}

/* ---- Following the earlier revision ---- */

/* The end of a pack starts it over, so only the records tell a finished one from a new one. */
static bool was_finished(const PackProgress *progress)
{
    const SavedPack *pack = &progress->pack;
    const PackMatch *match = &pack->match;
    bool finished = progress->cleared.size == 0 && match->shared > 0 &&
                    progress->current == match->fates[0].heir;
    for (size_t level = 0; finished && level < match->kept.size; level++)
        finished = !level_set_has(&match->kept, level) ||
                   record_is_solved(pack->store, pack->table.levels, level);
    return finished;
}

static void mark_all_cleared(PackProgress *progress, const Buffer *levels)
{
    for (size_t level = 0; level < levels->size; level++)
        if (level_set_has(levels, level))
            pack_progress_mark_cleared(progress, level);
}

static void follow(PackProgress *progress, Span old_stage)
{
    const PackMatch *match = &progress->pack.match;
    size_t passed = number_in(latest_value(progress, KEY("passed %s", progress->pack.earlier)));
    span_split(&old_stage, ':');
    if (progress->current == NO_LEVEL && number_in(old_stage) - 1 < match->count)
        progress->current = match->fates[number_in(old_stage) - 1].heir;
    if (was_finished(progress)) {
        mark_all_cleared(progress, &match->kept);
        passed = match->count;
        progress->current = NO_LEVEL;
    }
    progress->carried = carry_solutions(&progress->pack);
    mark_all_cleared(progress, &progress->carried);
    pack_progress_set_passed(progress, match->count ? pack_match_passed(match, passed) : passed);
    size_t current = progress->current;
    if (pack_progress_first_open(progress) == level_count(progress))
        pack_progress_start_over(progress);
    pack_progress_set_current(progress,
                              current == NO_LEVEL ? pack_progress_first_open(progress) : current);
}

PackProgress pack_progress_open(Store *store, const Pack *pack, const char *path)
{
    PackProgress progress = {.pack = saved_pack_open(store, pack, path, true)};
    read_cleared(&progress);
    size_t passed = number_in(latest_value(&progress, KEY("passed %s", progress.pack.revision)));
    progress.passed = passed < pack->levels.count ? passed : pack->levels.count;
    Span stage = latest_value(&progress, span_of("stage"));
    progress.current = stage.size > 0 ? stage_level(&progress.pack, stage) : 0;
    if (progress.pack.earlier[0])
        follow(&progress, stage);
    if (progress.current == NO_LEVEL)
        progress.current = pack_progress_first_open(&progress) % pack->levels.count;
    if (store->storage)
        saved_pack_note(&progress.pack, true);
    return progress;
}

/* ---- The game in play ---- */

SavedGame pack_progress_resume(PackProgress *progress, size_t level)
{
    SavedPack *pack = &progress->pack;
    char board[IDENTITY_TEXT_SIZE];
    EntryList games = find_of_level(progress, "game", level);
    SavedGame game = game_in_play_resume(&progress->game, pack->store,
                                         PACK_KEY(pack, "game %s ", STAGE(pack, level)), &games,
                                         level_identity_text(pack->table.levels, level, board));
    entry_list_free(&games);
    progress->current = progress->game_level = level;
    return game;
}

typedef struct Load {
    const Entry *entry; /* NULL if there is none */
    Span from;
    size_t mark;
    SavedGame replaced;
} Load;

static Load latest_load(PackProgress *progress)
{
    EntryList loads = find_of_level(progress, "load", progress->game_level);
    Load load = {.entry = entry_list_last(&loads)};
    entry_list_free(&loads);
    Span value = load.entry ? load.entry->value : span_of("");
    load.from = span_next_word(&value);
    load.mark = number_in(span_next_word(&value));
    load.replaced = saved_game_parse(span_next_word(&value));
    return load;
}

static void put_load(PackProgress *progress, Span key, Load load)
{
    Buffer value = {0};
    buffer_add_span(&value, load.from);
    buffer_printf(&value, " %zu ", load.mark);
    saved_game_add(&value, load.replaced);
    store_put(progress->pack.store, key, &value);
}

void pack_progress_keep(PackProgress *progress, const History *history, bool helped)
{
    size_t same = history->unchanged;
    game_in_play_keep(&progress->game, saved_game_of(history, helped), same);
    pack_progress_set_current(progress, progress->game_level);
    if (same < history->log.size)
        buffer_clear(&progress->undone_loads);
    /* A player who jumps back into the slot's own history finds the load at the start of that. */
    Load load = latest_load(progress);
    if (load.entry && (history->cursor < load.mark || same < load.mark)) {
        load.mark = 0;
        put_load(progress, load.entry->key, load);
    }
}

void pack_progress_end_game(PackProgress *progress)
{
    game_in_play_keep(&progress->game, saved_game_parse(span_of("")), 0);
    remove_all(progress, find_of_level(progress, "load", progress->game_level), 0);
    buffer_clear(&progress->undone_loads);
}

/* A load that changes nothing, or that opens a new game, leaves undo to the slot's history. */
void pack_progress_load(PackProgress *progress, SavedGame now, size_t level, SavedGame game)
{
    SavedPack *pack = &progress->pack;
    size_t from = progress->game_level;
    SavedGame replaced = level == from ? now : pack_progress_resume(progress, level);
    if ((level != from || !saved_game_equal(now, game)) &&
        (from > 0 || now.log.size > 0 || replaced.log.size > 0)) {
        uint64_t unique = random_next(&pack->store->random);
        put_load(progress, PACK_KEY(pack, "load %s %016" PRIx64, STAGE(pack, level), unique),
                 (Load){NULL, span_of(STAGE(pack, from)), game.cursor, replaced});
        remove_all(progress, saved_pack_find(pack, span_of("load ")), MOST_LOADS);
    }
    game.helped |= replaced.helped;
    game_in_play_keep(&progress->game, game, 0);
    pack_progress_set_current(progress, level);
    buffer_clear(&progress->undone_loads);
}

bool pack_progress_at_load(PackProgress *progress, size_t cursor)
{
    Load load = latest_load(progress);
    return load.entry && load.mark == cursor;
}

bool pack_progress_undo_load(PackProgress *progress, SavedGame now)
{
    Load load = latest_load(progress);
    if (!load.entry || load.mark != now.cursor)
        return false;
    size_t level = progress->game_level;
    size_t from = stage_level(&progress->pack, load.from);
    load.replaced.helped |= now.helped;
    game_in_play_keep(&progress->game, load.replaced, 0);
    store_remove(progress->pack.store, load.entry->key, load.entry->time);
    size_t mark = pack_progress_resume(progress, from == NO_LEVEL ? level : from).cursor;
    pack_progress_set_current(progress, progress->game_level);
    buffer_printf(&progress->undone_loads, "\n%zu %zu %zu ", progress->game_level, mark, level);
    saved_game_add(&progress->undone_loads, now);
    return true;
}

bool pack_progress_redo_load(PackProgress *progress, SavedGame now)
{
    Buffer undone = progress->undone_loads;
    const char *last = undone.failed ? NULL : strrchr(buffer_text(&undone), '\n');
    Span line = span_of(last);
    if (!last || number_in(span_next_word(&line)) != progress->game_level ||
        number_in(span_next_word(&line)) != now.cursor)
        return false;
    progress->undone_loads = (Buffer){0};
    size_t level = number_in(span_next_word(&line));
    pack_progress_load(progress, now, level, saved_game_parse(span_next_word(&line)));
    buffer_set_size(&undone, (size_t)(last - undone.data));
    progress->undone_loads = undone;
    return true;
}
