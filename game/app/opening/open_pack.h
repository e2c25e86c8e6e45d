/* Choosing what to play: at the start of a game, and later from the library. */
#ifndef APP_OPENING_OPEN_PACK_H
#define APP_OPENING_OPEN_PACK_H

#include "app/opening/endless_and_daily.h"

typedef enum StartKind {
    START_PACK,      /* the one given */
    START_LAST_PACK, /* the one played last, or else the one given */
    START_SOURCE,    /* at the session's path; the game itself asks for any secret */
    START_SERIES,    /* endless or daily, as the session's path says */
    START_EDITOR     /* on that path */
} StartKind;

typedef struct Start {
    StartKind kind;
    Pack pack;
    SessionOptions session;
    SeriesChoice series;
} Start;

/* Opens a game's first mode, and takes the pack over. If that fails, now or later, the game ends
 * with the reason. */
void start_game(App *app, Start *start);

/* Plays a source (library/source.h), after asking for its passphrase if need be. On success every
 * other mode is gone; on failure the player is told why. */
void change_pack(App *app, const char *source);

#endif
