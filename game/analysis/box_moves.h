/* A solution as people plan it: a list of box moves. Each takes one box some way while the others
 * stay. The walks and the box's exact path are left open. */
#ifndef ANALYSIS_BOX_MOVES_H
#define ANALYSIS_BOX_MOVES_H

#include "base/span.h"
#include "rules/walk.h"

typedef struct BoxMove {
    Square from;
    Square to;
    Square player; /* where it leaves the player: beside `to` */
    int32_t pushes;
} BoxMove;

/* Start from {0}. */
typedef struct BoxMoves {
    BoxMove *items;
    size_t count;
    size_t capacity;
} BoxMoves;

/* These two return false when memory runs out. The case of `moves` must be right. */
bool box_moves_add(BoxMoves *box_moves, BoxMove move);
bool box_moves_from_moves(BoxMoves *box_moves, const Board *start, Span moves);
void box_moves_free(BoxMoves *box_moves);

/* In squares looked at: some tenths of a second. */
enum { SCRATCH_WORK = 6000000 };

/* A board to try box moves on. It allows a fixed amount of work, the same on every machine. Once
 * that is spent, it calls every move impossible. */
typedef struct ScratchBoard {
    const Board *start;
    Board board;
    Walker walker;
    int32_t *pushes; /* by the box's square and the side that the player is on */
    int32_t *queue;
    int64_t work_left; /* SCRATCH_WORK at first */
    bool failed;       /* memory ran out */
} ScratchBoard;

/* It must stay where it is, and be freed whatever the result. */
bool scratch_board_init(ScratchBoard *scratch, const Board *start);
void scratch_board_free(ScratchBoard *scratch);

/* Makes the moves without checking that they are possible. The boxes end up the same in any
 * order. */
void scratch_board_apply(ScratchBoard *scratch, const BoxMove *box_moves, size_t count);
/* The fewest pushes in which a move can be made on the board as it stands, or UNREACHED. */
int32_t scratch_board_try(ScratchBoard *scratch, BoxMove move);

/* How far box_moves_join_step has come. Start from {0}. */
typedef struct JoinCursor {
    size_t next;
    bool joined; /* anything in this pass over the list */
} JoinCursor;

/* Takes a step in joining two moves of one box into one, wherever the moves between them allow it.
 * Returns true when no more can be joined. */
bool box_moves_join_step(BoxMoves *box_moves, ScratchBoard *scratch, JoinCursor *cursor);

#endif
