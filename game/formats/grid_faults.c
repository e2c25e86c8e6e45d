/* Reports the faults of a grid, each at its place in the file. */
#include "formats/grid.h"

#include "formats/symbols.h"

#include <string.h>

/* The limit for each kind of fault in one level. More would bury the other levels' faults. */
enum { MAX_TOLD = 20 };

typedef struct GridReport {
    LevelReader *reader;
    const Grid *grid;
    const LevelBuilder *level;
    Severity severity;
} GridReport;

static void tell(const GridReport *report, FilePlace place, const Message *message)
{
    reader_tell(report->reader, report->severity, report->level, place, message);
}

static FilePlace row_place(const GridRow *row, size_t offset)
{
    size_t within = offset < row->text.size ? offset : row->text.size;
    FilePlace place = place_in_line(row->line, row->text, within);
    place.column = row->column ? row->column - 1 + place.column + offset - within : 1;
    return place;
}

static FilePlace square_place(const Grid *grid, Square square)
{
    const GridRow *row = &grid->rows[grid->top + (size_t)(square / grid->board.width)];
    return row_place(row, grid->left + (size_t)(square % grid->board.width));
}

/* Several unknown characters side by side are one fault. In a board with run lengths, digits are
 * blamed only if the row has nothing worse. Returns `told` plus the faults reported. */
static int tell_unknown(const GridReport *report, const GridRow *row, int told)
{
    const Grid *grid = report->grid;
    const uint8_t *meanings = symbol_meanings(grid->format);
    const uint8_t *text = (const uint8_t *)row->text.data;
    unsigned allowed = SYMBOL_KNOWN;
    bool coded = grid->copies.size > 0 || (memchr(text, '|', row->text.size) &&
                                           count_symbols(grid->format, row->text).walls > 2);
    for (size_t i = grid->indent; coded && i < row->text.size; i++)
        allowed |= meanings[text[i]] ? 0U : SYMBOL_RUN;
    for (size_t i = grid->indent; i < row->text.size && told < MAX_TOLD; i++) {
        if (meanings[text[i]] & allowed || (i > grid->indent && !(meanings[text[i - 1]] & allowed)))
            continue;
        char symbol[NUMBER_TEXT_SIZE];
        Message message = unknown_symbol(span_skip(row->text, i), grid->format, symbol);
        tell(report, row_place(row, i), &message);
        told++;
    }
    return told;
}

/* Reports each player after the first. With only one, reports the pieces that it cannot reach. */
static void tell_squares(const GridReport *report)
{
    const Grid *grid = report->grid;
    const Board *board = &grid->board;
    FilePlace first = square_place(grid, board->player);
    int told = 0;
    for (Square square = 0; square < board_size(board) && told < MAX_TOLD; square++) {
        Cell cell = board->cells[square];
        bool stray = grid->players == 1 && (cell == CELL_BOX || cell == CELL_GOAL) &&
                     !check_reaches(&grid->check, square / board->width, square % board->width);
        if (stray)
            tell(report, square_place(grid, square),
                 MESSAGE_OF(cell == CELL_BOX ? MSG_STRAY_BOX : MSG_STRAY_GOAL));
        else if (cell & SYMBOL_PLAYER)
            tell(report, square_place(grid, square),
                 MESSAGE_OF(MSG_SECOND_PLAYER, NUMBER(first.line), NUMBER(first.column)));
        told += stray || cell & SYMBOL_PLAYER;
    }
}

static void tell_pieces(const GridReport *report)
{
    const Grid *grid = report->grid;
    const Check *check = &grid->check;
    const GridRow *top = &grid->rows[grid->top];
    FilePlace place = row_place(top, (size_t)(span_trim(top->text).data - top->text.data));
    const char player[] = {cell_symbol(grid->format, 0, true), '\0'};
    const char box[] = {cell_symbol(grid->format, CELL_BOX, false), '\0'};
    if (grid->players == 0)
        tell(report, place, MESSAGE_OF(MSG_NO_PLAYER, player));
    if (check->boxes == 0)
        tell(report, place, MESSAGE_OF(MSG_NO_BOX, box));
    else if (check->boxes != check->goals)
        tell(report, place, MESSAGE_OF(MSG_UNEQUAL, NUMBER(check->boxes), NUMBER(check->goals)));
    if (grid->players > 0)
        tell_squares(report);
}

/* An unknown symbol may be the missing piece, so no other fault is reported beside it. */
static void tell_faults(const GridReport *report)
{
    const Grid *grid = report->grid;
    int told = 0;
    if (grid->unknown)
        for (size_t i = 0; i < grid->count; i++)
            told = tell_unknown(report, &grid->rows[i], told);
    else if (grid->too_large || board_size(&grid->board) == 0)
        tell(report, grid->start, MESSAGE_OF(grid->too_large ? MSG_BOARD_TOO_LARGE : MSG_NO_BOARD));
    else
        tell_pieces(report);
}

static void tell_warnings(const GridReport *report)
{
    const Grid *grid = report->grid;
    ExtraCheck *inspect = report->reader->options->inspect;
    if (grid->check.open)
        tell(report, square_place(grid, check_exit(&grid->check, &grid->board)),
             MESSAGE_OF(MSG_OPEN_WALLS));
    Square square = grid->board.player;
    MessageId id = MSG_WARNING;
    if (inspect && inspect(&grid->board, &square, &id))
        tell(report, square_place(grid, square), MESSAGE_OF(id));
}

void grid_finish_level(LevelReader *reader, const Grid *grid, const LevelBuilder *level)
{
    const Remark *remark = &grid->remark;
    if (!reader_allocated(reader, !builder_failed(level)))
        return;
    if (remark->made)
        reader_tell(reader, remark->severity, level, remark->place, MESSAGE_OF(remark->id));
    bool valid = grid_is_valid(grid);
    reader->invalid += !valid;
    if (!valid && remark->severity == SEVERITY_WARNING)
        tell_faults(&(GridReport){reader, grid, level, SEVERITY_INVALID});
    if (reader->keep)
        reader_allocated(reader, reader->keep(reader->keeper, grid, level));
    if (!valid || reader->keep)
        return;
    if (reader->options->warn)
        tell_warnings(&(GridReport){reader, grid, level, SEVERITY_WARNING});
    Level whole = builder_level(level);
    reader->stopped = reader->stopped ||
                      !collection_append(reader->collection, &whole, &grid->board, reader->error);
}
