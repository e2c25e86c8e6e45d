/* The long commands, which start with ':'. */
#ifndef PLAY_COMMANDS_H
#define PLAY_COMMANDS_H

#include "play/state.h"

/* `line` is what follows the colon. */
void commands_run(Game *game, Span line);

void commands_help(Game *game);
void commands_quit(Game *game);

#endif
