#include "formats/text/line.h"

#include "formats/run_length.h"

#include <string.h>

enum { LONG_BLANK_RUN = 8, LEAST_LEVEL_WALLS = 3 };

size_t comment_mark(Span text)
{
    size_t size = 0;
    while (size < text.size && text.data[size] == text.data[0])
        size++;
    int mark = size ? (uint8_t)text.data[0] : 0;
    return mark == ';' || ((mark == '/' || mark == ':') && size > 1) ? size : 0;
}

bool is_quoted(Span text)
{
    return text.size > 2 && (text.data[0] == '\'' || text.data[0] == '"') &&
           text.data[text.size - 1] == text.data[0];
}

bool is_fence(Span text)
{
    if (text.size < 3 || (text.data[0] != '`' && text.data[0] != '~'))
        return false;
    size_t marks = 1;
    while (marks < text.size && text.data[marks] == text.data[0])
        marks++;
    Span language = span_trim(span_skip(text, marks));
    return marks >= 3 && !memchr(language.data, ' ', language.size) &&
           !memchr(language.data, text.data[0], language.size);
}

/* "## 2", as opposed to a row whose last wall is mistyped. */
static bool is_marked_heading(Span text, const uint8_t *meanings)
{
    Span marks = span_next_word(&text);
    text = span_trim(text);
    return text.size > 0 && text.data == marks.data + marks.size + 1 && marks.data[0] == '#' &&
           !(meanings[(uint8_t)text.data[0]] & SYMBOL_KNOWN) && !memchr(text.data, '#', text.size);
}

/* A line with a '#' and a character that is no symbol is a row if it has no word, and either lies
 * between walls or is mostly symbols. Where '|' separates rows, run lengths count as symbols. */
static void class_mixed(const TextFile *file, Line *line, Span text)
{
    SymbolCount count = count_symbols(file->format, text);
    bool starts = text.data[0] == '#' || (count.foreign == 1 && text.size > 2);
    bool walled = starts && text.data[text.size - 1] == '#';
    bool mostly = count.symbols >= 2 * count.foreign && !is_marked_heading(text, file->meanings);
    bool coded = count.codes > 0 && memchr(text.data, '|', text.size) &&
                 count.walls >= LEAST_LEVEL_WALLS && count.seen & (CELL_BOX | SYMBOL_PLAYER) &&
                 count.symbols >= 2 * (count.foreign - count.codes);
    bool row =
        !count.wordy && !comment_mark(text) && !is_quoted(text) && (walled || mostly || coded);
    line->kind = row ? LINE_FLAWED : LINE_TEXT;
    line->seen = row ? count.seen | SEEN_FLAW | (coded ? SYMBOL_RUN : 0U) : CELL_WALL;
}

static void class_text(const TextFile *file, Line *line, Span text)
{
    line->seen = 0;
    line->kind = LINE_TEXT;
    if (text.data[0] == '=' && strspn(text.data, "=") >= text.size)
        line->kind = LINE_SEPARATOR;
    else if ((text.data[0] == '-' || text.data[0] == '_') && strspn(text.data, "-_ ") >= text.size)
        line->kind = LINE_FLOOR;
    else if (memchr(text.data, '#', text.size))
        class_mixed(file, line, text);
}

/* "12", "#3" and "# 4." are text, though they are made of the same characters. */
static bool is_run_code(const TextFile *file, Span text, unsigned seen)
{
    Runs runs = {.limit = MAX_FILE_SIZE};
    Span rest = text;
    RunFault fault = runs_put_all(&runs, &rest);
    if (fault || runs_end(&runs))
        return run_fault_is_limit(fault) && seen & CELL_WALL;
    if (!(seen & CELL_WALL) || memchr(text.data, '|', text.size))
        return seen & SYMBOL_KNOWN;
    const uint8_t *last = (const uint8_t *)text.data + text.size - 1;
    while (!(file->meanings[*last] & SYMBOL_SOLID))
        last--;
    return *last == '#' || *last == '*' || *last == 'B';
}

/* Boxes on goals may stand outside the walls, so a line of them alone is a row. */
static LineKind class_wall_less(const TextFile *file, Span text, unsigned seen)
{
    for (size_t i = 0; i < text.size; i++) {
        unsigned piece = file->meanings[(uint8_t)text.data[i]] & (SYMBOL_PIECE | SYMBOL_LETTER);
        if (piece && piece != (CELL_BOX | CELL_GOAL))
            return LINE_LOOSE;
    }
    return seen & SYMBOL_PIECE ? LINE_ROW : LINE_FLOOR;
}

static void load(const TextFile *file, Line *line, const char *start)
{
    const char *end_of_text = file->text.data + file->text.size;
    const uint8_t *meanings = file->meanings;
    const char *first = start;
    while (*first == ' ' || *first == '\t')
        first++;
    const char *end = first;
    unsigned seen = 0;
    for (unsigned meaning; (meaning = meanings[(uint8_t)*end]); end++)
        seen |= meaning;
    const char *symbols_end = end;
    if (*end != '\n' && !(end = memchr(end, '\n', (size_t)(end_of_text - end))))
        end = end_of_text;
    line->next = end < end_of_text ? end + 1 : end;
    Span words = span_trim((Span){first, (size_t)(end - first)});
    end = words.size ? words.data + words.size : start;
    line->text = (Span){start, (size_t)(end - start)};
    line->indent = (uint32_t)(line->text.size - words.size);
    line->seen = seen;
    if (words.size == 0)
        line->kind = start == end_of_text ? LINE_END : LINE_BLANK;
    else if (end > symbols_end || (seen & SYMBOL_RUN && !is_run_code(file, words, seen)))
        class_text(file, line, words);
    else
        line->kind = seen & CELL_WALL ? LINE_ROW : class_wall_less(file, words, seen);
}

Line line_at(const TextFile *file, const char *start, uint32_t number)
{
    Line line = {.number = number};
    load(file, &line, start);
    return line;
}

void line_advance(const TextFile *file, Line *line)
{
    /* A long run of empty lines could take seconds, so most of it is skipped. An even number is
     * skipped, so that double spacing is kept. */
    if (line->kind == LINE_BLANK && line->next[0] == '\n' && line->next[1] == '\n') {
        size_t count = strspn(line->next, "\n");
        size_t extra = count > LONG_BLANK_RUN ? (count - LONG_BLANK_RUN) / 2 * 2 : 0;
        line->next += extra;
        line->number += (uint32_t)extra;
    }
    load(file, line, line->next);
    line->number++;
    if (file->double_spaced && line->kind == LINE_BLANK) {
        load(file, line, line->next);
        line->number++;
    }
}

Line line_before(const TextFile *file, const char *at)
{
    if (at == file->text.data)
        return (Line){.text = {at, 0}, .next = at, .kind = LINE_END};
    do
        at--;
    while (at > file->text.data && at[-1] != '\n');
    return line_at(file, at, 0);
}
