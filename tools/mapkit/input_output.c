#include "base/process.h"
#include "cli/opener.h"
#include "cli/saving.h"
#include "commands.h"
#include "formats/file_set.h"
#include "levels/clean_text.h"

#include <stdlib.h>

static Saving saving_for(const CommandLine *line)
{
    return (Saving){"mapkit", line, .path = option_output(line),
                    .other_input = option_value(line, "roster")};
}

bool output_ends_in(const CommandLine *line, const char *ending)
{
    return equals_folded(span_of(strrchr(option_output(line), '.')), ending);
}

bool check_output_option(const CommandLine *line, Error *error)
{
    Saving saving = saving_for(line);
    return saving_check(&saving, error);
}

static bool save(Saving saving, const Buffer *text, Error *error)
{
    return text->failed ? error_set(error, MSG_NO_MEMORY)
                        : saving_write(&saving, buffer_span(text), error);
}

bool write_output(const CommandLine *line, const Buffer *text, Error *error)
{
    return save(saving_for(line), text, error);
}

const char *encoding_for(const CommandLine *line, Span bytes)
{
    const char *given = option_value(line, "encoding");
    return encoding_would_garble(bytes, given) ? NULL : given;
}

bool read_lines_file(const CommandLine *line, const char *path, Buffer *text, Error *error)
{
    if (!level_file_read(path, text, error))
        return false;
    Decoding decoding = {.given = encoding_for(line, buffer_span(text))};
    return (encoding_narrow_from(text, decoding.given, &(const char *){NULL}, error) &&
            (!encoding_is_binary(buffer_span(text)) || error_set(error, MSG_MAPKIT_NOT_TEXT)) &&
            encoding_decode(text, &decoding, error)) ||
           error_in_file(error, path);
}

const atomic_bool *levels_run_begin_work(LevelsRun *run)
{
    process_share_heap();
    run->interrupted = process_catch_interrupts();
    levels_run_set_done(run, 0);
    return run->interrupted;
}

void levels_run_set_done(LevelsRun *run, size_t done)
{
    if (*run->interrupted)
        return;
    run->done = done;
    progress_line_show(&run->progress,
                       MESSAGE_OF(MSG_MAPKIT_PROGRESS, NUMBER(done), NUMBER(run->selection.count)));
}

static bool finish(LevelsRun *run)
{
    Saving saving = saving_for(run->line);
    saving.keep = run->interrupted && *run->interrupted; /* an earlier run may have got further */
    return save(saving, &run->text, run->error) &&
           (!saving.keep || error_set(run->error, MSG_MAPKIT_INTERRUPTED, NUMBER(run->done),
                                      NUMBER(run->selection.count)));
}

ExitStatus run_on_levels(const CommandLine *line, LevelsCommand *command, void *options,
                         Error *error)
{
    Pack pack;
    if (!check_output_option(line, error) || !opener_open_all(&pack, line, error))
        return STATUS_FAILED;
    LevelsRun run = {line, pack.levels, .error = error,
                     .progress = progress_line_for(line, error->language)};
    bool done =
        option_levels(line, run.levels.count, &run.selection, error) && command(&run, options);
    progress_line_hide(&run.progress);
    done = done && finish(&run);
    collection_free(&run.levels);
    free(run.selection.indices);
    buffer_free(&run.text);
    return done ? STATUS_OK : STATUS_FAILED;
}
