/* Waiting for a job that the player has asked for. Any key cancels it. */
#ifndef APP_MODES_WAITING_H
#define APP_MODES_WAITING_H

#include "app/app.h"

typedef struct WaitKind {
    JobKind job;
    /* Gets the job's state once the mode has been left. The state is freed afterwards. */
    void (*deliver)(App *app, void *state);
    bool delivers_part; /* also what a cancelled job had done by then */
    /* It is seldom long, so keys that are typed ahead wait for it and do not cancel it: on a screen
     * for some seconds, and in a dialogue to its end, however slow the machine is. */
    bool brief;
} WaitKind;

/* Takes the state over. NULL stands for want of memory. If no mode lies under this one, a cancel
 * ends the game. */
void waiting_open(App *app, const WaitKind *kind, void *state);

#endif
