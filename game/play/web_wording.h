/* A web page may have no keyboard, has no command line, and downloads what it writes. */
#ifndef PLAY_WEB_WORDING_H
#define PLAY_WEB_WORDING_H

#include "text/message.h"

/* The message that stands for this one there, with the same arguments; usually itself. */
MessageId web_wording(MessageId id);

#endif
