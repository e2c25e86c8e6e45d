#include "support/sketch.h"

#include "base/span.h"

#include <stdlib.h>
#include <string.h>

static Board empty_board(int width, int height)
{
    Board board;
    if (!board_init(&board, width, height))
        abort();
    return board;
}

static void place(Board *board, Square square, char symbol)
{
    board->cells[square] =
        (Cell)((symbol == '#' ? CELL_WALL : 0) | (strchr(".*+", symbol) ? CELL_GOAL : 0) |
               (strchr("$*", symbol) ? CELL_BOX : 0));
    if (strchr("@+", symbol))
        board->player = square;
}

Board sketch(const char *rows)
{
    int width = 0;
    int height = 0;
    for (Span rest = span_of(rows); rest.size > 0; height++) {
        int size = (int)span_split(&rest, '|').size;
        width = size > width ? size : width;
    }
    Board board = empty_board(width, height);
    Span rest = span_of(rows);
    for (int row = 0; row < height; row++) {
        Span line = span_split(&rest, '|');
        for (int column = 0; column < (int)line.size; column++)
            place(&board, row * width + column, line.data[column]);
    }
    board_recount(&board);
    return board;
}

static Square square_without(const Board *board, Random *random, Cell mask)
{
    Square square = random_below(random, board_size(board));
    while (board->cells[square] & mask)
        square = (square + 1) % board_size(board);
    return square;
}

Board sketch_random(Random *random, int width, int height, int boxes)
{
    Board board = empty_board(width, height);
    for (int wall = 0; wall < width * height / 6; wall++)
        board.cells[square_without(&board, random, CELL_WALL)] = CELL_WALL;
    for (int box = 0; box < boxes; box++) {
        board.cells[square_without(&board, random, CELL_WALL | CELL_GOAL)] |= CELL_GOAL;
        board.cells[square_without(&board, random, CELL_WALL | CELL_BOX)] |= CELL_BOX;
    }
    board.player = square_without(&board, random, CELL_WALL | CELL_BOX);
    board_recount(&board);
    return board;
}
