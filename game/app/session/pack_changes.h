/* Telling the player how a pack differs from the revision that their progress came from. */
#ifndef APP_SESSION_PACK_CHANGES_H
#define APP_SESSION_PACK_CHANGES_H

#include "app/session/session.h"

void pack_changes_tell(const Session *session, const PackMatch *match);

#endif
