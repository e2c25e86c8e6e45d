/* Turns any number of gamepads into actions. */
#ifndef WINDOW_GAMEPAD_H
#define WINDOW_GAMEPAD_H

#include "sokoban_ui.h"

#include <SDL.h>

enum { GAMEPAD_CONTROLS = 15 };

typedef struct Gamepad {
    uint8_t meanings[GAMEPAD_CONTROLS]; /* which of each control's actions the screen offers */
    int leans[SDL_CONTROLLER_AXIS_MAX]; /* -1, 0 or 1 */
    int held;                           /* the control that repeats */
    int64_t repeat_at;                  /* NEVER while there is none */
} Gamepad;

/* A system without gamepads is no error. SDL_Quit closes them. */
void gamepad_start(Gamepad *pad);
void gamepad_note_view(Gamepad *pad, const SokobanView *view);
/* Each returns the action to send, or NULL. */
const char *gamepad_take(Gamepad *pad, const SDL_Event *happened, int64_t now);
const char *gamepad_repeat(Gamepad *pad, int64_t now);

#endif
