/* The few error messages that are the front ends' own, in the game's language. */
#ifndef COMMON_ERROR_MESSAGES_H
#define COMMON_ERROR_MESSAGES_H

#include "sokoban_ui.h"

#include <stdbool.h>

typedef enum Failure {
    FAILURE_MEMORY,
    FAILURE_OLD_GAME,
    FAILURE_NO_DISPLAY,
    FAILURE_WINDOW,
    FAILURE_NO_FONT
} Failure;

/* `detail` is a library's own message, or "". */
void report_failure(const SokobanHost *host, Failure failure, const char *detail);
/* Our front ends use all of sokoban_ui.h, so each calls this first. True, with the error reported,
 * if the game was built with an earlier revision of it. */
bool refuse_old_game(const SokobanHost *host);

#endif
