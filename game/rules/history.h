/* A board and how it came about, with undo and redo of any depth.
 *
 * The log is text, and is saved as it is: a LURD letter is one step, "(...)" holds moves that are
 * undone as one, and "!" is a restart. What lies past the cursor can be redone.
 *
 * In reverse play the moves are those of replay_pulls, and nothing counts as a clear. */
#ifndef RULES_HISTORY_H
#define RULES_HISTORY_H

#include "base/buffer.h"
#include "rules/replay.h"

enum { HISTORY_RESTART = '!' };

typedef struct History {
    Board start;
    Board board;
    Score score; /* since the last restart */
    Buffer log;
    size_t cursor;
    size_t unchanged; /* the owner sets it; a change to the log lowers it to that offset */
    bool reverse;     /* set it before the first move */
} History;

bool history_init(History *history, const Board *start);
void history_free(History *history);

/* Makes the moves, as replay_moves does, as one step, and drops the redo tail if any was made.
 * None is made when memory runs out. */
Replay history_play(History *history, Span moves);

/* Each returns false when there was nothing to do. */
bool history_restart(History *history);
bool history_undo(History *history);
bool history_redo(History *history);

/* How many undos lead back to `*moves` moves or fewer. Sets `*moves` to the count they reach. */
size_t history_steps_back(const History *history, size_t *moves);

/* Adds the moves that lead from the start to the board. */
void history_moves(const History *history, Buffer *out);

/* Adds those that redo would make, as far as the next restart. */
void history_moves_ahead(const History *history, Buffer *out);

/* Puts a saved log into a new history. False unless the rules allow every move of it, none clears
 * the level, and the cursor is between steps; `log.failed` tells if memory was the cause. */
bool history_restore(History *history, Span log, size_t cursor);

#endif
