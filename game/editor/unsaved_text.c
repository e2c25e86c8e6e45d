/* The form in which unsaved work is stored.
 *
 * It has two parts. The original is the bytes that the buffer was opened from, and the changes say
 * how the buffer differs from it. Only the changes are written after each key, so the cost does not
 * grow with the file.
 *
 * The changes are the line "sokoban unsaved 2" and then fields, each "NAME SIZE VALUE" and a line
 * feed, where SIZE counts the bytes of VALUE. Empty fields are left out and unknown ones are passed
 * over, so fields can be added under the same version. Levels count from 1.
 *
 *     original   the save_hash of the original, and the number of levels that were read in it
 *     file       the save_hash of the file that the work began from, to notice outside changes
 *     encoding   the one that the user named
 *     current    the level being edited
 *     script     "ended" if a script came to its end and left the work unwritten
 *     keep       FIRST COUNT: the next levels are these of the original, unchanged
 *     board, title, author, notes, par   of the next level; the board is rows in XSB's symbols
 *     label, remarks                     of the next solution or snapshot
 *     solution, snapshot                 its moves; it is added to the next level
 *     level      ORIGIN: ends a level, which replaces that one of the original; 0 if it is new
 *     end        "end", which shows that nothing was cut off
 *
 * Version 1 is still read. It has no original: it is the file as it would be written, under the
 * line "sokoban unsaved 1 FILE CURRENT [script]". */
#include "editor/unsaved_work.h"

#include "base/array.h"
#include "formats/lurd.h"
#include "levels/level_builder.h"
#include "saves/entries.h"

#include <inttypes.h>
#include <stdio.h>

#define HEAD "sokoban unsaved "

enum { VERSION = 2, TWO_NUMBERS_SIZE = 48 };

/* ---- Writing ---- */

static void add_field(Buffer *out, const char *name, Span value)
{
    if (value.size == 0)
        return;
    buffer_printf(out, "%s %zu ", name, value.size);
    buffer_add_span(out, value);
    buffer_add_char(out, '\n');
}

static void add_number(Buffer *out, const char *name, uint64_t number)
{
    char text[TWO_NUMBERS_SIZE];
    snprintf(text, sizeof text, "%" PRIu64, number);
    add_field(out, name, span_of(text));
}

static void add_pair(Buffer *out, const char *name, uint64_t first, uint64_t second)
{
    char text[TWO_NUMBERS_SIZE];
    snprintf(text, sizeof text, "%" PRIu64 " %" PRIu64, first, second);
    add_field(out, name, span_of(text));
}

static void add_board(Buffer *out, const EditBuffer *edits, size_t index)
{
    Drawing drawing = edit_buffer_drawing(edits, index);
    Buffer rows = {0};
    drawing_add_text(&drawing, FORMAT_XSB, &rows);
    add_field(out, "board", buffer_span(&rows));
    out->failed |= rows.failed || drawing.fault;
    buffer_free(&rows);
    drawing_free(&drawing);
}

static void add_edited_level(Buffer *out, const EditBuffer *edits, size_t index)
{
    Level level = edit_buffer_level(edits, index);
    size_t origin = edit_buffer_origin(edits, index);
    add_board(out, edits, index);
    add_field(out, "title", level.title);
    add_field(out, "author", level.author);
    add_field(out, "notes", level.notes);
    if (level.par.moves > 0)
        add_pair(out, "par", level.par.moves, level.par.pushes);
    for (Solution solution; level_next_moves(&level.solutions, &solution);) {
        add_field(out, "label", solution.label);
        add_field(out, "remarks", solution.notes);
        add_field(out, solution.snapshot ? "snapshot" : "solution", solution.moves);
    }
    add_number(out, "level", origin == NEW_LEVEL ? 0 : origin + 1);
}

/* How many levels from `index` on are unedited, and follow each other as in the original. */
static size_t unchanged_run(const EditBuffer *edits, size_t index)
{
    size_t first = edit_buffer_origin(edits, index);
    size_t count = 0;
    while (index + count < edits->count && !edit_buffer_is_edited(edits, index + count) &&
           edit_buffer_origin(edits, index + count) == first + count)
        count++;
    return count;
}

void unsaved_text_add(Buffer *changes, const EditBuffer *edits, const UnsavedFacts *facts)
{
    buffer_printf(changes, HEAD "%d\n", VERSION);
    add_pair(changes, "original", facts->original_hash, document_count(edits->document));
    add_number(changes, "file", facts->file_hash);
    add_field(changes, "encoding", facts->encoding);
    add_number(changes, "current", edits->current + 1);
    add_field(changes, "script", span_of(facts->script_ended ? "ended" : ""));
    for (size_t i = 0; i < edits->count;) {
        size_t run = unchanged_run(edits, i);
        if (run > 0)
            add_pair(changes, "keep", edit_buffer_origin(edits, i) + 1, run);
        else
            add_edited_level(changes, edits, i);
        i += run > 0 ? run : 1;
    }
    add_field(changes, "end", span_of("end"));
}

/* ---- Reading ---- */

static bool take_number(Span *words, uint64_t limit, uint64_t *number)
{
    return span_to_number(span_next_word(words), limit, number);
}

/* Takes the first line off `changes`, and leaves its further words. 0 if it is not ours. */
static uint64_t take_version(Span *changes, Span *words)
{
    Span line = span_split(changes, '\n');
    uint64_t version = 0;
    *words = span_skip(line, sizeof HEAD - 1);
    return span_starts_with(line, HEAD) && take_number(words, UINT64_MAX, &version) ? version : 0;
}

static bool take_field(Span *rest, Span *name, Span *value)
{
    uint64_t size = 0;
    *name = span_split(rest, ' ');
    if (!span_to_number(span_split(rest, ' '), SIZE_MAX, &size) || size >= rest->size ||
        rest->data[size] != '\n')
        return false;
    *value = (Span){rest->data, (size_t)size};
    *rest = span_skip(*rest, value->size + 1);
    return true;
}

/* The value of the first field of that name, or nothing. */
static Span find_field(Span fields, const char *wanted)
{
    for (Span name, value; take_field(&fields, &name, &value);)
        if (span_equals(name, wanted))
            return value;
    return span_of(NULL);
}

bool unsaved_text_is_newer(Span changes)
{
    return take_version(&changes, &(Span){0}) > VERSION;
}

bool unsaved_text_script_ended(Span changes)
{
    Span words;
    if (take_version(&changes, &words) == 1)
        return span_holds(words, span_of(" script"));
    return find_field(changes, "script").size > 0;
}

static Drawing drawing_of_rows(Span rows)
{
    const uint8_t *meanings = symbol_meanings(FORMAT_XSB);
    Extent extent = {0};
    for (Span rest = rows; rest.size > 0 && extent.height <= BOARD_MAX_SIDE; extent.height++) {
        size_t width = span_split(&rest, '\n').size;
        if (width > (size_t)extent.width)
            extent.width = width > BOARD_MAX_SIDE ? BOARD_MAX_SIDE + 1 : (int)width;
    }
    Drawing drawing = drawing_part(&(Drawing){0}, extent);
    for (int row = 0; drawing.cells && row < extent.height; row++) {
        Span line = span_split(&rows, '\n');
        Cell *cells = drawing.cells + extent_index(extent, (Coords){row, 0});
        for (size_t column = 0; column < line.size; column++)
            cells[column] = meanings[(uint8_t)line.data[column]] & SYMBOL_SOLID;
    }
    drawing_trim(&drawing);
    return drawing;
}

typedef struct ChangesReader {
    EditBuffer *edits;
    /* A later release may find other levels in the same original. Their numbers then mean nothing,
     * so all of them are kept, and the edited levels are added after them as new ones. */
    bool renumbered;
    Span rows; /* this and the rest are of the next level */
    Level level;
    Solution solution;
    Buffer solutions;
} ChangesReader;

static bool read_run(ChangesReader *reader, Span words)
{
    size_t levels = document_count(reader->edits->document);
    uint64_t first = 0;
    uint64_t count = 0;
    if (reader->renumbered)
        return true;
    bool read = take_number(&words, levels, &first) && first > 0 &&
                take_number(&words, levels - (first - 1), &count) &&
                reader->edits->count + count <= MAX_LEVELS;
    for (size_t i = 0; read && i < count; i++)
        read = edit_buffer_append(reader->edits, (size_t)first - 1 + i, NULL, NULL);
    return read;
}

static bool read_level(ChangesReader *reader, Span words)
{
    EditBuffer *edits = reader->edits;
    uint64_t origin = 0;
    LevelBuilder clean = {0};
    builder_take_text(&clean, &reader->level);
    Level level = {.par = clean.par};
    Drawing drawing = drawing_of_rows(reader->rows);
    bool read =
        (reader->renumbered || take_number(&words, document_count(edits->document), &origin)) &&
        edit_buffer_keep(edits, &clean.title, &level.title) &&
        edit_buffer_keep(edits, &clean.author, &level.author) &&
        edit_buffer_keep(edits, &clean.notes, &level.notes) &&
        edit_buffer_keep(edits, &reader->solutions, &level.solutions);
    level.solution = level_best_solution(level.solutions);
    read = read && !drawing.fault &&
           edit_buffer_append(edits, origin > 0 ? (size_t)origin - 1 : NEW_LEVEL, &drawing, &level);
    drawing_free(&drawing);
    builder_free(&clean);
    reader->rows = span_of(NULL);
    reader->level = (Level){0};
    return read;
}

static bool read_moves(ChangesReader *reader, Span moves, bool snapshot)
{
    reader->solution.moves = moves;
    reader->solution.snapshot = snapshot;
    level_add_solution(&reader->solutions, reader->solution);
    reader->solution = (Solution){0};
    return lurd_looks_like(moves);
}

static bool read_par(Span words, Score *par)
{
    uint64_t moves = 0;
    uint64_t pushes = 0;
    bool read = take_number(&words, UINT32_MAX, &moves) && take_number(&words, UINT32_MAX, &pushes);
    *par = (Score){(uint32_t)moves, (uint32_t)pushes};
    return read;
}

static bool read_field(ChangesReader *reader, Span name, Span value)
{
    const struct {
        const char *name;
        Span *text;
    } texts[] = {{"board", &reader->rows},           {"title", &reader->level.title},
                 {"author", &reader->level.author},  {"notes", &reader->level.notes},
                 {"label", &reader->solution.label}, {"remarks", &reader->solution.notes}};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (span_equals(name, texts[i].name))
            *texts[i].text = value;
    if (span_equals(name, "solution") || span_equals(name, "snapshot"))
        return read_moves(reader, value, span_equals(name, "snapshot"));
    if (span_equals(name, "par"))
        return read_par(value, &reader->level.par);
    if (span_equals(name, "keep"))
        return read_run(reader, value);
    return !span_equals(name, "level") || read_level(reader, value);
}

static bool read_list(Span fields, EditBuffer *edits, uint64_t original_count)
{
    ChangesReader reader = {edits, .renumbered = original_count != document_count(edits->document)};
    if (!reader.renumbered)
        edit_buffer_clear(edits);
    bool read = true;
    for (Span name, value; read && take_field(&fields, &name, &value);)
        read = read_field(&reader, name, value);
    buffer_free(&reader.solutions);
    return read && edits->count > 0;
}

static bool go_to_level(EditBuffer *edits, Span words)
{
    uint64_t level = 0;
    if (!take_number(&words, SIZE_MAX, &level) || level == 0)
        return false;
    edits->current = (level < edits->count ? (size_t)level : edits->count) - 1;
    return true;
}

static bool read_fields(Span fields, Span original, const char *name, EditBuffer *edits,
                        UnsavedFacts *facts)
{
    Span words = find_field(fields, "original");
    uint64_t count = 0;
    Buffer encoding = {0};
    facts->encoding = find_field(fields, "encoding");
    buffer_add_span(&encoding, facts->encoding);
    ReadOptions options = {name, .encoding = encoding.size > 0 ? encoding.data : NULL};
    bool read =
        !encoding.failed && find_field(fields, "end").size > 0 &&
        span_to_number(find_field(fields, "file"), UINT64_MAX, &facts->file_hash) &&
        take_number(&words, UINT64_MAX, &facts->original_hash) &&
        facts->original_hash == save_hash(original) && take_number(&words, MAX_LEVELS, &count) &&
        edit_buffer_open(edits, original, &options, &(Error){0}) &&
        read_list(fields, edits, count) && go_to_level(edits, find_field(fields, "current"));
    buffer_free(&encoding);
    return read;
}

bool unsaved_text_read(Span changes, Span original, const ReadOptions *options, EditBuffer *edits,
                       UnsavedFacts *facts)
{
    *edits = (EditBuffer){0};
    *facts = (UnsavedFacts){.encoding = span_of(options->encoding)};
    Span words;
    uint64_t version = take_version(&changes, &words);
    bool read = version == 1 ? take_number(&words, UINT64_MAX, &facts->file_hash) &&
                                   edit_buffer_open(edits, changes, options, &(Error){0}) &&
                                   go_to_level(edits, words)
                             : version == VERSION &&
                                   read_fields(changes, original, options->name, edits, facts);
    if (!read)
        edit_buffer_free(edits);
    return read;
}
