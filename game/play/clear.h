/* The clear screen and the ending. */
#ifndef PLAY_CLEAR_H
#define PLAY_CLEAR_H

#include "play/state.h"

/* For a stage that has just been cleared: sets records, saves, and shows how it went. */
void clear_begin(Game *game);

/* Adds the ending's lines. */
void clear_add_ending(const Game *game, Buffer *lines);

#endif
