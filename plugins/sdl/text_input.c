#include "sdl/text_input.h"

#include <string.h>

/* For systems that give no text while it is off: a US keyboard, which a Korean one follows. */
static const char UNSHIFTED[] = "`1234567890-=[]\\;',./ ";
static const char SHIFTED[] = "~!@#$%^&*()_+{}|:\"<>? ";

SDL_Keycode text_input_code(SDL_Keysym pressed)
{
    bool lettered = pressed.scancode >= SDL_SCANCODE_A && pressed.scancode <= SDL_SCANCODE_Z;
    bool foreign = pressed.sym > SDLK_DELETE && !(pressed.sym & SDLK_SCANCODE_MASK);
    return lettered && foreign ? SDLK_a + (SDL_Keycode)(pressed.scancode - SDL_SCANCODE_A)
                               : pressed.sym;
}

static bool has_third_level(SDL_Keysym pressed)
{
    return pressed.mod & (KMOD_RALT | KMOD_MODE);
}

static bool is_letter(SDL_Keysym pressed)
{
    SDL_Keycode code = text_input_code(pressed);
    return code >= SDLK_a && code <= SDLK_z && !has_third_level(pressed);
}

static bool is_character(SDL_Keysym pressed)
{
    SDL_Keycode code = pressed.sym;
    bool keypad = code >= SDLK_KP_DIVIDE && code <= SDLK_KP_PERIOD && code != SDLK_KP_ENTER;
    bool printable = code >= SDLK_SPACE && code != SDLK_DELETE && !(code & SDLK_SCANCODE_MASK);
    return (keypad || printable) && !(pressed.mod & (KMOD_CTRL | KMOD_GUI));
}

static int filter(void *context, SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN && event->type != SDL_KEYUP && event->type != SDL_TEXTINPUT)
        return 1;
    const bool *is_on = context;
    bool character = event->type == SDL_KEYDOWN && is_character(event->key.keysym);
    if (event->type == SDL_TEXTINPUT)
        event->type = TEXT_INPUT_TEXT;
    if (*is_on)
        return 1;
    bool symbol = character && !is_letter(event->key.keysym);
    SDL_EventState(SDL_TEXTINPUT, symbol ? SDL_ENABLE : SDL_DISABLE);
    if (character)
        event->type = TEXT_INPUT_KEY;
    return 1;
}

void text_input_start(bool *is_on)
{
    SDL_StopTextInput();
    SDL_SetEventFilter(filter, is_on);
}

void text_input_want(bool *is_on, bool wanted)
{
    if (wanted != *is_on)
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
    *is_on = wanted;
}

uint32_t text_input_character(SDL_Keysym pressed)
{
    bool shifted = pressed.mod & KMOD_SHIFT;
    if (is_letter(pressed)) {
        bool capital = shifted != ((pressed.mod & KMOD_CAPS) != 0);
        return (uint32_t)(text_input_code(pressed) - SDLK_a + (capital ? 'A' : 'a'));
    }
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, TEXT_INPUT_KEY, TEXT_INPUT_TEXT) == 1 &&
        next.type == TEXT_INPUT_TEXT)
        return 0;
    const char *found = pressed.sym < SDLK_DELETE && !has_third_level(pressed)
                            ? strchr(UNSHIFTED, pressed.sym)
                            : NULL;
    if (!found)
        return 0;
    return (uint32_t)(shifted ? SHIFTED[found - UNSHIFTED] : *found);
}
