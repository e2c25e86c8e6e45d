/* mapkit analyze. Threads take a level each, and the report is put together in order. */
#include "analysis_report.h"
#include "commands.h"
#include "selection.h"

#include "analysis/duplicates.h"
#include "base/file.h"
#include "base/parallel.h"
#include "base/platform.h"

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
    Language language;
    bool json;
    bool streaming; /* to standard output, each level as soon as its turn has come */

    /* Only `report` changes these while the threads run. */
    Buffer text;
    Json writer;
    AnalysisTally tally;
    Error *error;
} AnalysisRun;

typedef struct AnalysisItem {
    bool loaded;
    Error fault; /* if not */
    Board board;
    Findings found;
} AnalysisItem;

static void count_in(AnalysisTally *tally, const AnalysedLevel *level)
{
    const Findings *found = level->findings;
    tally->verdicts[found->verdict]++;
    tally->duplicates += level->duplicate_of != 0;
    tally->unfinished += found->verdict == VERDICT_SOLVED &&
                         (!found->optimal || !found->difficulty.known ||
                          findings_count(found, FOUND_MAYBE_SPARE | FOUND_MAYBE_IDLE) > 0);
}

static void analyse(void *context, size_t place, void *result)
{
    const AnalysisRun *run = context;
    AnalysisItem *item = result;
    size_t index = run->selection.indices[place];
    FindingsRequest request = {&item->board, collection_level(&run->levels, index).solutions,
                               .seconds = run->seconds};
    item->fault.language = run->language;
    item->loaded = collection_board(&run->levels, index, &item->board, &item->fault);
    if (item->loaded)
        item->found = findings_gather(&request);
}

static bool report(void *context, size_t place, void *result)
{
    AnalysisRun *run = context;
    const AnalysisItem *item = result;
    size_t index = run->selection.indices[place];
    if (!item->loaded)
        return error_set(run->error, MSG_ANALYZE_BAD_LEVEL, NUMBER(index + 1), item->fault.text);
    size_t first = run->first_equal[index];
    AnalysedLevel level = {index + 1,
                           first == index ? 0 : first + 1,
                           collection_level(&run->levels, index).title,
                           run->levels.format,
                           &item->board,
                           &item->found};
    count_in(&run->tally, &level);
    if (run->json && place == 0) {
        run->writer.out = &run->text;
        json_open(&run->writer, NULL, '{');
        json_open(&run->writer, "levels", '[');
    }
    if (run->json)
        analysis_add_json(&run->writer, &level);
    else
        analysis_add_text(&run->text, &level, run->language);
    if (!run->streaming)
        return !run->text.failed;
    bool written = !run->text.failed && write_output(run->line, &run->text, run->error);
    buffer_clear(&run->text);
    return written;
}

static void free_item(void *result)
{
    AnalysisItem *item = result;
    findings_free(&item->found);
    board_free(&item->board);
}

static void add_ending(AnalysisRun *run)
{
    const AnalysisTally *tally = &run->tally;
    Language language = run->language;
    if (run->json) {
        json_close(&run->writer, "\n]}\n");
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
    int cores = platform_core_count();
    Parallel levels = {.count = run->selection.count,
                       .item_size = sizeof(AnalysisItem),
                       .threads = cores < MOST_THREADS ? cores : MOST_THREADS,
                       .context = run,
                       .work = analyse,
                       .deliver = report,
                       .free = free_item};
    error_set(run->error, MSG_NO_MEMORY); /* unless `report` knows better */
    run->first_equal = duplicates_find(&run->levels);
    if (!run->first_equal || !parallel_run(&levels))
        return false;
    add_ending(run);
    return true;
}

ExitStatus analyze_run(const CommandLine *line, Error *error)
{
    AnalysisRun run = {.line = line,
                       .seconds = DEFAULT_SECONDS,
                       .json = option_given(line, "json"),
                       .streaming = file_is_standard(output_option(line)),
                       .language = error->language,
                       .error = error};
    NumberList numbers = {0};
    if (!option_seconds(line, "time", &run.seconds, error) ||
        !option_number_list(line, "levels", &numbers, error))
        return STATUS_USAGE;
    bool done = check_output_option(line, error) &&
                read_inputs(line, line->operand_count, &run.levels, error) &&
                selection_make(&run.selection, &numbers, run.levels.count, error) &&
                analyse_all(&run) && write_output(line, &run.text, error);
    number_list_free(&numbers);
    collection_free(&run.levels);
    free(run.selection.indices);
    free(run.first_equal);
    buffer_free(&run.text);
    return done ? STATUS_OK : STATUS_FAILED;
}
