/* The input stands in for each kind of save in turn. */
#include "fuzz/fuzz.h"

#include "base/file.h"
#include "library/recent.h"
#include "library/summary_cache.h"
#include "saves/autosave.h"
#include "saves/progress_text.h"
#include "saves/records.h"
#include "saves/reverse_save.h"
#include "saves/settings.h"
#include "saves/slot_file.h"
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

/* What can be read is written, and that is read again. */
static void as_progress(const Collection *levels, Span fields, const PackMatch *match)
{
    PackProgress progress = {.levels = levels};
    PackProgress again = {.levels = levels};
    Buffer text = {0};
    if (pack_progress_read(&progress, fields, match) && progress.current != NO_LEVEL) {
        while (pack_progress_at_load(&progress) && fields.size % 2)
            require(pack_progress_unload(&progress));
        pack_progress_write(&progress, &text);
        require(pack_progress_read(&again, buffer_span(&text), NULL));
        require(again.current == progress.current && pack_progress_merge(&again, &progress));
    }
    buffer_free(&text);
    pack_progress_free(&again);
    pack_progress_free(&progress);
}

static void plant(SaveFile file, Span text)
{
    require(save_make_parents(&file.path) == 0 && file_replace_unsynced(file.path.data, text) == 0);
    save_free(&file);
}

static void as_board_files(const Collection *levels, Span text)
{
    Identity board = level_identity_at(levels, 0);
    char name[IDENTITY_TEXT_SIZE];
    identity_text(&board, name);
    plant(save_file(HOME, RECORDS_FOLDER, name), text);
    plant(save_file(HOME, "snapshots", name), text);
    plant(save_file(HOME, "reverse", name), text);

    Record record;
    records_get(&(Records){.levels = levels, .home = HOME}, 0, &record, &(Error){0});
    require(record_solution(&record).size != 1); /* the level takes three pushes */
    record_free(&record);

    Snapshots snapshots = {.home = HOME, .board = board};
    snapshots_read(&snapshots, &(Error){0});
    for (size_t i = 0; i < snapshots.count; i++)
        require(snapshots_find(&snapshots, buffer_span(&snapshots.items[i].name)) ==
                &snapshots.items[i]);
    snapshots_free(&snapshots);

    ReverseSave reverse;
    reverse_save_open(&reverse, HOME, &board, &(Error){0});
    require(reverse.game.cursor <= reverse.game.log.size);
    reverse_save_free(&reverse);
}

/* As the files of our own pack, and of an earlier revision whose identity is all zeros. */
static void as_pack_files(const Collection *levels, Span text)
{
    Identity identity = collection_identity(levels);
    PackFolder earlier = pack_folder(HOME, levels, &(Identity){0}, span_of(""), NULL);
    Autosave autosave = {.folder = pack_folder(HOME, levels, &identity, span_of(""), NULL)};
    plant(save_file(HOME, "lists", "autosaves"), text);
    plant(pack_folder_file(&earlier, "boards"), text);
    plant(pack_folder_file(&earlier, "draft"), text);
    plant(pack_folder_file(&autosave.folder, "slot-1"), text);

    PackProgress progress = {.levels = levels};
    autosave_load(&autosave, &progress, &(Error){0});
    require(progress.current < levels->count && progress.passed <= levels->count);
    pack_progress_free(&progress);

    Slot slot;
    if (slot_read(&slot, &autosave.folder, 1, &(Error){0}) && slot.count > 0 && !slot.orphaned)
        require(saved_game_fits(&slot.games[0].game, levels, slot.games[0].level));
    slot_free(&slot);
    autosave_free(&autosave);
}

static void as_library_files(Span text)
{
    plant(save_file(".cache", "sokoban", "library"), text);
    plant(save_file(HOME, "lists", "recent"), text);
    SummaryCache cache;
    summary_cache_read(&cache);
    for (size_t i = 0; i < cache.count; i++) {
        PackSummary summary = {0};
        if (summary_cache_get(&cache, cache.lines[i].stamp, &summary))
            require(summary_solved(&summary, &(KeySet){0}) == 0 &&
                    utf8_is_valid(buffer_span(&summary.title)));
        summary_free(&summary);
    }
    summary_cache_free(&cache);
    Buffer sources = {0};
    recent_read(HOME, &sources);
    buffer_free(&sources);
}

/* A signer that is remembered is trusted, and a first signer stays first. */
static void as_trust(Span text)
{
    Pack pack = {.name = "cup", .edition = 2, .protection.is_signed = text.size % 4 != 0};
    Identity name = text_identity(span_of(pack.name));
    plant(save_file(HOME, "trust", identity_text(&name, (char[IDENTITY_TEXT_SIZE]){0})), text);
    Trust before = trust_judge(HOME, &pack, &(Error){0});
    if (!trust_remember(HOME, &pack, &(Error){0}))
        return;
    Trust after = trust_judge(HOME, &pack, &(Error){0});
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
    as_progress(&levels, input, NULL);
    BoardTable table;
    PackMatch match;
    require(board_table_init(&table, &levels) && pack_match_init(&match, input, &table));
    as_progress(&levels, input, &match);
    pack_match_free(&match);
    board_table_free(&table);

    void *scratch = NULL;
    require(scratch_enter(&scratch) == 0);
    as_board_files(&levels, input);
    as_pack_files(&levels, input);
    as_library_files(input);
    as_trust(input);
    as_settings(input);
    require(scratch_leave(&scratch) == 0);
    collection_free(&levels);
    return 0;
}
