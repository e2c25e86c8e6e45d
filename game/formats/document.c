#include "formats/document.h"

#include "base/array.h"
#include "formats/archive.h"
#include "formats/document_parts.h"
#include "formats/grid.h"
#include "formats/slc/slc.h"
#include "formats/text/read_text.h"
#include "formats/write.h"
#include "levels/level_codec.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct DocumentLoader {
    Document *document;
    size_t faulty; /* the number of the level that `fault` is the first fault of */
    Error fault;
    Error last; /* with its place, for when it ends the reading */
} DocumentLoader;

static bool take_fault(void *context, const Diagnostic *diagnostic)
{
    DocumentLoader *loader = context;
    error_from(&loader->last, diagnostic->message);
    if (loader->faulty != diagnostic->stage)
        loader->fault = loader->last;
    loader->faulty = diagnostic->stage;
    error_set(&loader->last, MSG_ON_LINE, NUMBER(diagnostic->place.line), loader->last.text);
    return true;
}

static bool keep_level(void *context, const Grid *grid, const LevelBuilder *builder)
{
    DocumentLoader *loader = context;
    Document *document = loader->document;
    DocumentLevel *levels =
        array_reserve(document->levels, &document->capacity, document->count + 1, sizeof *levels);
    if (!levels)
        return false;
    document->levels = levels;
    DocumentLevel *level = &levels[document->count++];
    *level =
        (DocumentLevel){.flawed = grid->unknown || grid->remark.severity != SEVERITY_WARNING,
                        .patchable = !grid->unknown && !grid->remark.made && grid->copies.size == 0,
                        .top = grid->top,
                        .left = grid->left,
                        .first_part = level > levels ? level[-1].end_part : 0,
                        .end_part = document->parts.count};
    Level whole = builder_level(builder);
    builder_take_text(&level->builder, &whole);
    buffer_add_span(&level->builder.solutions, whole.solutions);
    buffer_add_text(&level->fault, grid_is_valid(grid) ? "" : loader->fault.text);
    return board_cut(&level->board, &grid->board) && !builder_failed(&level->builder) &&
           !level->fault.failed;
}

/* One position in both the decoded text and the raw bytes. */
typedef struct PairedCursor {
    const Document *document;
    const char *text;
    const char *raw;
} PairedCursor;

/* Decoding keeps every line end, '<' and '>', so counting them keeps the two forms in step. */
static void pass_delimiter(PairedCursor *cursor, const char *delimiters)
{
    const Buffer *raw = &cursor->document->raw;
    cursor->raw += strcspn(cursor->raw, delimiters);
    if (cursor->raw[0] == '\r' && cursor->raw[1] == '\r' && cursor->raw[2] == '\n')
        cursor->raw++;
    if (cursor->raw[0] == '\r' && cursor->raw[1] == '\n')
        cursor->raw++;
    cursor->raw += cursor->raw < raw->data + raw->size;
}

/* Moves on to `target`, which follows such a delimiter or ends the text. */
static const char *seek(PairedCursor *cursor, const char *target)
{
    const Document *document = cursor->document;
    bool xml = document->format == FORMAT_SLC;
    assert(target >= cursor->text);
    for (; cursor->text < target; cursor->text++) {
        bool last = !cursor->text[1] && !xml;
        for (int i = 0; last && i < document->conventions.double_spaced; i++)
            pass_delimiter(cursor, "\r\n");
        if (xml ? strchr("<>", cursor->text[0]) != NULL : cursor->text[0] == '\n' || last)
            pass_delimiter(cursor, xml ? "<>" : "\r\n");
    }
    return cursor->raw;
}

/* A "::" comment, an underline or a fence: it goes with the level that it touches. */
static bool is_decoration(const Line *line)
{
    return (line->kind == LINE_TEXT || line->kind == LINE_FLOOR) &&
           phrase_parse(line_words(line)).kind == PHRASE_NOTHING;
}

/* Moves the empty PART_EDGE at each end of a level outwards, past the decorations that it
 * touches. */
static void take_decorations(Document *document, const DocumentLevel *level)
{
    const TextFile *file = &document->conventions;
    LevelPart *first = &document->parts.items[level->first_part];
    LevelPart *last = &document->parts.items[level->end_part - 1];
    const char *taken = level->first_part ? first[-1].text.data : file->text.data;
    first->text.data = first[1].text.data;
    for (Line line; line = line_before(file, first->text.data),
                    is_decoration(&line) && line.text.data >= taken;)
        first->text.data = line.text.data;
    const char *limit = level->end_part < document->parts.count ? last[2].text.data : NULL;
    Line line = line_at(file, last[-1].text.data + last[-1].text.size, 0);
    while (is_decoration(&line) && line.text.data != limit)
        line_advance(file, &line);
    last->text.data = line.text.data;
}

static void locate_parts(Document *document)
{
    bool xml = document->format == FORMAT_SLC;
    PairedCursor cursor = {document, buffer_text(&document->text), buffer_text(&document->raw)};
    while (span_starts_with(span_of(cursor.raw), UTF8_MARK))
        cursor.raw += sizeof UTF8_MARK - 1;
    if (!xml)
        document->conventions = conventions_of(buffer_span(&document->text));
    for (size_t i = 0; i < document->count && !xml; i++)
        take_decorations(document, &document->levels[i]);
    for (size_t i = 0; i < document->parts.count; i++) {
        LevelPart *part = &document->parts.items[i];
        const char *start = seek(&cursor, part->text.data + xml) - xml;
        const char *end = seek(&cursor, part->text.data + part->text.size);
        part->raw = (Span){start, (size_t)(end - start)};
    }
    const char *raw = buffer_text(&document->raw);
    const char *body = document->count ? document->parts.items[0].raw.data
                       : xml           ? strcasestr(raw, "</LevelCollection")
                                       : NULL;
    document->body_start = body ? (size_t)(body - raw) : document->raw.size;
}

static bool load(Document *document, Error *error)
{
    const char *name = buffer_text(&document->name);
    DocumentLoader loader = {document, .fault.language = error->language,
                             .last.language = error->language};
    ReadOptions options = {name, document->given.data, .faults = {take_fault, &loader}};
    Collection unused = {0};
    LevelReader reader = {&options,
                          &unused,
                          error,
                          .may_be_empty = true,
                          .parts = &document->parts,
                          .keep = keep_level,
                          .keeper = &loader};
    bool read = read_levels(&reader, &document->text, &document->decoding);
    document->format = document->count || unused.format != FORMAT_XSB
                           ? unused.format
                           : format_by_ending(name, FORMAT_STAGE);
    if (document->format == FORMAT_SLC && unused.format != FORMAT_SLC)
        document->format = FORMAT_XSB;
    document->unreadable = unused.unreadable;
    builder_free(&reader.header);
    if (read)
        locate_parts(document);
    else if (strcmp(error->text, message_text(error->language, MSG_READING_STOPPED)) == 0)
        *error = loader.last;
    return read;
}

static bool take_bytes(Document *document, Span bytes, Error *error)
{
    Buffer *raw = &document->raw;
    if (gzip_present(bytes) || archive_present(bytes))
        return error_set(error, MSG_NOT_EDITABLE);
    buffer_add_span(raw, bytes);
    if (bytes.size == 0 &&
        format_by_ending(buffer_text(&document->name), FORMAT_XSB) == FORMAT_SLC) {
        slc_add_header(raw, &(Level){0});
        buffer_add_text(raw, SLC_FOOTER);
    }
    if (!buffer_reserve(raw, 0) || document->name.failed || document->given.failed)
        return error_set(error, MSG_NO_MEMORY);
    if (!encoding_narrow_from(raw, document->given.data, &document->wide, error))
        return false;
    buffer_add_span(&document->text, buffer_span(raw));
    if (document->text.failed)
        return error_set(error, MSG_NO_MEMORY);
    return !encoding_is_binary(buffer_span(raw)) || error_set(error, MSG_NOT_EDITABLE);
}

Document *document_open(Span bytes, const ReadOptions *options, Error *error)
{
    Document *document = calloc(1, sizeof *document);
    if (document) {
        buffer_add_text(&document->name, options->name);
        buffer_add_text(&document->given, options->encoding);
    }
    if (document ? take_bytes(document, bytes, error) && load(document, error)
                 : error_set(error, MSG_NO_MEMORY))
        return document;
    document_free(document);
    error_in_file(error, options->name);
    return NULL;
}

void document_free(Document *document)
{
    if (!document)
        return;
    for (size_t i = 0; i < document->count; i++) {
        builder_free(&document->levels[i].builder);
        board_free(&document->levels[i].board);
        buffer_free(&document->levels[i].fault);
    }
    buffer_free(&document->name);
    buffer_free(&document->given);
    buffer_free(&document->raw);
    buffer_free(&document->text);
    buffer_free(&document->unreadable);
    free(document->parts.items);
    free(document->levels);
    free(document);
}

Format document_format(const Document *document)
{
    return document->format;
}

bool document_check_readable(const Document *document, Error *error)
{
    return collection_check_readable(&(Collection){.unreadable = document->unreadable}, error);
}

size_t document_count(const Document *document)
{
    return document->count;
}

Level document_level(const Document *document, size_t index)
{
    return builder_level(&document->levels[index].builder);
}

const Board *document_board(const Document *document, size_t index)
{
    return &document->levels[index].board;
}

Span document_level_bytes(const Document *document, size_t index)
{
    const char *start = document->parts.items[document->levels[index].first_part].raw.data;
    Span last = document->parts.items[document->levels[index].end_part - 1].raw;
    return (Span){start, (size_t)(last.data + last.size - start)};
}

const char *document_fault(const Document *document, size_t index)
{
    return buffer_text(&document->levels[index].fault);
}

/* Two lines are put before the text. UNFINISHED_BOARD makes any rows count as a board, and the
 * separator makes a lone 'P' the stage format's player. */
bool board_parse(Span text, Board *board, Error *error)
{
    Buffer marked = {0};
    while (span_starts_with(text, "\n") || span_starts_with(text, "\r"))
        text = span_skip(text, 1);
    buffer_add_text(&marked, text.size > 0 && memchr(text.data, 'P', text.size) ? "=\n" : "");
    buffer_add_text(&marked, UNFINISHED_BOARD "\n");
    buffer_add_span(&marked, text);
    Document *document = document_open(buffer_span(&marked), &(ReadOptions){.name = ""}, error);
    buffer_free(&marked);
    size_t index = 0;
    while (document && index < document->count && board_size(document_board(document, index)) == 0)
        index++;
    const DocumentLevel *level =
        document && index < document->count ? &document->levels[index] : NULL;
    bool parsed = level && !level->flawed && board_copy(board, &level->board);
    if (level && level->flawed)
        snprintf(error->text, sizeof error->text, "%s", buffer_text(&level->fault));
    else if (!parsed)
        error_set(error, level || marked.failed ? MSG_NO_MEMORY : MSG_NO_BOARD);
    document_free(document);
    return parsed;
}
