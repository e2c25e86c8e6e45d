#include "solver/batch.h"

#include "base/array.h"
#include "base/platform.h"
#include "base/threads.h"
#include "levels/level.h"
#include "solver/optimize/optimizer.h"
#include "solver/portfolio.h"

#include <stdlib.h>

enum {
    WINDOW = 4096, /* levels that may be fetched ahead of the first that is not delivered */
    LEAST_SHARE = 8 << 20,
    STRETCH = 20 * MILLISECOND /* of work between looks at the rest of the batch */
};

static const double PROGRESS_SECONDS = 0.1;

typedef enum JobState { JOB_RUNNING, JOB_DONE, JOB_SKIPPED } JobState;

typedef struct BatchJob {
    JobState state;
    Portfolio *portfolio; /* while it may be helped */
    int helpers;
    bool full;
    int shares; /* of the memory */
    SolveResult result;
} BatchJob;

typedef struct BatchRun {
    const Batch *batch;
    BatchJob *jobs; /* a ring */
    size_t window;
    size_t share;
    pthread_mutex_t lock; /* for all that follows, the jobs and the callbacks */
    pthread_cond_t changed;
    int spare_shares;
    int spare_threads; /* that wait, less those whose places the optimiser has taken */
    size_t fetched;
    BatchProgress progress;
    double reported;
    bool failed;
} BatchRun;

static BatchJob *job_at(const BatchRun *run, size_t index)
{
    return &run->jobs[index % run->window];
}

static void report(BatchRun *run)
{
    double now = run->batch->progress ? platform_seconds() : 0;
    if (!run->batch->progress || now < run->reported + PROGRESS_SECONDS)
        return;
    run->reported = now;
    run->batch->progress(run->batch->context, &run->progress);
}

static void finish(BatchRun *run, BatchJob *job, JobState state)
{
    const Batch *batch = run->batch;
    job->state = state;
    run->spare_shares += job->shares;
    run->progress.done++;
    run->progress.solved += job->result.verdict == VERDICT_SOLVED;
    for (size_t *next = &run->progress.waiting; *next < run->fetched; ++*next) {
        BatchJob *first = job_at(run, *next);
        if (first->state == JOB_RUNNING)
            break;
        if (first->state == JOB_DONE && !run->failed)
            run->failed = !batch->deliver(batch->context, *next, &first->result);
        solve_result_free(&first->result);
    }
    report(run);
    pthread_cond_broadcast(&run->changed);
}

/* Lets others help once the level has shown that it is not a quick one. Runs without the lock. */
static void search(BatchRun *run, BatchJob *job, Portfolio *portfolio)
{
    while (!portfolio_work(portfolio, STRETCH)) {
        pthread_mutex_lock(&run->lock);
        if (!job->portfolio)
            pthread_cond_broadcast(&run->changed);
        job->portfolio = portfolio;
        if (run->failed)
            portfolio_cancel(portfolio);
        report(run);
        pthread_mutex_unlock(&run->lock);
    }
    pthread_mutex_lock(&run->lock);
    job->portfolio = NULL;
    while (job->helpers > 0)
        pthread_cond_wait(&run->changed, &run->lock);
    pthread_mutex_unlock(&run->lock);
}

/* A level that is with the optimiser, which starts threads of its own in place of idle ones. */
typedef struct BatchLoan {
    BatchRun *run;
    int threads;
} BatchLoan;

static int pace(void *context)
{
    BatchLoan *loan = context;
    BatchRun *run = loan->run;
    pthread_mutex_lock(&run->lock);
    size_t running = run->fetched - run->progress.done;
    bool last = run->fetched == run->batch->count || run->spare_shares == 0;
    int taken = last && run->spare_threads > 0 ? (run->spare_threads - 1) / (int)running + 1 : 0;
    run->spare_threads -= taken;
    loan->threads += taken;
    report(run);
    int threads = run->failed ? 0 : loan->threads + 1;
    pthread_mutex_unlock(&run->lock);
    return threads;
}

/* Returns the solutions to start from, for the caller to free. */
static Span *fetch_known(const Batch *batch, size_t index, size_t *count)
{
    Span *known = NULL;
    size_t capacity = 0;
    if (!batch->known || !batch->options.optimize || options_need_proof(&batch->options))
        return NULL;
    Span rest = batch->known(batch->context, index);
    for (Solution solution; level_next_solution(&rest, &solution);) {
        Span *more = array_reserve(known, &capacity, *count + 1, sizeof *more);
        if (!more)
            break;
        known = more;
        known[(*count)++] = solution.moves;
    }
    return known;
}

/* Runs without the lock. */
static SolveResult solve(BatchRun *run, BatchJob *job, const OptimizerJob *level)
{
    const SolveOptions *options = &level->options;
    SolveResult result = optimizer_run(level);
    if (options_need_proof(options) || result.verdict == VERDICT_SOLVED)
        return result;
    Portfolio *portfolio =
        portfolio_open(level->board, options, options->memory, strategies_standard());
    if (portfolio)
        search(run, job, portfolio);
    result = portfolio_close(portfolio);
    if (options->optimize)
        optimizer_continue(level, &result);
    return result;
}

static void solve_next(BatchRun *run)
{
    const Batch *batch = run->batch;
    Board board = {0};
    size_t index = run->fetched++;
    BatchJob *job = job_at(run, index);
    /* With nothing more to fetch, the last level may as well have all that is left. */
    *job = (BatchJob){JOB_RUNNING, .shares = run->fetched == batch->count ? run->spare_shares : 1};
    run->spare_shares -= job->shares;
    BatchFetch fetch = batch->fetch(batch->context, index, &board);
    run->failed |= fetch == FETCH_FAILED;
    if (fetch != FETCH_BOARD) {
        finish(run, job, JOB_SKIPPED);
        return;
    }
    BatchLoan loan = {run, 0};
    OptimizerJob level = {&board, batch->options, .pace = pace, .context = &loan};
    Span *known = fetch_known(batch, index, &level.solution_count);
    level.solutions = known;
    level.options.memory = (size_t)job->shares * run->share;
    pthread_mutex_unlock(&run->lock);
    SolveResult result = solve(run, job, &level);
    board_free(&board);
    free(known);
    pthread_mutex_lock(&run->lock);
    run->spare_threads += loan.threads;
    job->result = result;
    finish(run, job, JOB_DONE);
}

static BatchJob *neediest_job(const BatchRun *run)
{
    BatchJob *neediest = NULL;
    for (size_t index = run->progress.waiting; index < run->fetched; index++) {
        BatchJob *job = job_at(run, index);
        if (job->portfolio && !job->full && (!neediest || job->helpers < neediest->helpers) &&
            portfolio_wants_help(job->portfolio))
            neediest = job;
    }
    return neediest;
}

static void help(BatchRun *run, BatchJob *job)
{
    Portfolio *portfolio = job->portfolio;
    int shares = run->spare_shares > 0;
    run->spare_shares -= shares;
    job->shares += shares;
    job->helpers++;
    pthread_mutex_unlock(&run->lock);
    portfolio_help(portfolio, (size_t)shares * run->share);
    pthread_mutex_lock(&run->lock);
    job->helpers--;
    /* A thread that found nothing to do there should not be sent straight back. */
    job->full = true;
    pthread_cond_broadcast(&run->changed);
}

static bool has_more(const BatchRun *run)
{
    const atomic_bool *cancel = run->batch->options.cancel;
    return run->fetched < run->batch->count && !run->failed && !(cancel && *cancel);
}

static void idle(BatchRun *run)
{
    run->spare_threads++;
    pthread_cond_wait(&run->changed, &run->lock);
    run->spare_threads--;
}

static void *work(void *context)
{
    BatchRun *run = context;
    pthread_mutex_lock(&run->lock);
    while (has_more(run) || run->progress.waiting < run->fetched) {
        BatchJob *job = NULL;
        if (has_more(run) && run->spare_shares > 0 &&
            run->fetched - run->progress.waiting < run->window)
            solve_next(run);
        else if ((job = neediest_job(run)))
            help(run, job);
        else
            idle(run);
    }
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

/* How many levels are searched at once, each with an equal share of the memory. */
static int count_shares(const Batch *batch)
{
    size_t shares = batch->options.threads > 1 ? (size_t)batch->options.threads : 1;
    size_t affordable = solve_memory(&batch->options) / LEAST_SHARE;
    shares = shares < affordable ? shares : affordable;
    shares = shares < batch->count ? shares : batch->count;
    return shares > 1 ? (int)shares : 1;
}

bool batch_run(const Batch *batch)
{
    BatchRun run = {batch,
                    .window = batch->count < WINDOW ? batch->count + 1 : WINDOW,
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .changed = PTHREAD_COND_INITIALIZER,
                    .spare_shares = count_shares(batch),
                    .reported = platform_seconds()};
    run.share = solve_memory(&batch->options) / (size_t)run.spare_shares;
    run.jobs = calloc(run.window, sizeof *run.jobs);
    if (!run.jobs)
        return false;
    Threads threads;
    threads_start(&threads, solve_threads(&batch->options) - 1, work, &run);
    work(&run);
    threads_join(&threads);
    pthread_cond_destroy(&run.changed);
    pthread_mutex_destroy(&run.lock);
    free(run.jobs);
    return !run.failed;
}
