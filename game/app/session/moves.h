/* Everything that changes the board of the game in hand, forwards or in reverse. Each function
 * saves the position, and returns what the screen must do next; see clear_follow. */
#ifndef APP_SESSION_MOVES_H
#define APP_SESSION_MOVES_H

#include "app/session/session.h"

typedef enum MoveResult {
    PLAY_GOES_ON,
    PLAY_CLEARED,
    PLAY_JOINED /* the reverse game has met the forward one, whose history is now the solution */
} MoveResult;

/* Legal moves, as one undo step. */
MoveResult moves_make(Session *session, Span moves);
/* The same for moves that the game worked out, which a dialogue is told of. Frees them. */
MoveResult moves_make_path(Session *session, Buffer *path);
/* To be called after the history was changed in any other way. */
MoveResult moves_note_leap(Session *session);

/* What the player asks for. These refuse what cannot be done. */
typedef enum Stride { BY_STEP, BY_PUSH, ALL_THE_WAY } Stride;
MoveResult moves_step(Session *session, Direction way);
MoveResult moves_travel(Session *session, Stride stride, bool undo);
MoveResult moves_restart(Session *session);
MoveResult moves_walk_to(Session *session, Square square);
MoveResult moves_haul_to(Session *session, const Haul *haul, Square square);

/* In typed_moves.c: LURD that was typed or pasted. If one move is blocked, none is made. A whole
 * solution is played from the start, and so is a reverse game that opens with its jump. */
MoveResult moves_type(Session *session, Span text);

#endif
