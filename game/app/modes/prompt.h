/* Asking for a line of text, such as a long command or a name. */
#ifndef APP_MODES_PROMPT_H
#define APP_MODES_PROMPT_H

#include "app/app.h"

/* `asker` is the state of the mode that was on top, and is again. `text` lasts for the call. */
typedef void PromptAnswer(App *app, void *asker, Span text);

typedef struct Prompt {
    const Message *label; /* such as "Title: " */
    Span text;            /* to begin with */
    bool secret;          /* shown as stars, and wiped afterwards */
    PromptAnswer *answer; /* not called if the prompt is cancelled */
    bool paste_answers;   /* pasted text is the answer at once, with its line ends */
    bool
        for_file; /* on the web: the browser lets the player pick one, and its path is the answer */
} Prompt;

/* In a dialogue the label is said, and the next line is the answer. */
void prompt_open(App *app, const Prompt *prompt);

/* The action that asks for a long command. */
void prompt_for_command(App *app, const Command *command);

#endif
