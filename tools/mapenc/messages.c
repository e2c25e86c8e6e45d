#include "base/path.h"
#include "mapenc.h"
#include "text/program.h"

const char *output_operand(const Invocation *call)
{
    return call->line->operands[call->line->operand_count - 1];
}

void print_unless_quiet(const Invocation *call, FILE *stream, const Message *message)
{
    Error text = {.language = call->error->language};
    message_store(&text, message);
    if (!option_given(call->line, "quiet"))
        fprintf(stream, "%s\n", text.text);
}

void print_summary(const Invocation *call, FILE *stream, const char *path, size_t count,
                   const Protection *protection)
{
    Buffer words = {0};
    protection_describe(&words, protection, call->error->language);
    MessageId id = count == 1 ? MSG_SUMMARY_ONE : MSG_SUMMARY;
    print_unless_quiet(call, stream, MESSAGE_OF(id, path, NUMBER(count), buffer_text(&words)));
    buffer_free(&words);
}

void print_warning(const Invocation *call, const char *place, const Message *message)
{
    program_tell(place, MSG_WARNING, call->error->language, message);
    ++*call->warnings;
}

bool print_and_count(void *warnings, const Diagnostic *diagnostic)
{
    *(size_t *)warnings += diagnostic->kind == MSG_WARNING;
    return diagnostic_print(diagnostic);
}

bool check_strict(const Invocation *call)
{
    return *call->warnings == 0 || !option_given(call->line, "strict") ||
           error_set(call->error, MSG_STRICT_FAILED);
}

bool output_is_input(const Invocation *call)
{
    for (size_t i = 0; i + 1 < call->line->operand_count; i++)
        if (path_same_file(call->line->operands[i], output_operand(call)))
            return true;
    return false;
}
