#include "generator/generator.h"

#include "base/threads.h"
#include "text/message.h"

#include <stdlib.h>

enum {
    WORK_AN_EFFORT = 10000000,
    WORK_AN_EFFORT_A_BOX = 1200000, /* where boxes are stocked, and two more are counted */
    ROOMS_AN_EFFORT = 400,
    USUAL_BULK = 9 * 9 * 6,     /* squares times boxes */
    BULK_STEP = 3 * USUAL_BULK, /* each so much more gets the usual work again */
    MOST_BULK_STEPS = 9,
    RETRY_WORK = 80 * WORK_AN_EFFORT, /* for the further attempts at one level, beside... */
    RETRY_SHARES = 5,                 /* ...this many times the work of the first */
    MOST_ATTEMPTS = 5000,
    MINIATURE_RETURNS = 4,
};

/* Threads candidate levels in any order, and then wait for their turn to deliver them. */
typedef struct Production {
    const GeneratorRequest *request;
    Error *error;
    pthread_mutex_t lock;
    pthread_cond_t turn;
    int begun;
    int finished; /* delivered or passed over */
    int delivered;
    bool failed;
    bool climb_gave_up;     /* on an earlier level, so it gets no second try at later ones */
    uint64_t *fingerprints; /* of those delivered */
} Production;

static uint64_t work_for(const AttemptOptions *options, int effort)
{
    if (options->style == STYLE_WAREHOUSE || options->given)
        return (uint64_t)effort * WORK_AN_EFFORT_A_BOX * (uint64_t)(options->boxes + 2);
    int extra = options->width * options->height * options->boxes - USUAL_BULK;
    extra = extra < 0 ? 0 : extra;
    extra = extra > MOST_BULK_STEPS * BULK_STEP ? MOST_BULK_STEPS * BULK_STEP : extra;
    return (uint64_t)effort * WORK_AN_EFFORT * (uint64_t)(BULK_STEP + extra) / BULK_STEP;
}

static AttemptOptions brief_for(const GeneratorRequest *request, int index)
{
    Random random = {request->seed};
    random.state = random_next(&random) + (uint64_t)index;
    int usual_returns = request->style == STYLE_MINIATURE ? MINIATURE_RETURNS : ANY_RETURNS;
    AttemptOptions options = {.seed = random_next(&random),
                              .width = request->width,
                              .height = request->height,
                              .boxes = request->boxes,
                              .rooms = request->effort * ROOMS_AN_EFFORT,
                              .style = request->style,
                              .most_returns =
                                  request->most_returns ? request->most_returns : usual_returns};
    if (request->room_count > 0) {
        options.given = request->rooms + index % request->room_count;
        options.rank = index / request->room_count;
        options.width = options.given->width;
        options.height = options.given->height;
        options.boxes = room_count(options.given, CELL_GOAL);
    }
    options.work = work_for(&options, request->effort);
    return options;
}

static bool is_new(const Production *run, const Candidate *candidate)
{
    uint64_t fingerprint = room_fingerprint(&candidate->room);
    for (int i = 0; i < run->delivered; i++)
        if (run->fingerprints[i] == fingerprint)
            return false;
    return true;
}

/* One level on its way. */
typedef struct Workpiece {
    AttemptOptions options;
    Candidate candidate;
    DesignResult result;
    int nearest;   /* to the band */
    bool repeated; /* some attempt gave a level that was already delivered */
} Workpiece;

static void attempt(const Production *run, Workpiece *piece, uint64_t *spent)
{
    piece->result = commission_run(piece->options, run->request->band, &piece->candidate, spent,
                                   &piece->nearest);
}

/* Tries again until there is a new level. In a small room every long climb ends on the same few
 * peaks, so each repeat is followed by a shorter one; finding nothing is followed by a longer. */
static bool secure_level(const Production *run, Workpiece *piece)
{
    AttemptOptions *options = &piece->options;
    bool one_chance = options->given || run->request->band.most > 0 ||
                      (run->climb_gave_up && options->style == STYLE_CLASSIC);
    uint64_t allowed = RETRY_WORK + RETRY_SHARES * options->work;
    uint64_t spent = 0;
    for (int i = 0; i < MOST_ATTEMPTS && piece->result != DESIGN_NO_MEMORY; i++) {
        if (piece->result == DESIGN_DONE && is_new(run, &piece->candidate))
            return true;
        if (spent > allowed || (one_chance && piece->result == DESIGN_STUMPED))
            break;
        if (piece->result == DESIGN_DONE) {
            piece->repeated = true;
            options->rooms = options->rooms / 2 + 1;
            options->rank++;
        } else if (options->work < allowed / 4) {
            options->work *= 2;
        }
        options->seed = random_next(&(Random){options->seed});
        attempt(run, piece, &spent);
    }
    return false;
}

/* The classic climb may fail to move some dozens of boxes, which stocking manages with ease. */
static bool secure_warehouse(Production *run, Workpiece *piece, int index)
{
    GeneratorRequest larger = *run->request;
    larger.style = STYLE_WAREHOUSE;
    larger.width = larger.height = 0;
    if (piece->result != DESIGN_STUMPED || piece->repeated || !larger.may_outgrow ||
        !request_settle(&larger, &(Error){0}))
        return false;
    run->climb_gave_up = true;
    piece->options = brief_for(&larger, index);
    attempt(run, piece, &(uint64_t){0});
    return secure_level(run, piece);
}

static bool explain_failure(const Production *run, const Workpiece *piece, int index)
{
    const GeneratorRequest *request = run->request;
    if (piece->result == DESIGN_NO_MEMORY)
        return error_set(run->error, MSG_NO_MEMORY);
    if (piece->nearest > 0 && !piece->repeated)
        return error_set(run->error, MSG_GENERATOR_OUT_OF_BAND, NUMBER(index + 1),
                         NUMBER(request->band.least), NUMBER(request->band.most),
                         NUMBER(piece->nearest));
    if (piece->options.given)
        return error_set(
            run->error,
            index < request->room_count ? MSG_GENERATOR_NO_START : MSG_GENERATOR_NO_MORE_STARTS,
            NUMBER(index % request->room_count + 1), NUMBER(index / request->room_count));
    return error_set(run->error, piece->repeated ? MSG_GENERATOR_NO_MORE : MSG_GENERATOR_NONE,
                     NUMBER(request->width), NUMBER(request->height), NUMBER(request->boxes),
                     NUMBER(index + 1));
}

static bool finish(Production *run, Workpiece *piece, int index)
{
    const GeneratorRequest *request = run->request;
    if (!secure_level(run, piece) && !secure_warehouse(run, piece, index)) {
        bool spare = request->may_fall_short && index >= request->room_count;
        return (spare && piece->result != DESIGN_NO_MEMORY) || explain_failure(run, piece, index);
    }
    run->fingerprints[run->delivered++] = room_fingerprint(&piece->candidate.room);
    if (!piece->options.given)
        room_outline(&piece->candidate.room);
    return request->deliver(request->context, index, &piece->candidate, run->error);
}

static void *work(void *argument)
{
    Production *run = argument;
    pthread_mutex_lock(&run->lock);
    while (!run->failed && run->begun < run->request->count) {
        int index = run->begun++;
        pthread_mutex_unlock(&run->lock);
        Workpiece piece = {.options = brief_for(run->request, index)};
        attempt(run, &piece, &(uint64_t){0});
        pthread_mutex_lock(&run->lock);
        while (!run->failed && run->finished < index)
            pthread_cond_wait(&run->turn, &run->lock);
        run->failed = run->failed || !finish(run, &piece, index);
        run->finished++;
        buffer_free(&piece.candidate.moves);
        pthread_cond_broadcast(&run->turn);
    }
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

bool generator_run(const GeneratorRequest *request, Error *error)
{
    Production run = {request, error, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
                      .fingerprints = calloc((size_t)request->count, sizeof *run.fingerprints)};
    if (!run.fingerprints)
        return error_set(error, MSG_NO_MEMORY);
    Threads helpers;
    int wanted = request->threads < request->count ? request->threads : request->count;
    threads_start(&helpers, wanted - 1, work, &run);
    work(&run);
    threads_join(&helpers);
    pthread_cond_destroy(&run.turn);
    pthread_mutex_destroy(&run.lock);
    free(run.fingerprints);
    return !run.failed;
}
