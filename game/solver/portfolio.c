#include "solver/portfolio.h"

#include "solver/optimize/local/vicinity_search.h"
#include "solver/search/sparse.h"
#include "solver/strategy_run.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_RUNS = 64, MOST_FAILURES = 4 };

/* Tidying may take the work of solving divided by this, on top of its own allowance. */
enum { TIDYING_SHARE = 8 };

/* Each turn begins with cold caches, so turns grow longer as a run goes on. For the same reason a
 * thread takes over another thread's run only once that is overdue. */
enum {
    FIRST_SLICE = MILLISECOND / 2,
    LAST_SLICE = 4 * MILLISECOND,
    SLICE_GROWTH = 16,
    OVERDUE = 4 * MILLISECOND
};

typedef struct ScheduledRun {
    StrategyRun *run;
    Ticks due;            /* its work divided by its share; the least goes next */
    const Worker *worker; /* the last that ran it */
    int failures;
    bool busy;
} ScheduledRun;

struct Portfolio {
    const Board *board;
    SolveOptions options;
    Strategies strategies;
    Budget budget;
    PreparedLevel level;
    /* Only the opener's thread uses these. */
    Worker worker;
    Ticks paused_until; /* while portfolio_work is paused, where it is to stop; else 0 */
    bool is_huge;
    Sparse *sparse;
    Potential potential;
    VicinitySearch tidying; /* has no worker until the tidying begins */

    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t turn_ended;
    Arena arena; /* for the runs themselves */
    ScheduledRun entries[MAX_RUNS];
    int entry_count;
    int next_strategy;
    bool over;
    const StrategyRun *winner;
    SolveResult result;
};

static void end(Portfolio *portfolio, Verdict verdict, SolveLimit limit)
{
    if (portfolio->over &&
        (verdict == VERDICT_UNKNOWN || portfolio->result.verdict != VERDICT_UNKNOWN))
        return;
    portfolio->over = true;
    portfolio->result = (SolveResult){verdict, limit, .effort = 0};
}

/* Adds a run of the next strategy, if that suits the level. When spare threads need more runs, it
 * goes through the strategies again with other seeds. */
static ScheduledRun *add_entry(Portfolio *portfolio)
{
    int number = portfolio->next_strategy++;
    int index = number % portfolio->strategies.count;
    const Strategy *strategy = &portfolio->strategies.items[index];
    StrategySet chosen = portfolio->options.strategies;
    if ((chosen && !(chosen >> index & 1)) || !strategy_suits(strategy, &portfolio->level) ||
        (!strategy_has_seed(strategy) && number >= portfolio->strategies.count))
        return NULL;
    StrategyRun *run = arena_allocate_zeroed(&portfolio->arena, 1, sizeof *run);
    if (!run)
        return NULL;
    run->strategy = strategy;
    run->level = &portfolio->level;
    run->seed = (uint64_t)number;
    run->arena.budget = &portfolio->budget;
    ScheduledRun *entry = &portfolio->entries[portfolio->entry_count++];
    *entry = (ScheduledRun){run, strategy->lead ? 0 : strategy->wait + 1, NULL, 0, false};
    return entry;
}

static Ticks due_for(const ScheduledRun *entry, const Worker *worker)
{
    return entry->due + (entry->worker && entry->worker != worker ? OVERDUE : 0);
}

static ScheduledRun *begin_turn(Portfolio *portfolio, const Worker *worker)
{
    ScheduledRun *next = NULL;
    for (ScheduledRun *entry = portfolio->entries;
         entry < portfolio->entries + portfolio->entry_count; entry++)
        if (!entry->busy && entry->failures < MOST_FAILURES &&
            (!next || due_for(entry, worker) < due_for(next, worker)))
            next = entry;
    while (!next && portfolio->next_strategy < MAX_RUNS)
        next = add_entry(portfolio);
    if (next) {
        next->busy = true;
        next->worker = worker;
    }
    return next;
}

static bool any_left(const Portfolio *portfolio)
{
    for (int i = 0; i < portfolio->entry_count; i++)
        if (portfolio->entries[i].failures < MOST_FAILURES)
            return true;
    return false;
}

static void end_turn(Portfolio *portfolio, ScheduledRun *entry, SearchOutcome outcome)
{
    const StrategyRun *run = entry->run;
    const Strategy *strategy = run->strategy;
    assert(entry->busy);
    entry->busy = false;
    pthread_cond_signal(&portfolio->turn_ended);
    if (run->planner)
        return; /* The turn is only paused, so the run stays first in line. */
    entry->due = run->spent > strategy->lead
                     ? (run->spent - strategy->lead) / (Ticks)strategy_share(strategy, run->level) +
                           strategy->wait + 1
                     : 0;
    if (outcome == OUTCOME_FOUND && !portfolio->winner) {
        portfolio->winner = run;
        end(portfolio, VERDICT_SOLVED, LIMIT_NONE);
    } else if (outcome == OUTCOME_EXHAUSTED) {
        portfolio->winner = portfolio->winner ? portfolio->winner : run;
        end(portfolio, VERDICT_UNSOLVABLE, LIMIT_NONE);
    } else if (outcome == OUTCOME_CUT_SHORT) {
        /* A search that has no seed would only do the same again. */
        entry->failures += strategy_has_seed(strategy) ? 1 : MOST_FAILURES;
    }
}

/* With more threads than runs, the opener may find every run taken. It then waits for a turn to
 * end, and pauses. A helper leaves instead. */
static WorkState find_no_run(Portfolio *portfolio, const Worker *worker)
{
    if (!any_left(portfolio))
        end(portfolio, VERDICT_UNKNOWN, LIMIT_MEMORY);
    if (portfolio->over || worker != &portfolio->worker)
        return WORK_DONE;
    pthread_cond_wait(&portfolio->turn_ended, &portfolio->lock);
    return WORK_PAUSED;
}

static WorkState take_turn(Portfolio *portfolio, Worker *worker)
{
    pthread_mutex_lock(&portfolio->lock);
    ScheduledRun *entry = portfolio->over ? NULL : begin_turn(portfolio, worker);
    WorkState state = entry ? WORK_LEFT : find_no_run(portfolio, worker);
    pthread_mutex_unlock(&portfolio->lock);
    if (!entry)
        return state;
    Ticks slice = FIRST_SLICE + entry->run->spent / SLICE_GROWTH;
    SearchOutcome outcome =
        strategy_run_work(entry->run, worker, slice < LAST_SLICE ? slice : LAST_SLICE);
    if (outcome == OUTCOME_CUT_SHORT)
        strategy_run_clear(entry->run);
    bool paused = entry->run->planner != NULL;
    SolveLimit limit = paused ? LIMIT_NONE : worker_check(worker);
    if (outcome == OUTCOME_EXHAUSTED && limit != LIMIT_NONE)
        outcome = OUTCOME_CUT_SHORT;
    pthread_mutex_lock(&portfolio->lock);
    end_turn(portfolio, entry, outcome);
    if (limit != LIMIT_NONE)
        end(portfolio, VERDICT_UNKNOWN, limit);
    pthread_mutex_unlock(&portfolio->lock);
    return paused ? WORK_PAUSED : WORK_LEFT;
}

static void prepare(Portfolio *portfolio)
{
    MazeFit fit = prepared_level_init(&portfolio->level, portfolio->board, &portfolio->budget);
    if (fit == MAZE_TOO_LARGE) {
        portfolio->sparse = sparse_start(portfolio->board, &portfolio->options, &portfolio->budget);
        portfolio->is_huge = portfolio->over = true;
        return;
    }
    if (fit == MAZE_UNSOLVABLE)
        end(portfolio, VERDICT_UNSOLVABLE, LIMIT_NONE);
    else if (fit == MAZE_CUT_SHORT ||
             !worker_init(&portfolio->worker, &portfolio->level.maze, &portfolio->budget))
        end(portfolio, VERDICT_UNKNOWN, budget_spend(&portfolio->budget, 0));
    while (!portfolio->over && portfolio->next_strategy < portfolio->strategies.count)
        add_entry(portfolio);
    /* If none of the chosen strategies suits the level, all of them may try. */
    if (portfolio->entry_count == 0) {
        portfolio->options.strategies = 0;
        portfolio->next_strategy = 0;
    }
}

Portfolio *portfolio_open(const Board *board, const SolveOptions *options, Strategies strategies)
{
    Portfolio *portfolio = malloc(sizeof *portfolio);
    if (!portfolio)
        return NULL;
    *portfolio = (Portfolio){board, *options, strategies, .lock = PTHREAD_MUTEX_INITIALIZER,
                             .turn_ended = PTHREAD_COND_INITIALIZER};
    portfolio->arena.budget = &portfolio->budget;
    budget_init(&portfolio->budget, options);
    budget_grant(&portfolio->budget, solve_memory(options));
    prepare(portfolio);
    return portfolio;
}

WorkState portfolio_work(Portfolio *portfolio, Ticks ticks)
{
    if (portfolio->is_huge)
        return sparse_step(portfolio->sparse) ? WORK_DONE : WORK_PAUSED;
    Worker *worker = &portfolio->worker;
    Ticks until = portfolio->paused_until ? portfolio->paused_until : worker->ticks + ticks;
    WorkState state = take_turn(portfolio, worker);
    while (state == WORK_LEFT && worker->ticks < until)
        state = take_turn(portfolio, worker);
    portfolio->paused_until = state == WORK_PAUSED ? until : 0;
    return state;
}

bool portfolio_help(Portfolio *portfolio, size_t memory)
{
    Worker worker;
    bool helped = false;
    budget_grant(&portfolio->budget, memory);
    if (worker_init(&worker, &portfolio->level.maze, &portfolio->budget))
        while (take_turn(portfolio, &worker) != WORK_DONE)
            helped = true;
    arena_clear(&worker.arena);
    return helped;
}

bool portfolio_wants_help(Portfolio *portfolio)
{
    pthread_mutex_lock(&portfolio->lock);
    bool wanted = !portfolio->over;
    pthread_mutex_unlock(&portfolio->lock);
    return wanted;
}

void portfolio_stop(Portfolio *portfolio)
{
    pthread_mutex_lock(&portfolio->lock);
    end(portfolio, VERDICT_UNKNOWN, LIMIT_CANCELLED);
    pthread_mutex_unlock(&portfolio->lock);
}

static StrategyStats *gather_stats(const Portfolio *portfolio)
{
    StrategyStats *stats = calloc((size_t)portfolio->entry_count + 1, sizeof *stats);
    for (int i = 0, count = 0; stats && i < portfolio->entry_count; i++) {
        const StrategyRun *run = portfolio->entries[i].run;
        if (run->spent > 0) {
            stats[count] = strategy_run_stats(run);
            stats[count++].decided = run == portfolio->winner;
        }
    }
    return stats;
}

/* Writes the winner's solution into the result, and frees the runs. Returns whether there was a
 * solution to write. */
static bool collect_runs(Portfolio *portfolio)
{
    SolveResult *result = &portfolio->result;
    if (portfolio->options.stats)
        result->stats = gather_stats(portfolio);
    bool found = result->verdict == VERDICT_SOLVED && portfolio->winner;
    Route route = {.arena = &portfolio->worker.arena};
    for (int i = 0; i < portfolio->entry_count; i++)
        if (portfolio->entries[i].run != portfolio->winner)
            strategy_run_clear(portfolio->entries[i].run);
    bool routed = found && strategy_run_route(portfolio->winner, &route);
    while (portfolio->entry_count > 0)
        strategy_run_clear(portfolio->entries[--portfolio->entry_count].run);
    arena_clear(&portfolio->arena);
    if (found && !(routed && route_write(&portfolio->worker, &route, &result->moves)))
        buffer_free(&result->moves);
    arena_release(route.legs);
    return found && solve_result_replay(result, portfolio->board);
}

/* A* finds the fewest pushes, so its solutions are only put in better order. */
static void start_tidying(Portfolio *portfolio)
{
    Worker *worker = &portfolio->worker;
    VicinitySearch *tidying = &portfolio->tidying;
    bool fewest_pushes = portfolio->winner && portfolio->winner->strategy->method == METHOD_ASTAR;
    vicinity_search_init(tidying, worker, &portfolio->potential, 0);
    if (!collect_runs(portfolio))
        return;
    Ticks extra = worker->ticks / TIDYING_SHARE;
    if (!potential_of_pushes(&portfolio->potential, worker, &portfolio->level.targets[PUSH]) ||
        !push_list_read(&tidying->solution, worker, buffer_span(&portfolio->result.moves)))
        return;
    if (fewest_pushes)
        vicinity_search_start_reorder(tidying);
    else
        vicinity_search_start_tidy(tidying, SAVE_BOTH, extra);
}

bool portfolio_tidy(Portfolio *portfolio)
{
    if (!portfolio->tidying.worker)
        start_tidying(portfolio);
    return vicinity_search_step(&portfolio->tidying);
}

/* If memory runs out here, the untidied solution stands. */
static void end_tidying(Portfolio *portfolio)
{
    VicinitySearch *tidying = &portfolio->tidying;
    Buffer moves = {0};
    if (tidying->changed && push_list_write(&tidying->solution, tidying->worker, &moves) &&
        moves.size <= MAX_SOLUTION_MOVES) {
        buffer_free(&portfolio->result.moves);
        portfolio->result.moves = moves;
    } else {
        buffer_free(&moves);
    }
    shortcut_free(tidying->shortcut);
}

SolveResult portfolio_close(Portfolio *portfolio)
{
    if (!portfolio)
        return (SolveResult){.limit = LIMIT_MEMORY};
    if (portfolio->tidying.worker)
        end_tidying(portfolio);
    else
        collect_runs(portfolio);
    SolveResult result = portfolio->is_huge ? sparse_finish(portfolio->sparse) : portfolio->result;
    result.stats = portfolio->result.stats;
    if (result.verdict == VERDICT_SOLVED)
        result.shortest = solve_result_replay(&result, portfolio->board) && portfolio->is_huge &&
                          portfolio->options.goal != SOLVE_ANY;
    if (result.verdict == VERDICT_UNKNOWN && result.limit == LIMIT_NONE)
        result.limit = LIMIT_MEMORY;
    if (portfolio->worker.budget)
        worker_check(&portfolio->worker);
    arena_clear(&portfolio->worker.arena);
    prepared_level_free(&portfolio->level);
    result.effort = portfolio->budget.ticks / TICKS_PER_EFFORT + 1;
    assert(portfolio->budget.memory_used == 0);
    pthread_cond_destroy(&portfolio->turn_ended);
    pthread_mutex_destroy(&portfolio->lock);
    free(portfolio);
    return result;
}
