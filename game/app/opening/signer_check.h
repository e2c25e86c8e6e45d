/* Letting a pack in: the player is told who signed it, and is asked first if that is not who has
 * signed its name before. See saves/trust.h. */
#ifndef APP_OPENING_SIGNER_CHECK_H
#define APP_OPENING_SIGNER_CHECK_H

#include "app/session/session.h"

/* Takes the pack and the options' hooks over, whatever the outcome. */
typedef bool SessionStart(App *app, Pack *pack, const SessionOptions *options, Error *error);

/* Calls `start` now, or once the player has agreed. If they do not, the modes stay as they were;
 * where there were none, the game fails. */
bool signer_check_open(App *app, Pack *pack, const SessionOptions *options, SessionStart *start,
                       Error *error);

#endif
