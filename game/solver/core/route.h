/* Writing out the moves of boxes as LURD letters. */
#ifndef SOLVER_CORE_ROUTE_H
#define SOLVER_CORE_ROUTE_H

#include "solver/core/worker.h"

/* One box pushed from square to square, after which the player can walk to `player`. */
typedef struct Leg {
    uint16_t from, to, player;
} Leg;

/* Start from {arena}. */
typedef struct Route {
    Arena *arena;
    Leg *legs;
    size_t count;
    size_t capacity;
} Route;

bool route_add(Route *route, Leg leg);
void route_reverse(Route *route);

/* Replaces `moves` with the route's, from the start. False if memory runs out, a leg cannot be
 * made, or there are more than MAX_SOLUTION_MOVES. */
bool route_write(Worker *worker, const Route *route, Buffer *moves);

static inline Leg leg_of(const Maze *maze, Move push)
{
    return (Leg){push.from, (uint16_t)place_square(push.to), (uint16_t)place_player(maze, push.to)};
}

/* The push that undoes a pull, which was made with the player on `player`. */
static inline Leg leg_of_pull(Move pull, Square player)
{
    return (Leg){(uint16_t)place_square(pull.to), pull.from, (uint16_t)player};
}

#endif
