#include "play/autosave.h"

#include "play/journey_text.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The newer first. */
enum { DRAFT, DURABLE, FILE_COUNT };
static const char *const NAMES[FILE_COUNT] = {"draft", "autosave"};

/* Records are looked up for a journey that was taken over only in packs up to this size. */
enum { MOST_RECORDS_READ = 10000 };

Autosave autosave_of(const char *home, const Identity *pack)
{
    Autosave autosave = {.home = home};
    char name[IDENTITY_TEXT_SIZE];
    snprintf(autosave.folder, sizeof autosave.folder, "packs/%s", identity_text(pack, name));
    return autosave;
}

void autosave_free(Autosave *autosave)
{
    buffer_free(&autosave->known);
}

typedef struct Found {
    SaveFile files[FILE_COUNT];
    Journey journey; /* from the newest whole file */
    bool any;
    bool all_whole;
} Found;

static void found_free(Found *found)
{
    for (int i = 0; i < FILE_COUNT; i++)
        save_free(&found->files[i]);
    journey_free(&found->journey);
}

static bool read_file(Found *found, SaveFile *file, Span known, Origin origin, Error *error)
{
    if (!save_read(file, error))
        return false;
    if (file->state == SAVE_MISSING)
        return true;
    Journey older = {.levels = found->journey.levels};
    bool valid = span_equals(known, file->text.data) ||
                 journey_read(found->any ? &older : &found->journey, file->fields, origin);
    journey_free(&older);
    found->any |= valid;
    return valid || save_reject(file, error);
}

/* Reads the newest `count` of a folder's files, and further ones until one is whole. */
static Found find(const Autosave *autosave, const Collection *levels, Origin origin, int count,
                  Error *error)
{
    Found found = {.journey = {.levels = levels}, .all_whole = true};
    for (int i = 0; i < FILE_COUNT && (i < count || !found.any); i++) {
        found.files[i] = save_file(autosave->home, autosave->folder, NAMES[i]);
        found.all_whole &=
            read_file(&found, &found.files[i], buffer_span(&autosave->known), origin, error);
    }
    return found;
}

static void swap(Journey *one, Journey *other)
{
    Journey kept = *one;
    *one = *other;
    *other = kept;
}

static bool take_over_newest(const char *home, Journey *journey)
{
    Buffer path = {0};
    buffer_printf(&path, "%s/packs", home);
    DIR *packs = *home ? opendir(buffer_text(&path)) : NULL;
    buffer_free(&path);
    bool any = false;
    for (const struct dirent *entry; packs && (entry = readdir(packs));) {
        Autosave other = {.home = home};
        snprintf(other.folder, sizeof other.folder, "packs/%.*s", IDENTITY_TEXT_SIZE - 1,
                 entry->d_name);
        Found found = find(&other, journey->levels, OTHER_PACK, 1, &(Error){0});
        if (found.any && found.journey.saved_at >= journey->saved_at)
            swap(journey, &found.journey);
        any |= found.any;
        found_free(&found);
    }
    if (packs)
        closedir(packs);
    return any;
}

static void clear_by_records(const Records *records, Journey *journey)
{
    size_t count = journey->levels->count;
    for (size_t stage = 0; count <= MOST_RECORDS_READ && stage < count; stage++) {
        Record record;
        records_get(records, stage, &record, &(Error){0});
        if (record_solution(&record).size > 0 && stage != journey->current)
            journey_mark_cleared(journey, stage);
        record_free(&record);
    }
}

bool autosave_load(const Autosave *autosave, const Records *records, Journey *journey, Error *error)
{
    Found found = find(autosave, journey->levels, THIS_PACK, FILE_COUNT, error);
    swap(journey, &found.journey);
    /* A journey that stands at its very start is a finished or restarted one: records of the
     * earlier way through must not count for it. */
    if (!found.any && found.all_whole && take_over_newest(autosave->home, journey) &&
        (journey->current > 0 || journey->count > 0))
        clear_by_records(records, journey);
    found_free(&found);
    return found.all_whole;
}

static bool write_found(Autosave *autosave, Found *found, const Journey *journey, SaveMode mode,
                        Error *error)
{
    SaveFile *draft = &found->files[DRAFT];
    SaveFile *file = mode == SAVE_DRAFT ? draft : &found->files[DURABLE];
    Buffer fields = {0};
    journey_write(journey, &fields);
    /* A draft outranks the autosave, so it is brought up to date before it can be left behind. */
    bool stored = (mode != SAVE_DRAFT && draft->state == SAVE_MISSING) ||
                  save_write(draft, &fields, SURVIVES_CRASH, error);
    if (stored && mode != SAVE_DRAFT) {
        stored = save_write(file, &fields, SURVIVES_POWER_CUT, error);
        if (stored)
            unlink(draft->path.data);
    }
    buffer_free(&fields);
    buffer_clear(&autosave->known);
    buffer_add_span(&autosave->known, stored ? buffer_span(&file->text) : span_of(""));
    return stored;
}

bool autosave_store(Autosave *autosave, Journey *journey, SaveMode mode, Error *error)
{
    int lock = save_lock(autosave->home, error);
    if (lock < 0)
        return false;
    Found found = find(autosave, journey->levels, THIS_PACK, mode == SAVE_DRAFT ? 1 : FILE_COUNT,
                       &(Error){0});
    if (mode != SAVE_AFRESH && found.journey.saved_at > 0)
        journey_merge(journey, &found.journey);
    bool stored = write_found(autosave, &found, journey, mode, error);
    found_free(&found);
    save_unlock(lock);
    return stored;
}
