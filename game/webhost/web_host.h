/* The game's host in a web page: what the script calls to run it.
 *
 * The game sees ordinary files, in memory. The script copies its folders to and from the browser's
 * storage, like a tool that syncs folders, and offers whatever appears in the working folder as a
 * download. There are no threads, so jobs run in steps, a few in each turn. */
#ifndef WEBHOST_WEB_HOST_H
#define WEBHOST_WEB_HOST_H

#include "common/script_calls.h"

#include <stdint.h>

typedef struct WebHost WebHost;

/* Starts on the pack at that path, or with "" where the player left off. NULL without memory. */
FOR_SCRIPT WebHost *host_start(const char *pack);

/* Takes the input that is waiting, does what is due, and shows any new view. Returns the
 * milliseconds until the next turn is needed, or one of these. */
enum { TURN_ON_INPUT = -1, TURN_NEVER = -2 };
FOR_SCRIPT int32_t host_turn(WebHost *host);
/* Why the game has ended, after TURN_NEVER. */
FOR_SCRIPT const char *host_failure(WebHost *host);

/* Gives a setting the system's value, such as a light skin, unless the player has chosen one. */
FOR_SCRIPT void host_prefer(WebHost *host, const char *name, const char *value);
/* One of the page's own words, in the game's language; "" if there is none of that name. */
FOR_SCRIPT const char *host_word(WebHost *host, const char *name);

#endif
