#include "solver/core/macro_moves.h"

bool macro_init(MacroMoves *macros, const Maze *maze, Arena *arena)
{
    size_t size = (size_t)maze->size;
    macros->stops = arena_allocate(arena, size * DIRECTION_COUNT, sizeof(Stop));
    macros->seen = arena_allocate_zeroed(arena, size, sizeof(Sides));
    return obstacles_init(&macros->obstacles, maze, arena) && macros->stops && macros->seen;
}

void macro_reset(MacroMoves *macros)
{
    for (int i = 0; i < macros->count; i++)
        macros->seen[place_square(macros->stops[i].place)] = 0;
    macros->count = 0;
}

static inline Stop stop_at(const Obstacles *obstacles, Place place, int steps, int previous)
{
    Stop stop = {.place = place, .steps = (uint16_t)steps, .previous = (uint16_t)previous};
    stop.sides = obstacles_effect(obstacles, place_square(place), place_side(place), &stop.regions,
                                  &stop.cuts);
    return stop;
}

void macro_seed(MacroMoves *macros, Square square, Sides sides)
{
    sides &= obstacles_shape(&macros->obstacles, square)->free;
    while (sides &= (Sides)~macros->seen[square]) {
        Stop stop =
            stop_at(&macros->obstacles, place_of(square, (Direction)__builtin_ctz(sides)), 0, 0);
        macros->seen[square] |= stop.sides;
        macros->stops[macros->count++] = stop;
    }
}

void macro_lift(MacroMoves *macros, const Position *position, Square box)
{
    obstacles_lift(&macros->obstacles, box);
    macro_reset(macros);
    macro_seed(macros, box, position_sides(macros->obstacles.maze, position, box));
}

void macro_spread(MacroMoves *macros, Way way, const Word *allowed, int limit)
{
    const Obstacles *obstacles = &macros->obstacles;
    Stop *stops = macros->stops;
    Sides *seen = macros->seen;
    int count = macros->count;
    for (int i = 0; i < count && i < limit; i++) {
        Square square = place_square(stops[i].place);
        for (unsigned exits = macro_exits(obstacles, square, stops[i].sides, way); exits;
             exits &= exits - 1) {
            Direction side = (Direction)__builtin_ctz(exits);
            Place next = macro_step(obstacles->maze, square, side, way);
            Square to = place_square(next);
            if ((seen[to] >> side & 1) | !bits_has(allowed, to))
                continue;
            Stop stop = stop_at(obstacles, next, stops[i].steps + 1, i);
            seen[to] |= stop.sides;
            stops[count++] = stop;
        }
    }
    macros->count = count;
}

void macro_squares(const MacroMoves *macros, Word *squares)
{
    bits_clear(macros->obstacles.maze->words, squares);
    for (int i = 0; i < macros->count; i++)
        bits_add(squares, place_square(macros->stops[i].place));
}

void macro_distances(const MacroMoves *macros, uint16_t *distances)
{
    memset(distances, 0xFF, (size_t)macros->obstacles.maze->size * sizeof *distances);
    for (int i = macros->count - 1; i >= 0; i--)
        distances[place_square(macros->stops[i].place)] = macros->stops[i].steps;
}
