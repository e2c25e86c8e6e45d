/* The one way to ask the player for a file or a folder. */
#ifndef APP_MODES_FILE_CHOICE_H
#define APP_MODES_FILE_CHOICE_H

#include "app/modes/prompt.h"

typedef enum FileWanted {
    WANT_FILE,
    WANT_LEVELS, /* a file or a folder; a file's first level is previewed */
    WANT_FOLDER,
    WANT_SKIN /* a picture, which is tried on while it is selected */
} FileWanted;

typedef struct FileChoice {
    MessageId title;
    const char *new_name; /* to suggest for a file that is to be written; NULL for one to read */
    PromptAnswer *answer; /* gets the path; not called if the player gives up */
    FileWanted wants;
} FileChoice;

/* `typed` is what followed the command. If that is anything, the player is not asked. Nor are they
 * in a dialogue, where `answer` must cope with an empty path. */
void file_choose(App *app, Span typed, const FileChoice *choice);

/* The action that completes the path being typed. */
void file_choice_complete(App *app, const Command *command);

#endif
