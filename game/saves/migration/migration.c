#include "saves/migration/migration.h"

#include "base/array.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "formats/read.h"
#include "saves/migration/old_file.h"
#include "saves/played_packs.h"
#include "saves/records.h"
#include "saves/snapshots.h"

/* `game` is the value of an entry so far. */
static void apply_edit(Buffer *game, uint64_t kept, Span values)
{
    if (kept > saved_game_parse(buffer_span(game)).log.size)
        return;
    buffer_set_size(game, (size_t)kept);
    saved_game_add(game, old_game_parse(values));
}

static void migrate_record(Store *store, const char *board, const OldFile *file)
{
    for (Span rest = file->lines; rest.size > 0;) {
        Span line = span_split(&rest, '\n');
        Span key = span_next_word(&line);
        bool helped = span_equals(key, "helped");
        if (helped || span_equals(key, "moves") || span_equals(key, "pushes"))
            record_merge(store, span_of(board), span_next_word(&line),
                         helped ? SOLVED_WITH_HELP : SOLVED_UNAIDED, file->modified);
    }
}

static void migrate_snapshots(Store *store, const char *board, const OldFile *file)
{
    Snapshot snapshot = {0};
    uint64_t place = 0;
    for (Span rest = file->lines; rest.size > 0;) {
        Span line = span_split(&rest, '\n');
        Span key = span_next_word(&line);
        if (span_equals(key, "snapshot")) {
            snapshot = (Snapshot){.name = span_trim(line)};
        } else if (span_equals(key, "time")) {
            snapshot.date = (int64_t)span_take_number(&line, LAST_SECOND);
        } else if (span_equals(key, "forward") || span_equals(key, "reverse")) {
            snapshot.game = old_game_parse(line);
            snapshot.reverse = span_equals(key, "reverse");
            snapshot.discarded = span_starts_with(rest, "discarded");
            place++;
            /* One that is both kept and discarded is kept. */
            snapshot_merge(store, board, snapshot, place + (snapshot.discarded ? 0 : INT32_MAX));
        }
    }
}

static void migrate_reverse(Store *store, const char *board, const OldFile *file)
{
    Buffer game = {0};
    for (Span rest = file->lines; rest.size > 0;) {
        Span line = span_split(&rest, '\n');
        if (span_equals(span_next_word(&line), "edit")) {
            uint64_t kept = span_take_number(&line, SIZE_MAX);
            apply_edit(&game, kept, line);
        }
    }
    merge_by_content(store, KEY("reverse %s", board), 1, &game);
}

static void migrate_boards(Store *store, const char *home, const char *kind,
                           void (*migrate)(Store *store, const char *board, const OldFile *file))
{
    Buffer folder = {0};
    Buffer names = {0};
    folder_list(span_of(path_join(&folder, span_of(home), kind)), &names);
    for (Span rest = buffer_span(&names); rest.size > 0;) {
        const char *name = span_split(&rest, '\0').data;
        if (!is_named_by_hash(name))
            continue;
        OldFile file = old_file_read(store, buffer_text(&folder), name);
        migrate(store, KEY("%.*s", NAME_SIZE, name).data, &file);
        buffer_free(&file.text);
    }
    buffer_free(&folder);
    buffer_free(&names);
}

static void migrate_recent(Store *store, const char *home)
{
    OldFile file = old_file_read(store, home, "lists/recent.txt");
    uint64_t time = INT32_MAX;
    for (Span rest = file.lines; rest.size > 0 && time > 1; time--) {
        Span line = span_split(&rest, '\n');
        Buffer source = {0};
        if (span_equals(span_next_word(&line), "source")) {
            buffer_add_span(&source, span_trim(line));
            merge_by_content(store, span_of("recent"), time, &source);
        }
    }
    buffer_free(&file.text);
}

static void migrate_endless(Store *store, const char *home)
{
    Buffer path = {0};
    Buffer bytes = {0};
    Collection levels = {0};
    ReadOptions options = {path_join(&path, span_of(home), "endless.xsb"), .skip_invalid = true};
    if (file_read(options.name, MAX_FILE_SIZE, &bytes) == 0 &&
        !collection_read(&levels, &bytes, &options, &(Error){0}))
        old_file_report(store, MSG_SAVE_DAMAGED, options.name, 0);
    for (size_t level = 0; level < levels.count; level++)
        generated_keep(store, "endless", &levels, level, levels.count);
    collection_free(&levels);
    buffer_free(&bytes);
    buffer_free(&path);
}

void migrate_saves(Store *store, const char *folder)
{
    migrate_boards(store, folder, "records", migrate_record);
    migrate_boards(store, folder, "snapshots", migrate_snapshots);
    migrate_boards(store, folder, "reverse", migrate_reverse);
    migrate_packs(store, folder);
    migrate_recent(store, folder);
    migrate_endless(store, folder);
}

/* Old saves were replaced by renaming, which changes their folder. */
uint64_t migration_stamp(const char *folder)
{
    static const char *const PLACES[] = {"records", "snapshots", "reverse", "endless.xsb", "lists"};
    Buffer path = {0};
    Buffer names = {0};
    uint64_t stamp = 0;
    for (size_t i = 0; i < COUNT_OF(PLACES); i++)
        stamp += path_info(path_join(&path, span_of(folder), PLACES[i])).stamp;
    folder_list(span_of(path_join(&path, span_of(folder), "packs")), &names);
    for (Span rest = buffer_span(&names); rest.size > 0;) {
        const char *name = KEY("packs/%s", span_split(&rest, '\0').data).data;
        stamp += path_info(path_join(&path, span_of(folder), name)).stamp;
    }
    buffer_free(&path);
    buffer_free(&names);
    return stamp;
}
