#include "mapsolve.h"

#include "base/file.h"
#include "base/platform.h"
#include "solver/batch.h"
#include "text/program.h"

#include <errno.h>
#include <string.h>

typedef struct MapsolveRun {
    const MapsolveRequest *request;
    const Collection *levels;
    uint32_t *chosen; /* the indexes of the levels to solve; NULL for all */
    size_t count;
    FILE *table;
    SolvedFile file;
    ResultReport report;
    double started;
    size_t shown; /* bytes of progress on the terminal */
    Error *error;
} MapsolveRun;

/* In the order given, each once. */
static bool choose_levels(MapsolveRun *run)
{
    const NumberList *list = &run->request->levels;
    run->count = list->count ? 0 : run->levels->count;
    if (list->count == 0)
        return true;
    bool *taken = calloc(list->highest, sizeof *taken);
    run->chosen = taken ? malloc(list->highest * sizeof *run->chosen) : NULL;
    for (size_t i = 0; run->chosen && i < list->count; i++) {
        for (size_t index = list->ranges[i].first - 1; index < list->ranges[i].last; index++) {
            if (!taken[index])
                run->chosen[run->count++] = (uint32_t)index;
            taken[index] = true;
        }
    }
    free(taken);
    return run->chosen != NULL;
}

static size_t level_number(const MapsolveRun *run, size_t index)
{
    return (run->chosen ? run->chosen[index] : index) + 1;
}

/* With spaces, which any terminal understands. */
static void hide_progress(MapsolveRun *run)
{
    if (run->shown)
        fprintf(stderr, "\r%*s\r", (int)run->shown, "");
    run->shown = 0;
}

static void show_progress(void *context, const BatchProgress *progress)
{
    MapsolveRun *run = context;
    Error line = {.language = run->error->language};
    if (progress->waiting == run->count)
        return;
    error_set(&line, MSG_MAPSOLVE_PROGRESS, NUMBER(level_number(run, progress->waiting)),
              NUMBER(progress->done), NUMBER(run->count), NUMBER(progress->solved),
              NUMBER(platform_seconds() - run->started));
    if (strlen(line.text) + strlen("^C") < run->shown)
        hide_progress(run);
    fprintf(stderr, "\r%s", line.text);
    run->shown = strlen(line.text) + strlen("^C");
}

static BatchFetch fetch(void *context, size_t index, Board *board)
{
    MapsolveRun *run = context;
    size_t number = level_number(run, index);
    Error fault = {.language = run->error->language};
    if (collection_board(run->levels, number - 1, board, &fault))
        return FETCH_BOARD;
    error_set(run->error, MSG_MAPSOLVE_BAD_LEVEL, NUMBER(number), fault.text);
    return FETCH_FAILED;
}

static Span known(void *context, size_t index)
{
    const MapsolveRun *run = context;
    return collection_level(run->levels, level_number(run, index) - 1).solutions;
}

/* Running out of time is the usual reason, and goes without saying. */
static void explain(const MapsolveRun *run, size_t number, SolveLimit limit)
{
    if (limit != LIMIT_MEMORY && limit != LIMIT_SIZE)
        return;
    Error note = {.language = run->error->language};
    error_set(&note, limit == LIMIT_SIZE ? MSG_MAPSOLVE_TOO_LARGE : MSG_MAPSOLVE_NO_MEMORY,
              NUMBER(number));
    program_report("mapsolve", MSG_WARNING, &note);
}

/* Frees the text. A reader that has gone away is no fault if there is still a file to write. */
static bool print(MapsolveRun *run, Buffer *text)
{
    bool made = !text->failed;
    fputs(buffer_text(text), run->table);
    buffer_free(text);
    if ((fflush(run->table) != 0 || ferror(run->table)) && errno == EPIPE && run->request->output)
        clearerr(run->table);
    if (ferror(run->table))
        return error_set(run->error, MSG_CANNOT_WRITE,
                         message_text(run->error->language, MSG_STANDARD_OUTPUT),
                         system_reason(run->error->language, errno));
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
    hide_progress(run);
    report_level(&run->report, number, collection_level(run->levels, number - 1).title, result,
                 &text);
    if (!print(run, &text))
        return false;
    print_stats(number, result->stats);
    explain(run, number, result->limit);
    return result->verdict != VERDICT_SOLVED || !run->request->output ||
           solved_file_add(&run->file, number - 1, &result->moves, run->error);
}

static bool sum_up(const MapsolveRun *run)
{
    const char *solved = NUMBER(run->report.tally[VERDICT_SOLVED]);
    if (run->report.tally[VERDICT_SOLVED] == run->count)
        return true;
    if (*run->request->options.cancel)
        return error_set(run->error, MSG_MAPSOLVE_INTERRUPTED, solved, NUMBER(run->count));
    return error_set(run->error, MSG_MAPSOLVE_UNSOLVED, solved, NUMBER(run->count),
                     NUMBER(run->report.tally[VERDICT_UNSOLVABLE]),
                     NUMBER(run->report.tally[VERDICT_UNKNOWN]));
}

static bool solve_chosen(MapsolveRun *run)
{
    const MapsolveRequest *request = run->request;
    /* JSON's last line is open until the next level comes, and progress would write over it. */
    bool shows_progress =
        stream_is_terminal(stderr) && !(request->json && stream_is_terminal(run->table));
    Batch batch = {.count = run->count,
                   .options = request->options,
                   .context = run,
                   .fetch = fetch,
                   .deliver = deliver,
                   .progress = shows_progress ? show_progress : NULL,
                   .known = known};
    bool ran = batch_run(&batch);
    Buffer text = {0};
    hide_progress(run);
    if (ran)
        report_end(&run->report, *request->options.cancel, &text);
    return ran && print(run, &text);
}

static bool save(MapsolveRun *run)
{
    return run->request->in_place ? in_place_save(&run->file, run->request, run->error)
                                  : solved_file_save(&run->file, run->request, run->error);
}

bool solve_levels(const MapsolveRequest *request, const Collection *levels, Error *error)
{
    const char *output = request->output;
    MapsolveRun run = {request,
                       levels,
                       .table = output && file_is_standard(output) ? stderr : stdout,
                       .file = {.source = levels},
                       .report = {.json = request->json},
                       .started = platform_seconds(),
                       .error = error};
    error_set(error, MSG_NO_MEMORY); /* unless a callback knows better */
    bool saved = choose_levels(&run) && solve_chosen(&run) && (!output || save(&run));
    solved_file_free(&run.file);
    free(run.chosen);
    return saved && sum_up(&run);
}
