#include "saves/backup.h"

#include "base/file.h"
#include "base/path.h"
#include "pack/destination.h"
#include "saves/migration/migration.h"
#include "text/message.h"

#include <inttypes.h>

Store progress_open(const Storage *storage, Language language)
{
    Store store = store_new(storage, language);
    store_refresh(&store);
    uint64_t stamp = *storage->folder ? migration_stamp(storage->folder) : 0;
    Span key = KEY("migrated %016" PRIx64, stamp);
    if (stamp && store_get(&store, key).size == 0) {
        migrate_saves(&store, storage->folder);
        if (!store.entries.failed)
            store_printf(&store, key, "1");
    }
    /* If this fails, so will the first save, which tells the player. */
    store_settle(&store, &(Error){0});
    return store;
}

static size_t count_entries(Store *store, const char *prefix)
{
    EntryList list = {0};
    size_t count = 0;
    entries_list(&store->entries, span_of(prefix), &list);
    for (size_t i = 0; i < list.count; i++)
        count += list.items[i]->value.size > 0;
    entry_list_free(&list);
    return count;
}

/* Whether the file is a backup that holds nothing which `text` lacks. */
static bool is_outdated_by(const char *path, Span text)
{
    EntryTable table = {0};
    Buffer old = {0};
    Buffer fresh = {0};
    bool is_backup = file_would_be_replaced(path) && file_read(path, MAX_FILE_SIZE, &old) == 0 &&
                     entry_text_present(buffer_span(&old));
    buffer_add_span(&fresh, is_backup ? text : span_of(""));
    entry_text_read(&table, &fresh, 0, IN_OTHER_FILE);
    EntryTally tally = entry_text_read(&table, &old, 0, IN_OTHER_FILE);
    bool is_outdated =
        is_backup && !table.failed && !tally.merged && !tally.damaged && !tally.newer;
    entries_free(&table);
    return is_outdated;
}

bool backup_write(Store *store, const char *path, bool force, Buffer *report, Error *error)
{
    Buffer text = {0};
    entry_text_write(&store->entries, ONLY_IN_LARGEST_FILE, &text);
    Destination file = {path, .force = force || is_outdated_by(path, buffer_span(&text))};
    bool written = (!(text.failed || store->entries.failed) || error_set(error, MSG_NO_MEMORY)) &&
                   destination_save(&file, buffer_span(&text), error);
    buffer_free(&text);
    if (written)
        message_add_line(report, error->language, MSG_BACKUP_DONE, path,
                         NUMBER(count_entries(store, "solution ")),
                         NUMBER(count_entries(store, "snapshot ")));
    if (file.notice[0])
        buffer_printf(report, "%s\n", file.notice);
    return written;
}

void backup_merge_text(Store *store, const char *name, Buffer *text, Buffer *report)
{
    size_t solutions = count_entries(store, "solution ");
    EntryTally tally = store_merge_text(store, text);
    solutions = count_entries(store, "solution ") - solutions;
    message_add_line(report, store->language, MSG_BACKUP_MERGED, name, NUMBER(tally.read),
                     NUMBER(tally.merged), NUMBER(solutions));
    if (tally.damaged || tally.newer)
        message_add_line(report, store->language, tally.newer ? MSG_SAVE_NEWER : MSG_SAVE_DAMAGED,
                         name);
}

/* A folder of levels may have one named "records" too, so what is found in it decides. */
static bool merge_if_saves(Store *store, const char *folder, const char *name, Buffer *report)
{
    Storage storage = storage_in_folder(folder);
    Store other = store_new(&storage, store->language);
    store_refresh(&other);
    migrate_saves(&other, folder);
    bool has_saves = count_entries(&other, "") > count_entries(&other, "reported ");
    if (has_saves) {
        Buffer text = {0};
        entry_text_write(&other.entries, ONLY_IN_LARGEST_FILE, &text);
        store->entries.failed |= text.failed || other.entries.failed;
        backup_merge_text(store, name, &text, report);
        buffer_add_span(report, buffer_span(&other.notices));
    }
    store_free(&other);
    return has_saves;
}

bool backup_merge_folder(Store *store, const char *path, Buffer *report)
{
    Buffer other = {0};
    Span folder = span_of(path);
    bool merged = merge_if_saves(store, path, path, report) ||
                  merge_if_saves(store, path_join(&other, folder, "sokoban"), path, report) ||
                  (path_same_file(path, path_join(&other, folder, "../progress")) &&
                   merge_if_saves(store, path_join(&other, folder, ".."), path, report));
    buffer_free(&other);
    return merged;
}
