/* The save slots of a pack. */
#ifndef APP_SESSION_SLOTS_H
#define APP_SESSION_SLOTS_H

#include "app/session/session.h"

/* Goes to a forward game that fits its level, as one step that undo takes back. */
void slots_load_game(Session *session, size_t level, SavedGame game);
/* If the step to undo, or to redo, is a load, does that and returns true. */
bool slots_undo_load(Session *session);
bool slots_redo_load(Session *session);

/* Slots count from 1. slots_describe adds one line. */
void slots_choose(App *app, int number);
void slots_describe(Session *session, int number, Buffer *lines);

/* Actions. */
bool slots_can_load(App *app, const Command *command);
bool slots_can_unsave(App *app, const Command *command);
void slots_save(App *app, const Command *command);
void slots_unsave(App *app, const Command *command);
void slots_load(App *app, const Command *command);

#endif
