/* The characters that stand for squares. */
#ifndef FORMATS_SYMBOLS_H
#define FORMATS_SYMBOLS_H

#include "formats/collection.h"

/* The stage format has its own symbols (# O o 0 P Q); the other formats share XSB's. */
char cell_symbol(Format format, Cell cell, bool player);
/* Adds one row of a board, without the floor at its end and without a line break. */
void board_add_row(Buffer *out, const Board *board, int row, Format format);

#endif
