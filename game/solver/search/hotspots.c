#include "solver/search/hotspots.h"

#include "solver/prune/goal_matching.h"

enum { LANES = 32, LARGEST_MAZE = 1600 };

static void add_blocker(Hotspots *hotspots, Worker *worker, const Word *squares, Square blocker,
                        Word *sets)
{
    const Maze *maze = worker->maze;
    Word *blocked = sets + maze->size;
    Bits wall;
    bits_clear(maze->words, wall);
    bits_add(wall, blocker);
    goal_sets_find(worker, maze_goals(maze), wall, blocked);
    FOR_EACH_SQUARE (square, maze->words, squares) {
        if (square == blocker || blocked[square] == sets[square])
            continue;
        hotspots->conflicts[(size_t)square * hotspots->width + (size_t)blocker]++;
        hotspots->conflicts[(size_t)blocker * hotspots->width + (size_t)square]++;
    }
}

static bool add_blockers(Hotspots *hotspots, Worker *worker, Word *sets)
{
    const Maze *maze = worker->maze;
    Bits squares;
    bits_minus(maze->words, squares, maze->live[PUSH], maze_goals(maze));
    bits_common(maze->words, squares, squares, maze->live[PULL]);
    goal_sets_find(worker, maze_goals(maze), NULL, sets);
    FOR_EACH_SQUARE (blocker, maze->words, squares) {
        if (worker_stopped(worker))
            return false;
        add_blocker(hotspots, worker, squares, blocker, sets);
    }
    return true;
}

bool hotspots_find(Hotspots *hotspots, Arena *arena, Worker *worker)
{
    size_t size = (size_t)worker->maze->size;
    hotspots->width = (size + LANES - 1) / LANES * LANES;
    if (size > LARGEST_MAZE)
        return true;
    hotspots->conflicts = arena_allocate_zeroed(arena, size, hotspots->width);
    Word *sets = arena_allocate(arena, 2 * size, sizeof *sets);
    bool found = hotspots->conflicts && sets && add_blockers(hotspots, worker, sets);
    arena_release(sets);
    return found;
}

static inline void add_row(size_t width, uint8_t *restrict load, const uint8_t *restrict row)
{
    for (size_t i = 0; i < width / LANES * LANES; i++)
        load[i] = (uint8_t)(load[i] + row[i]);
}

int hotspots_load(const Hotspots *hotspots, const Maze *maze, const Word *boxes, uint8_t *load)
{
    int total = 0;
    memset(load, 0, hotspots->width);
    FOR_EACH_SQUARE (box, maze->words, boxes) {
        total += load[box];
        add_row(hotspots->width, load, hotspots_row(hotspots, box));
    }
    return total;
}
