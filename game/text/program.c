#include "text/program.h"

#include "base/version.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

bool stream_takes_colour(FILE *stream)
{
    return isatty(fileno(stream)) && span_of(getenv("NO_COLOR")).size == 0 &&
           !span_equals(span_of(getenv("TERM")), "dumb");
}

void program_report(const char *name, MessageId kind, const Error *error)
{
    Error place = {0};
    error_set(&place, MSG_AS_IS, name);
    fprintf(stderr, "%s: %s: %s\n", place.text, message_text(error->language, kind), error->text);
}

static ExitStatus run(const Program *program, char **argv, Error *error)
{
    CommandLine line;
    if (!command_line_parse(&line, program->options, argv, error))
        return STATUS_USAGE;
    if (option_given(&line, "help"))
        fputs(message_text(error->language, program->help), stdout);
    else if (option_given(&line, "version"))
        printf("%s %s\n", program->name, SOKOBAN_VERSION);
    else
        return program->run(&line, error);
    return STATUS_OK;
}

static bool flush_results(Error *error)
{
    int fault = fflush(stdout) != 0 ? errno : EIO;
    if (!ferror(stdout))
        return true;
    return error_set(error, MSG_CANNOT_WRITE, message_text(error->language, MSG_STANDARD_OUTPUT),
                     system_reason(error->language, fault));
}

/* A closed standard stream would be taken by the next file opened. Its stand-in gives no input
 * and takes no output. */
static void fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

int program_main(const Program *program, char **argv)
{
    fill_closed_streams();
    signal(SIGXFSZ, SIG_IGN); /* a size limit is then a failed write like any other */
    Error error = {0};
    ExitStatus status = run(program, argv, &error);
    if (status == STATUS_OK && !flush_results(&error))
        status = STATUS_FAILED;
    if (status != STATUS_OK && error.text[0])
        program_report(program->name, MSG_ERROR, &error);
    if (status == STATUS_USAGE) {
        error_set(&error, MSG_TRY_HELP, program->name);
        fprintf(stderr, "%s\n", error.text);
    }
    return (int)status;
}
