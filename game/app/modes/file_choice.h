/* The one way to ask the player for a file. */
#ifndef APP_MODES_FILE_CHOICE_H
#define APP_MODES_FILE_CHOICE_H

#include "app/modes/prompt.h"

typedef struct FileChoice {
    MessageId title;
    const char *new_name; /* to suggest for a file that is to be written; NULL for one to read */
    PromptAnswer *answer; /* gets the path; not called if the player gives up */
} FileChoice;

/* `typed` is what followed the command. If it names a file, the player is not asked. */
void file_choose(App *app, Span typed, const FileChoice *choice);

#endif
