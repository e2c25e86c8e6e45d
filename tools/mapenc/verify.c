/* --verify makes two passes. The first solves the levels that have no solution. The second looks
 * for solutions with fewer moves, since a par counts moves first. */
#include "base/process.h"
#include "base/threads.h"
#include "cli/progress_line.h"
#include "mapenc.h"
#include "solver/batch.h"
#include "text/program.h"

#include <stdlib.h>

/* For better pars: about two seconds of one core, shared among all the levels. */
enum { PAR_EFFORT = 2000000, MOST_EFFORT_A_LEVEL = 300000, LEAST_USEFUL_EFFORT = 500 };

typedef struct Verifier {
    const Invocation *call;
    const char *path;
    const Collection *given;  /* as they were read */
    const Collection *levels; /* as this pass sees them */
    Buffer *found;            /* for each level, the solution to add */
    size_t failures;
    bool tightening;
    ProgressLine progress;
} Verifier;

static BatchFetch fetch(void *context, size_t index, Board *board, Span *known)
{
    Verifier *verifier = context;
    Level level = collection_level(verifier->levels, index);
    *known = level.solutions;
    if ((level.solution.size > 0) != verifier->tightening)
        return FETCH_SKIP;
    bool loaded = collection_board(verifier->levels, index, board, verifier->call->error);
    return loaded ? FETCH_BOARD : FETCH_FAILED;
}

static void show_progress(void *context, const BatchProgress *progress)
{
    Verifier *verifier = context;
    progress_line_show(&verifier->progress, MESSAGE_OF(MSG_VERIFY_PROGRESS, NUMBER(progress->done),
                                                       NUMBER(verifier->levels->count)));
}

static void tell_failure(Verifier *verifier, size_t index, const SolveResult *result)
{
    MessageId id = result->limit == LIMIT_TIME ? MSG_VERIFY_NO_TIME : MSG_VERIFY_NO_ROOM;
    if (result->verdict == VERDICT_UNSOLVABLE)
        id = MSG_VERIFY_UNSOLVABLE;
    verifier->failures++;
    Buffer name = {0};
    stage_add_name(&name, index + 1, collection_level(verifier->levels, index).title);
    progress_line_hide(&verifier->progress);
    program_tell(verifier->path, MSG_ERROR, verifier->call->error->language,
                 MESSAGE_OF(id, buffer_text(&name)));
    buffer_free(&name);
}

/* A level may have a par but no solution. That par is kept, unless it is beaten or disproved. */
static bool is_worth_keeping(const Verifier *verifier, const Level *given,
                             const SolveResult *result)
{
    if (!verifier->tightening || score_beats(result->score, given->par))
        return true;
    return given->solution.size == 0 &&
           (result->shortest || !score_beats(given->par, result->score));
}

static bool deliver(void *context, size_t index, SolveResult *result)
{
    Verifier *verifier = context;
    Level level = collection_level(verifier->given, index);
    buffer_free(&verifier->found[index]);
    if (result->verdict != VERDICT_SOLVED) {
        tell_failure(verifier, index, result);
    } else if (is_worth_keeping(verifier, &level, result)) {
        verifier->found[index] = result->moves;
        result->moves = (Buffer){0};
    }
    return true;
}

/* Replaces `solved` by the given levels with the solutions found so far. */
static bool make_pass(Verifier *verifier, SolveOptions options, Collection *solved)
{
    const Invocation *call = verifier->call;
    Batch batch = {.count = verifier->levels->count,
                   .options = options,
                   .context = verifier,
                   .fetch = fetch,
                   .deliver = deliver,
                   .progress = verifier->progress.enabled ? show_progress : NULL};
    batch.options.threads = option_threads(call->line, MAX_THREADS);
    process_share_heap();

    error_set(call->error, MSG_NO_MEMORY); /* unless a callback knows better */
    bool ran = batch_run(&batch);
    progress_line_hide(&verifier->progress);
    if (ran && verifier->failures > 0)
        return error_set(call->error, MSG_VERIFY_FAILED, NUMBER(verifier->failures),
                         NUMBER(batch.count));
    collection_free(solved);
    return ran && collection_copy_solved(solved, verifier->given, verifier->found, call->error);
}

bool verify_levels(const Invocation *call, const char *path, Collection *levels)
{
    if (!option_given(call->line, "verify") || levels->count == 0)
        return true;
    Collection solved = {0};
    Verifier verifier = {call, path, levels, levels,
                         .found = calloc(levels->count, sizeof(Buffer))};
    verifier.progress = progress_line_for(call->line, call->error->language);

    SolveOptions solving = {.seconds = SOLVER_DEFAULT_SECONDS};
    option_seconds(call->line, "verify", &solving.seconds, call->error);
    uint64_t effort = PAR_EFFORT / levels->count;
    SolveOptions tightening = {.optimize = true,
                               .shorten_by = SHORTEN_MOVES,
                               .effort_limit =
                                   effort < MOST_EFFORT_A_LEVEL ? effort : MOST_EFFORT_A_LEVEL};
    bool tightens = effort >= LEAST_USEFUL_EFFORT && !option_given(call->line, "check");
    bool verified = (verifier.found || error_set(call->error, MSG_NO_MEMORY)) &&
                    make_pass(&verifier, solving, &solved);
    verifier.levels = &solved;
    verifier.tightening = true;
    verified = verified && (!tightens || make_pass(&verifier, tightening, &solved));
    level_moves_free(verifier.found, levels->count);
    collection_free(verified ? levels : &solved);
    if (verified)
        *levels = solved;
    return verified || error_in_file(call->error, path);
}
