/* The level editor: opening and leaving it, and its actions on the file. See docs/workshop.md. */
#ifndef APP_MODES_EDITOR_EDITOR_H
#define APP_MODES_EDITOR_EDITOR_H

#include "app/app.h"

typedef struct EditorOptions {
    const char *path;
    const char *encoding; /* may be NULL */
    size_t level;         /* from 1; 0 for the first, or where unsaved work left off */
    bool valid_only;      /* `level` counts only valid levels, as the game does */
} EditorOptions;

/* Puts the editor above the present modes. */
bool editor_open(App *app, const EditorOptions *options, Error *error);

/* The action in play: edits the file that is being played, or goes back from a trial. */
void editor_from_play(App *app, const Command *command);

/* With a text, it writes a copy there. With a value of true, it quits afterwards. */
void editor_write(App *app, const Command *command);
void editor_write_as(App *app, const Command *command);
void editor_write_page(App *app, const Command *command); /* in write_page.c */
void editor_revert(App *app, const Command *command);

#endif
