/* Keeps the input method off, except while text is wanted.
 *
 * While SDL's text input is on, an input method holds letters back to compose them, so moves would
 * come late or never. But only a text event tells which symbol a key gives on the player's
 * keyboard. So text input is turned on just for each key that is not a letter. An event filter
 * decides this as each key arrives, and records it in the event's type, since events are queued. */
#ifndef WINDOW_TEXT_INPUT_H
#define WINDOW_TEXT_INPUT_H

#include <SDL.h>
#include <stdbool.h>

enum {
    TEXT_INPUT_KEY = SDL_USEREVENT + 1, /* an SDL_KEYDOWN that stands for a character */
    TEXT_INPUT_TEXT                     /* an SDL_TEXTINPUT */
};

/* Call once SDL's video has started. `is_on` starts as false, and must stay until SDL_Quit. */
void text_input_start(bool *is_on);
void text_input_want(bool *is_on, bool wanted);

/* The key's code; for a letter of another alphabet, the Latin one in its place. */
SDL_Keycode text_input_code(SDL_Keysym pressed);
/* For a TEXT_INPUT_KEY just taken off the queue. 0 if its text follows, or it has none. */
uint32_t text_input_character(SDL_Keysym pressed);

#endif
