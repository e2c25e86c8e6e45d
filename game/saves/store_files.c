/* Reading a store's files, adding to this run's own, and making one of many. */
#include "saves/store.h"

#include "text/message.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define FOLDER "progress"

/* The first letter of a file's item in Store.files. */
enum { FILE_LARGEST = 'L', FILE_OTHER_WHOLE = 'W', FILE_TO_KEEP = 'K' };

enum { ID_DIGITS = 16, MOST_LISTINGS = 8, MOST_FILES = 8, SHORT_FILE = 1 << 20 };

/* ---- Reading ---- */

/* The size that a name tells, whatever a sync tool has added to it; 0 if it is none of ours. */
static size_t size_by_name(const char *file)
{
    Span digits = span_skip(span_of(file), ID_DIGITS + 1);
    uint64_t size = 0;
    digits.size = strspn(digits.data, "0123456789");
    bool is_ours = strspn(file, "0123456789abcdef") == ID_DIGITS && file[ID_DIGITS] == '-';
    return is_ours && span_to_number(digits, SIZE_MAX, &size) ? (size_t)size : 0;
}

static bool is_among(const char *file, Span items, size_t letters)
{
    while (items.size > 0)
        if (span_equals(span_skip(span_split(&items, '\0'), letters), file))
            return true;
    return false;
}

static void note_file(Buffer *files, int state, const char *file)
{
    buffer_add_char(files, (char)state);
    buffer_add(files, file, strlen(file) + 1);
}

static const char *name_of(Buffer *name, const char *file)
{
    buffer_clear(name);
    buffer_printf(name, FOLDER "/%s", file);
    return buffer_text(name);
}

static void tell(Store *store, MessageId id, const char *name, int fault)
{
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", store->storage->folder, name);
    message_add_line(&store->notices, store->language, id, buffer_text(&path),
                     fault ? system_reason(store->language, fault) : "");
    buffer_free(&path);
}

/* That the player was told is itself an entry. */
static void tell_once(Store *store, const Entry *fault)
{
    Buffer name = {0};
    buffer_add_span(&name, fault->key);
    Span key = KEY("reported %016" PRIx64, save_hash(fault->key));
    if (store_get(store, key).size == 0) {
        tell(store, fault->value.size > 0 ? MSG_SAVE_NEWER : MSG_SAVE_DAMAGED, buffer_text(&name),
             0);
        store_put(store, key, &name);
    }
    buffer_free(&name);
}

typedef struct Reading {
    Buffer name;
    EntryTable faults; /* by file's name; they are told when all files have been read */
    bool any_gone;
} Reading;

static void read_file(Store *store, Reading *reading, const char *file, bool is_largest)
{
    Buffer text = {0};
    EntryTally tally = {0};
    const char *name = name_of(&reading->name, file);
    int fault = store->storage->read(store->storage, name, &text);
    if (!fault)
        tally = entry_text_read(&store->entries, &text, size_by_name(file),
                                is_largest ? ONLY_IN_LARGEST_FILE : IN_OTHER_FILE);
    buffer_free(&text);
    store->arrivals += tally.merged;
    reading->any_gone |= fault == ENOENT;
    if (fault == ENOENT)
        return;
    if (fault)
        tell(store, MSG_CANNOT_READ, name, fault);
    if (tally.damaged || tally.newer)
        entries_merge(&reading->faults,
                      &(Entry){span_of(name), span_of(tally.newer ? "newer" : ""), .time = 1},
                      false);
    int state = is_largest ? FILE_LARGEST : FILE_OTHER_WHOLE;
    note_file(&store->files, fault || tally.damaged || tally.newer ? FILE_TO_KEEP : state, file);
}

static const char *largest_of(Span files)
{
    const char *largest = "";
    while (files.size > 0) {
        const char *file = span_split(&files, '\0').data;
        largest = size_by_name(file) > size_by_name(largest) ? file : largest;
    }
    return largest;
}

static void read_new_files(Store *store, Reading *reading)
{
    Buffer listed = {0};
    int fault = store->storage->list(store->storage, FOLDER, &listed);
    if (fault && fault != ENOENT && fault != ENOTDIR && store->files.size == 0) {
        tell(store, MSG_CANNOT_READ, FOLDER, fault);
        note_file(&store->files, FILE_TO_KEEP, "");
    }
    const char *largest = store->files.size == 0 ? largest_of(buffer_span(&listed)) : "";
    size_t known = store->files.size;
    if (*largest && strcmp(largest, store->own.name) != 0)
        read_file(store, reading, largest, true);
    for (Span rest = buffer_span(&listed); rest.size > 0;) {
        const char *file = span_split(&rest, '\0').data;
        if (size_by_name(file) > 0 && file != largest && strcmp(file, store->own.name) != 0 &&
            !is_among(file, (Span){store->files.data, known}, 1))
            read_file(store, reading, file, false);
    }
    buffer_free(&listed);
}

/* A file that goes between the listing and its turn was renamed or merged into another. */
void store_refresh(Store *store)
{
    Reading reading = {.any_gone = store->storage != NULL};
    for (int listing = 0; reading.any_gone && listing < MOST_LISTINGS; listing++) {
        reading.any_gone = false;
        read_new_files(store, &reading);
    }
    EntryList faults = {0};
    entries_list(&reading.faults, span_of(""), &faults);
    for (size_t i = 0; i < faults.count; i++)
        tell_once(store, faults.items[i]);
    entry_list_free(&faults);
    entries_free(&reading.faults);
    buffer_free(&reading.name);
}

/* ---- Writing ---- */

static void remove_file(const Store *store, const char *file)
{
    Buffer name = {0};
    store->storage->erase(store->storage, name_of(&name, file));
    buffer_free(&name);
}

static void name_own(OwnFile *own)
{
    snprintf(own->name, sizeof own->name, "%016" PRIx64 "-%zu.txt", own->id, own->size);
}

/* Replaces this run's file by one with all entries of origin `least` or later. */
static int begin_file(Store *store, EntryOrigin least, Durability durability)
{
    Buffer text = {0};
    Buffer name = {0};
    entry_text_write(&store->entries, least, &text);
    OwnFile next = {.id = random_next(&store->random), .size = text.size, .first_size = text.size};
    name_own(&next);
    /* What it replaces may have been durable. */
    int fault =
        text.failed
            ? ENOMEM
            : store->storage->write(store->storage, name_of(&name, next.name), buffer_span(&text),
                                    store->own.name[0] ? SURVIVES_POWER_CUT : durability);
    buffer_free(&text);
    buffer_free(&name);
    if (fault)
        return fault;
    if (store->own.name[0] && !store->entries.failed)
        remove_file(store, store->own.name);
    buffer_free(&store->own.unsaved);
    store->own = next;
    return 0;
}

static int extend_file(Store *store, Durability durability)
{
    OwnFile next = store->own;
    next.size += next.unsaved.size;
    name_own(&next);
    int fault = store->storage->extend(store->storage, KEY(FOLDER "/%s", store->own.name).data,
                                       buffer_span(&next.unsaved),
                                       KEY(FOLDER "/%s", next.name).data, durability);
    if (!fault)
        store->own = next;
    return fault;
}

static bool conclude(Store *store, int fault, Error *error)
{
    buffer_clear(&store->own.unsaved);
    store->own.is_broken = fault != 0;
    if (!fault)
        return !store->entries.failed || error_set(error, MSG_NO_MEMORY);
    if (!*store->storage->folder)
        return error_set(error, MSG_SAVE_NO_HOME);
    return error_cannot_write(error, store->storage->folder, fault);
}

static bool has_nothing_to_save(const Store *store)
{
    const OwnFile *own = &store->own;
    return !store->storage || !(own->name[0] || own->unsaved.size > 0 || own->is_broken);
}

/* A file that is mostly outdated edits is replaced, but only when the disk is waited for anyway. */
bool store_save(Store *store, Durability durability, Error *error)
{
    const OwnFile *own = &store->own;
    if (has_nothing_to_save(store))
        return true;
    bool is_long = durability == SURVIVES_POWER_CUT && own->size > 2 * own->first_size + SHORT_FILE;
    bool extended = own->name[0] && !own->is_broken && !own->unsaved.failed && !is_long &&
                    extend_file(store, durability) == 0;
    return conclude(store, extended ? 0 : begin_file(store, MADE_IN_THIS_RUN, durability), error);
}

/* What the next file must hold. The largest file is spared while it is most of the whole, so that
 * years of solutions are seldom written again. */
static EntryOrigin least_to_write(const Store *store)
{
    size_t count = !has_nothing_to_save(store);
    size_t largest = 0;
    size_t others = store->own.size + store->own.unsaved.size;
    for (Span rest = buffer_span(&store->files); rest.size > 0;) {
        const char *item = span_split(&rest, '\0').data;
        count += *item != FILE_TO_KEEP;
        if (*item != FILE_TO_KEEP)
            *(*item == FILE_LARGEST ? &largest : &others) += size_by_name(item + 1);
    }
    if (count < MOST_FILES || store->entries.failed || store->files.failed)
        return MADE_IN_THIS_RUN;
    return largest > SHORT_FILE && largest / 4 > others ? IN_OTHER_FILE : ONLY_IN_LARGEST_FILE;
}

/* Removes the files that this run's own has replaced, and counts that among the others. */
static void end_file(Store *store, EntryOrigin least)
{
    Buffer left = {0};
    for (Span rest = buffer_span(&store->files); rest.size > 0;) {
        const char *item = span_split(&rest, '\0').data;
        if (*item != FILE_TO_KEEP &&
            least <= (*item == FILE_LARGEST ? ONLY_IN_LARGEST_FILE : IN_OTHER_FILE))
            remove_file(store, item + 1);
        else
            note_file(&left, *item, item + 1);
    }
    note_file(&left, FILE_OTHER_WHOLE, store->own.name);
    buffer_free(&store->files);
    store->files = left;
    buffer_free(&store->own.unsaved);
    store->own = (OwnFile){0};
    entries_note_saved(&store->entries, least);
}

bool store_settle(Store *store, Error *error)
{
    EntryOrigin least = least_to_write(store);
    if (least == MADE_IN_THIS_RUN && has_nothing_to_save(store))
        return true;
    bool had_changes = !has_nothing_to_save(store);
    int fault = begin_file(store, least, SURVIVES_POWER_CUT);
    if (!fault)
        end_file(store, least);
    return !had_changes || conclude(store, fault, error);
}
