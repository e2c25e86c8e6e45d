#include "bit_rows.h"

#include <string.h>

enum { MOST_BYTES = BIT_ROWS_SIDE * BIT_ROWS_SIDE / 8 + 2 * sizeof(uint64_t) };

/* Little-endian on every machine; compilers make one load of it. */
static inline uint64_t word_at(const uint8_t *b)
{
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* The lowest bit of each byte, side by side. */
static uint8_t gather(uint64_t word)
{
    return (uint8_t)((word & 0x0101010101010101U) * 0x0102040810204080U >> 56);
}

/* One bit a square, row after row. */
typedef struct Planes {
    uint8_t walls[MOST_BYTES];
    uint8_t goals[MOST_BYTES];
    uint8_t boxes[MOST_BYTES];
} Planes;

static inline void put_cells(Planes *planes, size_t index, uint64_t cells)
{
    planes->walls[index] = gather(cells / CELL_WALL);
    planes->goals[index] = gather(cells / CELL_GOAL);
    planes->boxes[index] = gather(cells / CELL_BOX);
}

static void fill_planes(Planes *planes, const Board *board)
{
    size_t size = (size_t)board_size(board);
    size_t whole = size / 8;
    memset(planes->walls + whole, 0, sizeof(uint64_t));
    memset(planes->goals + whole, 0, sizeof(uint64_t));
    memset(planes->boxes + whole, 0, sizeof(uint64_t));
    for (size_t i = 0; i < whole; i++)
        put_cells(planes, i, word_at(board->cells + 8 * i));
    uint64_t rest = 0;
    for (size_t i = size; i > 8 * whole; i--)
        rest = rest << 8 | board->cells[i - 1];
    put_cells(planes, whole, rest);
}

bool bit_rows_load(BitRows *rows, const Board *board)
{
    if (board->width > BIT_ROWS_SIDE || board->height > BIT_ROWS_SIDE)
        return false;
    Planes planes;
    fill_planes(&planes, board);
    RowBits mask = ((RowBits)1 << board->width) - 1;
    int end = board->height + 1;
    rows->height = board->height;
    rows->floor[0] = rows->goals[0] = rows->boxes[0] = 0;
    rows->floor[end] = rows->goals[end] = rows->boxes[end] = 0;
    size_t bit = 0;
    for (int row = 1; row < end; row++, bit += (size_t)board->width) {
        rows->floor[row] = ~word_at(planes.walls + bit / 8) >> bit % 8 & mask;
        rows->goals[row] = word_at(planes.goals + bit / 8) >> bit % 8 & mask;
        rows->boxes[row] = word_at(planes.boxes + bit / 8) >> bit % 8 & mask;
    }
    return true;
}
