#include "text/program.h"

#include "base/process.h"
#include "base/version.h"

#include <errno.h>

void program_report(const char *name, MessageId kind, const Error *error)
{
    Error place = {0};
    error_set(&place, MSG_AS_IS, name);
    fprintf(stderr, "%s: %s: %s\n", place.text, message_text(error->language, kind), error->text);
}

void program_tell(const char *name, MessageId kind, Language language, const Message *message)
{
    Error text = {.language = language};
    message_store(&text, message);
    program_report(name, kind, &text);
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
    return error_cannot_write(error, message_text(error->language, MSG_STANDARD_OUTPUT), fault);
}

int program_main(const Program *program, char **argv)
{
    process_prepare();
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
