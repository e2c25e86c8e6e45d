#include "app/modes/waiting.h"

#include "base/platform.h"

/* A job this quick is waited for in silence, so that a spinner does not flash and a dialogue does
 * not print a line in vain. A script always waits in silence. */
#define QUICK_ON_SCREEN 0.03
#define QUICK_IN_DIALOGUE 1.0
#define QUICK_IF_BRIEF 3.0
#define SPINNER_STEP 0.1

typedef struct Waiting {
    const WaitKind *kind;
    Job *job;
    double silent_until; /* 0 once the player has been told */
} Waiting;

static void finish(App *app, void *state)
{
    Waiting waiting = *(Waiting *)state;
    bool done = job_is_done(waiting.job);
    bool delivers = done || waiting.kind->delivers_part;
    void *result = delivers ? job_collect(waiting.job) : NULL;
    ((Waiting *)state)->job = delivers ? NULL : waiting.job;
    app_leave(app);
    if (waiting.silent_until == 0)
        speech_forget(&app->speech);
    if (!done)
        say(app, MSG_HINT_CANCELLED);
    if (delivers) {
        waiting.kind->deliver(app, result);
        waiting.kind->job.free(result);
    }
}

static bool is_ready(App *app, void *state)
{
    Waiting *waiting = state;
    if (job_is_done(waiting->job)) {
        finish(app, waiting);
    } else if (waiting->silent_until > 0) {
        bool waits_to_the_end = app->script || (app->speech.dialogue && waiting->kind->brief);
        if (waits_to_the_end || platform_seconds() < waiting->silent_until)
            return false;
        waiting->silent_until = 0;
        say_to(app, TO_SCREEN, MSG_HINT_THINKING);
        say_to(app, TO_DIALOGUE, MSG_HINT_THINKING_LINE);
        app_set_alarm(app, state, SPINNER_STEP);
    }
    return true;
}

static void spin(App *app, void *state)
{
    app_redraw(app);
    app_set_alarm(app, state, SPINNER_STEP);
}

static void click(App *app, void *state, const SokobanEvent *event)
{
    if (event->action == SOKOBAN_POINTER_PRESS)
        finish(app, state);
}

static void paste(App *app, void *state, Span text)
{
    (void)text;
    finish(app, state);
}

static void draw(App *app, void *state, Frame *frame)
{
    (void)app, (void)state;
    frame->view.flags |= SOKOBAN_VIEW_BUSY;
}

static void close_waiting(App *app, void *state)
{
    (void)app;
    job_cancel(((Waiting *)state)->job);
}

static const Mode WAITING_MODE = {.name = "search",
                                  .kind = IN_WAITING,
                                  .size = sizeof(Waiting),
                                  .key_help = "cancel",
                                  .busy = true,
                                  .draw = draw,
                                  .close = close_waiting,
                                  .alarm = spin,
                                  .is_ready = is_ready,
                                  .any_key = finish,
                                  .pointer = click,
                                  .paste = paste,
                                  .cancel = finish};

void waiting_open(App *app, const WaitKind *kind, void *state)
{
    Job *job = job_start(&app->jobs, &kind->job, state);
    Waiting *waiting = job ? app_enter(app, &WAITING_MODE) : NULL;
    double silence = kind->brief            ? QUICK_IF_BRIEF
                     : app->speech.dialogue ? QUICK_IN_DIALOGUE
                                            : QUICK_ON_SCREEN;
    if (waiting)
        *waiting = (Waiting){kind, job, platform_seconds() + silence};
    else if (job)
        job_cancel(job);
    else
        app_report(app, MESSAGE_OF(MSG_NO_MEMORY));
}
