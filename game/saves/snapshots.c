#include "saves/snapshots.h"

#include "base/array.h"
#include "saves/save_file.h"
#include "text/message.h"
#include "text/utf8.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static size_t total(const Snapshots *snapshots)
{
    return snapshots->count + snapshots->discarded;
}

static void snapshot_free(Snapshot *snapshot)
{
    buffer_free(&snapshot->name);
    saved_game_free(&snapshot->game);
}

void snapshots_free(Snapshots *snapshots)
{
    for (size_t i = 0; i < total(snapshots); i++)
        snapshot_free(&snapshots->items[i]);
    free(snapshots->items);
    snapshots->items = NULL;
    snapshots->count = snapshots->discarded = snapshots->capacity = 0;
}

/* A name is one printable line without blanks around it. */
static Buffer name_from(Span text)
{
    Buffer line = {0};
    Buffer name = {0};
    utf8_add_printable(&line, text);
    buffer_add_span(&name, span_trim(buffer_span(&line)));
    name.failed |= line.failed;
    buffer_free(&line);
    return name;
}

const Snapshot *snapshots_find(const Snapshots *snapshots, Span name)
{
    Buffer wanted = name_from(name);
    const Snapshot *found = NULL;
    for (size_t i = 0; i < snapshots->count && !found; i++)
        if (span_equals(buffer_span(&snapshots->items[i].name), buffer_text(&wanted)))
            found = &snapshots->items[i];
    buffer_free(&wanted);
    return found;
}

static Snapshot take_out(Snapshots *snapshots, size_t index)
{
    Snapshot *items = snapshots->items;
    Snapshot taken = items[index];
    memmove(items + index, items + index + 1, (total(snapshots) - index - 1) * sizeof *items);
    --*(taken.discarded ? &snapshots->discarded : &snapshots->count);
    return taken;
}

/* At the end of its part of the array, in which there must be room. */
static void put_in(Snapshots *snapshots, Snapshot snapshot)
{
    Snapshot *items = snapshots->items;
    size_t index = snapshot.discarded ? total(snapshots) : snapshots->count;
    memmove(items + index + 1, items + index, (total(snapshots) - index) * sizeof *items);
    items[index] = snapshot;
    ++*(snapshot.discarded ? &snapshots->discarded : &snapshots->count);
}

static bool discard(Snapshots *snapshots, Span name)
{
    const Snapshot *found = snapshots_find(snapshots, name);
    if (!found)
        return false;
    Snapshot taken = take_out(snapshots, (size_t)(found - snapshots->items));
    taken.discarded = true;
    put_in(snapshots, taken);
    return true;
}

/* Takes over `snapshot`, even when memory runs out. */
static bool add(Snapshots *snapshots, Snapshot snapshot)
{
    Snapshot *items =
        array_reserve(snapshots->items, &snapshots->capacity, total(snapshots) + 1, sizeof *items);
    snapshots->items = items ? items : snapshots->items;
    if (!items || snapshot.name.failed || snapshot.game.log.failed) {
        snapshot_free(&snapshot);
        return false;
    }
    if (!snapshot.discarded)
        discard(snapshots, buffer_span(&snapshot.name));
    put_in(snapshots, snapshot);
    return true;
}

static bool read_field(Snapshot *snapshot, Span key, Span values)
{
    if (span_equals(key, "time")) {
        uint64_t seconds = 0;
        bool valid = span_to_number(span_trim(values), INT64_MAX, &seconds);
        snapshot->time = (int64_t)seconds;
        return valid;
    }
    snapshot->discarded |= span_equals(key, "discarded");
    snapshot->reverse |= span_equals(key, "reverse");
    return !(span_equals(key, "forward") || span_equals(key, "reverse")) ||
           saved_game_read(&snapshot->game, 0, values);
}

static bool read_fields(Snapshots *snapshots, Span rest)
{
    Snapshot snapshot = {0};
    bool begun = false;
    bool valid = true;
    while (valid && rest.size > 0) {
        Span line = span_split(&rest, '\n');
        Span key = span_next_word(&line);
        if (span_equals(key, "snapshot")) {
            valid = !begun || add(snapshots, snapshot);
            snapshot = (Snapshot){.name = name_from(line)};
            begun = true;
        } else if (begun) {
            valid = read_field(&snapshot, key, line);
        }
    }
    return (!begun || add(snapshots, snapshot)) && valid;
}

static bool load(Snapshots *snapshots, SaveFile *file, Error *error)
{
    char name[IDENTITY_TEXT_SIZE];
    *file = save_file(snapshots->home, "snapshots", identity_text(&snapshots->board, name));
    snapshots_free(snapshots);
    if (!save_read(file, error))
        return false;
    if (read_fields(snapshots, file->fields))
        return true;
    snapshots_free(snapshots);
    return save_reject(file, error);
}

bool snapshots_read(Snapshots *snapshots, Error *error)
{
    SaveFile file;
    bool whole = load(snapshots, &file, error);
    save_free(&file);
    return whole;
}

static bool store(Snapshots *snapshots, SaveFile *file, Error *error)
{
    while (snapshots->discarded > MOST_DISCARDED) {
        Snapshot oldest = take_out(snapshots, snapshots->count);
        snapshot_free(&oldest);
    }
    Buffer fields = {0};
    for (size_t i = 0; i < total(snapshots); i++) {
        const Snapshot *snapshot = &snapshots->items[i];
        buffer_printf(&fields, "snapshot %s\ntime %" PRId64 "\n%s ", buffer_text(&snapshot->name),
                      snapshot->time, snapshot->reverse ? "reverse" : "forward");
        saved_game_write(&snapshot->game, 0, &fields);
        buffer_add_text(&fields, snapshot->discarded ? "discarded\n" : "");
    }
    bool stored = save_write(file, &fields, SURVIVES_POWER_CUT, error);
    buffer_free(&fields);
    return stored;
}

/* A change to the file, from its reading to its writing. */
typedef struct SnapshotChange {
    int lock;
    SaveFile file;
} SnapshotChange;

static bool begin(SnapshotChange *change, Snapshots *snapshots, Error *error)
{
    change->lock = save_lock(snapshots->home, error);
    load(snapshots, &change->file, &(Error){0});
    return change->lock >= 0;
}

static bool finish(SnapshotChange *change, Snapshots *snapshots, bool made, Error *error)
{
    bool stored = made && store(snapshots, &change->file, error);
    save_unlock(change->lock);
    save_free(&change->file);
    if (made && !stored)
        snapshots_read(snapshots, &(Error){0});
    return stored;
}

bool snapshots_put(Snapshots *snapshots, Span name, const SavedGame *game, bool reverse,
                   Error *error)
{
    SnapshotChange change;
    if (!begin(&change, snapshots, error))
        return finish(&change, snapshots, false, error);
    Snapshot snapshot = {.name = name_from(name), .time = time(NULL), .reverse = reverse};
    saved_game_follow(&snapshot.game, game, 0);
    bool made = add(snapshots, snapshot) || error_set(error, MSG_NO_MEMORY);
    return finish(&change, snapshots, made, error);
}

bool snapshots_remove(Snapshots *snapshots, Span name, Error *error)
{
    SnapshotChange change;
    bool made = begin(&change, snapshots, error) &&
                (discard(snapshots, name) || error_set(error, MSG_SNAPSHOT_GONE));
    return finish(&change, snapshots, made, error);
}

bool snapshots_restore(Snapshots *snapshots, Error *error)
{
    SnapshotChange change;
    bool made = begin(&change, snapshots, error) &&
                (snapshots->discarded > 0 || error_set(error, MSG_SNAPSHOT_NONE_DISCARDED));
    if (made) {
        Snapshot snapshot = take_out(snapshots, total(snapshots) - 1);
        snapshot.discarded = false;
        made = add(snapshots, snapshot);
    }
    return finish(&change, snapshots, made, error);
}
