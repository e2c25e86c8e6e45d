#include "saves/saved_pack.h"

#include "base/path.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* If most boards are shared, the chance that no sample is among them is under 1 in 65,000. */
enum { SAMPLES = 16 };

void saved_pack_free(SavedPack *pack)
{
    board_table_free(&pack->table);
    buffer_free(&pack->packs);
    pack_match_free(&pack->match);
}

const char *stage_text(const SavedPack *pack, size_t level, char text[STAGE_TEXT_SIZE])
{
    snprintf(text, STAGE_TEXT_SIZE, "%016" PRIx64 ":%zu",
             board_key(level_identity_at(pack->table.levels, level)), level + 1);
    return text;
}

/* Saves that were migrated may know the number alone. */
size_t stage_level(SavedPack *pack, Span stage)
{
    const Collection *levels = pack->table.levels;
    uint64_t key = 0;
    uint64_t number = 0;
    bool has_board = span_to_hex(span_split(&stage, ':'), &key);
    if (span_to_number(stage, levels->count, &number) && number > 0 &&
        (!has_board || board_key(level_identity_at(levels, (size_t)number - 1)) == key))
        return (size_t)number - 1;
    return has_board ? board_table_find(&pack->table, key) : NO_LEVEL;
}

EntryList saved_pack_find(SavedPack *pack, Span prefix)
{
    EntryList list = {0};
    for (Span rest = buffer_span(&pack->packs); rest.size > 0;)
        entries_find(&pack->store->entries,
                     KEY("pack %s %s", span_split(&rest, '\0').data, prefix.data), &list);
    return list;
}

static bool belongs_to(const SavedPack *pack, Span name)
{
    for (Span rest = buffer_span(&pack->packs); rest.size > 0;)
        if (span_same(span_split(&rest, '\0'), name))
            return true;
    return false;
}

static void join(SavedPack *pack, Span name)
{
    if (belongs_to(pack, name) || name.size != IDENTITY_TEXT_SIZE - 1)
        return;
    buffer_add_span(&pack->packs, name);
    buffer_add_char(&pack->packs, '\0');
}

static void join_packs_of(SavedPack *pack, Span revision)
{
    EntryList links = {0};
    entries_find(&pack->store->entries, KEY("revision %.*s ", (int)revision.size, revision.data),
                 &links);
    for (size_t i = 0; i < links.count; i++)
        join(pack, entry_word(links.items[i], 2));
    entry_list_free(&links);
}

/* ---- Recognising another revision ---- */

typedef struct Revision {
    uint64_t name, path;
    Span identity, keys;
} Revision;

static Revision revision_of(const Entry *boards)
{
    Span value = boards->value;
    Revision revision = {0};
    span_to_hex(span_split(&value, ' '), &revision.name);
    span_to_hex(span_split(&value, ' '), &revision.path);
    revision.identity = span_split(&value, ' ');
    revision.keys = value;
    return revision;
}

/* An excerpt, or a file that has taken another's place, starts from a copy of that one's progress
 * and then goes its own way. So a level that is tried by itself never stands in for its pack. */
typedef enum Kinship { KIN_NONE, KIN_HALF, KIN_BY_PATH, KIN_REVISION } Kinship;

static Kinship kinship_by_count(const SavedPack *pack, Revision other, size_t shared)
{
    size_t count = pack->table.levels->count;
    size_t other_count = other.keys.size / BOARD_KEY_DIGITS;
    bool same_path = pack->path && pack->path == other.path;
    if (2 * shared >= count && 2 * shared + same_path > other_count)
        return 2 * shared == count && !same_path ? KIN_HALF : KIN_REVISION;
    size_t smaller = count < other_count ? count : other_count;
    return same_path && shared > 0 && 2 * shared >= smaller ? KIN_BY_PATH : KIN_NONE;
}

static bool shares_a_sample(SavedPack *pack, Span keys)
{
    size_t count = keys.size / BOARD_KEY_DIGITS;
    for (size_t i = 0; i < SAMPLES && i < count; i++) {
        size_t level = count < SAMPLES ? i : i * count / SAMPLES;
        uint64_t key = 0;
        span_to_hex((Span){keys.data + level * BOARD_KEY_DIGITS, BOARD_KEY_DIGITS}, &key);
        if (board_table_find(&pack->table, key) != NO_LEVEL)
            return true;
    }
    return false;
}

static Kinship kinship(SavedPack *pack, Revision other)
{
    if (pack->name && other.name)
        return pack->name == other.name ? KIN_REVISION : KIN_NONE;
    size_t count = pack->table.levels->count;
    size_t other_count = other.keys.size / BOARD_KEY_DIGITS;
    if (count > MOST_LEVELS_LISTED ||
        !kinship_by_count(pack, other, count < other_count ? count : other_count) ||
        !shares_a_sample(pack, other.keys))
        return KIN_NONE;
    PackMatch match = pack_match(other.keys, &pack->table);
    Kinship found = kinship_by_count(pack, other, match.shared);
    pack_match_free(&match);
    return found;
}

/* Joins every pack that this is a revision of. Returns the nearest of its other kin, or NULL. */
static const Entry *join_kin(SavedPack *pack, const EntryList *all)
{
    const Entry *nearest = NULL;
    Kinship best = KIN_NONE;
    for (size_t i = all->count; i-- > 0;) {
        const Entry *boards = all->items[i];
        Span name = entry_word(boards, 1);
        Kinship found = belongs_to(pack, name) ? KIN_NONE : kinship(pack, revision_of(boards));
        if (found == KIN_REVISION) {
            join(pack, name);
            join_packs_of(pack, revision_of(boards).identity);
        }
        nearest = found > best ? boards : nearest;
        best = found > best ? found : best;
    }
    return nearest;
}

static void copy_entries(SavedPack *pack, const Entry *boards)
{
    SavedPack other = {.store = pack->store};
    join_packs_of(&other, revision_of(boards).identity);
    EntryList list = saved_pack_find(&other, span_of(""));
    for (size_t i = 0; i < list.count; i++) {
        const Entry *entry = list.items[i];
        Span rest = span_skip(entry->key, strlen("pack ") + IDENTITY_TEXT_SIZE);
        Buffer value = {0};
        buffer_add_span(&value, entry->value);
        store_merge(pack->store, PACK_KEY(pack, "%.*s", (int)rest.size, rest.data), entry->time,
                    &value);
    }
    entry_list_free(&list);
    saved_pack_free(&other);
}

/* The entry "boards" of the revision that was used last in that way, or NULL. */
static const Entry *used_last(const SavedPack *pack, bool is_played)
{
    const Entry *last = NULL;
    for (Span rest = buffer_span(&pack->packs); rest.size > 0;) {
        const Entry *boards =
            entries_get(&pack->store->entries, KEY("boards %s %s", span_split(&rest, '\0').data,
                                                   is_played ? "played" : "saved"));
        last = boards && (!last || boards->time > last->time) ? boards : last;
    }
    return last;
}

static void compare_with(SavedPack *pack, Revision last)
{
    if (span_equals(last.identity, pack->revision))
        return;
    snprintf(pack->earlier, sizeof pack->earlier, "%.*s", (int)last.identity.size,
             last.identity.data);
    pack->match = pack_match(last.keys, &pack->table);
}

static uint64_t hash_of_path(const char *path)
{
    Buffer resolved = {0};
    uint64_t hash = path_resolve(path, &resolved) ? save_hash(buffer_span(&resolved)) : 0;
    buffer_free(&resolved);
    return hash;
}

SavedPack saved_pack_open(Store *store, const Pack *pack, const char *path, bool is_played)
{
    SavedPack saved = {store,
                       {.levels = &pack->levels},
                       .name = pack->name[0] ? save_hash(span_of(pack->name)) : 0,
                       .path = hash_of_path(path)};
    join_packs_of(&saved, span_of(identity_text(&pack->identity, saved.revision)));
    EntryList all = {0};
    entries_find(&store->entries, span_of("boards "), &all);
    const Entry *nearest = join_kin(&saved, &all);
    entry_list_free(&all);
    const Entry *last = used_last(&saved, true);
    if (saved.packs.size == 0) {
        join(&saved, span_of(saved.revision));
        if ((last = nearest))
            copy_entries(&saved, nearest);
    }
    store->entries.failed |= saved.packs.failed;
    if (last && is_played && span_equals(entry_word(last, 2), "played"))
        compare_with(&saved, revision_of(last));
    return saved;
}

void saved_pack_note(SavedPack *pack, bool is_played)
{
    for (Span rest = buffer_span(&pack->packs); rest.size > 0;) {
        Span key = KEY("revision %s %s", pack->revision, span_split(&rest, '\0').data);
        if (store_get(pack->store, key).size == 0)
            store_printf(pack->store, key, "1");
    }
    const Collection *levels = pack->table.levels;
    const Entry *last = used_last(pack, is_played);
    Buffer value = {0};
    buffer_printf(&value, "%" PRIx64 " %" PRIx64 " %s ", pack->name, pack->path, pack->revision);
    if (!last || !span_starts_with(last->value, buffer_text(&value))) {
        for (size_t i = 0; levels->count <= MOST_LEVELS_LISTED && i < levels->count; i++)
            buffer_printf(&value, "%016" PRIx64, board_key(level_identity_at(levels, i)));
        store_put(pack->store,
                  KEY("boards %s %s", buffer_text(&pack->packs), is_played ? "played" : "saved"),
                  &value);
    }
    buffer_free(&value);
}
