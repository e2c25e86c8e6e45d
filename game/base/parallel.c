#include "base/parallel.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/threads.h"

/* The items that are begun and not yet delivered lie in a ring, so one slow item holds up the
 * others only when the ring is full. */
enum { RING_BYTES = 4 << 20, MOST_AHEAD = 4096, HELP_AGAIN_NANOSECONDS = 5000000 };

typedef struct ParallelRun {
    const Parallel *plan;
    size_t ring_size;
    char *items;
    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t changed;
    bool *ready;
    size_t begun;
    size_t delivered;
    int under_way;
    bool delivering;
    bool failed;
} ParallelRun;

static void *item_at(const ParallelRun *run, size_t index)
{
    return run->items + index % run->ring_size * run->plan->item_size;
}

static bool has_more(const ParallelRun *run)
{
    const Parallel *plan = run->plan;
    return run->begun < plan->count && !run->failed && !(plan->cancel && *plan->cancel);
}

static bool may_begin(const ParallelRun *run)
{
    int most = run->plan->most_at_once;
    return has_more(run) && run->begun - run->delivered < run->ring_size &&
           (most == 0 || run->under_way < most);
}

/* One thread at a time delivers, without the lock, so that the others can go on working. */
static void deliver_ready(ParallelRun *run)
{
    const Parallel *plan = run->plan;
    while (!run->delivering && run->ready[run->delivered % run->ring_size]) {
        size_t index = run->delivered;
        bool wanted = !run->failed;
        run->delivering = true;
        pthread_mutex_unlock(&run->lock);
        wanted = wanted && plan->deliver(plan->context, index, item_at(run, index));
        if (plan->free)
            plan->free(item_at(run, index));
        pthread_mutex_lock(&run->lock);
        run->failed |= !wanted;
        run->ready[run->delivered++ % run->ring_size] = false;
        run->delivering = false;
    }
    pthread_cond_broadcast(&run->changed);
}

static void work_on_next(ParallelRun *run)
{
    const Parallel *plan = run->plan;
    size_t index = run->begun++;
    void *item = memset(item_at(run, index), 0, plan->item_size);
    bool accepted = !plan->begin || plan->begin(plan->context, index, item);
    run->failed |= !accepted;
    run->under_way++;
    pthread_mutex_unlock(&run->lock);
    if (accepted)
        plan->work(plan->context, index, item);
    pthread_mutex_lock(&run->lock);
    run->under_way--;
    run->ready[index % run->ring_size] = true;
    deliver_ready(run);
}

static void help_or_wait(ParallelRun *run)
{
    if (!run->plan->help) {
        pthread_cond_wait(&run->changed, &run->lock);
        return;
    }
    size_t delivered = run->delivered;
    pthread_mutex_unlock(&run->lock);
    bool helped = run->plan->help(run->plan->context);
    pthread_mutex_lock(&run->lock);
    if (helped || run->delivered != delivered)
        return;
    struct timespec until;
    timespec_get(&until, TIME_UTC);
    until.tv_nsec += HELP_AGAIN_NANOSECONDS;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    pthread_cond_timedwait(&run->changed, &run->lock, &until);
}

static void *take_items(void *context)
{
    ParallelRun *run = context;
    pthread_mutex_lock(&run->lock);
    while (has_more(run) || run->delivered < run->begun) {
        if (may_begin(run))
            work_on_next(run);
        else
            help_or_wait(run);
    }
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

static size_t ring_size_for(const Parallel *plan, size_t threads)
{
    size_t ahead = threads + RING_BYTES / plan->item_size;
    ahead = ahead < MOST_AHEAD ? ahead : MOST_AHEAD;
    return 1 + (ahead < plan->count ? ahead : plan->count);
}

bool parallel_run(const Parallel *parallel)
{
    size_t threads = parallel->threads > 1 ? (size_t)parallel->threads : 1;
    if (!parallel->help && threads > parallel->count)
        threads = parallel->count;
    size_t ring_size = ring_size_for(parallel, threads);
    ParallelRun run = {parallel,
                       ring_size,
                       calloc(ring_size, parallel->item_size),
                       PTHREAD_MUTEX_INITIALIZER,
                       PTHREAD_COND_INITIALIZER,
                       .ready = calloc(ring_size, sizeof(bool))};
    run.failed = !run.items || !run.ready;
    Threads others;
    threads_start(&others, (int)threads - 1, take_items, &run);
    take_items(&run);
    threads_join(&others);
    pthread_cond_destroy(&run.changed);
    pthread_mutex_destroy(&run.lock);
    free(run.items);
    free(run.ready);
    return !run.failed;
}
