/* Reverse play. Its board has the boxes on the level's goals, and goals where they started. Pulls
 * read backwards are pushes, so once it meets a position of the forward game, the forward moves to
 * there and the pulls backwards make a solution. */
#ifndef RULES_REVERSE_H
#define RULES_REVERSE_H

#include "rules/history.h"

/* Starts a reverse history of the level. A player who would stand on a box is moved aside. */
bool reverse_start(History *history, const Board *level);

/* Adds the moves of a jump, which is allowed before the first pull. */
void reverse_jump_path(const Board *board, Square to, Buffer *moves);

/* Adds a solution, if the reverse game stands at the start of the forward one or anywhere along
 * it, what could be redone included. */
bool reverse_meet(const History *reverse, const History *forward, Buffer *solution);

/* Adds the moves in SOK's notation, which opens with the jump from the level's start. */
void reverse_notation(const History *reverse, const Board *level, Buffer *out);

/* The way back: starts a reverse history of the level with those moves. False, with nothing to
 * free, unless the rules allow them all. */
bool reverse_from_notation(History *history, const Board *level, Span notation);

#endif
