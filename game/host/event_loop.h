/* Runs the game's loop in a front end. */
#ifndef HOST_EVENT_LOOP_H
#define HOST_EVENT_LOOP_H

#include "app/loop.h"

/* Opens the front end, plays to the end, and gives the terminal back. False if the front end
 * failed. */
bool drive_loop(Loop *loop, const SokobanUi *ui, Error *error);

#endif
