/* The clear screen, the ending, and the ways back into a level that was cleared. */
#ifndef APP_MODES_CLEAR_SCREEN_H
#define APP_MODES_CLEAR_SCREEN_H

#include "app/session/moves.h"

/* Acts on what a move came to. At a clear it sets records, saves, and shows how it went. */
void clear_follow(App *app, MoveResult result);

/* Leaves any clear screen, and plays that level on from after `count` of the moves. */
void clear_go_back(Session *session, const PlayedMoves *played, size_t count);

/* Actions on the clear just made, or else on the level's best. */
void clear_retry(App *app, const Command *command);
void clear_rewind(App *app, const Command *command);

#endif
