/* Going from level to level, and keeping the autosave in step. */
#ifndef APP_SESSION_PROGRESS_H
#define APP_SESSION_PROGRESS_H

#include "app/session/session.h"

/* Loads or drops the autosave, as the options ask, and enters the first level to play. */
bool progress_begin(Session *session, const SessionOptions *options, Error *error);

/* In an in-order pack, whether a level before this one is still to be cleared. */
bool progress_locked(Session *session, size_t index);
/* The next open level that was never cleared, going round to the one in hand; or NO_LEVEL. */
size_t progress_next_unsolved(Session *session);
/* Enters a level at the position that is kept for it. */
bool progress_enter(Session *session, size_t index, Error *error);
/* The same at the player's request, which is refused for a locked level. */
bool progress_go_to(Session *session, size_t index);

/* Notes the position of the game in hand. It is on disk before any front end runs again. */
void progress_keep_position(Session *session);
/* Notes that the level is cleared, and where play goes on. True if that was the pack's end. */
bool progress_keep_clear(Session *session);
/* A save that does not wait for the disk sets the session's alarm, to do so at the next pause. */
void progress_save(Session *session, Durability durability);

/* Tells the player if resuming that game has made snapshots of others. */
void progress_tell_displaced(Session *session, GameInPlay *game);

/* Actions. The value of progress_turn is 1 or -1. */
void progress_turn(App *app, const Command *command);
void progress_choose(App *app, const Command *command);
void progress_find_unsolved(App *app, const Command *command);

#endif
