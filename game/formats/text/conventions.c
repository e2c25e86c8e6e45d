#include "formats/lurd.h"
#include "formats/text/read_text.h"
#include "rules/replay.h"

#include <string.h>

enum { SURE_MARGIN = 400, MOST_SAMPLED_LINES = 1000000, MEASURE_AFTER = 16 << 20 };

/* How much a line looks like a row: little without a wall, and not at all if it may be a number. */
static int row_score(const Line *line)
{
    if (line->kind < LINE_LOOSE)
        return 0;
    if (!(line->seen & CELL_WALL))
        return !(line->seen & SYMBOL_RUN);
    return line->kind == LINE_ROW ? 4 : 2;
}

/* Chooses the stage format's symbols or XSB's, whichever makes more lines rows. */
static TextFile choose_symbols(Span text)
{
    TextFile stage = {text, FORMAT_STAGE, .meanings = symbol_meanings(FORMAT_STAGE)};
    TextFile xsb = {text, FORMAT_XSB, .meanings = symbol_meanings(FORMAT_XSB)};
    int margin = 0;
    bool staged = false;
    Line line = line_first(&stage);
    for (; line.kind != LINE_END && line.number < MOST_SAMPLED_LINES; line_advance(&stage, &line)) {
        Line other = line_at(&xsb, line.text.data, line.number);
        margin += row_score(&line) - row_score(&other);
        if (margin >= SURE_MARGIN || margin <= -SURE_MARGIN)
            break;
        Phrase phrase = phrase_take(&stage, &line);
        staged = staged || phrase.kind == PHRASE_SEPARATOR || phrase_starts_stage(&phrase);
    }
    return margin > 0 || (margin == 0 && staged) ? stage : xsb;
}

/* Pasting from a web page can leave a blank line after every line, even within boards. */
static bool is_double_spaced(const TextFile *file)
{
    bool several = false;
    Line last = {.kind = LINE_BLANK};
    Line line = line_first(file);
    for (; line.kind != LINE_END && line.number < MOST_SAMPLED_LINES; line_advance(file, &line)) {
        if (line.kind == LINE_BLANK)
            continue;
        if ((last.kind != LINE_BLANK && (line.number - last.number) % 2 != 0) ||
            (line_is_row(&line) && memchr(line.text.data, '|', line.text.size)))
            return false;
        several = several || (line_is_row(&last) && line_is_row(&line) &&
                              !(last.seen & SYMBOL_PLAYER) && line.number - last.number == 2);
        last = line;
    }
    return several;
}

static bool is_title(const TextFile *file, const Line *line)
{
    return line->kind == LINE_TEXT && phrase_of_line(file, line).kind == PHRASE_TITLE;
}

static bool is_of_board(const Line *line)
{
    return line_is_row(line) || span_equals(line->text, UNFINISHED_BOARD);
}

/* The first line under the board that has `row`. */
static Line line_under(const TextFile *file, Line row)
{
    do
        line_advance(file, &row);
    while (row.kind >= LINE_FLOOR);
    return row;
}

static void line_step_back(const TextFile *file, Line *line)
{
    *line = line_before(file, line->text.data);
}

/* Whether the board that ends at `line` has a "Title:" of its own over it. */
static bool has_title_over(const TextFile *file, Line line)
{
    while (line.kind >= LINE_FLOOR)
        line_step_back(file, &line);
    bool touches = line.kind == LINE_TEXT;
    while (line.kind == LINE_BLANK)
        line_step_back(file, &line);
    bool titled = false;
    for (; line.kind == LINE_TEXT; line_step_back(file, &line))
        titled = titled || is_title(file, &line);
    return titled && (touches || !line_is_row(&line));
}

/* Whether a paragraph touches that board from above, and does not touch the board before. */
static bool has_paragraph_over(const TextFile *file, Line line)
{
    while (line.kind >= LINE_FLOOR)
        line_step_back(file, &line);
    bool touches = line.kind == LINE_TEXT && !is_of_board(&line);
    while (line.kind == LINE_TEXT)
        line_step_back(file, &line);
    return touches && line.kind < LINE_TEXT;
}

/* Whether the only text over that board is one line, which touches the board before instead. */
static bool follows_a_name(const TextFile *file, Line line)
{
    while (line.kind >= LINE_FLOOR)
        line_step_back(file, &line);
    bool apart = line.kind == LINE_BLANK;
    while (line.kind == LINE_BLANK)
        line_step_back(file, &line);
    if (!apart || line.kind != LINE_TEXT)
        return false;
    line_step_back(file, &line);
    return line_is_row(&line);
}

static bool is_bare_name(const Line *line)
{
    PhraseKind kind = phrase_parse(line_words(line)).kind;
    return kind == PHRASE_PLAIN || kind == PHRASE_QUOTED;
}

static bool is_numbering(const Line *line)
{
    Phrase phrase = phrase_parse(line_words(line));
    return line->kind == LINE_TEXT &&
           (phrase_only_numbers(&phrase) || phrase.kind == PHRASE_NAMING);
}

/* Whether names stand under their boards. They do if the first and last boards have a number under
 * them and none over. They also do if a name under the last board ends the file and text touches
 * the first board only from below. Unless that name is a comment, the first board and the last but
 * one must have such a name too. */
static bool names_follow(const TextFile *file, Line top, const Line *bottom, bool numbered_first)
{
    Line last = line_is_row(bottom) ? line_after(file, *bottom) : line_under(file, *bottom);
    bool walled = top.kind == LINE_TEXT || top.seen & CELL_WALL;
    Phrase name = phrase_parse(line_words(&last));
    Line over = line_before(file, top.text.data);
    top = line_under(file, top);
    if (file->double_spaced || last.kind != LINE_TEXT || top.kind != LINE_TEXT ||
        phrase_starts_stage(&name))
        return false;
    if (walled && !numbered_first && is_numbering(&top) && is_numbering(&last) &&
        top.text.data != last.text.data && !has_paragraph_over(file, *bottom))
        return true;
    Span rest = span_skip(file->text, (size_t)(last.next - file->text.data));
    if (over.kind == LINE_TEXT || span_trim(rest).size > 0 || phrase_is_key(&name))
        return false;
    if (phrase_only_numbers(&name) || (name.comment && name.kind != PHRASE_NOTHING))
        return true;
    return is_bare_name(&top) && is_bare_name(&last) && follows_a_name(file, *bottom);
}

/* Where the text under the first board has both, "Name:" is something else, such as a person's. */
static bool has_name_beside_title(const TextFile *file)
{
    bool name = false;
    bool title = false;
    Line line = line_first(file);
    while (line.kind != LINE_END && !is_of_board(&line))
        line_advance(file, &line);
    for (line = line_under(file, line); line.kind != LINE_END && !is_of_board(&line);
         line_advance(file, &line)) {
        Phrase phrase = phrase_take(file, &line);
        name = name || phrase_is_name_key(&phrase);
        title = title || phrase.kind == PHRASE_TITLE;
    }
    return name && title;
}

TextFile conventions_of(Span text)
{
    TextFile file = choose_symbols(text);
    file.double_spaced = is_double_spaced(&file);
    file.name_is_title = !has_name_beside_title(&file);
    bool title_first = false;
    bool numbered_first = false;
    Line top = line_first(&file);
    for (; top.kind != LINE_END && !is_of_board(&top); line_advance(&file, &top)) {
        title_first = title_first || is_title(&file, &top);
        numbered_first = top.kind == LINE_TEXT ? is_numbering(&top) : numbered_first;
    }
    if (top.kind == LINE_END)
        return file;
    bool title_last = false;
    Span content = span_trim(text);
    Line bottom = line_before(&file, content.data + content.size);
    for (; !is_of_board(&bottom); line_step_back(&file, &bottom))
        title_last = title_last || is_title(&file, &bottom);
    Line over = line_before(&file, top.text.data);
    Line under = line_under(&file, bottom);
    file.markdown = is_fence(line_words(&over)) || is_fence(line_words(&under));
    file.titles_lead = title_first && !title_last && has_title_over(&file, bottom);
    file.names_follow = names_follow(&file, top, &bottom, numbered_first);
    return file;
}

void check_total_expansion(LevelReader *reader, const TextFile *file)
{
    if (reader->total_checked || reader->expanded <= MEASURE_AFTER + 2 * file->text.size)
        return;
    reader->total_checked = true;
    size_t total = file->text.size;
    Line line = line_first(file);
    for (; line.kind != LINE_END && total <= MAX_FILE_SIZE; line_advance(file, &line)) {
        Phrase phrase = line.kind == LINE_TEXT ? phrase_take(file, &line) : (Phrase){0};
        Span code = line.kind == LINE_ROW && line.seen & SYMBOL_RUN ? line.text : span_of(NULL);
        if (phrase.kind != PHRASE_BLOCK && lurd_looks_like(phrase.value))
            code = phrase.value;
        Runs runs = {.limit = MAX_SOLUTION_MOVES};
        size_t size = code.size;
        if (runs_put_all(&runs, &code) == RUN_FINE && runs.size > size)
            total += runs.size - size;
    }
    if (total > MAX_FILE_SIZE)
        reader_fail(reader, MESSAGE_OF(MSG_CONTENT_TOO_LARGE));
}
