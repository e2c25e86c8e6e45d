#include "sdl/text_input.h"

#include "common/unicode.h"

#include <dlfcn.h>
#include <string.h>

#ifdef __APPLE__
#define SDL3_LIBRARY "libSDL3.dylib"
enum { HAS_NUM_LOCK = false };
#else
#define SDL3_LIBRARY "libSDL3.so.0"
enum { HAS_NUM_LOCK = true };
#endif

/* For systems that give no text while it is off: a US keyboard, which a Korean one follows. */
static const char UNSHIFTED[] = "`1234567890-=[]\\;',./ ";
static const char SHIFTED[] = "~!@#$%^&*()_+{}|:\"<>? ";

/* From SDLK_KP_DIVIDE on; and without Num Lock, from SDLK_KP_1 on. */
static const char KEYPAD[] = "/*-+\n1234567890.";
static const SDL_Keycode KEYPAD_MOVES[] = {SDLK_END,    SDLK_DOWN,   SDLK_PAGEDOWN, SDLK_LEFT,
                                           SDLK_CLEAR,  SDLK_RIGHT,  SDLK_HOME,     SDLK_UP,
                                           SDLK_PAGEUP, SDLK_INSERT, SDLK_DELETE};

SDL_Keycode text_input_code(SDL_Keysym pressed)
{
    if (HAS_NUM_LOCK && !(pressed.mod & KMOD_NUM) && pressed.sym >= SDLK_KP_1 &&
        pressed.sym <= SDLK_KP_PERIOD)
        return KEYPAD_MOVES[pressed.sym - SDLK_KP_1];
    bool lettered = pressed.scancode >= SDL_SCANCODE_A && pressed.scancode <= SDL_SCANCODE_Z;
    bool foreign = pressed.sym > SDLK_DELETE && !(pressed.sym & SDLK_SCANCODE_MASK);
    return lettered && foreign ? SDLK_a + (SDL_Keycode)(pressed.scancode - SDL_SCANCODE_A)
                               : pressed.sym;
}

static bool has_third_level(SDL_Keysym pressed)
{
    return pressed.mod & (KMOD_RALT | KMOD_MODE);
}

/* The character of a letter or of the keypad, which no layout changes; else 0. */
static uint32_t fixed_character(SDL_Keysym pressed)
{
    SDL_Keycode code = text_input_code(pressed);
    if (code >= SDLK_KP_DIVIDE && code <= SDLK_KP_PERIOD && code != SDLK_KP_ENTER)
        return (uint32_t)KEYPAD[code - SDLK_KP_DIVIDE];
    if (code < SDLK_a || code > SDLK_z || has_third_level(pressed))
        return 0;
    bool capital = !(pressed.mod & KMOD_SHIFT) != !(pressed.mod & KMOD_CAPS);
    return (uint32_t)(code - SDLK_a + (capital ? 'A' : 'a'));
}

static bool is_printable(SDL_Keycode code)
{
    return code >= SDLK_SPACE && code != SDLK_DELETE && code < 0x110000;
}

static uint32_t guess_symbol(const TextInput *input, SDL_Keysym pressed)
{
    uint32_t told =
        input->sdl3_symbol ? input->sdl3_symbol((int)pressed.scancode, pressed.mod, false) : 0;
    if (is_printable((SDL_Keycode)told))
        return told;
    const char *found = pressed.sym < SDLK_DELETE && !has_third_level(pressed)
                            ? strchr(UNSHIFTED, pressed.sym)
                            : NULL;
    if (!found)
        return 0;
    return (uint32_t)(pressed.mod & KMOD_SHIFT ? SHIFTED[found - UNSHIFTED] : *found);
}

static void queue(uint32_t type, uint32_t character)
{
    SDL_Event event = {.user = {.type = type, .code = (int32_t)character}};
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
}

static void take_key(const TextInput *input, const SDL_KeyboardEvent *key)
{
    bool types = key->type == SDL_KEYDOWN && !(key->keysym.mod & (KMOD_CTRL | KMOD_GUI));
    uint32_t fixed = types ? fixed_character(key->keysym) : 0;
    bool symbol = types && !fixed && is_printable(key->keysym.sym);
    SDL_EventState(SDL_TEXTINPUT, symbol ? SDL_ENABLE : SDL_DISABLE);
    if (fixed)
        queue(TEXT_INPUT_CHARACTER, fixed);
    else if (symbol)
        queue(TEXT_INPUT_GUESS, guess_symbol(input, key->keysym));
}

static int filter(void *context, SDL_Event *event)
{
    const TextInput *input = context;
    if ((event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) && !input->is_on)
        take_key(input, &event->key);
    if (event->type != SDL_TEXTINPUT)
        return 1;
    for (const char *rest = event->text.text; *rest;)
        queue(input->is_on ? TEXT_INPUT_CHARACTER : TEXT_INPUT_CORRECTION, unicode_next(&rest));
    return 0;
}

void text_input_start(TextInput *input)
{
    *input = (TextInput){0};
    void *sdl3 = dlopen(SDL3_LIBRARY, RTLD_LAZY | RTLD_NOLOAD);
    if (sdl3) {
        void *address = dlsym(sdl3, "SDL_GetKeyFromScancode");
        memcpy((void *)&input->sdl3_symbol, (const void *)&address, sizeof address);
        dlclose(sdl3);
    }
    SDL_StopTextInput();
    SDL_SetEventFilter(filter, input);
}

void text_input_want(TextInput *input, bool wanted)
{
    if (wanted != input->is_on)
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
    input->is_on = wanted;
}

uint32_t text_input_character(const SDL_UserEvent *event)
{
    SDL_Event next;
    bool corrected =
        event->type == TEXT_INPUT_GUESS &&
        SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, TEXT_INPUT_CHARACTER, TEXT_INPUT_CORRECTION) == 1 &&
        next.type == TEXT_INPUT_CORRECTION;
    return corrected ? 0 : (uint32_t)event->code;
}
