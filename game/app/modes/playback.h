/* Watching moves being made, with pause, step and speed. */
#ifndef APP_MODES_PLAYBACK_H
#define APP_MODES_PLAYBACK_H

#include "app/app.h"
#include "app/session/session.h"

/* Shows a solution that goes on from the position in play, and makes the moves that were shown. */
void playback_solve(App *app, Span solution);

/* Shows moves from a level's start, and takes them over. */
void playback_watch(App *app, PlayedMoves played);

/* Shows the player's moves, or else the pack's own solution, which counts as help. */
void playback_replay(App *app, const Command *command);

typedef enum PlaybackControl {
    PLAYBACK_PAUSE,
    PLAYBACK_BACK,
    PLAYBACK_FORWARD,
    PLAYBACK_FASTER,
    PLAYBACK_SLOWER,
    PLAYBACK_TO_START,
    PLAYBACK_TO_END
} PlaybackControl;

/* The value is a PlaybackControl. */
void playback_control(App *app, const Command *command);
/* Plays on from the move that is shown. */
void playback_take_over(App *app, const Command *command);

#endif
