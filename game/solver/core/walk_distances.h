/* The player's shortest walks: their lengths, and their letters. */
#ifndef SOLVER_CORE_WALK_DISTANCES_H
#define SOLVER_CORE_WALK_DISTANCES_H

#include "solver/core/worker.h"

/* Sets each square's steps from `start` over `open` squares, or FAR. `order` receives the squares
 * reached, nearest first, and the result is their number. `start` itself need not be open. */
int walk_distances(Worker *worker, const Word *open, Square start, uint16_t *steps,
                   uint16_t *order);

/* Sets `steps` for the squares of `wanted` alone: their distance from `start` over `open`, or FAR
 * if that is above `most`. They must all be within reach, and `wanted` is used up. */
void walk_lengths(Worker *worker, const Word *open, Square start, Word *wanted, int most,
                  uint16_t *steps);

/* Adds the letters of a shortest walk over `open` squares. There must be one. */
void walk_write(Worker *worker, const Word *open, Square start, Square end, Buffer *moves);

#endif
