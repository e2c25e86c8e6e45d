/* The autosaves, slots and lists of boards in the folder "packs". */
#include "base/folder.h"
#include "base/path.h"
#include "saves/migration/old_file.h"
#include "saves/saved_pack.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct OldPack {
    Store *store;
    const char *revision;
    Buffer keys;            /* of its boards, if they are known */
    uint64_t played, saved; /* the latest times of its autosaves and its slots */
} OldPack;

/* One autosave or slot while it is read. */
typedef struct OldProgress {
    OldPack *pack;
    int slot;      /* or 0 */
    uint64_t date; /* in seconds */
    uint64_t time; /* of the next entry */
    uint64_t passed;
    char stage[STAGE_TEXT_SIZE];
    Buffer cleared;   /* stages, each after a space */
    EntryTable games; /* by stage */
} OldProgress;

static const char *stage_of(const OldPack *pack, uint64_t number, Span board,
                            char text[STAGE_TEXT_SIZE])
{
    if (board.size == 0 && number > 0)
        board = span_skip(buffer_span(&pack->keys), (size_t)(number - 1) * BOARD_KEY_DIGITS);
    board.size = board.size < BOARD_KEY_DIGITS ? 0 : BOARD_KEY_DIGITS;
    board.size = span_to_hex(board, &(uint64_t){0}) ? board.size : 0;
    snprintf(text, STAGE_TEXT_SIZE, "%.*s:%" PRIu64, (int)board.size, board.data, number);
    return text;
}

static const char *take_stage(const OldPack *pack, Span *values, char text[STAGE_TEXT_SIZE])
{
    uint64_t number = span_take_number(values, MAX_LEVELS);
    return stage_of(pack, number, span_next_word(values), text);
}

#define OLD_KEY(progress, ...) KEY("pack %s %s", (progress)->pack->revision, KEY(__VA_ARGS__).data)

static void take_cleared(OldProgress *progress, Span values)
{
    uint64_t first = span_take_number(&values, MAX_LEVELS);
    uint64_t last = span_take_number(&values, MAX_LEVELS);
    for (uint64_t number = first; number > 0 && number <= last; number++)
        buffer_printf(&progress->cleared, " %s",
                      stage_of(progress->pack, number, span_of(""), (char[STAGE_TEXT_SIZE]){0}));
    if (first == 1 && last > progress->passed)
        progress->passed = last;
}

static void take_position(OldProgress *progress, Span values, bool is_edit)
{
    Span stage = span_of(take_stage(progress->pack, &values, (char[STAGE_TEXT_SIZE]){0}));
    uint64_t kept = is_edit ? span_take_number(&values, SIZE_MAX) : 0;
    entries_merge(&progress->games, &(Entry){stage, .time = 1}, false);
    Entry *entry = entries_get(&progress->games, stage);
    if (!entry || kept > entry->value.size)
        return;
    Buffer tail = {0};
    saved_game_add(&tail, old_game_parse(values));
    entries_edit(&progress->games, entry, (size_t)kept, buffer_span(&tail));
    buffer_free(&tail);
}

static void take_load(OldProgress *progress, Span values)
{
    const char *stage = take_stage(progress->pack, &values, (char[STAGE_TEXT_SIZE]){0});
    uint64_t from = span_take_number(&values, MAX_LEVELS);
    uint64_t mark = span_take_number(&values, SIZE_MAX);
    Buffer value = {0};
    buffer_printf(&value, "%s %" PRIu64 " ",
                  stage_of(progress->pack, from, span_of(""), (char[STAGE_TEXT_SIZE]){0}), mark);
    saved_game_add(&value, old_game_parse(values));
    merge_by_content(progress->pack->store, OLD_KEY(progress, "load %s", stage), progress->time++,
                     &value);
}

static void add_slot_game(OldProgress *progress, uint64_t date, Span values)
{
    Buffer value = {0};
    buffer_printf(&value, "%" PRIu64 " %s ", date,
                  take_stage(progress->pack, &values, (char[STAGE_TEXT_SIZE]){0}));
    saved_game_add(&value, old_game_parse(values));
    merge_by_content(progress->pack->store, OLD_KEY(progress, "slot %d", progress->slot),
                     progress->time - (progress->time > 1), &value);
    progress->time -= progress->time > 1;
}

static void take_field(OldProgress *progress, Span values)
{
    Span key = span_next_word(&values);
    if (span_equals(key, "stage")) {
        take_stage(progress->pack, &values, progress->stage);
    } else if (span_equals(key, "cleared")) {
        take_cleared(progress, values);
    } else if (span_equals(key, "passed")) {
        uint64_t passed = span_take_number(&values, MAX_LEVELS);
        progress->passed = passed > progress->passed ? passed : progress->passed;
    } else if (span_equals(key, "position") && progress->slot) {
        add_slot_game(progress, progress->date, values);
    } else if (span_equals(key, "position") || span_equals(key, "edit")) {
        take_position(progress, values, span_equals(key, "edit"));
    } else if (span_equals(key, "load")) {
        take_load(progress, values);
    } else if (span_equals(key, "earlier")) {
        uint64_t date = span_take_number(&values, LAST_SECOND);
        add_slot_game(progress, date, values);
    }
}

static void merge_text(const OldProgress *progress, Span key, Span text)
{
    Buffer value = {0};
    buffer_add_span(&value, text);
    if (text.size > 0)
        store_merge(progress->pack->store, key, progress->time, &value);
    buffer_free(&value);
}

static void merge_autosave(OldProgress *progress)
{
    merge_text(progress, OLD_KEY(progress, "stage"), span_of(progress->stage));
    merge_text(progress, OLD_KEY(progress, "passed %s", progress->pack->revision),
               span_of(NUMBER(progress->passed)));
    for (Span rest = buffer_span(&progress->cleared); rest.size > 0;) {
        Span stage = span_next_word(&rest);
        merge_text(progress, OLD_KEY(progress, "cleared %.*s", (int)stage.size, stage.data),
                   span_of("1"));
    }
    EntryList games = {0};
    entries_find(&progress->games, span_of(""), &games);
    for (size_t i = 0; i < games.count; i++) {
        Span stage = games.items[i]->key;
        Span game = games.items[i]->value;
        merge_text(progress,
                   OLD_KEY(progress, "game %.*s %016" PRIx64, (int)stage.size, stage.data,
                           save_hash(game)),
                   game);
    }
    entry_list_free(&games);
}

/* Of the last "time" line. */
static uint64_t date_of(const OldFile *file)
{
    uint64_t date = 0;
    for (Span rest = file->lines; rest.size > 0;) {
        Span line = span_split(&rest, '\n');
        if (span_equals(span_next_word(&line), "time"))
            date = span_take_number(&line, LAST_SECOND);
    }
    return date;
}

static void migrate_progress(OldPack *pack, const OldFile *file, int slot)
{
    OldProgress progress = {pack, slot, .date = date_of(file)};
    progress.time = progress.date * 1000 + 1;
    uint64_t *latest = slot ? &pack->saved : &pack->played;
    *latest = progress.time > *latest ? progress.time : *latest;
    for (Span rest = file->lines; rest.size > 0;)
        take_field(&progress, span_split(&rest, '\n'));
    if (slot)
        merge_text(&progress, OLD_KEY(&progress, "slot-cleared %d", slot),
                   buffer_span(&progress.cleared));
    else
        merge_autosave(&progress);
    pack->store->entries.failed |= progress.cleared.failed || progress.games.failed;
    buffer_free(&progress.cleared);
    entries_free(&progress.games);
}

/* A draft outranked the autosave, unless a copy has brought a stale one back. */
static const char *outdated_file(Store *store, const char *folder)
{
    OldFile draft = old_file_read(store, folder, "draft.txt");
    OldFile autosave = old_file_read(store, folder, "autosave.txt");
    bool draft_counts = date_of(&draft) > 0 && date_of(&draft) >= date_of(&autosave);
    buffer_free(&draft.text);
    buffer_free(&autosave.text);
    return draft_counts ? "autosave.txt" : "draft.txt";
}

static void migrate_pack_files(OldPack *pack, const char *folder)
{
    const char *outdated = outdated_file(pack->store, folder);
    Buffer names = {0};
    folder_list(span_of(folder), &names);
    for (Span rest = buffer_span(&names); rest.size > 0;) {
        Span name = span_split(&rest, '\0');
        bool is_slot = span_starts_with(name, "slot-") && name.data[5] > '0' && name.data[5] <= '9';
        if (span_equals(name, outdated) || strstr(name.data, ".damaged-") ||
            !(is_slot || span_starts_with(name, "autosave") || span_starts_with(name, "draft")))
            continue;
        OldFile file = old_file_read(pack->store, folder, name.data);
        migrate_progress(pack, &file, is_slot ? name.data[5] - '0' : 0);
        buffer_free(&file.text);
    }
    buffer_free(&names);
}

/* A revision that had left the list had been followed by another. Release 1.0 kept no list. */
static void merge_boards(const OldPack *pack, const OldFile *list, const char *use, uint64_t time)
{
    const char *listed = strstr(buffer_text(&list->text), KEY("pack %s ", pack->revision).data);
    if (time == 0 || (!listed && list->text.size > 0))
        return;
    Span values = span_skip(span_of(listed), strlen("pack ") + NAME_SIZE);
    span_next_word(&values);
    uint64_t name = span_take_number(&values, UINT64_MAX);
    uint64_t path = span_take_number(&values, UINT64_MAX);
    Buffer value = {0};
    buffer_printf(
        &value, "%" PRIx64 " %" PRIx64 " %s %s", name, path, pack->revision,
        pack->keys.size / BOARD_KEY_DIGITS > MOST_LEVELS_LISTED ? "" : buffer_text(&pack->keys));
    store_merge(pack->store, KEY("boards %s %s", pack->revision, use), time, &value);
}

static void migrate_pack(OldPack pack, const char *folder, const OldFile lists[2])
{
    OldFile boards = old_file_read(pack.store, folder, "boards.txt");
    for (Span rest = boards.lines; rest.size > 0;) {
        Span line = span_split(&rest, '\n');
        if (span_starts_with(line, "board "))
            buffer_printf(&pack.keys, "%-16.16s",
                          KEY("%.*s", (int)line.size - 6, line.data + 6).data);
    }
    migrate_pack_files(&pack, folder);
    merge_boards(&pack, &lists[0], "played", pack.played);
    merge_boards(&pack, &lists[1], "saved", pack.saved);
    merge_text(&(OldProgress){&pack, .time = 1},
               KEY("revision %s %s", pack.revision, pack.revision), span_of("1"));
    buffer_free(&boards.text);
    buffer_free(&pack.keys);
}

void migrate_packs(Store *store, const char *home)
{
    OldFile lists[] = {old_file_read(store, home, "lists/autosaves.txt"),
                       old_file_read(store, home, "lists/slots.txt")};
    Buffer folder = {0};
    Buffer names = {0};
    folder_list(span_of(path_join(&folder, span_of(home), "packs")), &names);
    for (Span rest = buffer_span(&names); rest.size > 0;) {
        const char *name = span_split(&rest, '\0').data;
        if (is_named_by_hash(name))
            migrate_pack((OldPack){store, .revision = KEY("%.*s", NAME_SIZE, name).data},
                         path_join(&folder, span_of(home), KEY("packs/%s", name).data), lists);
    }
    buffer_free(&lists[0].text);
    buffer_free(&lists[1].text);
    buffer_free(&folder);
    buffer_free(&names);
}
