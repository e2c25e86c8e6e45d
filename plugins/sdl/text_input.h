/* Turns typing into characters, and keeps the input method off except while text is wanted.
 *
 * While SDL's text input is on, an input method holds letters back to compose them, so moves would
 * come late or never. But in SDL2 only a text event tells which symbol a key gives on the player's
 * keyboard. So text input is turned on just for each key that is not a letter. An event filter
 * decides this as each key arrives, and queues an event of its own for the character.
 *
 * On newer systems sdl2-compat stands in for SDL2. It shows a filter only a copy of each event, so
 * none is changed here, and it gives no text for such a key, so SDL3 is asked for the symbol. */
#ifndef WINDOW_TEXT_INPUT_H
#define WINDOW_TEXT_INPUT_H

#include <SDL.h>
#include <stdbool.h>

/* User events, whose code is a character. */
enum {
    TEXT_INPUT_CHARACTER = SDL_USEREVENT + 1,
    TEXT_INPUT_GUESS,     /* what the key gives on a US keyboard, or 0 */
    TEXT_INPUT_CORRECTION /* follows a guess, if the system tells what the key really gave */
};

typedef struct TextInput {
    bool is_on;
    uint32_t (*sdl3_symbol)(int scancode, uint16_t modifiers, bool for_event); /* or NULL */
} TextInput;

/* Call once SDL's video has started. `input` must stay until SDL_Quit. */
void text_input_start(TextInput *input);
void text_input_want(TextInput *input, bool wanted);

/* The key's code. For a letter of another alphabet it is the Latin one in its place, and without
 * Num Lock the keypad has the codes of the arrows and their neighbours. */
SDL_Keycode text_input_code(SDL_Keysym pressed);
/* For one of the events above, just taken off the queue. 0 if it stands for no character. */
uint32_t text_input_character(const SDL_UserEvent *event);

#endif
