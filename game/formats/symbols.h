/* The characters that stand for squares. */
#ifndef FORMATS_SYMBOLS_H
#define FORMATS_SYMBOLS_H

#include "levels/level.h"
#include "text/message.h"

/* The stage format has its own symbols (# O o 0 P Q); the other formats share XSB's. */
char cell_symbol(Format format, Cell cell, bool player);
/* Adds one row of a board, without the floor at its end and without a line break. */
void board_add_row(Buffer *out, const Board *board, int row, Format format);
/* Adds all the rows as lines. A row of floor alone is written "-". */
void board_add_rows(Buffer *out, const Board *board, Format format);

/* What a byte means in a row: the bits of its Cell, and these. Any other byte means 0. */
enum {
    SYMBOL_CELL = CELL_WALL | CELL_GOAL | CELL_BOX,
    SYMBOL_PLAYER = 8,
    SYMBOL_PIECE = CELL_GOAL | CELL_BOX | SYMBOL_PLAYER,
    SYMBOL_SOLID = CELL_WALL | SYMBOL_PIECE, /* anything but floor */
    SYMBOL_KNOWN = 16,                       /* it stands for a square */
    SYMBOL_LETTER = 32,                      /* in SOK's other spelling */
    SYMBOL_RUN = 64                          /* part of a run-length code */
};
typedef uint8_t Meanings[UINT8_MAX + 1];

const uint8_t *symbol_meanings(Format format);
/* The message for the unknown symbol that starts `text`. It points into `symbol`. */
Message unknown_symbol(Span text, Format format, char symbol[NUMBER_TEXT_SIZE]);

/* Counts that tell a row of a board from prose. */
typedef struct SymbolCount {
    size_t walls;
    size_t symbols; /* walls and pieces */
    size_t foreign; /* characters that are neither those nor floor */
    size_t codes;   /* those of them that a run-length code may have */
    bool wordy;     /* it has a word */
    unsigned seen;  /* the meanings of the symbols */
} SymbolCount;

SymbolCount count_symbols(Format format, Span text);

#endif
