#include "job.h"

#include "base/file.h"
#include "base/path.h"
#include "pack/peek.h"
#include "text/program.h"

const char *job_output(const Job *job)
{
    return job->line->operands[job->line->operand_count - 1];
}

void job_say(const Job *job, FILE *stream, const Message *message)
{
    Error text = {.language = job->error->language};
    message_store(&text, message);
    if (!option_given(job->line, "quiet"))
        fprintf(stream, "%s\n", text.text);
}

void job_summarise(const Job *job, FILE *stream, const char *path, size_t count,
                   const Protection *protection)
{
    Buffer words = {0};
    protection_describe(&words, protection, job->error->language);
    MessageId id = count == 1 ? MSG_SUMMARY_ONE : MSG_SUMMARY;
    job_say(job, stream, MESSAGE_OF(id, path, NUMBER(count), buffer_text(&words)));
    buffer_free(&words);
}

void job_warn(const Job *job, const char *place, const Message *message)
{
    Error text = {.language = job->error->language};
    message_store(&text, message);
    program_report(place, MSG_WARNING, &text);
    ++*job->warnings;
}

static bool print_and_count(void *warnings, const Diagnostic *diagnostic)
{
    DiagnosticSink printer = diagnostics_to_stream(stderr);
    *(size_t *)warnings += diagnostic->kind == MSG_WARNING;
    return printer.take(printer.context, diagnostic);
}

DiagnosticSink job_diagnostics(const Job *job)
{
    return (DiagnosticSink){print_and_count, job->warnings};
}

bool job_check_strict(const Job *job)
{
    return *job->warnings == 0 || !option_given(job->line, "strict") ||
           error_set(job->error, MSG_STRICT_FAILED);
}

bool job_output_is_input(const Job *job)
{
    for (size_t i = 0; i + 1 < job->line->operand_count; i++)
        if (path_same_file(job->line->operands[i], job_output(job)))
            return true;
    return false;
}

bool job_may_write(const Job *job, bool pack)
{
    const char *path = job_output(job);
    if (!file_would_be_replaced(path) || path_info(path).size == 0)
        return true;
    FileKind kind = file_kind(path);
    if (kind == FILE_KEY)
        return error_set(job->error, MSG_OUTPUT_IS_KEY, path);
    if (option_given(job->line, "force"))
        return true;
    if (pack)
        return kind == FILE_PACK || error_set(job->error, MSG_OUTPUT_NOT_PACK, path);
    if (job_output_is_input(job))
        return error_set(job->error, MSG_OUTPUT_IS_INPUT, path);
    return kind != FILE_PACK || error_set(job->error, MSG_OUTPUT_IS_PACK, path);
}

bool job_begin_copy(const Job *job, Collection *copy, const Collection *from)
{
    *copy = (Collection){.format = from->format};
    return collection_describe(copy, from) || error_set(job->error, MSG_NO_MEMORY);
}
