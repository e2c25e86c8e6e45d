#include "solver/prune/pi_corral.h"

#include <limits.h>

typedef struct Corral {
    Bits area;
    Bits fence;
    int pushes;
} Corral;

typedef enum FenceCheck { FENCE_HOLDS, FENCE_LEAKS, FENCE_GREW } FenceCheck;

static void add_area(const Maze *maze, const Position *position, Corral *corral, const Word *area)
{
    Bits edge;
    bitgrid_grow(&maze->grid, edge, area, false);
    bits_common(maze->words, edge, edge, position->boxes);
    bits_union(maze->words, corral->fence, corral->fence, edge);
    bits_union(maze->words, corral->area, corral->area, area);
}

/* Takes in the box or the other corral that is on `square`. */
static FenceCheck extend_corral(const Maze *maze, const Position *position, Corral *corral,
                                Square square)
{
    if (bits_has(position->boxes, square)) {
        bits_add(corral->fence, square);
    } else {
        Bits closed;
        Bits area;
        position_closed(maze, position, closed);
        bitgrid_flood_from(&maze->grid, area, closed, square);
        add_area(maze, position, corral, area);
    }
    return FENCE_GREW;
}

static FenceCheck check_push(const Maze *maze, const Position *position, Corral *corral, Square box,
                             int step)
{
    Square player = box - step;
    Square to = box + step;
    if (!bits_has(maze->floor, player) || !bits_has(maze->live[PUSH], to) ||
        bits_has(corral->area, player) || bits_has(corral->fence, player) ||
        bits_has(corral->fence, to))
        return FENCE_HOLDS;
    if (!bits_has(position->reach, player))
        return extend_corral(maze, position, corral, player);
    if (bits_has(position->reach, to))
        return FENCE_LEAKS;
    if (!bits_has(corral->area, to))
        return extend_corral(maze, position, corral, to);
    corral->pushes++;
    return FENCE_HOLDS;
}

static FenceCheck check_fence(Worker *worker, const Position *position, Corral *corral)
{
    const Maze *maze = worker->maze;
    FenceCheck check = FENCE_HOLDS;
    corral->pushes = 0;
    FOR_EACH_SQUARE (box, maze->words, corral->fence) {
        worker->ticks += TICKS_PER_FENCE_BOX;
        for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++) {
            FenceCheck push = check_push(maze, position, corral, box, maze->grid.step[direction]);
            if (push == FENCE_LEAKS)
                return push;
            check = push == FENCE_GREW ? push : check;
        }
    }
    return check;
}

static bool is_pi_corral(Worker *worker, const Position *position, Corral *corral)
{
    const Maze *maze = worker->maze;
    FenceCheck check = FENCE_GREW;
    while (check == FENCE_GREW)
        check = check_fence(worker, position, corral);
    return check == FENCE_HOLDS && (!bits_within(maze->words, corral->fence, maze_goals(maze)) ||
                                    bits_meet(maze->words, corral->area, maze->needed[PUSH]));
}

void pi_corral_choose(Worker *worker, const Position *position, Word *boxes)
{
    const Maze *maze = worker->maze;
    Bits closed;
    Bits area;
    Corral corral;
    int fewest = INT_MAX;
    bits_copy(maze->words, boxes, position->boxes);
    position_closed(maze, position, closed);
    while (fewest > 1 && take_region(maze, closed, area)) {
        worker_count(worker, SETS_TO_TRY_FENCE);
        bits_clear(maze->words, corral.area);
        bits_clear(maze->words, corral.fence);
        add_area(maze, position, &corral, area);
        if (is_pi_corral(worker, position, &corral) && corral.pushes < fewest) {
            fewest = corral.pushes;
            bits_copy(maze->words, boxes, corral.fence);
        }
    }
}
