/* The memory is cut into equal shares, one for each level that may be under way. Shares that are
 * spare once the last level is fetched go to the levels that remain, along with the threads that
 * join them. */
#include "solver/batch.h"

#include "base/array.h"
#include "base/parallel.h"
#include "base/platform.h"
#include "base/threads.h"
#include "levels/level.h"
#include "solver/portfolio.h"

enum { LEAST_SHARE = 8 << 20 };

static const double PROGRESS_SECONDS = 0.1;

typedef struct BatchLevel {
    bool skipped;
    int shares;
    Search *search;
    struct BatchLevel *next; /* in the list of those under way */
    SolveResult result;
} BatchLevel;

typedef struct BatchRun {
    const Batch *batch;
    size_t share;          /* in bytes */
    pthread_mutex_t lock;  /* for all that follows, the levels under way and the callbacks */
    BatchLevel *under_way; /* the one that was joined last comes last */
    int spare_shares;
    bool all_fetched;
    BatchProgress progress;
    double reported;
    bool failed;
} BatchRun;

static void report(BatchRun *run)
{
    double now = run->batch->progress ? platform_seconds() : 0;
    if (!run->batch->progress || now < run->reported + PROGRESS_SECONDS)
        return;
    run->reported = now;
    run->batch->progress(run->batch->context, &run->progress);
}

/* The link in the list that points to `level`; for NULL, the one at the list's end. */
static BatchLevel **link_to(BatchRun *run, const BatchLevel *level)
{
    BatchLevel **link = &run->under_way;
    while (*link != level)
        link = &(*link)->next;
    return link;
}

static Search *start_search(const Batch *batch, const Board *board, Span solutions, size_t memory)
{
    SolveOptions options = batch->options;
    options.memory = memory;
    options.threads = 1;
    if (!options.optimize)
        return solver_start(board, &options);
    Span *known = NULL;
    size_t count = 0;
    size_t capacity = 0;
    for (Solution solution; level_next_solution(&solutions, &solution);) {
        if (!ARRAY_RESERVE(known, capacity, count + 1))
            break;
        known[count++] = solution.moves;
    }
    Search *search = solver_start_shortening(board, known, count, &options);
    free(known);
    return search;
}

static bool begin_level(void *context, size_t index, void *item)
{
    BatchRun *run = context;
    BatchLevel *level = item;
    Board board = {0};
    Span known = {0};
    pthread_mutex_lock(&run->lock);
    BatchFetch fetch =
        run->failed ? FETCH_FAILED : run->batch->fetch(run->batch->context, index, &board, &known);
    run->failed = fetch == FETCH_FAILED;
    run->all_fetched = index + 1 == run->batch->count;
    level->skipped = fetch != FETCH_BOARD;
    if (!level->skipped) {
        level->shares = run->all_fetched ? run->spare_shares : 1;
        run->spare_shares -= level->shares;
        level->search = start_search(run->batch, &board, known, (size_t)level->shares * run->share);
        board_free(&board);
    }
    if (level->search)
        *link_to(run, NULL) = level;
    pthread_mutex_unlock(&run->lock);
    return fetch != FETCH_FAILED;
}

static void search_level(void *context, size_t index, void *item)
{
    (void)index;
    BatchRun *run = context;
    BatchLevel *level = item;
    for (bool over = !level->search; !over;) {
        over = solver_step(level->search);
        pthread_mutex_lock(&run->lock);
        over |= run->failed;
        if (over)
            *link_to(run, level) = level->next;
        report(run);
        pthread_mutex_unlock(&run->lock);
    }
    if (!level->skipped)
        level->result = solver_finish(level->search);
    pthread_mutex_lock(&run->lock);
    run->spare_shares += level->shares;
    run->progress.done++;
    run->progress.solved += level->result.verdict == VERDICT_SOLVED;
    pthread_mutex_unlock(&run->lock);
}

static bool deliver_level(void *context, size_t index, void *item)
{
    BatchRun *run = context;
    BatchLevel *level = item;
    pthread_mutex_lock(&run->lock);
    if (!run->failed && !level->skipped)
        run->failed = !run->batch->deliver(run->batch->context, index, &level->result);
    bool goes_on = !run->failed;
    run->progress.waiting = index + 1;
    report(run);
    pthread_mutex_unlock(&run->lock);
    return goes_on;
}

static void free_level(void *item)
{
    solve_result_free(&((BatchLevel *)item)->result);
}

/* A level that is joined goes to the end of the list, so that the threads spread evenly. */
static bool help_a_level(void *context)
{
    BatchRun *run = context;
    pthread_mutex_lock(&run->lock);
    BatchLevel *level = run->under_way;
    while (level && !solver_join(level->search))
        level = level->next;
    Search *search = level ? level->search : NULL;
    int shares = level && run->all_fetched && run->spare_shares > 0;
    if (level) {
        *link_to(run, level) = level->next;
        level->next = NULL;
        *link_to(run, NULL) = level;
        level->shares += shares;
        run->spare_shares -= shares;
    }
    pthread_mutex_unlock(&run->lock);
    return search && solver_help(search, (size_t)shares * run->share);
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
    int shares = count_shares(batch);
    BatchRun run = {batch, solve_memory(&batch->options) / (size_t)shares,
                    PTHREAD_MUTEX_INITIALIZER, .spare_shares = shares,
                    .reported = platform_seconds()};
    bool ran = parallel_run(&(Parallel){.count = batch->count,
                                        .item_size = sizeof(BatchLevel),
                                        .threads = solve_threads(&batch->options),
                                        .most_at_once = shares,
                                        .cancel = batch->options.cancel,
                                        .context = &run,
                                        .begin = begin_level,
                                        .work = search_level,
                                        .deliver = deliver_level,
                                        .free = free_level,
                                        .help = help_a_level});
    pthread_mutex_destroy(&run.lock);
    return ran;
}
