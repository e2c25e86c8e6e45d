/* The few messages that are a screen's own, in the game's language. */
#ifndef COMMON_FAILURE_H
#define COMMON_FAILURE_H

#include "sokoban_ui.h"

typedef enum Failure {
    FAILURE_MEMORY,
    FAILURE_NO_DISPLAY,
    FAILURE_WINDOW,
    FAILURE_NO_FONT
} Failure;

/* `detail` is a library's own account, or "". */
void failure_report(const SokobanHost *host, Failure failure, const char *detail);

#endif
