/* The input stands in for each kind of save in turn. */
#include "base/folder.h"
#include "base/path.h"
#include "fuzz/fuzz.h"
#include "library/move_import.h"
#include "saves/migration/migration.h"
#include "saves/pack_progress.h"
#include "saves/played_packs.h"
#include "saves/save_slots.h"

#include "base/file.h"
#include "library/summary_cache.h"
#include "saves/records.h"
#include "saves/settings_file.h"
#include "saves/snapshots.h"
#include "saves/trust.h"
#include "support/scratch.h"
#include "support/sketch.h"
#include "text/utf8.h"

#include <stdlib.h>
#include <string.h>

#define HOME "home"

static void require(bool condition)
{
    if (!condition)
        abort();
}

static void plant(Span path, Span text)
{
    require(folder_make(path_folder(path.data)) == 0 &&
            file_replace_unsynced(path.data, text) == 0);
}

static void use_pack(Store *store, const Pack *pack)
{
    PackProgress progress = pack_progress_open(store, pack, "");
    require(progress.current < pack->levels.count && progress.passed <= pack->levels.count);
    SlotGame slot;
    SavedGame game = pack_progress_resume(&progress, progress.current);
    require(game.cursor <= game.log.size);
    SavedGame now = {span_of(""), game.cursor, false};
    if (pack_progress_undo_load(&progress, now))
        pack_progress_redo_load(&progress, now);
    slot_add_cleared(&progress.pack, 1, &progress.cleared);
    slot_go_back(&progress.pack, 1);
    if (slot_read(&progress.pack, 1, &slot) && slot.level != NO_LEVEL)
        pack_progress_load(&progress, now, slot.level, slot.game);
    require(progress.current < pack->levels.count && progress.cleared.size <= pack->levels.count);
    pack_progress_free(&progress);
}

static void use_board(Store *store, const Collection *levels)
{
    Record record = record_read(store, levels, 0);
    require(record_solution(&record).size != 1); /* the level takes three pushes */
    record_free(&record);
    Board board;
    require(collection_board(levels, 0, &board, &(Error){0}));
    game_in_play_resume_reverse(&(GameInPlay){0}, store, &board);
    Snapshots snapshots = snapshots_read(store, &board);
    for (size_t i = 0; i < snapshots.count; i++)
        require(snapshots_find(&snapshots, snapshots.items[i].snapshot.name) ==
                &snapshots.items[i]);
    snapshots_restore(&snapshots);
    snapshots_free(&snapshots);
    board_free(&board);
}

/* Whatever was read can be used and written, and what is written reads back whole. */
static void use_and_free(Store *store, const Pack *pack)
{
    Buffer text = {0};
    Buffer again = {0};
    EntryTable table = {0};
    entry_text_write(&store->entries, ONLY_IN_LARGEST_FILE, &text);
    buffer_add_span(&again, buffer_span(&text));
    require(!entry_text_read(&table, &again, text.size, IN_OTHER_FILE).damaged);
    entry_text_write(&table, ONLY_IN_LARGEST_FILE, &again);
    require(span_same(buffer_span(&text), buffer_span(&again)));
    use_pack(store, pack);
    use_board(store, &pack->levels);
    recent_read(store, &text);
    generated_add_run(store, &text);
    entries_free(&table);
    buffer_free(&text);
    buffer_free(&again);
    store_free(store);
}

/* A fuzzer cannot find a line's check, so each line of the input is also given a right one. */
static void as_progress(const Pack *pack, Span input)
{
    Store store = store_new(NULL, LANGUAGE_ENGLISH);
    Buffer text = {0};
    buffer_add_span(&text, input);
    store_merge_text(&store, &text);
    while (input.size > 0) {
        Span line = span_split(&input, '\n');
        buffer_printf(&text, "%08x %zu ", (unsigned)text_checksum(line), line.size);
        buffer_add_span(&text, line);
        buffer_add_char(&text, '\n');
    }
    store_merge_text(&store, &text);
    use_and_free(&store, pack);
}

static void as_old_saves(const Pack *pack, Span text)
{
    static const char *const OF_BOARD[] = {"records", "snapshots", "reverse"};
    static const char *const OF_PACK[] = {"boards", "draft", "slot-1"};
    char name[IDENTITY_TEXT_SIZE];
    for (size_t i = 0; i < 3; i++) {
        plant(KEY(HOME "/%s/%s.txt", OF_BOARD[i], level_identity_text(&pack->levels, 0, name)),
              text);
        plant(KEY(HOME "/packs/%s/%s.txt",
                  identity_text(text.size % 2 ? &pack->identity : &(Identity){0}, name),
                  OF_PACK[i]),
              text);
    }
    plant(span_of(HOME "/lists/autosaves.txt"), text);
    plant(span_of(HOME "/lists/recent.txt"), text);
    Store store = store_new(NULL, LANGUAGE_ENGLISH);
    migrate_saves(&store, HOME);
    use_and_free(&store, pack);
}

static void as_moves(const Pack *pack, Span text)
{
    Store store = store_new(NULL, LANGUAGE_ENGLISH);
    Importer importer = {&store, .pack = pack, .level = text.size % 2};
    Buffer moves = {0};
    if (moves_file_parse(text, &moves) && moves.size < 10000)
        moves_file_import(&importer, "a.sol", buffer_span(&moves));
    require(importer.solved.count <= importer.solutions);
    buffer_free(&moves);
    buffer_free(&importer.notes);
    key_set_free(&importer.solved);
    key_set_free(&importer.improved);
    use_and_free(&store, pack);
}

static void as_library_files(Span text)
{
    plant(span_of(".cache/sokoban/library.txt"), text);
    SummaryCache cache;
    summary_cache_read(&cache);
    for (size_t i = 0; i < cache.count; i++) {
        PackSummary summary = {0};
        if (summary_cache_get(&cache, cache.lines[i].stamp, &summary))
            require(
                (summary_levels(&summary) == 0 || !summary_is_solved(&summary, 0, &(KeySet){0})) &&
                utf8_is_valid(buffer_span(&summary.title)));
        summary_free(&summary);
    }
    summary_cache_free(&cache);
}

/* A signer that is remembered is trusted, and a first signer stays first. */
static void as_trust(Span text)
{
    Pack pack = {.name = "cup", .edition = 2, .protection.is_signed = text.size % 4 != 0};
    Identity name = text_identity(span_of(pack.name));
    plant(KEY(HOME "/trust/%s.txt", identity_text(&name, (char[IDENTITY_TEXT_SIZE]){0})), text);
    Storage storage = storage_in_folder(HOME);
    Trust before = trust_judge(&storage, &pack, &(Error){0});
    if (!trust_remember(&storage, &pack, &(Error){0}))
        return;
    Trust after = trust_judge(&storage, &pack, &(Error){0});
    require(after.verdict == TRUST_GRANTED || !pack.protection.is_signed);
    if (before.verdict != TRUST_UNKNOWN && before.first_signer[0])
        require(strcmp(before.first_signer, after.first_signer) == 0);
}

/* A value that is set reads back, whatever else the file holds. */
static void as_settings(Span text)
{
    Config config = {0};
    Error error = {0};
    Span value = {text.data, text.size % 16};
    require(file_replace_unsynced("config", text) == 0);
    if (config_read(&config, "config", &error) && text.size % 64 < 16 &&
        config_set_all(&config, "ui", &value, 1, &error))
        require(span_same(config_find(&config, "ui")->value, value));
    config_free(&config);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const BOARDS[] = {"########|#      #|# @$  .#|#      #|########",
                                         "#####|#@$.#|#####"};
    Collection levels = {0};
    for (size_t i = 0; i < sizeof BOARDS / sizeof *BOARDS; i++) {
        Board board = sketch(BOARDS[i]);
        require(collection_add(&levels, &(Level){0}, &board, &(Error){0}));
        board_free(&board);
    }
    Span input = {(const char *)data, size};
    Pack pack = {levels, .identity = collection_identity(&levels)};
    as_progress(&pack, input);
    as_moves(&pack, input);

    void *scratch = NULL;
    require(scratch_enter(&scratch) == 0);
    as_old_saves(&pack, input);
    as_library_files(input);
    as_trust(input);
    as_settings(input);
    require(scratch_leave(&scratch) == 0);
    collection_free(&levels);
    return 0;
}
