/* The game as its host drives it: hand it an event, let it run what is due, take a view. No call
 * blocks, and none knows a terminal.
 *
 *     while (loop_runs(loop)) {
 *         if ((view = loop_view(loop)))
 *             render(view);
 *         LoopWait wait = loop_wait(loop);
 *         if (wait.for_input)
 *             loop_handle(loop, next_event(wait.timeout_ms));
 *         else
 *             sleep(wait.timeout_ms);
 *         loop_run_due(loop);
 *     } */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/app.h"

typedef struct LoopOptions {
    Language language;
    const Storage *storage; /* it must outlast the loop */
    bool script;            /* input is a pipe or a file */
    bool dialogue;          /* as SOKOBAN_UI_DIALOGUE describes */
    int threads;      /* that a job may use; with 0, loop_run_due runs jobs a step at a time */
    bool in_terminal; /* keys come through one, and it keeps some for itself */
    bool on_web;      /* as in App */
} LoopOptions;

typedef struct LoopWait {
    int32_t timeout_ms; /* -1 for no limit */
    bool for_input;     /* else no event may be handed over yet */
} LoopWait;

typedef struct Loop Loop;

/* Takes the preferences over, whatever the outcome. NULL on failure. Before anything else, open a
 * first mode in its application, as start_game does. */
Loop *loop_new(const LoopOptions *options, Preferences *preferences, Error *error);
App *loop_app(Loop *loop);

bool loop_runs(const Loop *loop);
LoopWait loop_wait(const Loop *loop);
void loop_handle(Loop *loop, const SokobanEvent *event);
void loop_run_due(Loop *loop);
/* NULL if there is nothing new. It lasts until the next call on the loop. A screen may be left
 * without views while input is waiting. */
const SokobanView *loop_view(Loop *loop);

/* Saves, and frees the loop. `parting` receives the lines to print once the front end has closed.
 * False if the game ended by a failure. */
bool loop_finish(Loop *loop, Buffer *parting, Error *error);

#endif
