/* Whose is each file? One that has a name in it is that player's. Any other goes by its place: the
 * file or the subfolder that stands for it in what the teacher gave. With a roster, a name that is
 * not on it gives way to one that is, found anywhere in the file's path.
 *
 * Joining two people would cost one of them a mark, and nobody might notice. So a name that only a
 * place gives joins files within one folder alone, unless a file or the roster confirms it. */
#include "commands.h"
#include "grading.h"

#include "base/path.h"
#include "levels/clean_text.h"
#include "text/utf8.h"

#include <stdlib.h>

typedef struct NamedFile {
    HandIn *file;
    Span place; /* the start of its path, up to the end of what stands for the player */
    Buffer name, key;
    Buffer scope;   /* tells apart the places that give one name */
    bool confirmed; /* by a file or the roster */
} NamedFile;

/* ---- The name that a place gives ---- */

/* Moodle calls a pupil's folder "NAME_NUMBER_assignsubmission_file". Returns the size of the first
 * two, or 0. */
static size_t moodle_prefix(Span part)
{
    const char *mark =
        memmem(part.data, part.size, "_assignsubmission", strlen("_assignsubmission"));
    return mark ? (size_t)(mark - part.data) : 0;
}

static Span cut_at_last(Span text, char mark)
{
    for (size_t size = text.size; size > 1; size--)
        if (text.data[size - 1] == mark)
            return (Span){text.data, size - 1};
    return text;
}

static Span last_part(Span path)
{
    Span part = {path.data, 0};
    while (path.size > 0)
        part = span_split(&path, '/');
    return part;
}

/* A browser calls its second download of a file "ann (1).txt". */
static Span without_copy_number(Span name)
{
    Span before = cut_at_last(name, '(');
    Span number = span_skip(name, before.size + 1);
    bool numbered = number.size > 1 && number.size < 5 && number.data[number.size - 1] == ')' &&
                    is_made_of((Span){number.data, number.size - 1}, "0123456789");
    return numbered ? span_trim(before) : name;
}

/* A folder may well be called "A. Lee", so an ending is short and has no space. */
static Span without_ending(Span part)
{
    enum { LONGEST_ENDING = 4 };
    Span stem = cut_at_last(part, '.');
    Span ending = span_skip(part, stem.size + 1);
    return ending.size > LONGEST_ENDING || memchr(ending.data, ' ', ending.size) ? part : stem;
}

/* "2.sok" or "level02.sok" that holds just level 2 says nothing of its player. */
static bool is_named_for_level(const HandIn *file, Span name)
{
    uint64_t number = 0;
    if (starts_with_folded(name, "level") || starts_with_folded(name, "stage"))
        name = span_skip(name, strlen("level"));
    name = span_skip(name, name.size > 0 && !is_digit(name.data[0]) && !is_letter(name.data[0]));
    return span_to_number(name, MAX_LEVELS, &number) && number > 0 && number == file->only_level;
}

static Span part_from(const HandIn *file, size_t start)
{
    Span rest = span_skip(buffer_span(&file->path), start);
    return span_split(&rest, '/');
}

static size_t after_part(const HandIn *file, size_t start)
{
    start += part_from(file, start).size;
    return start + strspn(buffer_text(&file->path) + start, "/");
}

static bool share_part(const HandIn *files, size_t count, size_t start)
{
    for (size_t i = 1; i < count; i++)
        if (!span_same(part_from(&files[i], start), part_from(files, start)))
            return false;
    return true;
}

/* Where the players' own files and folders start, in the paths of one operand's files. Most zips
 * wrap the class in a folder, so that is where the paths part. A lone file has no such place, and
 * only a folder with the zip's own name is then taken for a wrapper. */
static size_t find_class(const HandIn *files, size_t count, Span operand)
{
    size_t start = operand.size + strspn(buffer_text(&files->path) + operand.size, "/");
    for (;; start = after_part(files, start)) {
        Span folder = part_from(files, start);
        bool wraps = count > 1 || span_equals(folder, ".") ||
                     span_same(folder, without_ending(last_part(operand)));
        if (!wraps || moodle_prefix(folder) || after_part(files, start) >= files->path.size ||
            !share_part(files, count, start))
            return start;
    }
}

static void set_name(Grading *grading, NamedFile *named, Span name)
{
    buffer_clear(&named->name);
    buffer_clear(&named->key);
    buffer_add_span(&named->name, name);
    Decoding decoding = {.given = encoding_for(grading->line, name)};
    if (decoding.given && !utf8_is_valid(name))
        encoding_decode(&named->name, &decoding, &(Error){0});
    name_add_key(&named->key, buffer_span(&named->name));
    grading_allocated(grading, !named->name.failed && !named->key.failed);
}

static void name_by_place(Grading *grading, NamedFile *named, size_t start, Span operand)
{
    const HandIn *file = named->file;
    Span part = part_from(file, start);
    if (part.size == 0 || is_named_for_level(file, without_ending(part)))
        part = last_part((Span){file->path.data, operand.size});
    named->place = (Span){file->path.data, (size_t)(part.data - file->path.data) + part.size};
    Span numbered = {part.data, moodle_prefix(part)};
    if (numbered.size > 0) {
        buffer_add_span(&named->scope, numbered);
        set_name(grading, named, cut_at_last(numbered, '_'));
        return;
    }
    Buffer place = {0};
    buffer_add_span(&place, named->place);
    buffer_add(&named->scope, file->path.data, named->place.size - part.size);
    set_name(
        grading, named,
        without_copy_number(path_is_folder(buffer_text(&place)) ? part : without_ending(part)));
    buffer_free(&place);
}

static void name_by_places(Grading *grading, NamedFile *named)
{
    HandIn *files = grading->hand_ins;
    for (size_t first = 0, end = 0; first < grading->hand_in_count; first = end) {
        while (end < grading->hand_in_count && files[end].operand == files[first].operand)
            end++;
        Span operand = span_of(grading->line->operands[files[first].operand]);
        size_t start = find_class(files + first, end - first, operand);
        for (size_t i = first; i < end; i++) {
            named[i].file = &files[i];
            name_by_place(grading, &named[i], start, operand);
        }
    }
}

/* ---- The names in files and on the roster ---- */

static int compare_keys(const NamedFile *a, const NamedFile *b)
{
    return name_compare(buffer_span(&a->key), buffer_span(&b->key));
}

static int compare_players(const NamedFile *a, const NamedFile *b)
{
    int order = compare_keys(a, b);
    return order ? order : name_compare(buffer_span(&a->scope), buffer_span(&b->scope));
}

static int compare_named_files(const void *first, const void *second)
{
    const NamedFile *a = first;
    const NamedFile *b = second;
    int order = compare_players(a, b);
    return order ? order : (a->file > b->file) - (a->file < b->file);
}

typedef int NamedOrder(const NamedFile *a, const NamedFile *b);
typedef void GroupAction(Grading *grading, NamedFile *group, size_t count);

static void for_each_group(Grading *grading, NamedFile *named, NamedOrder *order, GroupAction *act)
{
    size_t count = grading->hand_in_count;
    qsort(named, count, sizeof *named, compare_named_files);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && order(&named[first], &named[end]) == 0)
            end++;
        act(grading, named + first, end - first);
    }
}

static void confirm(Grading *grading, NamedFile *named, Span name)
{
    set_name(grading, named, name);
    buffer_clear(&named->scope);
    named->confirmed = true;
}

/* A file with no name shares that of the others in its place, if they agree. */
static void take_stated_names(Grading *grading, NamedFile *group, size_t count)
{
    const NamedFile *stated = NULL;
    bool agree = true;
    for (NamedFile *named = group; named < group + count; named++) {
        if (named->file->player.size == 0)
            continue;
        confirm(grading, named, buffer_span(&named->file->player));
        agree = agree && (!stated || compare_keys(stated, named) == 0);
        stated = named;
    }
    for (NamedFile *named = group; stated && agree && named < group + count; named++)
        if (!named->confirmed)
            confirm(grading, named, buffer_span(&stated->name));
}

/* The parts of the path are tried from the player's place down, and then the folder above it. */
static const RosterName *find_in_path(Grading *grading, const NamedFile *named)
{
    size_t start = named->place.size - last_part(named->place).size;
    Span rest = span_skip(buffer_span(&named->file->path), start);
    const RosterName *found = NULL;
    NamedFile part = {0};
    while (!found && rest.size > 0) {
        set_name(grading, &part, without_copy_number(span_split(&rest, '/')));
        found = roster_find_within(&grading->roster, buffer_span(&part.key));
    }
    set_name(grading, &part, last_part((Span){named->place.data, start}));
    found = found ? found : roster_find(&grading->roster, buffer_span(&part.key));
    buffer_free(&part.name);
    buffer_free(&part.key);
    return found;
}

static void take_roster_name(Grading *grading, NamedFile *named)
{
    const RosterName *found = roster_find(&grading->roster, buffer_span(&named->key));
    found = found ? found : find_in_path(grading, named);
    if (found)
        confirm(grading, named, buffer_span(&found->name));
}

/* ---- Entrants ---- */

static void add_entrant(Grading *grading, const NamedFile *group, size_t count, Span name)
{
    size_t index = grading->entrant_count++;
    Entrant *entrant = &grading->entrants[index];
    const RosterName *listed = roster_find(&grading->roster, buffer_span(&group->key));
    entrant->roster_place = listed ? (size_t)(listed - grading->roster.names) + 1 : 0;
    entrant->files = index > 0 ? entrant[-1].files + entrant[-1].file_count : grading->by_entrant;
    for (const NamedFile *named = group; named < group + count; named++) {
        HandIn *file = entrant->files[entrant->file_count++] = named->file;
        file->entrant = index;
        if (!entrant->latest || file->time > entrant->latest->time)
            entrant->latest = file;
    }
    buffer_add_span(&entrant->name, name);
    grading_allocated(grading, !entrant->name.failed);
}

/* Of files with one name. Namesakes whom nothing confirms stay apart, and go by their places. */
static void add_entrants(Grading *grading, NamedFile *group, size_t count)
{
    const NamedFile *spelling = compare_players(group, group + count - 1) == 0 ? group : NULL;
    for (size_t i = count; i-- > 0;)
        spelling = group[i].confirmed ? &group[i] : spelling;
    if (spelling) {
        add_entrant(grading, group, count, buffer_span(&spelling->name));
        return;
    }
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_players(&group[first], &group[end]) == 0)
            end++;
        add_entrant(grading, group + first, end - first, group[first].place);
    }
}

void players_find(Grading *grading)
{
    size_t count = grading->hand_in_count;
    NamedFile *named = calloc(count + 1, sizeof *named);
    grading->entrants = calloc(count + 1, sizeof *grading->entrants);
    grading->by_entrant = calloc(count + 1, sizeof(HandIn *));
    if (grading_allocated(grading, named && grading->entrants && grading->by_entrant)) {
        name_by_places(grading, named);
        for_each_group(grading, named, compare_players, take_stated_names);
        for (size_t i = 0; i < count && grading->roster.count > 0; i++)
            take_roster_name(grading, &named[i]);
        for_each_group(grading, named, compare_keys, add_entrants);
    }
    for (size_t i = 0; named && i < count; i++) {
        grading_allocated(grading, !named[i].scope.failed);
        buffer_free(&named[i].name);
        buffer_free(&named[i].key);
        buffer_free(&named[i].scope);
    }
    free(named);
}
