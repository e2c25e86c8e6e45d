/* The line on standard error that tells how far a long run has come. It needs a terminal, and
 * --quiet turns it off. It uses no escape sequence, so any terminal shows it. */
#ifndef CLI_PROGRESS_LINE_H
#define CLI_PROGRESS_LINE_H

#include "text/command_line.h"

typedef struct ProgressLine {
    bool enabled;
    Language language;
    size_t columns; /* that are taken up now */
} ProgressLine;

ProgressLine progress_line_for(const CommandLine *line, Language language);
void progress_line_show(ProgressLine *progress, const Message *message);
/* Call it before anything else is printed, and at the end. */
void progress_line_hide(ProgressLine *progress);

#endif
