/* The position in words, for a screen reader. */
#ifndef PLAY_DESCRIBE_H
#define PLAY_DESCRIBE_H

#include "play/state.h"

void describe_stage(Game *game);

#endif
