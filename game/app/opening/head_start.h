/* The campaign opens with levels of one box, which are too easy for whoever has done the lessons.
 */
#ifndef APP_OPENING_HEAD_START_H
#define APP_OPENING_HEAD_START_H

#include "app/session/session.h"

/* If such a player has just opened the campaign and has not begun it, offers its second chapter. */
void head_start_offer(Session *session);

#endif
