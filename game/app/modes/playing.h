/* Playing a pack's levels, forwards or in reverse. */
#ifndef APP_MODES_PLAYING_H
#define APP_MODES_PLAYING_H

#include "app/session/session.h"

/* Takes the pack over, whatever the outcome. Unless it is a trial, it takes the place of every
 * other mode, whose states are then gone; on failure they stay. If its signer is in doubt, a
 * question opens instead, and the session only after a yes. */
bool playing_open(App *app, Pack *pack, const SessionOptions *options, Error *error);

/* Goes into reverse play or out of it, from either. False if that failed. */
bool playing_set_reverse(App *app, bool reverse);

/* Actions. The value of playing_step is a Direction, and that of undo and redo a Stride. */
void playing_step(App *app, const Command *command);
void playing_undo(App *app, const Command *command);
void playing_redo(App *app, const Command *command);
void playing_restart(App *app, const Command *command);
void playing_choose_slot(App *app, const Command *command);
void playing_go_to(App *app, const Command *command);
void playing_push(App *app, const Command *command);
void playing_type(App *app, const Command *command);
void playing_reverse(App *app, const Command *command);
void playing_grip(App *app, const Command *command);
bool playing_grips(const App *app, const Command *command);

#endif
