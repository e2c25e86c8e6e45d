/* Free text is written only after a key or in a comment block, so that it is not read as a row. */
#include "formats/text/write_text.h"

#include "formats/lurd.h"
#include "formats/text/line.h"
#include "levels/clean_text.h"

static void add_line(Buffer *out, const char *before, Span text, const char *after)
{
    buffer_add_text(out, before);
    buffer_add_span(out, text);
    buffer_add_text(out, after);
    buffer_add_char(out, '\n');
}

void text_add_key(Buffer *out, const char *key, Span value)
{
    if (value.size > 0)
        add_line(out, key, value, "");
}

/* Whether no reader, ours or another's, would take the line for anything but words. */
static bool is_plainly_text(Span line)
{
    Span text = span_trim(line);
    bool letter = text.size > 0 && (text.data[0] & 0x80 || is_letter(text.data[0]));
    bool words =
        count_symbols(FORMAT_STAGE, text).foreign > 0 && count_symbols(FORMAT_XSB, text).wordy;
    return letter && words && !memchr(text.data, '#', text.size) &&
           !starts_with_folded(text, "comment") && !span_equals(text, UNFINISHED_BOARD);
}

void text_add_notes(Buffer *out, Span notes)
{
    if (notes.size == 0)
        return;
    buffer_add_text(out, "Comment:\n");
    while (notes.size > 0) {
        Span line = span_split(&notes, '\n');
        add_line(out, line.size == 0 || is_plainly_text(line) ? "" : "; ", line, "");
    }
    buffer_add_text(out, "Comment-End:\n");
}

void text_add_header(Buffer *out, Format format, const Level *header)
{
    if (format == FORMAT_SOK)
        buffer_add_text(out, ":: Sokoban levels in the SOK format\n\n");
    size_t keys = out->size;
    text_add_key(out, "Collection: ", header->title);
    text_add_key(out, "Author: ", header->author);
    text_add_notes(out, header->notes);
    if (out->size > keys)
        buffer_add_char(out, '\n');
}

bool text_add_heading(Buffer *out, Format format, size_t number, Span title)
{
    static const char *const PREFIXES[] = {"Stage ", "; ", "Level "};
    /* SOK's readers would take the last line of the level before for the title. */
    if (title.size == 0) {
        buffer_add_text(out, format == FORMAT_SOK ? UNTITLED "\n" : "");
        return true;
    }
    Phrase phrase = phrase_parse(title);
    bool fits =
        format == FORMAT_STAGE ? phrase_starts_stage(&phrase) : phrase_only_numbers(&phrase);
    if (fits && !phrase.comment && title.data[0] != '0' && !memchr(title.data, '#', title.size)) {
        add_line(out, format == FORMAT_XSB ? "; " : "", title, "");
        return true;
    }
    buffer_printf(out, "%s%zu\n", PREFIXES[format], number);
    return false;
}

/* Whether the line is read as a note wherever it stands, and announces no moves. */
static bool is_plain_note(Span line)
{
    PhraseKind kind = phrase_parse(line).kind;
    return is_plainly_text(line) && line.data[0] != ' ' && line.data[line.size - 1] != ':' &&
           (kind == PHRASE_PLAIN || kind == PHRASE_OTHER_KEY || kind == PHRASE_AUTHOR);
}

/* Other programs keep keys such as "Solver:" under a solution, and look for them there. */
static void add_solution_notes(Buffer *out, Span notes)
{
    bool plain = notes.size > 0;
    for (Span rest = notes; plain && rest.size > 0;)
        plain = is_plain_note(span_split(&rest, '\n'));
    if (plain)
        add_line(out, "", notes, "");
    else
        text_add_notes(out, notes);
}

/* JSoko reads moves only under a label with one of these words. Any other label is written as
 * `Solution "label"`, and so is one that label_unwrapped would change. */
static void add_label(Buffer *out, Solution solution)
{
    Span label = solution.label;
    const char *word = solution.snapshot ? "Snapshot" : "Solution";
    bool known = span_holds(label, span_of("solution")) || span_holds(label, span_of("snapshot")) ||
                 span_holds(label, span_of("savegame"));
    if (label.size == 0)
        buffer_add_text(out, word);
    else if (known && label_unwrapped(label).size == label.size)
        buffer_add_span(out, label);
    else
        buffer_printf(out, "%s \"%.*s\"", word, (int)label.size, label.data);
}

/* Only moves written as SOK has them can have notes of their own, or a label in quotes. */
void text_add_solution(Buffer *out, Format format, Solution solution)
{
    Buffer whole_label = {0};
    add_label(&whole_label, solution);
    out->failed |= whole_label.failed;
    Span label = buffer_span(&whole_label);
    bool plain = is_plain_note(label) && phrase_parse(label).kind == PHRASE_PLAIN;
    if (format == FORMAT_SOK || !plain || solution.snapshot || solution.notes.size > 0 ||
        memchr(label.data, ':', label.size))
        add_line(out, plain ? "\n" : "\n\"", label, plain ? "" : "\"");
    else
        add_line(out, "", label, ":");
    lurd_add_lines(out, solution.moves, "");
    add_solution_notes(out, solution.notes);
    buffer_free(&whole_label);
}

static void add_names(Buffer *out, const Level *level, bool titled)
{
    text_add_key(out, "Title: ", titled ? span_of(NULL) : level->title);
    text_add_key(out, "Author: ", level->author);
}

void text_add_level(Buffer *out, Format format, size_t number, const Level *level,
                    const Board *board)
{
    bool titled = text_add_heading(out, format, number, level->title);
    bool names_lead = format == FORMAT_STAGE && level->title.size > 0;
    if (names_lead)
        add_names(out, level, titled);
    board_add_rows(out, board, format);
    if (!names_lead)
        add_names(out, level, titled);
    text_add_notes(out, level->notes);
    if (level->solution.size == 0 && level->par.moves > 0) {
        buffer_add_text(out, "Par: ");
        par_add(out, level->par);
        buffer_add_char(out, '\n');
    }
    Span rest = level->solutions;
    for (Solution solution; level_next_moves(&rest, &solution);)
        text_add_solution(out, format, solution);
}
