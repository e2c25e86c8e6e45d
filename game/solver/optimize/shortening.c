#include "solver/optimize/shortening.h"

#include "base/platform.h"

#include <assert.h>

#define DONE UINT64_MAX

enum {
    ASTAR_LEAD = 2 * MILLISECOND,
    FEW_PLACINGS = 100000000,
    ASTAR_SHARE_IF_SMALL = 80,
    EARLY_ASSEMBLIES = 10, /* where assembly works at all, it mostly works at once */
    EARLY_ASSEMBLY_SHARE = 20,
    PATIENCE = 4, /* times the work up to the last news, once there is no hope of an end by proof */
};

static const int PROVING_SHARES[TASK_COUNT] = {4, 4, 3, 4, 2};
static const int SHORTENING_SHARES[TASK_COUNT] = {1, 1, 2, 2, 40};

/* Whether the boxes can stand in few enough ways for A* to have a chance. */
static bool is_small(const Maze *maze)
{
    int squares = bits_count_common(maze->words, maze->live[PUSH], maze->live[PULL]);
    double ways = 1;
    for (int i = 0; i < maze->box_count && ways < 1e100; i++)
        ways = ways * (squares - i) / (i + 1);
    return ways < FEW_PLACINGS;
}

static Ticks share_of(const Shortening *shortening, ShorteningTask task)
{
    if (task == TASK_ASTAR && is_small(&shortening->level.maze))
        return ASTAR_SHARE_IF_SMALL;
    if (task == TASK_ASSEMBLE && !tasks_are_proving(shortening) &&
        shortening->assemblies < EARLY_ASSEMBLIES)
        return EARLY_ASSEMBLY_SHARE;
    return (Ticks)(tasks_are_proving(shortening) ? PROVING_SHARES : SHORTENING_SHARES)[task];
}

static void take_turn(Shortening *shortening, ShorteningTask task)
{
    Worker *worker = &shortening->worker;
    Ticks before = worker->ticks++;
    Score best = best_score(&shortening->best, shortening->by);
    bool more = task_run(shortening, task);
    Ticks *due = &shortening->due[task];
    *due = more ? *due + (worker->ticks - before) / share_of(shortening, task) + 1 : DONE;
    if (score_is_shorter(best_score(&shortening->best, shortening->by), best, shortening->by) &&
        tasks_have_solution(shortening))
        shortening->last_gain = worker->ticks;
    if (tasks_are_proving(shortening) && tasks_have_solution(shortening)) {
        tasks_stop_solver(shortening);
        shortening->due[TASK_SOLVE] = DONE;
    }
}

static void judge_pushes(Shortening *shortening)
{
    bool settled = tasks_settled_pushes(shortening); /* first, as a helper may yet settle them */
    uint32_t best = best_score(&shortening->best, SHORTEN_PUSHES).pushes;
    uint32_t most = shortening->options.most_pushes;
    assert(!best || shortening->fewest_pushes <= best);
    if (best && best <= most && !shortening->wants_fewest)
        shortening->verdict = VERDICT_SOLVED;
    else if (settled)
        shortening->verdict = best && (!most || best <= most) ? VERDICT_SOLVED : VERDICT_UNSOLVABLE;
}

static bool is_over(Shortening *shortening)
{
    const SolveOptions *options = &shortening->options;
    if (options->goal == SOLVE_FEWEST_PUSHES)
        judge_pushes(shortening);
    bool may_give_up =
        tasks_are_proving(shortening) || (options->seconds <= 0 && !options->effort_limit);
    return shortening->verdict != VERDICT_UNKNOWN ||
           worker_check(&shortening->worker) != LIMIT_NONE ||
           (may_give_up && shortening->due[TASK_ASTAR] == DONE &&
            shortening->worker.ticks / PATIENCE > shortening->last_gain);
}

void shortening_add(Shortening *shortening, Span moves)
{
    if (!tasks_are_proving(shortening))
        tasks_add_solution(shortening, moves);
}

bool shortening_work(Shortening *shortening, Ticks ticks)
{
    Ticks until = shortening->worker.ticks + ticks;
    while (!shortening->over && shortening->worker.ticks < until) {
        ShorteningTask next = 0;
        for (ShorteningTask task = 0; task < TASK_COUNT; task++)
            next = shortening->due[task] < shortening->due[next] ? task : next;
        if (shortening->due[next] != DONE)
            take_turn(shortening, next);
        else
            shortening->over = true;
        shortening->over = is_over(shortening) || shortening->over;
    }
    return shortening->over;
}

bool shortening_wants_help(Shortening *shortening)
{
    return shortening->is_set_up && tasks_have_solution(shortening);
}

void shortening_help(Shortening *shortening)
{
    Worker worker;
    LocalSearch local;
    bool ready = worker_init(&worker, &shortening->level.maze, &shortening->budget);
    tasks_init_local_search(shortening, &local, &worker, ++shortening->helpers);
    while (ready && worker_check(&worker) == LIMIT_NONE)
        local_search_step(&local, tasks_percent_used(shortening), shortening->fewest_pushes);
    local_search_free(&local);
    worker_free(&worker);
}

/* A proof pays no heed to the walks. One that came at once is only put in better order. */
static void tidy_walks(Shortening *shortening)
{
    VicinitySearch *search = &shortening->local.runs[0].search;
    bool at_once = !shortening->is_set_up;
    if (tasks_set_up(shortening) &&
        push_list_copy(&search->solution, &shortening->budget,
                       &shortening->best.by[SHORTEN_PUSHES].list) &&
        (at_once ? vicinity_search_reorder(search)
                 : vicinity_search_tidy(search, SAVE_PUSHES_THEN_MOVES, 0)))
        best_offer(&shortening->best, &search->solution);
}

bool shortening_write(Shortening *shortening, Buffer *moves)
{
    Worker *worker = &shortening->worker;
    const PushList *list = &shortening->best.by[shortening->by].list;
    if (list->count == 0 ||
        (tasks_are_proving(shortening) && shortening->verdict != VERDICT_SOLVED))
        return false;
    if (shortening->wants_fewest)
        tidy_walks(shortening);
    return push_list_write(list, worker, moves);
}

bool shortening_proves(Shortening *shortening, Score score)
{
    if (shortening->by != SHORTEN_MOVES)
        return score.pushes <= shortening->fewest_pushes;
    return shortening->verdict == VERDICT_SOLVED &&
           score.moves == best_score(&shortening->best, SHORTEN_MOVES).moves;
}

MazeFit shortening_init(Shortening *shortening, const Board *board, const SolveOptions *options,
                        bool solve)
{
    size_t memory = solve_memory(options);
    bool astar_alone = options->goal == SOLVE_FEWEST_MOVES;
    shortening->board = board;
    shortening->options = *options;
    shortening->wants_fewest = options->goal == SOLVE_FEWEST_PUSHES;
    if (options->most_pushes && !astar_alone)
        shortening->options.goal = SOLVE_FEWEST_PUSHES;
    shortening->by = astar_alone                     ? SHORTEN_MOVES
                     : tasks_are_proving(shortening) ? SHORTEN_PUSHES
                                                     : options->shorten_by;
    shortening->started = platform_seconds();
    for (ShorteningTask task = TASK_BOUND; task < TASK_COUNT; task++)
        shortening->due[task] = astar_alone || (task == TASK_SOLVE && !solve) ? DONE : 0;
    shortening->solver_memory = shortening->due[TASK_SOLVE] == DONE ? 0 : memory / 3;
    budget_init(&shortening->budget, options);
    budget_grant(&shortening->budget, memory - shortening->solver_memory);
    best_init(&shortening->best, &shortening->budget);
    MazeFit fit = prepared_level_init(&shortening->level, board, &shortening->budget);
    if (fit == MAZE_READY &&
        !worker_init(&shortening->worker, &shortening->level.maze, &shortening->budget))
        return MAZE_CUT_SHORT;
    for (ShorteningTask task = TASK_BOUND; task < TASK_COUNT && fit == MAZE_READY; task++)
        if (shortening->due[task] != DONE)
            shortening->due[task] = ASTAR_LEAD / share_of(shortening, TASK_ASTAR);
    return fit;
}

SolveLimit shortening_free(Shortening *shortening)
{
    Budget *budget = &shortening->budget;
    tasks_stop_solver(shortening);
    if (shortening->is_set_up) {
        local_search_free(&shortening->local);
        push_bound_free(&shortening->bound);
    }
    SolveLimit limit =
        shortening->worker.budget ? worker_check(&shortening->worker) : budget_spend(budget, 0);
    fill_plan_free(&shortening->plan, budget);
    astar_free(&shortening->astar);
    potential_free(&shortening->potential, budget);
    best_free(&shortening->best);
    worker_free(&shortening->worker);
    prepared_level_free(&shortening->level, budget);
    return limit;
}
