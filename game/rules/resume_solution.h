/* Finding a position along a run of moves. It is there when the boxes are the same, and the player
 * can walk from the one place to the other. */
#ifndef RULES_RESUME_SOLUTION_H
#define RULES_RESUME_SOLUTION_H

#include "base/buffer.h"
#include "rules/board.h"

/* If `solution` clears `start` and passes through `board`, adds the moves from `board` to the end.
 * The solution need not be trusted. */
bool resume_solution(const Board *start, Span solution, const Board *board, Buffer *moves);

/* If legal moves from `start` pass through the boxes of `board`, whose goals do not matter, adds
 * the moves from `start` to `board`. */
bool reach_position(const Board *start, Span line, const Board *board, Buffer *moves);

#endif
