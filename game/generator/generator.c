/* A level may take many attempts, for two reasons.
 *
 * The methods cannot afford to measure difficulty as they go, but they can limit the returns to a
 * box, and difficulty rises with those. So for a band, a level is made under a limit and measured.
 * If it misses the band, the limit is corrected and another is made.
 *
 * And if that finds nothing, or repeats an earlier level, it is all retried from another seed. */
#include "generator/generator.h"

#include "analysis/difficulty.h"
#include "base/parallel.h"
#include "generator/warehouse/reverse_search.h"
#include "text/message.h"

enum {
    WORK_AN_EFFORT = 10000000,
    WORK_AN_EFFORT_A_BOX = 1200000, /* in a warehouse or a given room */
    ROOMS_AN_EFFORT = 400,
    USUAL_VOLUME = 9 * 9 * 6,       /* squares times boxes */
    VOLUME_STEP = 3 * USUAL_VOLUME, /* each such step beyond the usual adds the usual work */
    MOST_VOLUME_STEPS = 9,
    RETRY_WORK = 80 * WORK_AN_EFFORT, /* all of a level's retries may take this much, and... */
    RETRY_SHARES = 5,                 /* ...this many times the work of one attempt */
    MOST_RETRIES = 5000,
    MINIATURE_RETURNS = 4,
    STEP_WORK = 500000,  /* about two milliseconds */
    BASE_DIFFICULTY = 8, /* of a level with no return, which also gets a point for each box */
    RETURN_DIFFICULTY = 4,
    MOST_BAND_MISSES = 24,
    MEASURING_EFFORT = 3000000
};

struct LevelRun {
    const GeneratorRequest *request;
    int index;
    AttemptOptions options; /* before any correction for the band */
    LevelAttempt attempt;
    const GeneratorMethod *method;
    void *state; /* the method's; NULL once the run is over */
    int band_misses;
    int nearest; /* of the difficulties that missed the band, or 0 */
    int retries;
    uint64_t retry_work, most_retry_work;
    bool repeated; /* some attempt gave a level that was already delivered */
};

static uint64_t work_for(const AttemptOptions *options, int effort)
{
    if (options->style == STYLE_WAREHOUSE || options->given)
        return (uint64_t)effort * WORK_AN_EFFORT_A_BOX * (uint64_t)(options->boxes + 2);
    int volume = at_least(options->width * options->height * options->boxes, USUAL_VOLUME);
    int extra = at_most(volume - USUAL_VOLUME, MOST_VOLUME_STEPS * VOLUME_STEP);
    return (uint64_t)effort * WORK_AN_EFFORT * (uint64_t)(VOLUME_STEP + extra) / VOLUME_STEP;
}

static AttemptOptions options_for(const GeneratorRequest *request, int index)
{
    Random random = {request->seed};
    random.state = random_next(&random) + (uint64_t)index;
    int usual = request->style == STYLE_MINIATURE ? MINIATURE_RETURNS : ANY_RETURNS;
    AttemptOptions options = {.seed = random_next(&random),
                              .width = request->width,
                              .height = request->height,
                              .boxes = request->boxes,
                              .rooms = request->effort * ROOMS_AN_EFFORT,
                              .style = request->style,
                              .most_returns =
                                  request->most_returns ? request->most_returns : usual};
    if (request->room_count > 0) {
        options.given = request->rooms + index % request->room_count;
        options.rank = index / request->room_count;
        options.width = options.given->width;
        options.height = options.given->height;
        options.boxes = room_count(options.given, CELL_GOAL);
    }
    if (request->band.most > 0) {
        int middle = (request->band.least + request->band.most) / 2;
        options.most_returns =
            at_least((middle - options.boxes - BASE_DIFFICULTY) / RETURN_DIFFICULTY, 0);
    }
    options.work = work_for(&options, request->effort);
    return options;
}

static void start_attempt(LevelRun *run, AttemptOptions options)
{
    run->state = calloc(1, run->method->state_size);
    run->attempt = (LevelAttempt){
        options, {options.seed}, .search.failed = !run->state, .best = run->attempt.best};
    if (run->state)
        run->method->start(run->state, &run->attempt);
}

static void end_attempt(LevelRun *run)
{
    run->retry_work += run->retries > 0 ? run->attempt.search.positions.work : 0;
    reverse_search_end(&run->attempt);
    room_search_free(&run->attempt.search);
    buffer_free(&run->attempt.candidate.moves);
    free(run->state);
    run->state = NULL;
}

static void start_level(LevelRun *run, const GeneratorRequest *request, int index)
{
    *run = (LevelRun){request, index, options_for(request, index), .method = &GIVEN_ROOM_METHOD};
    if (!run->options.given)
        run->method = request->style == STYLE_WAREHOUSE ? &WAREHOUSE_METHOD : &HILL_CLIMB_METHOD;
    run->most_retry_work = RETRY_WORK + RETRY_SHARES * run->options.work;
    start_attempt(run, run->options);
}

static void free_level(void *item)
{
    LevelRun *run = item;
    end_attempt(run);
    buffer_free(&run->attempt.best.moves);
}

/* A level that the solver gives up on counts as too hard. */
static int measure(const GeneratorRequest *request, Candidate *level)
{
    Board board = room_board(&level->room);
    Difficulty found = difficulty_measure(
        &board, &(SolveOptions){.effort_limit = MEASURING_EFFORT, .cancel = request->cancel});
    return found.known ? found.value : request->band.most + RETURN_DIFFICULTY;
}

static int distance_from(Band band, int value)
{
    return value < band.least ? band.least - value : at_least(value - band.most, 0);
}

/* Drops a level that misses the band, and starts another attempt under a corrected limit. */
static void aim_at_band(LevelRun *run, Band band)
{
    int value = run->attempt.found ? measure(run->request, &run->attempt.best) : 0;
    int distance = value > 0 ? distance_from(band, value) : 0;
    if (value > 0 && distance == 0)
        return;
    if (value > 0 && (!run->nearest || distance < distance_from(band, run->nearest)))
        run->nearest = value;
    AttemptOptions next = run->attempt.options;
    int change = 1 + distance / RETURN_DIFFICULTY;
    next.most_returns = at_least(next.most_returns + (value > band.most ? -change : change), 0);
    next.seed = random_next(&(Random){next.seed});
    next.rank += run->band_misses % 2;
    run->attempt.found = false;
    if (++run->band_misses < MOST_BAND_MISSES)
        start_attempt(run, next);
}

/* Starts again from another seed, unless the retries are used up. In a small room every long climb
 * ends at the same few levels, so a repeat is followed by a shorter one. */
static void retry(LevelRun *run)
{
    AttemptOptions *options = &run->options;
    if (run->attempt.found) {
        run->repeated = true;
        options->rooms = options->rooms / 2 + 1;
        options->rank++;
    } else if (options->work < run->most_retry_work / 4) {
        options->work *= 2;
    }
    options->seed = random_next(&(Random){options->seed});
    run->attempt.found = false;
    run->band_misses = 0;
    if (run->retry_work <= run->most_retry_work && ++run->retries < MOST_RETRIES)
        start_attempt(run, *options);
}

bool generator_step(LevelRun *run)
{
    LevelAttempt *attempt = &run->attempt;
    const uint64_t *work = &attempt->search.positions.work;
    bool over = !run->state || attempt->search.failed;
    for (uint64_t end = *work + STEP_WORK; !over && *work < end;)
        over = run->method->step(run->state, attempt) || attempt->search.failed;
    if (!over || !run->state)
        return over;
    end_attempt(run);
    if (attempt->search.failed)
        return true;
    if (run->request->band.most > 0)
        aim_at_band(run, run->request->band);
    else if (!attempt->found && !run->options.given)
        retry(run);
    return !run->state;
}

static bool explain_failure(const LevelRun *run, Error *error)
{
    const GeneratorRequest *request = run->request;
    int index = run->index;
    if (run->nearest > 0 && !run->repeated)
        return error_set(error, MSG_GENERATOR_OUT_OF_BAND, NUMBER(index + 1),
                         NUMBER(request->band.least), NUMBER(request->band.most),
                         NUMBER(run->nearest));
    if (run->options.given)
        return error_set(
            error,
            index < request->room_count ? MSG_GENERATOR_NO_START : MSG_GENERATOR_NO_MORE_STARTS,
            NUMBER(index % request->room_count + 1), NUMBER(index / request->room_count));
    return error_set(error, run->repeated ? MSG_GENERATOR_NO_MORE : MSG_GENERATOR_NONE,
                     NUMBER(request->width), NUMBER(request->height), NUMBER(request->boxes),
                     NUMBER(index + 1));
}

static bool is_cancelled(const GeneratorRequest *request)
{
    return request->cancel && *request->cancel;
}

static bool deliver(LevelRun *run, Error *error)
{
    const GeneratorRequest *request = run->request;
    if (run->attempt.search.failed)
        return error_set(error, MSG_NO_MEMORY);
    if (run->state || is_cancelled(request))
        return error_set(error, MSG_GENERATOR_CANCELLED);
    if (!run->attempt.found)
        return (request->may_fall_short && run->index >= request->room_count) ||
               explain_failure(run, error);
    if (!run->options.given)
        room_outline(&run->attempt.best.room);
    return request->deliver(request->context, run->index, &run->attempt.best, error);
}

LevelRun *generator_start(const GeneratorRequest *request)
{
    LevelRun *run = malloc(sizeof *run);
    if (run)
        start_level(run, request, 0);
    return run;
}

bool generator_finish(LevelRun *run, Error *error)
{
    bool delivered = deliver(run, error);
    free_level(run);
    free(run);
    return delivered;
}

typedef struct RequestRun {
    const GeneratorRequest *request;
    Error *error;
    atomic_bool failed;
    uint64_t *fingerprints; /* by level; 0 for one that was skipped */
} RequestRun;

static void step_to_end(const RequestRun *all, LevelRun *run)
{
    while (!all->failed && !is_cancelled(all->request) && !generator_step(run))
        continue;
}

static void make_level(void *context, size_t index, void *item)
{
    const RequestRun *all = context;
    start_level(item, all->request, (int)index);
    step_to_end(all, item);
}

/* Records the level's fingerprint, and returns whether an earlier level has it too. */
static bool is_repeat(RequestRun *all, size_t index, const LevelRun *run)
{
    bool made = !run->state && run->attempt.found && !run->attempt.search.failed;
    all->fingerprints[index] = made ? room_fingerprint(&run->attempt.best.room) : 0;
    for (size_t i = 0; made && i < index; i++)
        if (all->fingerprints[i] == all->fingerprints[index])
            return true;
    return false;
}

/* Repeats are replaced here, in order, so that the result does not depend on the threads. */
static bool deliver_new_level(void *context, size_t index, void *item)
{
    RequestRun *all = context;
    while (is_repeat(all, index, item)) {
        retry(item);
        step_to_end(all, item);
    }
    all->failed = !deliver(item, all->error);
    return !all->failed;
}

bool generator_run(const GeneratorRequest *request, Error *error)
{
    size_t count = (size_t)request->count;
    RequestRun all = {request, error, .fingerprints = calloc(count, sizeof *all.fingerprints)};
    bool ran =
        all.fingerprints &&
        parallel_run(&(Parallel){count, sizeof(LevelRun), request->threads,
                                 .cancel = request->cancel, .context = &all, .work = make_level,
                                 .deliver = deliver_new_level, .free = free_level});
    free(all.fingerprints);
    if (is_cancelled(request))
        return error_set(error, MSG_GENERATOR_CANCELLED);
    return ran || (!all.failed && error_set(error, MSG_NO_MEMORY));
}
