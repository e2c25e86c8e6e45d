#include "formats/symbols.h"

#include "levels/clean_text.h"
#include "text/utf8.h"

#include <inttypes.h>
#include <stdio.h>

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
    return symbols[(cell & SYMBOL_SOLID) | (player ? SYMBOL_PLAYER : 0)];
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

void board_add_rows(Buffer *out, const Board *board, Format format)
{
    for (int row = 0; row < board->height; row++) {
        size_t start = out->size;
        board_add_row(out, board, row, format);
        buffer_add_text(out, out->size == start ? "-\n" : "\n");
    }
}

Message unknown_symbol(Span text, Format format, char symbol[NUMBER_TEXT_SIZE])
{
    uint32_t character = utf8_next(&text);
    if (character == '\t')
        return (Message){MSG_TAB_IN_BOARD, {NULL}};
    if (utf8_is_raw_byte(character))
        return (Message){MSG_UNREADABLE, {NULL}};
    char bytes[UTF8_MAX_SIZE + 1] = {0};
    utf8_encode(utf8_printable(character), bytes);
    if (character > ' ' && character <= '~')
        snprintf(symbol, NUMBER_TEXT_SIZE, "'%s'", bytes);
    else
        snprintf(symbol, NUMBER_TEXT_SIZE, "'%s' (U+%04" PRIX32 ")", bytes, character);
    return (Message){MSG_UNKNOWN_SYMBOL,
                     {symbol, format == FORMAT_STAGE ? "# O o 0 P Q" : "# . $ * @ +"}};
}

/* A word is three letters that are no symbols, or two characters of another script. */
enum { LETTER_WEIGHT = 2, SCRIPT_WEIGHT = 3, WORD_WEIGHT = 6 };

/* In GBK, Shift-JIS, CP949 and Big5 the second byte of a character can be '@' or any after it. */
static bool may_be_second_byte(Span word, size_t at)
{
    if (at < UTF8_MAX_SIZE || !(word.data[at - 1] & 0x80) || word.data[at] & 0x80)
        return false;
    Span before = {word.data + at - UTF8_MAX_SIZE, UTF8_MAX_SIZE};
    return word.data[at] >= '@' && utf8_is_raw_byte(utf8_next(&before));
}

static void count_word(SymbolCount *count, const uint8_t *meanings, Span word)
{
    size_t walls = count->walls;
    size_t weight = 0;
    for (size_t i = 0; i < word.size; i++) {
        uint8_t byte = (uint8_t)word.data[i];
        unsigned meaning = may_be_second_byte(word, i) ? 0 : meanings[byte];
        count->walls += meaning & CELL_WALL;
        count->symbols += (meaning & SYMBOL_SOLID) != 0;
        count->seen |= meaning & SYMBOL_SOLID;
        if (meaning & SYMBOL_KNOWN)
            continue;
        count->foreign += (byte & 0xC0) != 0x80;
        count->codes += (meaning & SYMBOL_RUN) != 0;
        weight += byte >= 0xC0 ? SCRIPT_WEIGHT : is_letter((char)byte) * (size_t)LETTER_WEIGHT;
    }
    count->wordy |= weight >= WORD_WEIGHT && count->walls == walls;
}

SymbolCount count_symbols(Format format, Span text)
{
    SymbolCount count = {0};
    while (text.size > 0)
        count_word(&count, symbol_meanings(format), span_next_word(&text));
    return count;
}
