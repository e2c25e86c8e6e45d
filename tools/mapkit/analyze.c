/* mapkit analyze. Threads take a level each, and the report is put together in order. */
#include "analysis_report.h"
#include "kit.h"
#include "selection.h"

#include "analysis/duplicates.h"
#include "base/file.h"
#include "base/platform.h"
#include "base/threads.h"

#include <stdlib.h>

/* Each search may take the solver's whole default of memory, hence the limit on threads. */
enum { DEFAULT_SECONDS = 5, MOST_THREADS = 8 };

typedef struct AnalysisTally {
    size_t verdicts[VERDICT_UNSOLVABLE + 1];
    size_t unfinished; /* solved, but with something unknown */
    size_t duplicates;
} AnalysisTally;

typedef struct AnalysisRun {
    const CommandLine *line;
    Collection levels;
    LevelSelection selection;
    uint32_t *first_equal;
    double seconds;
    bool json;
    bool streaming; /* to standard output, each level as soon as its turn has come */

    pthread_mutex_t lock; /* for all that follows */
    size_t begun, reported;
    Buffer *parts; /* by place in the selection; empty until done */
    Buffer text;
    AnalysisTally tally;
    bool failed;
    Error *error;
} AnalysisRun;

static void count_in(AnalysisTally *tally, const AnalysedLevel *level)
{
    const Findings *found = level->findings;
    tally->verdicts[found->verdict]++;
    tally->duplicates += level->duplicate_of != 0;
    tally->unfinished += found->verdict == VERDICT_SOLVED &&
                         (!found->optimal || !found->difficulty.known ||
                          findings_count(found, FOUND_MAYBE_SPARE | FOUND_MAYBE_IDLE) > 0);
}

static void hand_in(AnalysisRun *run, size_t place, const AnalysedLevel *level)
{
    Buffer *part = &run->parts[place];
    count_in(&run->tally, level);
    if (run->json) {
        buffer_add_text(part, place > 0 ? ",\n  " : "{\"levels\": [\n  ");
        analysis_add_json(part, level);
    } else {
        analysis_add_text(part, level, run->error->language);
    }
    if (part->failed)
        run->failed = !error_set(run->error, MSG_NO_MEMORY);
    while (!run->failed && run->reported < run->selection.count && run->parts[run->reported].size) {
        buffer_add_span(&run->text, buffer_span(&run->parts[run->reported]));
        buffer_free(&run->parts[run->reported++]);
    }
    if (run->streaming && !run->failed) {
        run->failed = !kit_write(run->line, &run->text, run->error);
        buffer_clear(&run->text);
    }
}

/* Is called with the lock, and lets go of it for the search. */
static void analyse(AnalysisRun *run, size_t place)
{
    size_t index = run->selection.indices[place];
    Level level = collection_level(&run->levels, index);
    Board board;
    Error fault = {.language = run->error->language};
    if (!collection_board(&run->levels, index, &board, &fault)) {
        run->failed = !error_set(run->error, MSG_ANALYZE_BAD_LEVEL, NUMBER(index + 1), fault.text);
        return;
    }
    pthread_mutex_unlock(&run->lock);
    Findings found = findings_gather(
        &(FindingsRequest){.board = &board, .solutions = level.solutions, .seconds = run->seconds});
    size_t first = run->first_equal[index];
    pthread_mutex_lock(&run->lock);
    hand_in(run, place,
            &(AnalysedLevel){index + 1, first == index ? 0 : first + 1, level.title,
                             run->levels.format, &board, &found});
    findings_free(&found);
    board_free(&board);
}

static void *work(void *context)
{
    AnalysisRun *run = context;
    pthread_mutex_lock(&run->lock);
    while (!run->failed && run->begun < run->selection.count)
        analyse(run, run->begun++);
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

static void add_ending(AnalysisRun *run)
{
    const AnalysisTally *tally = &run->tally;
    Language language = run->error->language;
    if (run->json) {
        buffer_add_text(&run->text, "\n]}\n");
        return;
    }
    message_add(&run->text, language, MSG_ANALYZE_SUMMARY, NUMBER(run->selection.count),
                NUMBER(tally->verdicts[VERDICT_SOLVED]),
                NUMBER(tally->verdicts[VERDICT_UNSOLVABLE]),
                NUMBER(tally->verdicts[VERDICT_UNKNOWN]), NUMBER(tally->duplicates));
    buffer_add_char(&run->text, '\n');
    if (tally->unfinished + tally->verdicts[VERDICT_UNKNOWN] > 0) {
        message_add(&run->text, language, MSG_ANALYZE_MORE_TIME,
                    NUMBER(tally->unfinished + tally->verdicts[VERDICT_UNKNOWN]));
        buffer_add_char(&run->text, '\n');
    }
}

static bool analyse_all(AnalysisRun *run)
{
    run->first_equal = duplicates_find(&run->levels);
    run->parts = calloc(run->selection.count, sizeof *run->parts);
    if (!run->first_equal || !run->parts)
        return error_set(run->error, MSG_NO_MEMORY);
    int cores = platform_core_count();
    Threads threads;
    threads_start(&threads, (cores < MOST_THREADS ? cores : MOST_THREADS) - 1, work, run);
    work(run);
    threads_join(&threads);
    for (size_t place = run->reported; place < run->selection.count; place++)
        buffer_free(&run->parts[place]);
    add_ending(run);
    return !run->failed;
}

ExitStatus analyze_run(const CommandLine *line, Error *error)
{
    AnalysisRun run = {.line = line,
                       .seconds = DEFAULT_SECONDS,
                       .json = option_given(line, "json"),
                       .streaming = file_is_standard(kit_output(line)),
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .error = error};
    NumberList numbers = {0};
    if (!option_seconds(line, "time", &run.seconds, error) ||
        !option_number_list(line, "levels", &numbers, error))
        return STATUS_USAGE;
    bool done = kit_check_output(line, error) &&
                kit_read(line, line->operand_count, &run.levels, error) &&
                selection_make(&run.selection, &numbers, run.levels.count, error) &&
                analyse_all(&run) && kit_write(line, &run.text, error);
    number_list_free(&numbers);
    collection_free(&run.levels);
    free(run.selection.indices);
    free(run.first_equal);
    free(run.parts);
    buffer_free(&run.text);
    pthread_mutex_destroy(&run.lock);
    return done ? STATUS_OK : STATUS_FAILED;
}
