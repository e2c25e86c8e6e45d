/* Gives the terminal back however the process ends or stops, without calling plugin code. */
#ifndef HOST_TERMINAL_GUARD_H
#define HOST_TERMINAL_GUARD_H

#include <stdbool.h>

enum { GUARD_SEQUENCE_SIZE = 256 };

/* Installs the signal handlers, once a process. Returns a descriptor that becomes readable when
 * the screen must be drawn afresh, or -1. */
int guard_install(void);
/* Makes it readable. */
void guard_wake(void);
/* Empties that descriptor, and tells whether it had anything. */
bool guard_woken(void);

/* As acquire_terminal in sokoban_ui.h. */
bool guard_acquire(const char *enter, const char *leave);
bool guard_held(void);

/* Releases the terminal, and undoes any change of mode that a plugin made by itself. */
void guard_restore(void);

#endif
