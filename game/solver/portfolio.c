#include "solver/portfolio.h"

#include "base/platform.h"
#include "solver/optimize/local/vicinity_search.h"
#include "solver/search/prepared_level.h"
#include "solver/search/sparse.h"
#include "solver/strategy_run.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_RUNS = 64, MOST_FAILURES = 4 };

/* Turns grow with the work done, since each begins with cold caches. For the same reason a thread
 * leaves another's run alone until it is overdue. */
enum {
    FIRST_SLICE = MILLISECOND / 2,
    LAST_SLICE = 4 * MILLISECOND,
    SLICE_GROWTH = 16,
    OVERDUE = 4 * MILLISECOND
};

typedef struct ScheduledRun {
    StrategyRun *run;
    Ticks due;            /* its work so far over its share; the least is run next */
    const Worker *worker; /* the last that ran it */
    int failures;
    bool busy;
} ScheduledRun;

struct Portfolio {
    const Board *board;
    SolveOptions options;
    Strategies strategies;
    double started;
    Budget budget;
    PreparedLevel level;
    Worker worker; /* the opener's */

    pthread_mutex_t lock; /* for all that follows */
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

static SolveLimit cause_of_failure(Portfolio *portfolio)
{
    SolveLimit limit = budget_spend(&portfolio->budget, 0);
    return limit != LIMIT_NONE ? limit : LIMIT_MEMORY;
}

/* Goes round the strategies; past the first time, for spare threads, with other seeds. */
static ScheduledRun *add_entry(Portfolio *portfolio)
{
    int number = portfolio->next_strategy++;
    int index = number % portfolio->strategies.count;
    const Strategy *strategy = &portfolio->strategies.items[index];
    StrategySet chosen = portfolio->options.strategies;
    if ((chosen && !(chosen >> index & 1)) || !strategy_suits(strategy, &portfolio->level) ||
        (!strategy_has_seed(strategy) && number >= portfolio->strategies.count))
        return NULL;
    StrategyRun *run = budget_allocate_zeroed(&portfolio->budget, 1, sizeof *run);
    if (!run)
        return NULL;
    run->strategy = strategy;
    run->level = &portfolio->level;
    run->seed = (uint64_t)number;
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

static void work(Portfolio *portfolio, Worker *worker, Ticks until)
{
    ScheduledRun *entry = NULL;
    pthread_mutex_lock(&portfolio->lock);
    while (!portfolio->over && worker->ticks < until && (entry = begin_turn(portfolio, worker))) {
        pthread_mutex_unlock(&portfolio->lock);
        Ticks slice = FIRST_SLICE + entry->run->spent / SLICE_GROWTH;
        SearchOutcome outcome =
            strategy_run_work(entry->run, worker, slice < LAST_SLICE ? slice : LAST_SLICE);
        if (outcome == OUTCOME_CUT_SHORT)
            strategy_run_clear(entry->run, &portfolio->budget);
        SolveLimit limit = worker_check(worker);
        if (outcome == OUTCOME_EXHAUSTED && limit != LIMIT_NONE)
            outcome = OUTCOME_CUT_SHORT;
        pthread_mutex_lock(&portfolio->lock);
        end_turn(portfolio, entry, outcome);
        if (limit != LIMIT_NONE)
            end(portfolio, VERDICT_UNKNOWN, limit);
    }
    if (!any_left(portfolio))
        end(portfolio, VERDICT_UNKNOWN, LIMIT_MEMORY);
    pthread_mutex_unlock(&portfolio->lock);
}

static void prepare(Portfolio *portfolio)
{
    MazeFit fit = prepared_level_init(&portfolio->level, portfolio->board, &portfolio->budget);
    if (fit == MAZE_TOO_LARGE) {
        portfolio->result = sparse_solve(portfolio->board, &portfolio->options, &portfolio->budget);
        portfolio->over = true;
        return;
    }
    if (fit == MAZE_UNSOLVABLE)
        end(portfolio, VERDICT_UNSOLVABLE, LIMIT_NONE);
    else if (fit == MAZE_CUT_SHORT ||
             !worker_init(&portfolio->worker, &portfolio->level.maze, &portfolio->budget))
        end(portfolio, VERDICT_UNKNOWN, cause_of_failure(portfolio));
    while (!portfolio->over && portfolio->next_strategy < portfolio->strategies.count)
        add_entry(portfolio);
    /* If none of the chosen strategies suits the level, all of them may try. */
    if (portfolio->entry_count == 0) {
        portfolio->options.strategies = 0;
        portfolio->next_strategy = 0;
    }
}

Portfolio *portfolio_open(const Board *board, const SolveOptions *options, size_t memory,
                          Strategies strategies)
{
    Portfolio *portfolio = malloc(sizeof *portfolio);
    if (!portfolio)
        return NULL;
    *portfolio = (Portfolio){board, *options, strategies, platform_seconds(),
                             .lock = PTHREAD_MUTEX_INITIALIZER};
    budget_init(&portfolio->budget, options);
    budget_grant(&portfolio->budget, memory);
    prepare(portfolio);
    return portfolio;
}

bool portfolio_work(Portfolio *portfolio, Ticks ticks)
{
    Worker *worker = &portfolio->worker;
    Ticks until = ticks < UINT64_MAX - worker->ticks ? worker->ticks + ticks : UINT64_MAX;
    work(portfolio, worker, until);
    return worker->ticks < until;
}

void portfolio_help(Portfolio *portfolio, size_t memory)
{
    Worker worker;
    budget_grant(&portfolio->budget, memory);
    if (!portfolio_wants_help(portfolio))
        return;
    if (worker_init(&worker, &portfolio->level.maze, &portfolio->budget))
        work(portfolio, &worker, UINT64_MAX);
    worker_free(&worker);
}

bool portfolio_wants_help(Portfolio *portfolio)
{
    pthread_mutex_lock(&portfolio->lock);
    bool wanted = !portfolio->over;
    pthread_mutex_unlock(&portfolio->lock);
    return wanted;
}

void portfolio_cancel(Portfolio *portfolio)
{
    pthread_mutex_lock(&portfolio->lock);
    end(portfolio, VERDICT_UNKNOWN, LIMIT_CANCELLED);
    pthread_mutex_unlock(&portfolio->lock);
}

static void free_runs(Portfolio *portfolio)
{
    while (portfolio->entry_count > 0) {
        StrategyRun *run = portfolio->entries[--portfolio->entry_count].run;
        strategy_run_clear(run, &portfolio->budget);
        budget_free(&portfolio->budget, run);
    }
}

/* Cuts the moves at the push that clears the board, or returns false if none does. */
static bool replay(const Board *start, SolveResult *result)
{
    Board board;
    if (!board_copy(&board, start))
        return false;
    Replay replay = replay_moves(&board, buffer_span(&result->moves), result->moves.data);
    board_free(&board);
    buffer_set_size(&result->moves, replay.score.moves);
    result->score = replay.score;
    return replay.cleared;
}

/* Tidying may take this part of the work of solving, on top of its own allowance. */
enum { SHARE_OF_SOLVING = 8 };

/* Takes the plainest waste out of a first solution, whose case is right, in a few hundredths of a
 * second for most. When memory or time runs out, the best so far stands. One that has the
 * `fewest_pushes` keeps them. */
static void tidy_solution(Worker *worker, const PreparedLevel *level, Buffer *moves,
                          bool fewest_pushes)
{
    Potential potential = {0};
    VicinitySearch search;
    Buffer tidied = {0};
    Ticks extra = worker->ticks / SHARE_OF_SOLVING;
    vicinity_search_init(&search, worker, &potential, 0);
    if (potential_of_pushes(&potential, worker, &level->targets[PUSH]) &&
        push_list_read(&search.solution, worker, buffer_span(moves)) &&
        (fewest_pushes ? vicinity_search_reorder(&search)
                       : vicinity_search_tidy(&search, SAVE_BOTH, extra)) &&
        push_list_write(&search.solution, worker, &tidied) && tidied.size <= MAX_SOLUTION_MOVES) {
        buffer_free(moves);
        *moves = tidied;
    } else {
        buffer_free(&tidied);
    }
    vicinity_search_free(&search);
    potential_free(&potential, worker->budget);
}

static bool write_solution(Portfolio *portfolio)
{
    SolveResult *result = &portfolio->result;
    Worker *worker = &portfolio->worker;
    bool fewest_pushes = portfolio->winner->strategy->method == METHOD_ASTAR;
    Route route = {0};
    for (int i = 0; i < portfolio->entry_count; i++)
        if (portfolio->entries[i].run != portfolio->winner)
            strategy_run_clear(portfolio->entries[i].run, &portfolio->budget);
    bool written = strategy_run_route(portfolio->winner, &route);
    free_runs(portfolio);
    written =
        written && route_write(worker, &route, &result->moves) && replay(portfolio->board, result);
    route_free(&route, &portfolio->budget);
    if (written)
        tidy_solution(worker, &portfolio->level, &result->moves, fewest_pushes);
    worker_check(worker);
    return written && replay(portfolio->board, result);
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

SolveResult portfolio_close(Portfolio *portfolio)
{
    if (!portfolio)
        return (SolveResult){.limit = LIMIT_MEMORY};
    StrategyStats *stats = portfolio->options.stats ? gather_stats(portfolio) : NULL;
    if (portfolio->result.verdict == VERDICT_SOLVED && portfolio->winner &&
        !write_solution(portfolio)) {
        solve_result_free(&portfolio->result);
        portfolio->result.limit = LIMIT_MEMORY;
    }
    free_runs(portfolio);
    worker_free(&portfolio->worker);
    prepared_level_free(&portfolio->level, &portfolio->budget);
    SolveResult result = portfolio->result;
    result.stats = stats;
    result.effort = portfolio->budget.ticks / TICKS_PER_EFFORT + 1;
    result.seconds = platform_seconds() - portfolio->started;
    assert(portfolio->budget.memory_used == 0);
    pthread_mutex_destroy(&portfolio->lock);
    free(portfolio);
    return result;
}
