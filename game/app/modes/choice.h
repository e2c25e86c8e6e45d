/* Asking the player to pick one of a few things. For screens only. */
#ifndef APP_MODES_CHOICE_H
#define APP_MODES_CHOICE_H

#include "app/app.h"

/* `asker` is the state of the mode that was on top, and is again. `place` counts rows from 0. */
typedef void ChoiceAnswer(App *app, void *asker, size_t place, int value);

typedef struct ChoiceRequest {
    const Message *title;
    Span rows;            /* a line each: a label, and perhaps a tab and a short text */
    size_t current;       /* the row that is ticked and selected at first, or NO_CHOICE */
    ChoiceAnswer *answer; /* not called if the player gives up */
    int value;            /* for the answer */
} ChoiceRequest;

#define NO_CHOICE SIZE_MAX

void choice_open(App *app, const ChoiceRequest *choice);

#endif
