#include "job.h"

#include "base/platform.h"
#include "formats/diagnostic.h"
#include "solver/batch.h"
#include "text/program.h"

/* For better pars: a fraction of a second, shared among all the levels. */
enum { PAR_EFFORT = 250000, LEAST_USEFUL_EFFORT = 500 };

typedef struct Verifier {
    const Job *job;
    const char *path;
    const Collection *levels;
    Collection copy;
    size_t next; /* the first level that is not in the copy yet */
    size_t failures;
    bool shows_progress;
} Verifier;

static BatchFetch fetch(void *context, size_t index, Board *board)
{
    Verifier *verifier = context;
    if (collection_level(verifier->levels, index).solution.size > 0)
        return FETCH_SKIP;
    bool loaded = collection_board(verifier->levels, index, board, verifier->job->error);
    return loaded ? FETCH_BOARD : FETCH_FAILED;
}

static void show_progress(void *context, const BatchProgress *progress)
{
    const Verifier *verifier = context;
    Error text = {.language = verifier->job->error->language};
    error_set(&text, MSG_VERIFY_PROGRESS, NUMBER(progress->done), NUMBER(verifier->levels->count));
    fprintf(stderr, "\r%s\033[K", text.text);
}

static void hide_progress(const Verifier *verifier)
{
    if (verifier->shows_progress)
        fputs("\r\033[K", stderr);
}

static void tell_failure(Verifier *verifier, size_t index, const SolveResult *result)
{
    MessageId id = result->limit == LIMIT_TIME ? MSG_VERIFY_NO_TIME : MSG_VERIFY_NO_ROOM;
    if (result->verdict == VERDICT_UNSOLVABLE)
        id = MSG_VERIFY_UNSOLVABLE;
    verifier->failures++;
    Buffer name = {0};
    stage_add_name(&name, index + 1, collection_level(verifier->levels, index).title);
    Error text = {.language = verifier->job->error->language};
    error_set(&text, id, buffer_text(&name));
    hide_progress(verifier);
    program_report(verifier->path, MSG_ERROR, &text);
    buffer_free(&name);
}

static bool copy_up_to(Verifier *verifier, size_t end)
{
    for (; verifier->next < end; verifier->next++)
        if (!collection_copy_level(&verifier->copy, verifier->levels, verifier->next, NULL,
                                   verifier->job->error))
            return false;
    return true;
}

/* A solution that was found quickly may wander, and makes a poor par. */
static void shorten(const Verifier *verifier, size_t index, SolveResult *result)
{
    Board board;
    uint64_t effort = PAR_EFFORT / verifier->levels->count;
    if (effort < LEAST_USEFUL_EFFORT ||
        !collection_board(verifier->levels, index, &board, &(Error){0}))
        return;
    SolveResult best =
        solver_solve(&board, &(SolveOptions){.goal = SOLVE_FEWEST_MOVES, .effort_limit = effort});
    board_free(&board);
    solve_result_free(best.verdict == VERDICT_SOLVED ? result : &best);
    if (best.verdict == VERDICT_SOLVED)
        *result = best;
}

static bool deliver(void *context, size_t index, SolveResult *result)
{
    Verifier *verifier = context;
    if (result->verdict != VERDICT_SOLVED) {
        tell_failure(verifier, index, result);
        return true;
    }
    shorten(verifier, index, result);
    Level level = collection_level(verifier->levels, index);
    level.solution = buffer_span(&result->moves);
    return copy_up_to(verifier, index) &&
           collection_copy_level(&verifier->copy, verifier->levels, verifier->next++, &level,
                                 verifier->job->error);
}

static bool solve_all(Verifier *verifier)
{
    const Job *job = verifier->job;
    Batch batch = {.count = verifier->levels->count,
                   .options = {.seconds = SOLVER_DEFAULT_SECONDS, .threads = platform_core_count()},
                   .context = verifier,
                   .fetch = fetch,
                   .deliver = deliver,
                   .progress = verifier->shows_progress ? show_progress : NULL};
    option_seconds(job->line, "verify", &batch.options.seconds, job->error);
    error_set(job->error, MSG_NO_MEMORY); /* unless a callback knows better */
    bool ran = batch_run(&batch);
    hide_progress(verifier);
    if (ran && verifier->failures > 0)
        return error_set(job->error, MSG_VERIFY_FAILED, NUMBER(verifier->failures),
                         NUMBER(batch.count));
    return ran && copy_up_to(verifier, batch.count);
}

bool job_verify(const Job *job, const char *path, Collection *levels)
{
    if (!option_given(job->line, "verify") || levels->count == 0)
        return true;
    Verifier verifier = {.job = job, .path = path, .levels = levels};
    verifier.shows_progress = stream_takes_colour(stderr) && !option_given(job->line, "quiet");
    bool verified = job_begin_copy(job, &verifier.copy, levels) && solve_all(&verifier);
    collection_free(verified ? levels : &verifier.copy);
    if (verified)
        *levels = verifier.copy;
    return verified || error_set(job->error, MSG_IN_FILE, path, job->error->text);
}
