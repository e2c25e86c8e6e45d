#include "deadlock/stuck_squares.h"

#include <stdlib.h>
#include <string.h>

static void mark_live(StuckSquares *stuck, bool pulled)
{
    Cell *cells = stuck->cells;
    Square *queue = stuck->queue;
    int count = 0;
    for (Square square = 0; square < stuck->size; square++) {
        queue[count] = square;
        count += (cells[square] & CELL_GOAL) != 0;
    }
    for (int i = 0; i < count; i++)
        cells[queue[i]] |= CELL_LIVE;
    for (int i = 0; i < count; i++) {
        for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++) {
            Square from = queue[i] + stuck->step[direction];
            Square player = from + (pulled ? -2 : 1) * stuck->step[direction];
            if (cells[from] & (CELL_WALL | CELL_LIVE) || cells[player] & CELL_WALL)
                continue;
            cells[from] |= CELL_LIVE;
            queue[count++] = from;
        }
    }
}

bool stuck_init(StuckSquares *stuck, const Board *board, bool pulled)
{
    int width = board->width + 2;
    int size = width * (board->height + 2);
    Square *queue = malloc((size_t)size * (sizeof *queue + sizeof(Cell)));
    if (!queue)
        return false;
    *stuck = (StuckSquares){width, size, {-1, -width, 1, width}, (Cell *)(queue + size), queue};
    memset(stuck->cells, CELL_WALL, (size_t)size);
    for (int row = 0; row < board->height; row++)
        memcpy(stuck->cells + stuck_row(stuck, row), board->cells + row * board->width,
               (size_t)board->width);
    mark_live(stuck, pulled);
    return true;
}

void stuck_free(StuckSquares *stuck)
{
    free(stuck->queue);
    *stuck = (StuckSquares){0};
}

/* Unmarks a box if both its neighbours along one axis are free, and at least one is live. */
static bool unfreeze(StuckSquares *stuck, Square box)
{
    Cell *cell = stuck->cells + box;
    unsigned wanted = CELL_WALL | CELL_FROZEN | CELL_LIVE;
    if (((cell[-1] | cell[1]) & wanted) != CELL_LIVE &&
        ((cell[-stuck->width] | cell[stuck->width]) & wanted) != CELL_LIVE)
        return false;
    *cell &= (Cell)~CELL_FROZEN;
    return true;
}

void stuck_freeze(StuckSquares *stuck)
{
    Square *queue = stuck->queue;
    int boxes = 0;
    for (Square square = 0; square < stuck->size; square++) {
        queue[boxes] = square;
        boxes += (stuck->cells[square] & CELL_BOX) != 0;
    }
    for (int i = 0; i < boxes; i++)
        stuck->cells[queue[i]] |= CELL_FROZEN;
    int count = 0;
    for (int i = 0; i < boxes; i++)
        if (unfreeze(stuck, queue[i]))
            queue[count++] = queue[i];
    for (int i = 0; i < count && count < boxes; i++) {
        for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++) {
            Square next = queue[i] + stuck->step[direction];
            if (stuck->cells[next] & CELL_FROZEN && unfreeze(stuck, next))
                queue[count++] = next;
        }
    }
}
