/* Hands a front end's events to the mode that the game is in. */
#ifndef PLAY_INPUT_H
#define PLAY_INPUT_H

#include "play/state.h"

void input_handle(Game *game, const SokobanEvent *event);

/* Ends a command. In a dialogue, whatever it changed is rendered now. */
void input_settle(Game *game);

#endif
