#include "formats/text/read_text.h"

#include <assert.h>

/* A level stays open until the next board is found, since text under it may still name it. */
typedef struct OpenLevel {
    Grid grid;
    LineRange lines;
    LevelBuilder builder;
} OpenLevel;

typedef struct TextReader {
    LevelReader *reader;
    TextFile file;
    OpenLevel *open; /* NULL in the header */
    bool sok;        /* something was met that only SOK has */
} TextReader;

/* Reads from `line` to `end` into the open level or the header, and moves `line` past that. */
static void annotate(TextReader *text, TextPosition position, Line *line, const char *end,
                     const char *limit)
{
    OpenLevel *level = text->open;
    if (line->text.data >= limit)
        return;
    Annotations part = {position,
                        end,
                        limit,
                        text->reader,
                        &text->file,
                        level ? &level->builder : &text->reader->header,
                        level && grid_is_valid(&level->grid) ? &level->grid.board : NULL,
                        .line = *line};
    annotations_read(&part);
    text->sok |= part.sok_moves;
    *line = part.line;
}

/* Gives the gap's upper part to the open level or the header. Returns the line after it. */
static Line close_level(TextReader *text, TextGap *gap)
{
    gap_divide(&text->file, gap);
    text->sok |= gap->sok_comments;
    TextPosition under = gap->names_above ? TEXT_NAME_UNDER : TEXT_UNDER;
    Line lead = gap->first;
    annotate(text, text->open ? under : TEXT_HEADER, &lead, gap->lead, gap->end);
    if (text->open) {
        reader_add_part(text->reader, PART_EDGE, gap->end, gap->end, (Span){0});
        grid_finish_level(text->reader, &text->open->grid, &text->open->builder);
    }
    gap_tell_spare_headings(text->reader, &text->file, gap);
    return lead;
}

static void open_level(TextReader *text, OpenLevel *level, Line lead)
{
    LevelBuilder *header = &text->reader->header;
    const char *top = level->lines.first.text.data;
    bool first = !text->open;
    text->open = level;
    text->sok |= (level->lines.seen & (SYMBOL_RUN | SYMBOL_LETTER)) != 0;
    reader_begin_level(text->reader, &level->builder, level->grid.start);
    reader_add_part(text->reader, PART_EDGE, top, top, (Span){0});
    Line line = lead;
    annotate(text, TEXT_OVER, &line, top, top);
    reader_add_part(text->reader, PART_BOARD, top, level->lines.after.text.data, (Span){0});
    /* Where titles stand over their boards, the first may as well be the file's. */
    if (first && text->file.titles_lead && header->title.size == 0 &&
        level->builder.rank == TITLE_KEY &&
        phrase_take(&text->file, &lead).kind >= PHRASE_OTHER_KEY) {
        buffer_add_span(&header->title, buffer_span(&level->builder.title));
        if (header->author.size == 0)
            buffer_add_span(&header->author, buffer_span(&level->builder.author));
    }
}

/* Points at the first line that may have been meant as a row, preferring one without words. */
static void tell_no_levels(LevelReader *reader, const TextFile *file)
{
    Line row = {0};
    bool likely = false;
    for (Line line = line_first(file); line.kind != LINE_END && !likely;
         line_advance(file, &line)) {
        Phrase phrase = phrase_take(file, &line);
        bool bare =
            !phrase.comment && (phrase.kind == PHRASE_PLAIN || phrase.kind == PHRASE_NUMBER ||
                                phrase.kind == PHRASE_MOVES);
        SymbolCount count = count_symbols(file->format, bare ? line.text : span_of(NULL));
        likely = count.foreign > 0 && !count.wordy && phrase.text.size > 2;
        if (likely || (count.foreign > 0 && row.kind == LINE_END))
            row = line;
    }
    if (row.kind == LINE_END) {
        reader_tell(reader, SEVERITY_FATAL, NULL, (FilePlace){.line = 1, .column = 1},
                    MESSAGE_OF(MSG_NO_LEVELS));
        return;
    }
    size_t at = row.indent;
    while (at + 1 < row.text.size && file->meanings[(uint8_t)row.text.data[at]] & SYMBOL_KNOWN)
        at++;
    char symbol[NUMBER_TEXT_SIZE];
    Message unknown = unknown_symbol(span_skip(row.text, at), file->format, symbol);
    Error cause = {.language = reader->error->language};
    error_from(&cause, &unknown);
    reader_tell(reader, SEVERITY_FATAL, NULL, line_place(&row, at),
                MESSAGE_OF(MSG_NO_LEVELS_BECAUSE, cause.text));
}

void read_text(LevelReader *reader, Span content)
{
    assert(content.data[content.size] == '\0');
    TextReader text = {reader, .file = conventions_of(content)};
    OpenLevel levels[2] = {0};
    Line line = line_first(&text.file);
    for (bool found = true; found;) {
        OpenLevel *next = &levels[text.open == &levels[0]];
        found = find_board(reader, &text.file, line, &next->grid, &next->lines);
        check_total_expansion(reader, &text.file);
        if (reader->stopped)
            break;
        TextGap gap = {line, next->lines.first.text.data, text.open ? &text.open->builder : NULL,
                       .board_below = found};
        Line lead = close_level(&text, &gap);
        assert(lead.text.data <= gap.end && (!found || gap.end < next->lines.after.text.data));
        if (found)
            open_level(&text, next, lead);
        line = next->lines.after;
    }
    if (reader->levels == 0 && !reader->stopped && !reader->may_be_empty)
        tell_no_levels(reader, &text.file);
    bool sok = text.sok && text.file.format == FORMAT_XSB;
    reader->collection->format = sok ? FORMAT_SOK : text.file.format;
    for (int i = 0; i < 2; i++) {
        grid_free(&levels[i].grid);
        builder_free(&levels[i].builder);
    }
}
