/* A board of common size with each row in one word, for a check that runs on every level. */
#ifndef MAPENC_BIT_ROWS_H
#define MAPENC_BIT_ROWS_H

#include "rules/board.h"

enum { BIT_ROWS_SIDE = 56 };

/* Column 0 is the lowest bit. */
typedef uint64_t RowBits;

/* Rows count from 1, and there is an empty one over and under them. */
typedef struct BitRows {
    int height;
    RowBits floor[BIT_ROWS_SIDE + 2]; /* all but walls */
    RowBits goals[BIT_ROWS_SIDE + 2];
    RowBits boxes[BIT_ROWS_SIDE + 2];
} BitRows;

/* False if a side is longer than BIT_ROWS_SIDE. */
bool bit_rows_load(BitRows *rows, const Board *board);

/* Lets `bits` run leftwards through `left`, and rightwards through `right`, as far as they go. */
static inline RowBits bits_spread(RowBits bits, RowBits left, RowBits right)
{
    RowBits entering = bits << 1 & right;
    bits |= (((right + entering) ^ right) & right) | entering;
#pragma GCC unroll 6
    for (int distance = 1; distance < BIT_ROWS_SIDE; distance *= 2) {
        bits |= bits >> distance & left;
        left &= left >> distance;
    }
    return bits;
}

#endif
