#include "cli/progress_line.h"

#include "base/terminal.h"
#include "text/utf8.h"

/* A terminal echoes Ctrl-C as "^C" after the text. */
enum { ECHO_COLUMNS = 2 };

ProgressLine progress_line_for(const CommandLine *line, Language language)
{
    return (ProgressLine){!option_given(line, "quiet") && stream_is_terminal(stderr),
                          .language = language};
}

void progress_line_show(ProgressLine *progress, const Message *message)
{
    if (!progress->enabled)
        return;
    Error line = {.language = progress->language};
    message_store(&line, message);
    size_t columns = utf8_columns(span_of(line.text)) + ECHO_COLUMNS;
    if (columns < progress->columns)
        progress_line_hide(progress);
    fprintf(stderr, "\r%s", line.text);
    progress->columns = columns;
}

void progress_line_hide(ProgressLine *progress)
{
    if (progress->columns > 0)
        fprintf(stderr, "\r%*s\r", (int)progress->columns, "");
    progress->columns = 0;
}
