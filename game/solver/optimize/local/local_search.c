#include "solver/optimize/local/local_search.h"

void best_init(BestSolutions *best, Budget *budget)
{
    *best = (BestSolutions){PTHREAD_MUTEX_INITIALIZER, .arena.budget = budget};
    for (ShortenBy by = 0; by <= SHORTEN_MOVES; by++)
        best->by[by].list.arena = &best->arena;
}

void best_free(BestSolutions *best)
{
    arena_clear(&best->arena);
    pthread_mutex_destroy(&best->lock);
}

bool best_offer(BestSolutions *best, const PushList *list)
{
    Score score = push_list_score(list);
    bool kept = true;
    pthread_mutex_lock(&best->lock);
    for (ShortenBy by = 0; by <= SHORTEN_MOVES && kept; by++) {
        BestSolution *solution = &best->by[by];
        if (score.moves > MAX_SOLUTION_MOVES || !score_is_shorter(score, solution->score, by))
            continue;
        kept = push_list_copy(&solution->list, list);
        solution->score = kept ? score : solution->score;
        solution->version += kept;
    }
    pthread_mutex_unlock(&best->lock);
    return kept;
}

Score best_score(BestSolutions *best, ShortenBy by)
{
    pthread_mutex_lock(&best->lock);
    Score score = best->by[by].score;
    pthread_mutex_unlock(&best->lock);
    return score;
}

bool best_fetch(BestSolutions *best, ShortenBy by, PushList *copy, unsigned *version)
{
    const BestSolution *solution = &best->by[by];
    pthread_mutex_lock(&best->lock);
    bool fetched = solution->version != *version && push_list_copy(copy, &solution->list);
    *version = fetched ? solution->version : *version;
    pthread_mutex_unlock(&best->lock);
    return fetched;
}

struct LocalRunRule {
    Objective objective;
    ShortenBy source; /* the best solution that it starts from */
    bool follows;     /* it also takes in later versions of that solution */
    int from, until;  /* in percent of the limits */
    int share;
};

/* Counting pushes alone finds fewer of them soonest, but scrambles the walks, so it stops early.
 * The solution with the fewest pushes is often the better start for the fewest moves too. */
static const LocalRunRule RULES[AIM_COUNT][MOST_LOCAL_RUNS] = {
    [AIM_PUSHES_ALONE] = {{SAVE_PUSHES, SHORTEN_PUSHES, true, 0, 100, 1}},
    [AIM_PUSHES] = {{SAVE_PUSHES_THEN_MOVES, SHORTEN_PUSHES, true, 0, 100, 1},
                    {SAVE_PUSHES, SHORTEN_PUSHES, true, 0, 88, 12}},
    [AIM_MOVES] = {{SAVE_MOVES, SHORTEN_MOVES, true, 0, 100, 2},
                   {SAVE_PUSHES, SHORTEN_PUSHES, true, 0, 25, 2},
                   {SAVE_MOVES, SHORTEN_PUSHES, false, 25, 60, 4}},
};

/* Vicinities grow while they give nothing, and shrink when they do. */
enum { LEAST_SIZE = 20000, BYTES_A_PLACING = 256, TICKS_PER_PLACING = 50, PATIENCE = 16 };
static const double GROWTH = 1.4;
static const double SHRINKAGE = 0.9;

void local_search_init(LocalSearch *local, LocalSearchAim aim, BestSolutions *best, Worker *worker,
                       const Potential *potential, uint64_t seed)
{
    Random random = {seed};
    *local = (LocalSearch){.rules = RULES[aim], .best = best, .fetched.arena = &worker->arena};
    for (int i = 0; i < MOST_LOCAL_RUNS; i++)
        vicinity_search_init(&local->runs[i].search, worker, potential, random_next(&random));
}

void local_search_free(LocalSearch *local)
{
    for (int i = 0; i < MOST_LOCAL_RUNS; i++)
        shortcut_free(local->runs[i].search.shortcut);
}

/* The first run is always eligible. The others are only during their part of the limits. */
static int next_run(LocalSearch *local, int percent, bool pushes_are_fewest)
{
    LocalRun *runs = local->runs;
    int next = 0;
    for (int i = 1; i < MOST_LOCAL_RUNS; i++) {
        const LocalRunRule *rule = &local->rules[i];
        if (percent < rule->from || percent >= rule->until ||
            (rule->objective == SAVE_PUSHES && pushes_are_fewest))
            runs[i].spent = runs[0].spent;
        else if (runs[i].spent < runs[next].spent)
            next = i;
    }
    return next;
}

/* Merges in the best solution, if another run has improved it. */
static void catch_up(LocalSearch *local, LocalRun *run, const LocalRunRule *rule)
{
    VicinitySearch *search = &run->search;
    PushList *fetched = &local->fetched;
    if ((search->solution.count > 0 && !rule->follows) ||
        !best_fetch(local->best, rule->source, fetched, &run->version))
        return;
    Score own = push_list_score(&search->solution);
    Score theirs = push_list_score(fetched);
    if (own.pushes == theirs.pushes &&
        (own.moves == theirs.moves || rule->objective == SAVE_PUSHES))
        return;
    if (own.pushes == 0)
        push_list_copy(&search->solution, fetched);
    else if (!vicinity_search_merge(search, rule->objective, fetched))
        return;
    if (search->solution.count > 0 &&
        (own.pushes == 0 || rule->objective == SAVE_PUSHES_THEN_MOVES))
        vicinity_search_start_tidy(search, rule->objective, 0);
}

/* Vicinities with one deviation gain most often. Those with several are tried only when that has
 * long gained nothing. */
static void start_vicinity(LocalSearch *local, LocalRun *run, Objective objective)
{
    Worker *worker = run->search.worker;
    local->vicinity_start = worker->ticks;
    local->pushes_before = run->search.solution.count;
    local->several = run->since_gain[true] + worker->ticks / PATIENCE < run->since_gain[false];
    double most = (double)worker->budget->memory_limit / BYTES_A_PLACING;
    double affordable = (double)worker->ticks / TICKS_PER_PLACING;
    double *size = &run->sizes[local->several];
    *size = *size < most ? *size : most;
    *size = *size < affordable ? *size : affordable;
    *size = *size > LEAST_SIZE ? *size : LEAST_SIZE;
    vicinity_search_start_random(&run->search, objective, *size, local->several);
}

static void end_vicinity(LocalSearch *local, LocalRun *run, Objective objective)
{
    const VicinitySearch *search = &run->search;
    bool gained = search->changed &&
                  (objective != SAVE_PUSHES || search->solution.count < local->pushes_before);
    run->sizes[local->several] *= gained ? SHRINKAGE : GROWTH;
    run->since_gain[local->several] += search->worker->ticks - local->vicinity_start;
    if (gained)
        run->since_gain[false] = run->since_gain[true] = 0;
    local->vicinity_start = 0;
    best_offer(local->best, &search->solution);
}

bool local_search_step(LocalSearch *local, int percent, uint32_t fewest_pushes)
{
    Worker *worker = local->runs[0].search.worker;
    if (!local->current) {
        bool fewest = best_score(local->best, SHORTEN_PUSHES).pushes <= fewest_pushes;
        int index = next_run(local, percent, fewest);
        local->current = &local->runs[index];
        local->turn_start = worker->ticks++;
        catch_up(local, local->current, &local->rules[index]);
    }
    LocalRun *run = local->current;
    const LocalRunRule *rule = &local->rules[run - local->runs];
    if (!vicinity_search_step(&run->search))
        return false;
    if (local->vicinity_start) {
        end_vicinity(local, run, rule->objective);
    } else if (run->search.solution.count > 0) {
        start_vicinity(local, run, rule->objective);
        return false;
    }
    run->spent += (worker->ticks - local->turn_start) / (Ticks)rule->share + 1;
    local->current = NULL;
    return true;
}
