/* What the game has to say. This is where a screen and a dialogue part: a screen shows much by
 * itself that a dialogue has to be told. */
#ifndef PLAY_MESSAGE_LINES_H
#define PLAY_MESSAGE_LINES_H

#include "sokoban_ui.h"
#include "text/message.h"

typedef enum Audience {
    TO_ALL,
    TO_DIALOGUE,
    TO_SCREEN,
    TO_READER,  /* who sees no marks and no counters: in a dialogue, or when playing by ear */
    TO_VIEWER,  /* anybody else */
    TO_LISTENER /* who plays by ear, on any front end */
} Audience;

typedef struct Speech {
    Language language;
    bool dialogue;
    bool on_web;  /* see play/web_wording.h */
    bool by_ear;  /* the setting "speech" */
    Buffer lines; /* each ended by '\n' */
    uint32_t tone;
    bool fresh;     /* no view has had the lines yet */
    Buffer command; /* the one being carried out, as a refusal names it */
} Speech;

void speech_free(Speech *speech);
void speech_forget(Speech *speech);

/* The message that stands for this one where the game is running. */
Message speech_wording(const Speech *speech, const Message *message);
void speech_add(Speech *speech, Audience audience, uint32_t tone, const Message *message);
/* Says that the command cannot be carried out, and why. `reason` may be NULL. */
void speech_refuse(Speech *speech, Audience audience, const Message *reason);
/* Adds printable lines in a dialogue. False on a screen, which should get them on a page. */
bool speech_recite(Speech *speech, Span lines);

#endif
