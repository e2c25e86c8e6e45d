/* Every level that is read or opened is flood-filled from its player, so the fill works on chunks
 * of 64 squares of a row, one bit a square. A row of wall lies above and below the board, and a bit
 * of wall ends each row, so the fill needs no test of bounds. */
#include "levels/validate.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 64 };

typedef struct RowChunk {
    uint64_t floor;
    uint64_t needed;  /* loose boxes and empty goals */
    uint64_t reached; /* always within `floor` */
} RowChunk;

static const uint64_t EACH_BYTE = 0x0101010101010101U;

void check_free(Check *check)
{
    free(check->chunks);
    free(check->stack);
    *check = (Check){0};
}

/* Eight cells from `square` on, the first lowest, with floor beyond the last. */
static inline uint64_t cells_at(const Board *board, Square square)
{
    uint64_t word = 0;
    if (square + 8 <= board_size(board) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
        memcpy(&word, board->cells + square, sizeof word);
    else
        for (int i = 0; i < 8 && square + i < board_size(board); i++)
            word |= (uint64_t)board->cells[square + i] << 8 * i;
    return word;
}

/* These two take the lowest bit of each byte. The first packs them, and the second counts them. */
static uint64_t pack_low_bits(uint64_t word)
{
    return (word & EACH_BYTE) * 0x0102040810204080U >> 56;
}

static int count_bytes(uint64_t word)
{
    return (int)((word & EACH_BYTE) * EACH_BYTE >> 56);
}

static RowChunk *chunk_at(const Check *check, int row, int column)
{
    return check->chunks + (row + 1) * check->stride + (unsigned)column / CHUNK_SIZE;
}

static uint64_t bit_of(int column)
{
    return 1ULL << (unsigned)column % CHUNK_SIZE;
}

static void fill_chunks(const Check *check, Board board)
{
    memset(check->chunks, 0, (size_t)(check->stride * (board.height + 2)) * sizeof(RowChunk));
    for (int row = 0; row < board.height; row++) {
        for (int column = 0; column < board.width; column += 8) {
            uint64_t cells = cells_at(&board, row * board.width + column);
            uint64_t inside = board.width - column < 8 ? (1U << (board.width - column)) - 1 : 0xFF;
            RowChunk *chunk = chunk_at(check, row, column);
            chunk->floor |= (pack_low_bits(~cells / CELL_WALL) & inside)
                            << (unsigned)column % CHUNK_SIZE;
            chunk->needed |= (pack_low_bits(cells / CELL_BOX ^ cells / CELL_GOAL) & inside)
                             << (unsigned)column % CHUNK_SIZE;
        }
    }
}

/* Spreads along the floor: to higher bits by the carries of a sum, to lower ones by shifts. */
static uint64_t spread(uint64_t reached, uint64_t floor)
{
    reached |= ((floor + reached) ^ floor) & floor;
#pragma GCC unroll 6
    for (int step = 1; step < CHUNK_SIZE; step *= 2) {
        reached |= floor & reached >> step;
        floor &= floor >> step;
    }
    return reached;
}

/* Stacks the chunk if it gains a square. A branch here would be mispredicted half the time. */
static inline size_t enter(RowChunk *chunks, int32_t *stack, size_t top, int32_t index,
                           uint64_t squares)
{
    uint64_t gained = squares & chunks[index].floor & ~chunks[index].reached;
    chunks[index].reached |= gained;
    stack[top] = index;
    return top + (gained != 0);
}

/* Sets `open` and `strays`. */
static void flood(Check *check, const Board *board)
{
    RowChunk *chunks = check->chunks;
    int32_t *stack = check->stack;
    int stride = check->stride;
    int column = board->player % board->width;
    int32_t start = (int32_t)(chunk_at(check, board->player / board->width, column) - chunks);
    for (size_t top = enter(chunks, stack, 0, start, bit_of(column)); top > 0;) {
        int32_t index = stack[--top];
        uint64_t reached = spread(chunks[index].reached, chunks[index].floor);
        chunks[index].reached = reached;
        top = enter(chunks, stack, top, index - stride, reached);
        top = enter(chunks, stack, top, index + stride, reached);
        if (stride > 1) {
            top = enter(chunks, stack, top, index - 1, reached << (CHUNK_SIZE - 1));
            top = enter(chunks, stack, top, index + 1, reached >> (CHUNK_SIZE - 1));
        }
    }
    uint64_t edge = 0;
    check->strays = 0;
    for (int i = 0; i < stride; i++)
        edge |= chunks[stride + i].reached | chunks[board->height * stride + i].reached;
    for (int row = 0; row < board->height; row++)
        edge |=
            (unsigned)check_reaches(check, row, 0) | check_reaches(check, row, board->width - 1);
    for (int i = stride; i < (board->height + 1) * stride; i++)
        for (uint64_t missed = chunks[i].needed & ~chunks[i].reached; missed; missed &= missed - 1)
            check->strays++;
    check->open = edge != 0;
}

static bool is_floor(const Check *check, int row, int column)
{
    return column >= 0 && chunk_at(check, row, column)->floor & bit_of(column);
}

/* If a box that counts as wall can move along an axis, makes it floor again and stacks it. */
static size_t thaw(const Check *check, const Board *board, Square square, size_t top)
{
    int row = square / board->width;
    int column = square % board->width;
    if (square == NO_SQUARE || board->cells[square] != (CELL_GOAL | CELL_BOX) ||
        is_floor(check, row, column) ||
        !((is_floor(check, row, column - 1) && is_floor(check, row, column + 1)) ||
          (is_floor(check, row - 1, column) && is_floor(check, row + 1, column))))
        return top;
    chunk_at(check, row, column)->floor |= bit_of(column);
    check->stack[top] = square;
    return top + 1;
}

/* Some authors close a room with boxes on goals that hold each other still. */
static void wall_in_frozen_boxes(const Check *check, const Board *board)
{
    size_t top = 0;
    for (Square square = 0; square < board_size(board); square++)
        if (board->cells[square] == (CELL_GOAL | CELL_BOX))
            chunk_at(check, square / board->width, square % board->width)->floor &=
                ~bit_of(square % board->width);
    for (Square square = 0; square < board_size(board); square++)
        top = thaw(check, board, square, top);
    while (top > 0) {
        Square square = check->stack[--top];
        for (Direction way = LEFT; way < DIRECTION_COUNT; way++)
            top = thaw(check, board, board_neighbour(board, square, way), top);
    }
}

static void count_pieces(Check *check, Board board)
{
    int boxes = 0;
    int goals = 0;
    int loose_boxes = 0;
    for (Square square = 0; square < board_size(&board); square += 8) {
        uint64_t cells = cells_at(&board, square);
        boxes += count_bytes(cells / CELL_BOX);
        goals += count_bytes(cells / CELL_GOAL);
        loose_boxes += count_bytes(cells / CELL_BOX & ~(cells / CELL_GOAL));
    }
    check->boxes = boxes;
    check->goals = goals;
    check->loose_boxes = loose_boxes;
}

bool check_board(Check *check, const Board *board)
{
    check->stride = board->width / CHUNK_SIZE + 1;
    size_t count = (size_t)check->stride * (size_t)(board->height + 2);
    RowChunk *chunks = array_reserve(check->chunks, &check->chunk_capacity, count, sizeof *chunks);
    check->chunks = chunks ? chunks : check->chunks;
    int32_t *stack = array_reserve(check->stack, &check->stack_capacity,
                                   (size_t)board_size(board) + 2, sizeof *stack);
    check->stack = stack ? stack : check->stack;
    if (!chunks || !stack)
        return false;
    count_pieces(check, *board);
    fill_chunks(check, *board);
    check->open = false;
    check->strays = 0;
    if (board->player != NO_SQUARE)
        flood(check, board);
    if (check->open && check->strays == 0) {
        fill_chunks(check, *board);
        wall_in_frozen_boxes(check, board);
        flood(check, board);
        check->strays = 0;
    }
    return true;
}

bool check_reaches(const Check *check, int row, int column)
{
    return chunk_at(check, row, column)->reached & bit_of(column);
}

/* A breadth-first search. It reuses `stack` as its queue and `needed` as its visited set. */
Square check_exit(const Check *check, const Board *board)
{
    const int steps[] = {-1, 1, -board->width, board->width};
    for (int i = 0; i < check->stride * (board->height + 2); i++)
        check->chunks[i].needed = 0;
    check->stack[0] = board->player;
    for (size_t head = 0, tail = 1;; head++) {
        Square square = check->stack[head];
        int row = square / board->width;
        int column = square % board->width;
        if (row == 0 || column == 0 || row == board->height - 1 || column == board->width - 1)
            return square;
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            Square next = square + steps[i];
            RowChunk *chunk = chunk_at(check, next / board->width, next % board->width);
            uint64_t fresh = chunk->floor & ~chunk->needed & bit_of(next % board->width);
            chunk->needed |= fresh;
            check->stack[tail] = next;
            tail += fresh != 0;
        }
    }
}

static bool is_well_formed(const Board *board)
{
    bool sound = board->width <= BOARD_MAX_SIDE && board->height <= BOARD_MAX_SIDE;
    for (Square square = 0; square < board_size(board); square++) {
        Cell cell = board->cells[square];
        sound &= cell == CELL_WALL || (cell & ~(CELL_GOAL | CELL_BOX)) == 0;
    }
    return sound && !(board->cells[board->player] & (CELL_WALL | CELL_BOX));
}

bool board_validate(const Board *board, Error *error)
{
    if (!is_well_formed(board))
        return error_set(error, MSG_BOARD_MALFORMED);
    Check check = {0};
    bool checked = check_board(&check, board);
    Check found = check;
    check_free(&check);
    if (!checked)
        return error_set(error, MSG_NO_MEMORY);
    if (found.boxes != found.goals)
        return error_set(error, MSG_UNEQUAL, NUMBER(found.boxes), NUMBER(found.goals));
    return check_passed(&found) || error_set(error, found.boxes ? MSG_STRAYS : MSG_BOXLESS);
}
