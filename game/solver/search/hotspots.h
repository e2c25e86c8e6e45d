/* Pairs of squares where a box on one keeps a box on the other from some of its goals. */
#ifndef SOLVER_SEARCH_HOTSPOTS_H
#define SOLVER_SEARCH_HOTSPOTS_H

#include "solver/core/worker.h"

typedef struct Hotspots {
    size_t width;       /* the maze's size, rounded up to whole vectors */
    uint8_t *conflicts; /* a row for each square; NULL on a board too large for that */
} Hotspots;

/* Takes a struct of zeros. False when memory or time runs out. */
bool hotspots_find(Hotspots *hotspots, Arena *arena, Worker *worker);

/* Sets each square's conflicts with `boxes`, and returns those among the boxes. */
int hotspots_load(const Hotspots *hotspots, const Maze *maze, const Word *boxes, uint8_t *load);

static inline const uint8_t *hotspots_row(const Hotspots *hotspots, Square square)
{
    return hotspots->conflicts + (size_t)square * hotspots->width;
}

#endif
