/* The frame around a Shortening: the given solutions, the threads, and the result. */
#include "solver/optimize/optimizer.h"

#include "base/platform.h"
#include "base/threads.h"
#include "solver/optimize/shortening.h"
#include "solver/search/sparse.h"

enum { TIME_ALONE = 5 * MILLISECOND, BETWEEN_PACES = 20 * MILLISECOND };

/* Threads that were started together. */
typedef struct HelperGroup {
    Threads threads;
    struct HelperGroup *earlier;
} HelperGroup;

/* Fills an empty result with the moves up to the push that clears the board, if one does. */
static bool check(const Board *start, Span moves, SolveResult *result)
{
    Board board;
    moves.size = moves.size < MAX_SOLUTION_MOVES ? moves.size : MAX_SOLUTION_MOVES;
    buffer_add_span(&result->moves, moves);
    Replay replay = {0};
    if (!result->moves.failed && board_copy(&board, start)) {
        replay = replay_moves(&board, moves, result->moves.data);
        board_free(&board);
    }
    if (!replay.cleared) {
        solve_result_free(result);
        return false;
    }
    buffer_set_size(&result->moves, replay.score.moves);
    result->verdict = VERDICT_SOLVED;
    result->score = replay.score;
    return true;
}

/* Replaces `best` if the moves are a shorter solution. */
static void keep_shorter(const OptimizerJob *job, Span moves, SolveResult *best)
{
    SolveResult other = {0};
    if (check(job->board, moves, &other) &&
        score_is_shorter(other.score, best->score, job->options.shorten_by)) {
        solve_result_free(best);
        *best = other;
    } else {
        solve_result_free(&other);
    }
}

static void *help(void *shortening)
{
    shortening_help(shortening);
    return NULL;
}

static void work(const OptimizerJob *job, Shortening *shortening)
{
    HelperGroup *groups = NULL;
    int threads = 1;
    for (Ticks ticks = TIME_ALONE; !shortening_work(shortening, ticks); ticks = BETWEEN_PACES) {
        int wanted = job->pace ? job->pace(job->context) : solve_threads(&job->options);
        if (job->pace && wanted == 0)
            shortening->budget.halted = true;
        HelperGroup *group =
            wanted > threads && shortening_wants_help(shortening) ? malloc(sizeof *group) : NULL;
        if (!group)
            continue;
        threads_start(&group->threads, wanted - threads, help, shortening);
        group->earlier = groups;
        groups = group;
        threads = wanted;
    }
    shortening->budget.halted = true;
    for (HelperGroup *earlier; groups; groups = earlier) {
        earlier = groups->earlier;
        threads_join(&groups->threads);
        free(groups);
    }
    shortening->budget.halted = false;
}

/* `result` has the shortest of the given solutions, if any. */
static void search(const OptimizerJob *job, Shortening *shortening, SolveResult *result)
{
    Buffer moves = {0};
    for (size_t i = 0; i < job->solution_count; i++) {
        SolveResult given = {0};
        if (check(job->board, job->solutions[i], &given))
            shortening_add(shortening, buffer_span(&given.moves));
        solve_result_free(&given);
    }
    work(job, shortening);
    if (shortening_write(shortening, &moves))
        keep_shorter(job, buffer_span(&moves), result);
    else if (shortening->verdict == VERDICT_UNSOLVABLE)
        result->verdict = VERDICT_UNSOLVABLE;
    result->shortest =
        result->verdict == VERDICT_SOLVED && shortening_proves(shortening, result->score);
    buffer_free(&moves);
}

/* On a board too large for the rest, the only way to shorten a solution is to find the shortest. */
static void search_sparsely(const OptimizerJob *job, Budget *budget, SolveResult *result)
{
    SolveOptions options = job->options;
    options.goal = options.shorten_by == SHORTEN_PUSHES ? SOLVE_FEWEST_PUSHES : SOLVE_FEWEST_MOVES;
    SolveResult fewest = sparse_solve(job->board, &options, budget);
    keep_shorter(job, buffer_span(&fewest.moves), result);
    result->shortest = fewest.verdict == VERDICT_SOLVED;
    solve_result_free(&fewest);
}

static SolveResult run(const OptimizerJob *job, bool solve_anew)
{
    double started = platform_seconds();
    SolveResult result = {0};
    bool proving = options_need_proof(&job->options);
    for (size_t i = 0; i < job->solution_count && !proving; i++)
        keep_shorter(job, job->solutions[i], &result);
    if (!proving && result.verdict != VERDICT_SOLVED)
        return result;
    Shortening *shortening = calloc(1, sizeof *shortening);
    MazeFit fit = shortening ? shortening_init(shortening, job->board, &job->options, solve_anew)
                             : MAZE_CUT_SHORT;
    if (fit == MAZE_READY)
        search(job, shortening, &result);
    else if (proving && fit == MAZE_TOO_LARGE)
        result = sparse_solve(job->board, &job->options, &shortening->budget);
    else if (fit == MAZE_TOO_LARGE)
        search_sparsely(job, &shortening->budget, &result);
    else if (proving && fit == MAZE_UNSOLVABLE)
        result.verdict = VERDICT_UNSOLVABLE;
    if (fit == MAZE_TOO_LARGE && job->options.goal != SOLVE_ANY)
        result.shortest = result.verdict == VERDICT_SOLVED;
    SolveLimit limit = shortening ? shortening_free(shortening) : LIMIT_NONE;
    if (result.verdict == VERDICT_UNKNOWN && result.limit == LIMIT_NONE)
        result.limit = limit ? limit : LIMIT_MEMORY;
    result.effort = (shortening ? shortening->budget.ticks / TICKS_PER_EFFORT : 0) + 1;
    result.seconds = platform_seconds() - started;
    free(shortening);
    return result;
}

SolveResult optimizer_run(const OptimizerJob *job)
{
    return run(job, true);
}

void optimizer_continue(const OptimizerJob *job, SolveResult *result)
{
    OptimizerJob rest = *job;
    SolveOptions *options = &rest.options;
    Span moves = buffer_span(&result->moves);
    if (result->verdict != VERDICT_SOLVED ||
        (options->seconds > 0 && (options->seconds -= result->seconds) <= 0) ||
        (options->effort_limit && options->effort_limit <= result->effort))
        return;
    options->effort_limit -= options->effort_limit ? result->effort : 0;
    rest.solutions = &moves;
    rest.solution_count = 1;
    SolveResult shorter = run(&rest, false);
    result->effort += shorter.effort;
    result->seconds += shorter.seconds;
    if (shorter.verdict == VERDICT_SOLVED) {
        buffer_free(&result->moves);
        result->moves = shorter.moves;
        result->score = shorter.score;
        result->shortest = shorter.shortest;
    }
}
