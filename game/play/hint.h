/* H and :solve. */
#ifndef PLAY_HINT_H
#define PLAY_HINT_H

#include "play/state.h"

void hint_ask(Game *game);
void hint_solve(Game *game);

/* If a search is running, waits for it and acts on its answer. */
void hint_await(Game *game);

#endif
