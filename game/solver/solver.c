/* A search goes through stages, each with its own tables and budget. A stage first searches, with
 * any helpers that join it, and then tidies its solution alone. The best result so far is kept
 * here. */
#include "solver/solver.h"

#include "base/platform.h"
#include "base/threads.h"
#include "solver/optimize/shortening.h"

typedef enum SearchStage {
    SEARCH_SOLVE,
    SEARCH_SHORTEN,      /* or prove */
    SEARCH_SHORTEN_HUGE, /* the same on a huge board, where the only way is to find the shortest */
    SEARCH_OVER
} SearchStage;

struct Search {
    Board board;
    SolveOptions options;
    Buffer given; /* the given solutions that clear the board, one to a line */
    SolveResult result;
    SearchStage stage;
    double stage_start;
    /* At most one of these two is set, and neither before the stage has begun. */
    Portfolio *portfolio;
    Shortening *shortening;
    Threads threads;

    pthread_mutex_t lock; /* for all that follows; only the thread that steps writes `joinable` */
    pthread_cond_t helper_left;
    bool joinable;
    int helpers;
    size_t added_memory;
};

static bool needs_proof(const SolveOptions *options)
{
    return options->goal != SOLVE_ANY || options->most_pushes > 0;
}

bool solver_join(Search *search)
{
    pthread_mutex_lock(&search->lock);
    bool joined = search->joinable;
    search->helpers += joined;
    pthread_mutex_unlock(&search->lock);
    return joined;
}

bool solver_help(Search *search, size_t memory)
{
    bool helped = search->portfolio ? portfolio_help(search->portfolio, memory)
                                    : shortening_help(search->shortening, memory);
    pthread_mutex_lock(&search->lock);
    search->added_memory += memory;
    search->helpers--;
    pthread_cond_signal(&search->helper_left);
    pthread_mutex_unlock(&search->lock);
    return helped;
}

static void *run_helper(void *search)
{
    if (solver_join(search))
        solver_help(search, 0);
    return NULL;
}

/* Helpers come only after a stage's first step, since most levels are done before they would pay.
 */
static void invite_helpers(Search *search)
{
    if (search->joinable || !(search->portfolio ? portfolio_wants_help(search->portfolio)
                                                : shortening_wants_help(search->shortening)))
        return;
    pthread_mutex_lock(&search->lock);
    search->joinable = true;
    pthread_mutex_unlock(&search->lock);
    threads_start(&search->threads, solve_threads(&search->options) - 1, run_helper, search);
}

/* The stage's search must be over, or the helpers would not leave. */
static void dismiss_helpers(Search *search)
{
    pthread_mutex_lock(&search->lock);
    search->joinable = false;
    while (search->helpers > 0)
        pthread_cond_wait(&search->helper_left, &search->lock);
    pthread_mutex_unlock(&search->lock);
    threads_join(&search->threads);
}

/* Takes over `found`, and keeps what it adds to the result. */
static void merge_result(Search *search, SolveResult found)
{
    SolveResult *best = &search->result;
    bool solved = found.verdict == VERDICT_SOLVED;
    if (best->verdict != VERDICT_SOLVED ||
        (solved && score_is_shorter(found.score, best->score, search->options.shorten_by))) {
        buffer_free(&best->moves);
        best->moves = found.moves;
        best->verdict = found.verdict;
        best->limit = found.limit;
        best->score = found.score;
    } else {
        buffer_free(&found.moves);
    }
    best->shortest |= found.shortest;
    best->effort += found.effort;
    if (best->stats)
        free(found.stats);
    else
        best->stats = found.stats;
}

/* Takes what the earlier stages spent off the limits, and returns one that they have used up. */
static SolveLimit reduce_limits(SolveOptions *options, const SolveResult *spent)
{
    if (options->seconds > 0 && (options->seconds -= spent->seconds) <= 0)
        return LIMIT_TIME;
    if (options->effort_limit && options->effort_limit <= spent->effort)
        return LIMIT_EFFORT;
    options->effort_limit -= options->effort_limit ? spent->effort : 0;
    return LIMIT_NONE;
}

/* Returns the limit that keeps the stage from beginning, if any. */
static SolveLimit begin_stage(Search *search)
{
    SolveOptions options = search->options;
    options.memory = solve_memory(&options) + search->added_memory;
    SolveLimit limit = reduce_limits(&options, &search->result);
    if (limit != LIMIT_NONE)
        return limit;
    search->stage_start = platform_seconds();
    if (search->stage == SEARCH_SHORTEN_HUGE && !needs_proof(&options))
        options.goal =
            options.shorten_by == SHORTEN_MOVES ? SOLVE_FEWEST_MOVES : SOLVE_FEWEST_PUSHES;
    /* If the solver has just run, there is no use in having it run again. */
    bool just_solved = search->result.effort > 0;
    Span given = buffer_span(just_solved ? &search->result.moves : &search->given);
    if (search->stage == SEARCH_SHORTEN)
        search->shortening = shortening_open(&search->board, &options, given, !just_solved);
    else
        search->portfolio = portfolio_open(&search->board, &options, strategies_standard());
    return search->portfolio || search->shortening ? LIMIT_NONE : LIMIT_MEMORY;
}

static void end_stage(Search *search)
{
    SolveResult found = search->portfolio ? portfolio_close(search->portfolio)
                                          : shortening_close(search->shortening);
    search->portfolio = NULL;
    search->shortening = NULL;
    search->result.seconds += platform_seconds() - search->stage_start;
    if (search->stage == SEARCH_SHORTEN && found.limit == LIMIT_SIZE) {
        search->stage = SEARCH_SHORTEN_HUGE;
        return;
    }
    bool goes_on = search->stage == SEARCH_SOLVE && search->options.optimize &&
                   found.verdict == VERDICT_SOLVED;
    search->stage = goes_on ? SEARCH_SHORTEN : SEARCH_OVER;
    merge_result(search, found);
}

static void step_stage(Search *search)
{
    Portfolio *portfolio = search->portfolio;
    if (portfolio ? portfolio_work(portfolio, STEP_TICKS) != WORK_DONE
                  : !shortening_step(search->shortening)) {
        invite_helpers(search);
        return;
    }
    dismiss_helpers(search);
    if (portfolio ? portfolio_tidy(portfolio) : shortening_tidy(search->shortening))
        end_stage(search);
}

bool solver_step(Search *search)
{
    if (!search || search->stage == SEARCH_OVER)
        return true;
    if (search->portfolio || search->shortening) {
        step_stage(search);
        return search->stage == SEARCH_OVER;
    }
    SolveLimit limit = begin_stage(search);
    if (limit != LIMIT_NONE) {
        merge_result(search, (SolveResult){.limit = limit});
        search->stage = SEARCH_OVER;
    }
    return search->stage == SEARCH_OVER;
}

Search *solver_start(const Board *board, const SolveOptions *options)
{
    Search *search = malloc(sizeof *search);
    if (!search)
        return NULL;
    *search = (Search){.options = *options,
                       .stage = needs_proof(options) ? SEARCH_SHORTEN : SEARCH_SOLVE,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .helper_left = PTHREAD_COND_INITIALIZER};
    if (board_copy(&search->board, board))
        return search;
    free(search);
    return NULL;
}

static void add_given(Search *search, Span moves)
{
    SolveResult given = {0};
    buffer_add(&given.moves, moves.data,
               moves.size < MAX_SOLUTION_MOVES ? moves.size : MAX_SOLUTION_MOVES);
    if (!solve_result_replay(&given, &search->board))
        return;
    buffer_add_span(&search->given, buffer_span(&given.moves));
    buffer_add_char(&search->given, '\n');
    merge_result(search, given);
}

Search *solver_start_shortening(const Board *board, const Span *solutions, size_t count,
                                const SolveOptions *options)
{
    Search *search = solver_start(board, options);
    if (!search || needs_proof(options))
        return search;
    for (size_t i = 0; i < count; i++)
        add_given(search, solutions[i]);
    if (search->result.verdict == VERDICT_SOLVED)
        search->stage = search->given.failed ? SEARCH_OVER : SEARCH_SHORTEN;
    else if (!options->optimize)
        search->stage = SEARCH_OVER;
    return search;
}

static void cancel(Search *search)
{
    if (search->portfolio)
        portfolio_stop(search->portfolio);
    if (search->shortening)
        search->shortening->over = true;
    dismiss_helpers(search);
    if (search->portfolio || search->shortening)
        end_stage(search);
    if (search->result.verdict == VERDICT_UNKNOWN)
        search->result.limit = LIMIT_CANCELLED;
}

SolveResult solver_finish(Search *search)
{
    if (!search)
        return (SolveResult){.limit = LIMIT_MEMORY};
    if (search->stage != SEARCH_OVER)
        cancel(search);
    SolveResult result = search->result;
    pthread_cond_destroy(&search->helper_left);
    pthread_mutex_destroy(&search->lock);
    buffer_free(&search->given);
    board_free(&search->board);
    free(search);
    return result;
}

SolveResult solver_solve(const Board *board, const SolveOptions *options)
{
    Search *search = solver_start(board, options);
    while (!solver_step(search))
        continue;
    return solver_finish(search);
}

const char *solver_strategy_name(int number)
{
    Strategies all = strategies_standard();
    return number < all.count ? all.items[number].name : NULL;
}

/* All of them, for an empty name. */
static StrategySet named(Span name)
{
    StrategySet set = 0;
    const char *known;
    for (int i = 0; (known = solver_strategy_name(i)); i++)
        if (!name.size || (strncmp(known, name.data, name.size) == 0 &&
                           (!known[name.size] || known[name.size] == '-')))
            set |= (StrategySet)1 << i;
    return set;
}

StrategySet solver_choose_strategies(const char *names)
{
    StrategySet chosen = names[0] == '-' ? named(span_of("")) : 0;
    for (Span rest = span_of(names); rest.size > 0;) {
        Span name = span_split(&rest, ',');
        bool out = name.size > 0 && name.data[0] == '-';
        StrategySet set = name.size > out ? named((Span){name.data + out, name.size - out}) : 0;
        if (!set)
            return 0;
        chosen = out ? chosen & ~set : chosen | set;
    }
    return chosen;
}
