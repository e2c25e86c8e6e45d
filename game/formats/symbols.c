#include "formats/symbols.h"

/* By a cell's bits, with SYMBOL_PLAYER. */
static const char STAGE_SYMBOLS[] = " #O#o#0#PPQQPPQQ";
static const char XSB_SYMBOLS[] = " #.#$#*#@@++@@++";

enum { KNOWN = SYMBOL_KNOWN, LETTER = SYMBOL_KNOWN | SYMBOL_LETTER, RUN = SYMBOL_RUN };

static const Meanings STAGE_MEANINGS = {
    [' '] = KNOWN,
    ['#'] = KNOWN | CELL_WALL,
    ['O'] = KNOWN | CELL_GOAL,
    ['o'] = KNOWN | CELL_BOX,
    ['0'] = KNOWN | CELL_BOX | CELL_GOAL,
    ['P'] = KNOWN | SYMBOL_PLAYER,
    ['Q'] = KNOWN | SYMBOL_PLAYER | CELL_GOAL,
};

/* clang-format off */
static const Meanings XSB_MEANINGS = {
    [' '] = KNOWN, ['-'] = KNOWN, ['_'] = KNOWN,
    ['#'] = KNOWN | CELL_WALL,
    ['.'] = KNOWN | CELL_GOAL,
    ['$'] = KNOWN | CELL_BOX,                  ['b'] = LETTER | CELL_BOX,
    ['*'] = KNOWN | CELL_BOX | CELL_GOAL,      ['B'] = LETTER | CELL_BOX | CELL_GOAL,
    ['@'] = KNOWN | SYMBOL_PLAYER,             ['p'] = LETTER | SYMBOL_PLAYER,
    ['+'] = KNOWN | SYMBOL_PLAYER | CELL_GOAL, ['P'] = LETTER | SYMBOL_PLAYER | CELL_GOAL,
    ['0'] = RUN, ['1'] = RUN, ['2'] = RUN, ['3'] = RUN, ['4'] = RUN, ['5'] = RUN, ['6'] = RUN,
    ['7'] = RUN, ['8'] = RUN, ['9'] = RUN, ['('] = RUN, [')'] = RUN, ['|'] = RUN,
};
/* clang-format on */

const uint8_t *symbol_meanings(Format format)
{
    return format == FORMAT_STAGE ? STAGE_MEANINGS : XSB_MEANINGS;
}

char cell_symbol(Format format, Cell cell, bool player)
{
    const char *symbols = format == FORMAT_STAGE ? STAGE_SYMBOLS : XSB_SYMBOLS;
    return symbols[(cell & SYMBOL_CELL) | (player ? SYMBOL_PLAYER : 0)];
}

void board_add_row(Buffer *out, const Board *board, int row, Format format)
{
    char *room = buffer_reserve(out, (size_t)board->width);
    if (!room)
        return;
    size_t size = 0;
    for (int column = 0; column < board->width; column++) {
        Square square = row * board->width + column;
        room[column] = cell_symbol(format, board->cells[square], square == board->player);
        size = room[column] == ' ' ? size : (size_t)column + 1;
    }
    buffer_set_size(out, out->size + size);
}
