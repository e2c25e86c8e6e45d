#include "base/array.h"
#include "base/file.h"
#include "base/platform.h"
#include "cli/progress_line.h"
#include "formats/write.h"
#include "mapsolve.h"
#include "solver/batch.h"
#include "text/json.h"
#include "text/message.h"
#include "text/program.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* ---- The results, as a table or as JSON ---- */

static const char *const LIMITS[] = {
    [LIMIT_NONE] = "",         [LIMIT_TIME] = "time", [LIMIT_MEMORY] = "memory",
    [LIMIT_EFFORT] = "effort", [LIMIT_SIZE] = "size", [LIMIT_CANCELLED] = "interrupted"};

static void add_line(size_t number, const SolveResult *result, Buffer *out)
{
    bool solved = result->verdict == VERDICT_SOLVED;
    buffer_printf(out, "%zu\t%s\t%.3f\t%s\t%s\t%s\n", number, verdict_name(result->verdict),
                  result->seconds, solved ? NUMBER(result->score.pushes) : "",
                  solved ? NUMBER(result->score.moves) : "", buffer_text(&result->moves));
}

static void add_object(Json *json, size_t number, Span title, const SolveResult *result)
{
    char seconds[NUMBER_TEXT_SIZE];
    snprintf(seconds, sizeof seconds, "%.3f", result->seconds);
    json_break(json, "    ");
    json_open(json, NULL, '{');
    json_number(json, "number", number);
    json_text(json, "title", title);
    json_text(json, "result", span_of(verdict_name(result->verdict)));
    json_text_or_null(json, "limit", LIMITS[result->limit]);
    json_raw(json, "seconds", seconds);
    json_number(json, "effort", result->effort);
    json_number_or_null(json, "pushes", result->score.pushes);
    json_number_or_null(json, "moves", result->score.moves);
    json_bool(json, "shortest", result->shortest && result->verdict == VERDICT_SOLVED);
    json_text_or_null(json, "solution", buffer_text(&result->moves));
    json_close(json, "}");
}

/* Begins the report, if nothing of it has been written yet. */
static Json *writer_to(Json *json, Buffer *out)
{
    bool begun = json->out;
    json->out = out;
    if (!begun) {
        json_open(json, NULL, '{');
        json_break(json, "  ");
        json_open(json, "levels", '[');
    }
    return json;
}

static void report_end(Json *json, const size_t *tally, bool interrupted)
{
    static const Verdict ORDER[] = {VERDICT_SOLVED, VERDICT_UNSOLVABLE, VERDICT_UNKNOWN};
    json_close(json, "\n  ]");
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        json_break(json, "  ");
        json_number(json, verdict_name(ORDER[i]), tally[ORDER[i]]);
    }
    json_break(json, "  ");
    json_bool(json, "interrupted", interrupted);
    json_close(json, "\n}\n");
}

/* ---- Solving ---- */

typedef struct MapsolveRun {
    const MapsolveRequest *request;
    const Collection *levels;
    size_t count; /* of those selected */
    FILE *table;
    Buffer *found; /* for each level, its new solution; NULL without --output */
    Json writer;
    size_t tally[VERDICT_UNSOLVABLE + 1];
    double started;
    ProgressLine progress;
    Error *error;
} MapsolveRun;

static size_t level_number(const MapsolveRun *run, size_t index)
{
    return run->request->levels.indices[index] + 1;
}

static void show_progress(void *context, const BatchProgress *progress)
{
    MapsolveRun *run = context;
    if (progress->waiting < run->count)
        progress_line_show(&run->progress, MESSAGE_OF(MSG_MAPSOLVE_PROGRESS,
                                                      NUMBER(level_number(run, progress->waiting)),
                                                      NUMBER(progress->done), NUMBER(run->count),
                                                      NUMBER(progress->solved),
                                                      NUMBER(platform_seconds() - run->started)));
}

static BatchFetch fetch(void *context, size_t index, Board *board, Span *known)
{
    MapsolveRun *run = context;
    size_t number = level_number(run, index);
    Error fault = {.language = run->error->language};
    *known = collection_level(run->levels, number - 1).solutions;
    if (collection_board(run->levels, number - 1, board, &fault))
        return FETCH_BOARD;
    error_set(run->error, MSG_MAPSOLVE_BAD_LEVEL, NUMBER(number), fault.text);
    return FETCH_FAILED;
}

/* Running out of time is the usual reason for no result, so it gets no warning. */
static void warn_of_limit(const MapsolveRun *run, size_t number, SolveLimit limit)
{
    MessageId id = limit == LIMIT_SIZE ? MSG_MAPSOLVE_TOO_LARGE : MSG_MAPSOLVE_NO_MEMORY;
    if (limit == LIMIT_MEMORY || limit == LIMIT_SIZE)
        program_tell("mapsolve", MSG_WARNING, run->error->language, MESSAGE_OF(id, NUMBER(number)));
}

/* Frees the text. A closed pipe is no error if there is still a file to write. */
static bool print(MapsolveRun *run, Buffer *text)
{
    bool made = !text->failed;
    fputs(buffer_text(text), run->table);
    buffer_free(text);
    if ((fflush(run->table) != 0 || ferror(run->table)) && errno == EPIPE && run->request->output)
        clearerr(run->table);
    if (ferror(run->table))
        return error_cannot_write(run->error,
                                  message_text(run->error->language, MSG_STANDARD_OUTPUT), errno);
    return made || error_set(run->error, MSG_NO_MEMORY);
}

static void print_stats(size_t number, const StrategyStats *stats)
{
    for (; stats && stats->name; stats++)
        fprintf(stderr, "stats\t%zu\t%s\t%ju\t%ju\t%d\t%s\n", number, stats->name,
                (uintmax_t)stats->effort, (uintmax_t)stats->positions, stats->rounds,
                stats->decided ? "decided" : "");
}

static bool deliver(void *context, size_t index, SolveResult *result)
{
    MapsolveRun *run = context;
    size_t number = level_number(run, index);
    Buffer text = {0};
    progress_line_hide(&run->progress);
    if (run->request->json)
        add_object(writer_to(&run->writer, &text), number,
                   collection_level(run->levels, number - 1).title, result);
    else
        add_line(number, result, &text);
    run->tally[result->verdict]++;
    if (!print(run, &text))
        return false;
    print_stats(number, result->stats);
    warn_of_limit(run, number, result->limit);
    if (result->verdict == VERDICT_SOLVED && run->found) {
        run->found[number - 1] = result->moves;
        result->moves = (Buffer){0};
    }
    return true;
}

static bool sum_up(const MapsolveRun *run)
{
    const char *solved = NUMBER(run->tally[VERDICT_SOLVED]);
    if (run->tally[VERDICT_SOLVED] == run->count)
        return true;
    if (*run->request->options.cancel)
        return error_set(run->error, MSG_MAPSOLVE_INTERRUPTED, solved, NUMBER(run->count));
    return error_set(run->error, MSG_MAPSOLVE_UNSOLVED, solved, NUMBER(run->count),
                     NUMBER(run->tally[VERDICT_UNSOLVABLE]), NUMBER(run->tally[VERDICT_UNKNOWN]));
}

static bool solve_chosen(MapsolveRun *run)
{
    const MapsolveRequest *request = run->request;
    /* JSON's last line is open until the next level comes, and progress would write over it. */
    run->progress.enabled &= !(request->json && stream_is_terminal(run->table));
    Batch batch = {.count = run->count,
                   .options = request->options,
                   .context = run,
                   .fetch = fetch,
                   .deliver = deliver,
                   .progress = run->progress.enabled ? show_progress : NULL};
    bool ran = batch_run(&batch);
    Buffer text = {0};
    progress_line_hide(&run->progress);
    if (ran && request->json)
        report_end(writer_to(&run->writer, &text), run->tally, *request->options.cancel);
    return ran && print(run, &text);
}

/* A new solution joins those that its level has, so the par can only get better. */
static bool save(const MapsolveRun *run)
{
    const MapsolveRequest *request = run->request;
    if (request->in_place)
        return in_place_save(run->levels, run->found, request, run->error);
    Saving saving = request->saving;
    saving.keep = *request->options.cancel; /* an earlier run may have got further */
    Collection copy;
    bool saved = collection_copy_solved(&copy, run->levels, run->found, run->error) &&
                 saving_write_levels(&saving, &copy, format_by_ending(request->output, FORMAT_SOK),
                                     run->error);
    collection_free(&copy);
    return saved;
}

bool solve_levels(const MapsolveRequest *request, const Collection *levels, Error *error)
{
    const char *output = request->output;
    MapsolveRun run = {request,
                       levels,
                       request->levels.count,
                       .progress = progress_line_for(request->saving.line, error->language),
                       .table = output && file_is_standard(output) ? stderr : stdout,
                       .found = output ? calloc(levels->count, sizeof(Buffer)) : NULL,
                       .started = platform_seconds(),
                       .error = error};
    error_set(error, MSG_NO_MEMORY); /* unless a callback knows better */
    bool saved = (run.found || !output) && solve_chosen(&run) && (!output || save(&run));
    level_moves_free(run.found, levels->count);
    return saved && sum_up(&run);
}
