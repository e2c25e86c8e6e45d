#include "sdl/gamepad.h"

#include "common/clock.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MEANINGS = 4, NONE = -1, FIRST_REPEAT_MS = 350, NEXT_REPEAT_MS = 110 };
/* A stick must come well back before it counts again, or a tremor would take two steps. */
enum { LEAN_STARTS = 20000, LEAN_ENDS = 12000 };

/* The first four are the stick's too, the next two are the triggers, and those up to REDO repeat.
 */
enum { LEFT, RIGHT, UP, DOWN, LEFT_TRIGGER, RIGHT_TRIGGER, UNDO, REDO };

/* A control sends the first of its actions that the screen offers. */
static const struct {
    int button;
    const char *actions[MOST_MEANINGS];
} CONTROLS[GAMEPAD_CONTROLS] = {
    [LEFT] = {SDL_CONTROLLER_BUTTON_DPAD_LEFT, {"left", "back"}},
    [RIGHT] = {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, {"right", "forward"}},
    [UP] = {SDL_CONTROLLER_BUTTON_DPAD_UP, {"up", "faster"}},
    [DOWN] = {SDL_CONTROLLER_BUTTON_DPAD_DOWN, {"down", "slower"}},
    [LEFT_TRIGGER] = {NONE, {"zoom-out"}},
    [RIGHT_TRIGGER] = {NONE, {"zoom-in"}},
    [UNDO] = {SDL_CONTROLLER_BUTTON_X, {"undo", "rewind"}},
    [REDO] = {SDL_CONTROLLER_BUTTON_Y, {"redo", "no"}},
    {SDL_CONTROLLER_BUTTON_A, {"select", "yes", "pause", "grip"}},
    {SDL_CONTROLLER_BUTTON_B, {"cancel"}},
    {SDL_CONTROLLER_BUTTON_START, {"menu"}},
    {SDL_CONTROLLER_BUTTON_BACK, {"browse"}},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, {"previous"}},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, {"next"}},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, {"zoom-fit"}},
};

void gamepad_start(Gamepad *pad)
{
    *pad = (Gamepad){.held = NONE, .repeat_at = NEVER};
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static bool offers(const SokobanView *view, const char *action)
{
    for (int i = 0; action && i < view->action_count; i++)
        if (strcmp(view->actions[i]->name, action) == 0)
            return true;
    return false;
}

/* A control that comes to mean something else stops repeating. */
void gamepad_note_view(Gamepad *pad, const SokobanView *view)
{
    for (int control = 0; control < GAMEPAD_CONTROLS; control++) {
        int meaning = MOST_MEANINGS - 1;
        for (int i = meaning; i >= 0; i--)
            meaning = offers(view, CONTROLS[control].actions[i]) ? i : meaning;
        meaning = offers(view, CONTROLS[control].actions[meaning]) ? meaning : 0;
        if (control == pad->held && meaning != pad->meanings[control])
            pad->repeat_at = NEVER;
        pad->meanings[control] = (uint8_t)meaning;
    }
}

static const char *action_of(const Gamepad *pad, int control)
{
    return CONTROLS[control].actions[pad->meanings[control]];
}

static const char *press(Gamepad *pad, int control, int64_t now)
{
    pad->held = control;
    pad->repeat_at = control <= REDO ? now + FIRST_REPEAT_MS : NEVER;
    return action_of(pad, control);
}

static void release(Gamepad *pad, int control)
{
    if (control == pad->held)
        pad->repeat_at = NEVER;
}

static const char *take_button(Gamepad *pad, const SDL_ControllerButtonEvent *button, int64_t now)
{
    for (int control = 0; control < GAMEPAD_CONTROLS; control++) {
        if (CONTROLS[control].button != button->button)
            continue;
        if (button->state == SDL_PRESSED)
            return press(pad, control, now);
        release(pad, control);
    }
    return NULL;
}

static int control_of(int axis, int lean)
{
    if (lean == 0 || axis == SDL_CONTROLLER_AXIS_RIGHTX || axis == SDL_CONTROLLER_AXIS_RIGHTY)
        return NONE;
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? LEFT_TRIGGER : RIGHT_TRIGGER;
    return (axis == SDL_CONTROLLER_AXIS_LEFTX ? LEFT : UP) + (lean > 0);
}

/* A stick that is pushed aslant keeps to the direction that it took first. */
static const char *take_axis(Gamepad *pad, int axis, int value, int64_t now)
{
    int before = pad->leans[axis];
    int lean = abs(value) < (before * value > 0 ? LEAN_ENDS : LEAN_STARTS) ? 0 : value / abs(value);
    bool aslant = axis <= SDL_CONTROLLER_AXIS_LEFTY && pad->leans[axis ^ 1];
    if (lean == before || aslant)
        return NULL;
    release(pad, control_of(axis, before));
    pad->leans[axis] = lean;
    return control_of(axis, lean) == NONE ? NULL : press(pad, control_of(axis, lean), now);
}

const char *gamepad_take(Gamepad *pad, const SDL_Event *happened, int64_t now)
{
    uint32_t type = happened->type;
    if (type == SDL_CONTROLLERBUTTONDOWN || type == SDL_CONTROLLERBUTTONUP)
        return take_button(pad, &happened->cbutton, now);
    if (type == SDL_CONTROLLERAXISMOTION && happened->caxis.axis < SDL_CONTROLLER_AXIS_MAX)
        return take_axis(pad, happened->caxis.axis, happened->caxis.value, now);
    if (type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(happened->cdevice.which);
    } else if (type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(happened->cdevice.which));
        memset(pad->leans, 0, sizeof pad->leans);
        pad->repeat_at = NEVER;
    }
    return NULL;
}

const char *gamepad_repeat(Gamepad *pad, int64_t now)
{
    if (now < pad->repeat_at)
        return NULL;
    pad->repeat_at = now + NEXT_REPEAT_MS;
    return action_of(pad, pad->held);
}
