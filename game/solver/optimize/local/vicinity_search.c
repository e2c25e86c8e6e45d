#include "solver/optimize/local/vicinity_search.h"

#include "base/array.h"

enum {
    STEP = 256, /* the price of one move; smaller amounts break ties */
    LEAST_WINDOW = 24,
    TICKS_A_PLACING = 100,
    TIDY_WINDOW = 100,
    TIDY_A_PUSH = MILLISECOND / 16
};

static const StepPrices PRICES[OBJECTIVE_COUNT] = {
    [SAVE_PUSHES] = {STEP << 12, 0, 0},
    [SAVE_PUSHES_THEN_MOVES] = {STEP << 12, STEP, 0},
    [SAVE_MOVES] = {STEP + 1, STEP, 0},
    [SAVE_BOTH] = {3 * STEP, STEP, 0},
};

void vicinity_search_init(VicinitySearch *search, Worker *worker, const Potential *potential,
                          uint64_t seed)
{
    *search =
        (VicinitySearch){potential, worker, .random = {seed}, .solution.arena = &worker->arena};
}

static void start_shortcut(VicinitySearch *search, const Vicinity *vicinity,
                           ShortcutOptions options)
{
    Worker *worker = search->worker;
    double size = vicinity_size(vicinity);
    options.potential = search->potential;
    options.placings = &search->bloom;
    options.window = vicinity->window;
    worker->ticks += 100 + (Ticks)size / 32;
    if (bloom_reset(&search->bloom, &worker->arena, (size_t)size) &&
        vicinity_add(vicinity, &search->solution, worker, &search->bloom))
        search->shortcut = shortcut_start(&options, worker, &search->solution);
}

static int64_t margin_of(Objective objective, int pushes, int moves)
{
    StepPrices prices = PRICES[objective];
    return (prices.push > 16 * STEP ? pushes * prices.push : 0) + moves * STEP;
}

typedef struct TidyPass {
    Deviation deviation;
    int margin; /* in moves */
} TidyPass;

/* The first passes alternate until neither changes anything. Reordering is made once. */
enum { TIDY_PASSES = 2, REORDER_PASS = TIDY_PASSES };
static const TidyPass PASSES[] = {{{DEVIATION_BY_RUNS, 8, 30}, 20},
                                  {{DEVIATION_NEARBY, 4, 8}, 8},
                                  [REORDER_PASS] = {{DEVIATION_BY_RUNS, 8, 30}, 12}};

/* Returns false if the pass is over. */
static bool start_next_window(VicinitySearch *search)
{
    Worker *worker = search->worker;
    Tidying *tidying = &search->tidying;
    size_t first = tidying->window.first;
    size_t count = search->solution.count;
    if (tidying->window.end >= count || first >= count || worker->ticks >= tidying->until ||
        worker_stopped(worker))
        return false;
    size_t end = first + TIDY_WINDOW * 5 / 4 < count ? first + TIDY_WINDOW : count;
    TidyPass pass = PASSES[tidying->pass];
    pass.deviation.boxes = at_most(pass.deviation.boxes, worker->maze->box_count);
    Vicinity vicinity = {{first, end}, (first + end) / 2, true, 1, {pass.deviation}};
    start_shortcut(search, &vicinity,
                   (ShortcutOptions){.prices = PRICES[tidying->objective],
                                     .margin = margin_of(tidying->objective, 0, pass.margin),
                                     .until = tidying->until});
    tidying->window = (PushWindow){first + TIDY_WINDOW * 3 / 4, end};
    return true;
}

static void end_pass(Tidying *tidying)
{
    bool again = tidying->changed && tidying->pass != REORDER_PASS;
    *tidying = (Tidying){tidying->objective, tidying->until, (tidying->pass + 1) % TIDY_PASSES,
                         .passes_left = again ? TIDY_PASSES : tidying->passes_left - 1};
}

bool vicinity_search_step(VicinitySearch *search)
{
    Tidying *tidying = &search->tidying;
    while (!search->shortcut && tidying->passes_left > 0)
        if (!start_next_window(search))
            end_pass(tidying);
    SearchOutcome outcome = search->shortcut ? shortcut_step(search->shortcut) : OUTCOME_EXHAUSTED;
    if (outcome == OUTCOME_OPEN)
        return false;
    shortcut_free(search->shortcut);
    search->shortcut = NULL;
    if (outcome == OUTCOME_FOUND)
        search->changed = tidying->changed = true;
    return tidying->passes_left == 0;
}

void vicinity_search_start_tidy(VicinitySearch *search, Objective objective, Ticks extra)
{
    Ticks until = search->worker->ticks + extra + TIDY_A_PUSH * search->solution.count;
    search->tidying = (Tidying){objective, until, .passes_left = TIDY_PASSES};
    search->changed = false;
}

void vicinity_search_start_reorder(VicinitySearch *search)
{
    vicinity_search_start_tidy(search, SAVE_PUSHES_THEN_MOVES, 0);
    search->tidying.pass = REORDER_PASS;
    search->tidying.passes_left = 1;
}

/* From `low` to `high`, each doubling as likely as the next. */
static int draw(VicinitySearch *search, int low, int high)
{
    int doublings = 0;
    while (low << (doublings + 1) <= high)
        doublings++;
    int base = low << random_below(&search->random, doublings + 1);
    return at_most(base + random_below(&search->random, base), high);
}

static PushWindow window_around(size_t pivot, size_t length, size_t count)
{
    size_t first = pivot > length / 2 ? pivot - length / 2 : 0;
    if (first + length > count)
        first = count > length ? count - length : 0;
    return (PushWindow){first, first + length < count ? first + length : count};
}

static void draw_deviations(VicinitySearch *search, Vicinity *vicinity, bool several)
{
    static const DeviationKind KINDS[] = {DEVIATION_NEARBY, DEVIATION_NEARBY, DEVIATION_ON_TRAIL,
                                          DEVIATION_BY_RUNS, DEVIATION_BY_RUNS};
    Random *random = &search->random;
    int box_count = search->worker->maze->box_count;
    vicinity->deviation_count =
        at_most(several ? 2 + (random_below(random, 6) == 0) : 1, box_count);
    for (int i = 0; i < vicinity->deviation_count; i++) {
        Deviation *deviation = &vicinity->deviations[i];
        deviation->kind = KINDS[random_below(random, COUNT_OF(KINDS))];
        deviation->boxes = i == 0 ? box_count : at_most(box_count, draw(search, 1, 2 * box_count));
        deviation->squares =
            draw(search, several && deviation->kind == DEVIATION_NEARBY ? 4 : 16, 255);
    }
}

/* Draws a large vicinity at random, and shrinks it at random until it is within `size`. */
static Vicinity draw_vicinity(VicinitySearch *search, double size, bool several)
{
    Random *random = &search->random;
    int count = (int)search->solution.count;
    int length = at_most(count, draw(search, several ? 128 : 256, 2047));
    Vicinity vicinity = {.pivot = (size_t)random_below(random, count)};
    vicinity.in_time = random_below(random, 2);
    draw_deviations(search, &vicinity, several);
    for (;;) {
        vicinity.window = window_around(vicinity.pivot, (size_t)length, (size_t)count);
        if (vicinity_size(&vicinity) <= size)
            return vicinity;
        Deviation *deviation = &vicinity.deviations[random_below(random, vicinity.deviation_count)];
        int chance = random_below(random, 8);
        if (chance == 0 && length > LEAST_WINDOW)
            length = length * 2 / 3;
        else if (chance < 4 && deviation->boxes > 1)
            deviation->boxes -= (deviation->boxes + 2) / 3;
        else if (deviation->squares > 2)
            deviation->squares = deviation->squares * 2 / 3;
        else if (chance == 7 && vicinity.deviation_count > 1)
            vicinity.deviation_count--;
    }
}

void vicinity_search_start_random(VicinitySearch *search, Objective objective, double size,
                                  bool several)
{
    static const int PUSH_MARGINS[] = {0, 2, 4, 8, 16, 1000};
    Vicinity vicinity = draw_vicinity(search, size, several);
    int pushes = PUSH_MARGINS[random_below(&search->random, COUNT_OF(PUSH_MARGINS))];
    ShortcutOptions options = {.prices = PRICES[objective],
                               .margin = margin_of(objective, pushes, draw(search, 4, 47)),
                               .until = search->worker->ticks + (Ticks)(size * TICKS_A_PLACING)};
    options.seed = random_next(&search->random);
    options.prices.noise = objective == SAVE_PUSHES ? STEP : 0;
    search->changed = false;
    start_shortcut(search, &vicinity, options);
}

static int64_t cost_of(const PushList *list, Objective objective)
{
    Score score = push_list_score(list);
    return score.pushes * PRICES[objective].push +
           (score.moves - score.pushes) * PRICES[objective].walk;
}

bool vicinity_search_merge(VicinitySearch *search, Objective objective, const PushList *other)
{
    Worker *worker = search->worker;
    PushList *own = &search->solution;
    Vicinity ours = {{0, own->count}, .deviation_count = 0};
    Vicinity theirs = {{0, other->count}, .deviation_count = 0};
    if (!bloom_reset(&search->bloom, &worker->arena, 4 * (own->count + other->count)) ||
        !vicinity_add(&ours, own, worker, &search->bloom) ||
        !vicinity_add(&theirs, other, worker, &search->bloom))
        return false;
    search->changed =
        cost_of(other, objective) < cost_of(own, objective) && push_list_copy(own, other);
    ShortcutOptions options = {search->potential, &search->bloom,          {0, own->count},
                               PRICES[objective], .margin = INT64_MAX / 2, .until = UINT64_MAX};
    search->shortcut = shortcut_start(&options, worker, own);
    /* Two solutions have so few placings that this search need not pause. */
    while (!vicinity_search_step(search))
        continue;
    return search->changed;
}
