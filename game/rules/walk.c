#include "rules/walk.h"

#include <stdlib.h>

bool walker_init(Walker *walker, const Board *board)
{
    size_t size = (size_t)board_size(board);
    int32_t *memory = malloc(2 * size * sizeof *memory);
    *walker = (Walker){board, CELL_BOX, memory, memory ? memory + size : NULL, 0, false};
    for (size_t square = 0; memory && square < size; square++)
        memory[square] = UNREACHED;
    return memory != NULL;
}

void walker_free(Walker *walker)
{
    free(walker->distance);
    *walker = (Walker){0};
}

static void visit(Walker *walker, Square square, int32_t distance)
{
    if (square == NO_SQUARE || walker->distance[square] != UNREACHED ||
        walker->board->cells[square] & (walker->obstacles | CELL_WALL))
        return;
    walker->distance[square] = distance;
    walker->queue[walker->visited++] = square;
}

int32_t walker_search(Walker *walker, Square from, Square to, int most)
{
    while (walker->visited > 0)
        walker->distance[walker->queue[--walker->visited]] = UNREACHED;
    visit(walker, from, 0);
    for (int head = 0; head < walker->visited && head < most; head++) {
        Square square = walker->queue[head];
        if (square == to)
            return walker->distance[to];
        for (Direction way = LEFT; way < DIRECTION_COUNT; way++) {
            Square next = board_neighbour(walker->board, square, way);
            if (next != NO_SQUARE &&
                (!walker->pulls || board_neighbour(walker->board, next, way) != NO_SQUARE))
                visit(walker, next, walker->distance[square] + 1);
        }
    }
    return UNREACHED;
}

static Direction way_down(const Walker *walker, Square square)
{
    Direction way = LEFT;
    for (; way < DOWN; way++) {
        Square next = board_neighbour(walker->board, square, way);
        if (next != NO_SQUARE && walker->distance[next] == walker->distance[square] - 1)
            break;
    }
    return way;
}

bool walker_path(Walker *walker, Square to, Buffer *moves)
{
    /* Searched from the far end, so that the distances lead there. */
    Square square = walker->board->player;
    if (walker_search(walker, to, square, INT32_MAX) == UNREACHED)
        return false;
    while (square != to) {
        Direction way = way_down(walker, square);
        buffer_add_char(moves, move_of(way, false));
        square = board_neighbour(walker->board, square, way);
    }
    return true;
}

bool walk_path(const Board *board, Square to, Buffer *moves)
{
    Walker walker;
    moves->failed |= !walker_init(&walker, board);
    bool found = !moves->failed && walker_path(&walker, to, moves);
    walker_free(&walker);
    return found && !moves->failed;
}
