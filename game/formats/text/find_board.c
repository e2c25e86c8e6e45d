/* Rows that touch are the core of a board. Nearly always the core is a closed level. If not, the
 * lines around it are added as the grammar allows, and what is still no level is either an invalid
 * level or an ornament. */
#include "formats/lurd.h"
#include "formats/text/read_text.h"
#include "text/utf8.h"

#include <string.h>

enum { MOST_BREAKS = 4, MOST_BLANKS = 3, LEAST_ROOM_ROWS = 3 };
/* The largest board, with as much floor again around it. */
enum { MAX_EXPANDED = 4 * BOARD_MAX_SIDE * BOARD_MAX_SIDE };

typedef struct BoardFinder {
    LevelReader *reader;
    const TextFile *file;
    Grid *grid;
    LineRange *range;       /* that the grid is built from */
    const char *break_line; /* a line of the range that is no row; may be NULL */
} BoardFinder;

static void add_row(const BoardFinder *finder, const Line *line)
{
    Span text = {line->text.data, line->kind == LINE_FLOOR ? 0 : line->text.size};
    grid_add_row(finder->reader, finder->grid, (GridRow){text, line->number, 1});
}

static void add_coded_rows(const BoardFinder *finder, const Line *line, Span code, Runs *runs)
{
    Grid *grid = finder->grid;
    size_t start = grid->copies.size;
    RunFault fault = runs_put_all(runs, &code);
    if (!fault && (fault = runs_end(runs)))
        code.data--;
    if (fault) {
        MessageId id = fault == RUN_TOO_LONG ? MSG_BOARD_TOO_LARGE : lurd_fault_message(fault);
        FilePlace place = line_place(line, (size_t)(code.data - line->text.data));
        grid->remark = (Remark){true, SEVERITY_INVALID, place, id};
        return;
    }
    Span rows = span_skip(buffer_span(&grid->copies), start);
    bool ended = rows.size == 0 || rows.data[rows.size - 1] == '|';
    while (rows.size > 0)
        grid_add_row(finder->reader, grid,
                     (GridRow){{NULL, span_split(&rows, '|').size}, line->number, 0});
    buffer_add_text(&grid->copies, ended ? "" : "|");
}

/* Whether the line has run lengths, and otherwise only symbols. */
static bool is_coded(const BoardFinder *finder, const Line *line)
{
    if (line->kind != LINE_TEXT && line->kind != LINE_FLAWED)
        return line->seen & SYMBOL_RUN;
    SymbolCount count = count_symbols(finder->file->format, line->text);
    return count.codes > 0 && count.foreign == count.codes &&
           !memchr(line->text.data, '\t', line->text.size);
}

typedef enum Counts { COUNTS_UNKNOWN, COUNTS_READ, COUNTS_UNINDENTED } Counts;

/* If exactly one line has run lengths among plain ones, returns that line, and else a LINE_END. */
static Line fill_grid(const BoardFinder *finder, Counts counts)
{
    Grid *grid = finder->grid;
    Line line = finder->range->first;
    Runs runs = {.out = &grid->copies, .limit = MAX_EXPANDED};
    Line lone = {0};
    size_t coded = 0;
    size_t plain = 0;
    grid_clear(grid, finder->file->format, line_place(&line, 0));
    for (; line.text.data < finder->range->after.text.data && !grid->remark.made;
         line_advance(finder->file, &line)) {
        if (line.kind == LINE_BLANK || line.text.data == finder->break_line)
            continue;
        if (counts != COUNTS_UNKNOWN && is_coded(finder, &line)) {
            add_coded_rows(finder, &line, counts == COUNTS_READ ? line.text : line_words(&line),
                           &runs);
            lone = line;
            coded++;
        } else {
            add_row(finder, &line);
            plain++;
        }
    }
    reader_spend(finder->reader, runs.size);
    if (grid->remark.made)
        grid->count = 0;
    grid_build(finder->reader, grid);
    return coded == 1 && plain > 1 && lone.kind != LINE_FLAWED && !grid->remark.made ? lone
                                                                                     : (Line){0};
}

static void build(const BoardFinder *finder, LineRange range)
{
    Grid *grid = finder->grid;
    *finder->range = range;
    Line lone = fill_grid(finder, range.seen & SYMBOL_RUN ? COUNTS_READ : COUNTS_UNKNOWN);
    /* Indenting "5#|#@$.#|5#" moves its first row alone. */
    if (range.seen & SYMBOL_RUN && range.first.indent > 0 && !grid_is_closed(grid) &&
        memchr(range.first.text.data, '|', range.first.text.size)) {
        fill_grid(finder, COUNTS_UNINDENTED);
        if (!grid_is_closed(grid))
            fill_grid(finder, COUNTS_READ);
    }
    /* '3' may be a mistyped '#', so a count in one row alone is accepted only if the level
     * closes. */
    if (lone.kind != LINE_END && grid_is_closed(grid))
        grid->remark =
            (Remark){true, SEVERITY_WARNING,
                     line_place(&lone, strcspn(lone.text.data, "123456789(|")), MSG_LONE_RUN};
    else if (lone.kind != LINE_END && !grid->too_large)
        fill_grid(finder, COUNTS_UNKNOWN);
}

/* Text with a '#' in it that does not announce itself as a title or a key. */
static bool may_be_row(const Line *line)
{
    if (line->kind != LINE_TEXT || !(line->seen & CELL_WALL))
        return false;
    PhraseKind kind = phrase_parse(line_words(line)).kind;
    return kind == PHRASE_PLAIN || kind == PHRASE_NOTHING;
}

static bool is_loose(const Line *line)
{
    return line->kind == LINE_FLOOR || line->kind == LINE_LOOSE;
}

static void take_line(const TextFile *file, LineRange *range)
{
    range->seen |= range->after.seen;
    line_advance(file, &range->after);
}

/* Whether both the range and the rows from `line` on have a player. */
static bool are_two_levels(const TextFile *file, const LineRange *range, Line line)
{
    while (range->seen & SYMBOL_PLAYER && line_is_row(&line) && !(line.seen & SYMBOL_PLAYER))
        line_advance(file, &line);
    return range->seen & SYMBOL_PLAYER && line_is_row(&line);
}

/* Takes rows, and the doubtful lines between rows unless there is a level on each side. */
static void take_rows(const TextFile *file, LineRange *range)
{
    for (;;) {
        while (line_is_row(&range->after))
            take_line(file, range);
        LineRange longer = *range;
        bool empty_row = longer.after.kind == LINE_FLOOR && line_words(&longer.after).size == 1;
        while (is_loose(&longer.after) || may_be_row(&longer.after))
            take_line(file, &longer);
        if (!line_is_row(&longer.after) ||
            (!empty_row && are_two_levels(file, range, longer.after)))
            return;
        *range = longer;
    }
}

/* Takes the rows from the end of the range on. Plain rows, as nearly all are, go into the grid as
 * they are met. */
static void build_core(const BoardFinder *finder)
{
    LineRange *core = finder->range;
    core->first = core->after;
    core->seen = 0;
    grid_clear(finder->grid, finder->file->format, line_place(&core->first, 0));
    for (; line_is_row(&core->after); take_line(finder->file, core))
        add_row(finder, &core->after);
    const char *end = core->after.text.data;
    if (finder->grid->count > 0 && (is_loose(&core->after) || may_be_row(&core->after)))
        take_rows(finder->file, core);
    if (core->after.text.data != end || core->seen & SYMBOL_RUN)
        build(finder, *core);
    else
        grid_build(finder->reader, finder->grid);
}

/* The rows of an open level need not have a wall. `range` is the loose lines over the core. */
static bool try_loose_edges(const BoardFinder *finder, LineRange range, const LineRange *core)
{
    range.after = core->after;
    range.seen |= core->seen;
    while (is_loose(&range.after))
        take_line(finder->file, &range);
    bool longer = range.first.text.data != core->first.text.data ||
                  range.after.text.data != core->after.text.data;
    bool letters = range.seen & (SYMBOL_LETTER | SYMBOL_RUN) && !(range.seen & CELL_WALL);
    if (!longer || letters || !(range.seen & SYMBOL_PLAYER))
        return false;
    build(finder, range);
    return grid_is_valid(finder->grid);
}

/* Moves past the blank lines, or the one line of text, that part the range from more rows. */
static bool cross_break(const TextFile *file, LineRange *range)
{
    Phrase phrase = phrase_parse(line_words(&range->after));
    if (range->after.kind == LINE_TEXT && !phrase_only_numbers(&phrase))
        line_advance(file, &range->after);
    else
        for (int i = 0; i < MOST_BLANKS && range->after.kind == LINE_BLANK; i++)
            line_advance(file, &range->after);
    return line_is_row(&range->after) && !are_two_levels(file, range, range->after);
}

/* Parts that are no level alone, but close around one player together, are one board. */
static bool try_joining(BoardFinder finder, LineRange range)
{
    Grid *grid = finder.grid;
    Line break_line = range.after;
    finder.break_line = break_line.text.data;
    for (int i = 0; i < MOST_BREAKS && (i == 0 || range.after.kind == LINE_BLANK); i++) {
        if (!cross_break(finder.file, &range))
            return false;
        take_rows(finder.file, &range);
        if (!(range.seen & SYMBOL_PLAYER))
            continue;
        build(&finder, range);
        size_t below = 0;
        while (below < grid->count && grid->rows[below].line < break_line.number)
            below++;
        if (grid_is_closed(grid) &&
            (grid_reaches_row(grid, below) || grid_reaches_row(grid, below - 1))) {
            bool text = break_line.kind == LINE_TEXT;
            grid->remark =
                (Remark){true, text ? SEVERITY_INVALID : SEVERITY_WARNING,
                         line_place(&break_line, 0), text ? MSG_TEXT_IN_BOARD : MSG_BLANK_IN_BOARD};
            return true;
        }
    }
    return false;
}

/* Whether the player can walk out, by way of row `edge`, onto text that is mostly symbols. */
static bool opens_onto(const BoardFinder *finder, size_t edge, const Line *line)
{
    if (!may_be_row(line) || !grid_reaches_row(finder->grid, edge))
        return false;
    SymbolCount count = count_symbols(finder->file->format, line->text);
    bool coded =
        finder->range->seen & SYMBOL_RUN && count.codes > 0 && count.foreign <= count.codes + 1;
    return coded || count.symbols + (line->text.data[0] == ' ') > count.foreign ||
           span_starts_with(line_words(line), "###");
}

static void take_flawed_edges(const BoardFinder *finder, const Line *above)
{
    const Grid *grid = finder->grid;
    LineRange range = *finder->range;
    bool top = opens_onto(finder, grid->top, above);
    bool bottom = opens_onto(finder, grid->top + (size_t)grid->board.height - 1, &range.after);
    if (top)
        range.first = *above;
    if (bottom)
        line_advance(finder->file, &range.after);
    if (top || bottom)
        build(finder, range);
}

/* Whether rows that are no valid level were meant as one, and are not a rule or a banner. */
static bool is_meant_as_level(const BoardFinder *finder, const Line *above)
{
    const Grid *grid = finder->grid;
    const LineRange *range = finder->range;
    Phrase heading = phrase_parse(line_words(above));
    bool flawed = range->seen & SEEN_FLAW;
    if (!(range->seen & CELL_WALL))
        return false;
    if (phrase_starts_stage(&heading) || grid->remark.made || grid->too_large ||
        (flawed && range->seen & SYMBOL_RUN))
        return true;
    if (range->seen & SYMBOL_PLAYER || (grid->count > 1 && range->seen & SYMBOL_PIECE))
        return grid->count > 1 || !flawed || range->seen & CELL_BOX;
    Line line = range->first;
    while (line.text.data < range->after.text.data && line.kind != LINE_TEXT)
        line_advance(finder->file, &line);
    if (grid->count < LEAST_ROOM_ROWS || line.text.data < range->after.text.data)
        return false;
    if (!flawed)
        reader_tell(finder->reader, SEVERITY_WARNING, NULL, grid->start,
                    MESSAGE_OF(MSG_ONLY_WALLS));
    return flawed || finder->reader->keep; /* to an editor, an empty room is a level begun */
}

/* Decides on the lines from `line` on. If they are no board, the range still tells their end. */
static bool take_board(const BoardFinder *finder, const Line *line, const Line *above)
{
    LineRange *range = finder->range;
    unsigned loose_seen = 0;
    for (range->after = *line; is_loose(&range->after); line_advance(finder->file, &range->after))
        loose_seen |= range->after.seen;
    build_core(finder);
    if (grid_is_closed(finder->grid) || finder->reader->stopped)
        return true;
    LineRange core = *range;
    LineRange loose = {*line, core.first, loose_seen};
    if (try_loose_edges(finder, loose, &core) ||
        (line_is_row(&core.first) && try_joining(*finder, core)))
        return true;
    if (finder->range->first.text.data != core.first.text.data ||
        finder->range->after.text.data != core.after.text.data)
        build(finder, core);
    if (finder->grid->check.open && !is_loose(line))
        take_flawed_edges(finder, above);
    return grid_is_valid(finder->grid) || is_meant_as_level(finder, above);
}

/* A board whose walls are another character must be an error, not a note. Its player's row is
 * recognised: symbols, perhaps of full width, between two of the character that starts `above`. */
static bool is_foreign_row(const TextFile *file, const Line *above, const Line *line)
{
    Span rest = line_words(line);
    Span over = line_words(above);
    if (line->kind != LINE_TEXT || over.size == 0 || over.data[0] != rest.data[0] ||
        file->meanings[(uint8_t)rest.data[0]] & SYMBOL_KNOWN || comment_mark(rest) ||
        is_quoted(rest))
        return false;
    uint32_t wall = utf8_next(&rest);
    uint32_t character = 0;
    unsigned seen = 0;
    while (rest.size > 0) {
        character = utf8_next(&rest);
        uint32_t narrow = character >= U'！' ? character - U'！' + '!' : character;
        unsigned meaning = narrow <= INT8_MAX ? file->meanings[narrow] : 0;
        if (!(meaning & SYMBOL_KNOWN) && character != wall && character != U'\u3000')
            return false;
        seen |= meaning;
    }
    return character == wall && seen & SYMBOL_PLAYER;
}

bool find_board(LevelReader *reader, const TextFile *file, Line line, Grid *grid, LineRange *range)
{
    BoardFinder finder = {reader, file, grid, range, NULL};
    const Line none = {.text = {"", 0}};
    Line above = none;
    while (line.kind != LINE_END && !reader->stopped) {
        if (line.kind >= LINE_FLOOR) {
            if (take_board(&finder, &line, &above))
                return !reader->stopped;
            line = range->after;
            above = none;
        } else if (line.text.data[0] == 'B' && span_equals(line.text, UNFINISHED_BOARD)) {
            LineRange marked = {line, line_after(file, line), 0};
            while (marked.after.kind >= LINE_FLOOR)
                take_line(file, &marked);
            finder.break_line = line.text.data;
            build(&finder, marked);
            return !reader->stopped;
        } else if (is_foreign_row(file, &above, &line)) {
            build(&finder, (LineRange){above, line_after(file, line), 0});
            return !reader->stopped;
        } else {
            above = phrase_pass_block(file, &line) ? none : line;
            line_advance(file, &line);
        }
    }
    *range = (LineRange){line, line, 0};
    return false;
}
