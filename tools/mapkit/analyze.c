/* mapkit analyze. Threads take a level each, and the report is put together in order. */
#include "analysis/duplicates.h"
#include "analysis/findings.h"
#include "base/array.h"
#include "base/file.h"
#include "base/parallel.h"
#include "base/terminal.h"
#include "commands.h"
#include "formats/diagnostic.h"
#include "formats/symbols.h"
#include "text/json.h"

#include <stdlib.h>

/* ---- The report on one level, for people and as JSON ---- */

typedef struct AnalysedLevel {
    size_t number;       /* from 1 */
    size_t duplicate_of; /* another level's number, or 0 */
    Span title;
    Format format;
    Board board;
    Findings findings;
    bool loaded;
    bool cut_short; /* by Ctrl-C, before anything was found */
    Error fault;    /* why it was not loaded */
} AnalysedLevel;

/* A kind of finding about squares. */
typedef struct SquareFinding {
    unsigned proved, maybe;
    char mark;
    const char *name, *name_so_far;
    MessageId all_known, some_unknown;
} SquareFinding;

static const SquareFinding SQUARE_FINDINGS[] = {
    {FOUND_SPARE, FOUND_MAYBE_SPARE, '~', "spare_squares", "spare_squares_so_far",
     MSG_ANALYZE_SPARE, MSG_ANALYZE_SPARE_UNKNOWN},
    {FOUND_IDLE, FOUND_MAYBE_IDLE, '!', "idle_boxes", "idle_boxes_so_far", MSG_ANALYZE_IDLE,
     MSG_ANALYZE_IDLE_UNKNOWN},
};

static char symbol_at(const AnalysedLevel *level, Square square)
{
    const Findings *found = &level->findings;
    for (size_t i = 0; found->squares && i < COUNT_OF(SQUARE_FINDINGS); i++)
        if (found->squares[square] & SQUARE_FINDINGS[i].proved)
            return SQUARE_FINDINGS[i].mark;
    return cell_symbol(level->format, level->board.cells[square], square == level->board.player);
}

static void add_board(Buffer *out, const AnalysedLevel *level)
{
    const Board *board = &level->board;
    for (Square first = 0; first < board_size(board); first += board->width) {
        Square end = first + board->width;
        while (end > first && symbol_at(level, end - 1) == ' ')
            end--;
        for (Square square = first; square < end; square++)
            buffer_add_char(out, symbol_at(level, square));
        buffer_add_char(out, '\n');
    }
}

static void add_solved(Buffer *out, const Findings *found, Language language)
{
    message_add_line(out, language, found->optimal ? MSG_ANALYZE_OPTIMAL : MSG_ANALYZE_SOLVED,
                     NUMBER(found->score.pushes), NUMBER(found->score.moves));
    Difficulty difficulty = found->difficulty;
    message_add_line(out, language,
                     difficulty.known ? MSG_ANALYZE_DIFFICULTY : MSG_ANALYZE_NO_DIFFICULTY,
                     NUMBER(difficulty.value), NUMBER(difficulty.parts),
                     NUMBER(difficulty.hardest.boxes), NUMBER(difficulty.hardest.returns),
                     NUMBER(difficulty.hardest.pushes), NUMBER(difficulty.interleaving));
    for (size_t i = 0; i < COUNT_OF(SQUARE_FINDINGS); i++) {
        const SquareFinding *kind = &SQUARE_FINDINGS[i];
        int proved = findings_count(found, kind->proved);
        int unknown = findings_count(found, kind->maybe);
        if (proved + unknown > 0)
            message_add_line(out, language, unknown ? kind->some_unknown : kind->all_known,
                             (char[]){kind->mark, '\0'}, NUMBER(proved), NUMBER(unknown));
    }
    if (findings_show_shortcut(found))
        message_add_line(out, language,
                         found->score.pushes < found->own.pushes ? MSG_ANALYZE_SHORTCUT
                                                                 : MSG_ANALYZE_SHORTER_WALK,
                         NUMBER(found->own.pushes), NUMBER(found->own.moves));
}

static MessageId why_unsolved(const Findings *found)
{
    if (found->verdict == VERDICT_UNSOLVABLE)
        return MSG_ANALYZE_UNSOLVABLE;
    if (found->limit == LIMIT_SIZE || found->limit == LIMIT_MEMORY)
        return MSG_ANALYZE_TOO_LARGE;
    return MSG_ANALYZE_OUT_OF_TIME;
}

static void analysis_add_text(Buffer *out, const AnalysedLevel *level, Language language)
{
    stage_add_name(out, level->number, level->title);
    buffer_add_char(out, '\n');
    add_board(out, level);
    if (level->findings.verdict == VERDICT_SOLVED)
        add_solved(out, &level->findings, language);
    else
        message_add_line(out, language, why_unsolved(&level->findings));
    if (level->duplicate_of)
        message_add_line(out, language, MSG_ANALYZE_DUPLICATE, NUMBER(level->duplicate_of));
    buffer_add_char(out, '\n');
}

/* A list that may be incomplete goes under another name, so that nobody takes it as complete. */
static void add_json_finding(Json *json, const AnalysedLevel *level, const SquareFinding *kind)
{
    const Findings *found = &level->findings;
    bool partial = findings_count(found, kind->maybe) > 0;
    if (partial || found->verdict != VERDICT_SOLVED)
        json_raw(json, kind->name, "null");
    if (found->verdict != VERDICT_SOLVED)
        return;
    json_open(json, partial ? kind->name_so_far : kind->name, '[');
    for (Square square = 0; square < found->square_count; square++) {
        if (!(found->squares[square] & kind->proved))
            continue;
        json_open(json, NULL, '[');
        json_raw(json, NULL, NUMBER(square / level->board.width + 1));
        json_raw(json, NULL, NUMBER(square % level->board.width + 1));
        json_close(json, "]");
    }
    json_close(json, "]");
}

/* One object, on one line that is not ended. */
static void analysis_add_json(Json *json, const AnalysedLevel *level)
{
    const Findings *found = &level->findings;
    json_break(json, "  ");
    json_open(json, NULL, '{');
    json_number(json, "number", level->number);
    json_text(json, "title", level->title);
    json_text(json, "verdict", span_of(verdict_name(found->verdict)));
    json_number_or_null(json, "pushes", found->score.pushes);
    json_number_or_null(json, "moves", found->score.moves);
    json_bool(json, "optimal", found->optimal);
    json_number_or_null(json, "difficulty", (uint64_t)found->difficulty.value);
    for (size_t i = 0; i < COUNT_OF(SQUARE_FINDINGS); i++)
        add_json_finding(json, level, &SQUARE_FINDINGS[i]);
    json_number_or_null(json, "duplicate_of", level->duplicate_of);
    if (findings_show_shortcut(found)) {
        json_open(json, "shortcut", '{');
        json_number(json, "own_pushes", found->own.pushes);
        json_number(json, "own_moves", found->own.moves);
        json_close(json, "}");
    } else {
        json_raw(json, "shortcut", "null");
    }
    json_close(json, "}");
}

/* ---- Analysing all the levels ---- */

enum { DEFAULT_SECONDS = 5 };

typedef struct AnalysisRun {
    LevelsRun *shared;
    const Collection *levels;
    const LevelSelection *selection;
    uint32_t *first_equal;
    double seconds;
    Language language;
    bool json;
    bool streaming; /* to standard output, each level as soon as its turn has come */

    /* Only `report` changes these while the threads run. */
    Buffer *text;
    Json writer;
    size_t reported;
    size_t verdicts[VERDICT_UNSOLVABLE + 1];
    size_t unfinished; /* levels of which something is still unknown */
    size_t duplicates;
    Error *error;
} AnalysisRun;

static void analyse(void *context, size_t place, void *result)
{
    const AnalysisRun *run = context;
    AnalysedLevel *level = result;
    size_t index = run->selection->indices[place];
    FindingsRequest request = {&level->board, collection_level(run->levels, index).solutions,
                               .seconds = run->seconds, .cancel = run->shared->interrupted};
    level->fault.language = run->language;
    level->loaded = collection_board(run->levels, index, &level->board, &level->fault);
    if (level->loaded)
        level->findings = findings_gather(&request);
    level->cut_short = *request.cancel && level->findings.verdict == VERDICT_UNKNOWN;
}

static bool report(void *context, size_t place, void *result)
{
    AnalysisRun *run = context;
    AnalysedLevel *level = result;
    size_t index = run->selection->indices[place];
    if (!level->loaded)
        return error_set(run->error, MSG_ANALYZE_BAD_LEVEL, NUMBER(index + 1), level->fault.text);
    if (level->cut_short)
        return true;
    size_t first = run->first_equal[index];
    const Findings *found = &level->findings;
    level->number = index + 1;
    level->duplicate_of = first == index ? 0 : first + 1;
    level->title = collection_level(run->levels, index).title;
    level->format = run->levels->format;
    run->verdicts[found->verdict]++;
    run->duplicates += first != index;
    run->unfinished += found->verdict == VERDICT_UNKNOWN ||
                       (found->verdict == VERDICT_SOLVED &&
                        (!found->optimal || !found->difficulty.known ||
                         findings_count(found, FOUND_MAYBE_SPARE | FOUND_MAYBE_IDLE) > 0));
    if (run->json)
        analysis_add_json(&run->writer, level);
    else
        analysis_add_text(run->text, level, run->language);
    bool written = !run->text->failed;
    if (run->streaming) {
        progress_line_hide(&run->shared->progress);
        written = write_output(run->shared->line, run->text, run->error);
        buffer_clear(run->text);
    }
    levels_run_set_done(run->shared, ++run->reported);
    return written;
}

static void free_item(void *result)
{
    AnalysedLevel *level = result;
    findings_free(&level->findings);
    board_free(&level->board);
}

static void add_ending(AnalysisRun *run)
{
    Language language = run->language;
    if (run->json) {
        json_close(&run->writer, "\n]");
        if (*run->shared->interrupted)
            json_bool(&run->writer, "interrupted", true);
        json_close(&run->writer, "}\n");
        return;
    }
    message_add_line(run->text, language, MSG_ANALYZE_SUMMARY, NUMBER(run->reported),
                     NUMBER(run->verdicts[VERDICT_SOLVED]),
                     NUMBER(run->verdicts[VERDICT_UNSOLVABLE]),
                     NUMBER(run->verdicts[VERDICT_UNKNOWN]), NUMBER(run->duplicates));
    if (run->unfinished > 0)
        message_add_line(run->text, language, MSG_ANALYZE_MORE_TIME, NUMBER(run->unfinished));
}

static bool analyse_all(LevelsRun *shared, void *context)
{
    AnalysisRun *run = context;
    run->shared = shared;
    run->levels = &shared->levels;
    run->selection = &shared->selection;
    run->text = run->writer.out = &shared->text;
    /* JSON's last line is open until the next level comes, and progress would write over it. */
    shared->progress.enabled &= !(run->json && run->streaming && stream_is_terminal(stdout));
    if (run->json) {
        json_open(&run->writer, NULL, '{');
        json_open(&run->writer, "levels", '[');
    }
    Parallel parallel = {.count = run->selection->count,
                         .item_size = sizeof(AnalysedLevel),
                         .threads = option_threads(shared->line, USUAL_MOST_SEARCHES),
                         .cancel = levels_run_begin_work(shared),
                         .context = run,
                         .work = analyse,
                         .deliver = report,
                         .free = free_item};
    error_set(run->error, MSG_NO_MEMORY); /* unless `report` knows better */
    run->first_equal = duplicates_find(run->levels);
    bool done = run->first_equal && parallel_run(&parallel);
    shared->done = run->reported;
    if (done)
        add_ending(run);
    free(run->first_equal);
    return done;
}

ExitStatus analyze_run(const CommandLine *line, Error *error)
{
    AnalysisRun run = {.seconds = DEFAULT_SECONDS,
                       .json = option_given(line, "json"),
                       .streaming = file_is_standard(option_output(line)),
                       .language = error->language,
                       .error = error};
    return option_seconds(line, "time", &run.seconds, error)
               ? run_on_levels(line, analyse_all, &run, error)
               : STATUS_USAGE;
}
