/* The position in play is examined first. If it is lost, the fatal push is found by bisection,
 * since all that follows a lost position is lost too. The latest push is tried first, as the
 * likeliest. */
#include "play/hint_search.h"

#include "deadlock/deadlock.h"
#include "rules/resume_solution.h"
#include "solver/solver.h"

#include <stdlib.h>

enum {
    SHORTEST_EFFORT = 30000, /* small positions get their fewest pushes */
    LOOK_BACK_SHARE = 6      /* each earlier position may take this part of the time */
};

struct HintSearch {
    Board start;
    Buffer moves, known;
    SolveOptions options;
    DeadlockChecker *checker;
    Hint hint;

    /* Positions, by the pushes that lead to them. `solvable` is -1 until one is found. */
    long played, examined, solvable, doubtful, lost;

    Board board;     /* the one being examined */
    Buffer solution; /* the moves that lead to it, and then any that solve it */
    Search *search;
    bool wants_fewest;
};

/* How many moves come before the push that follows the first `pushes`. */
static size_t moves_before_push(const Buffer *moves, long pushes)
{
    size_t count = 0;
    while (count < moves->size && (!move_is_push(moves->data[count]) || pushes-- > 0))
        count++;
    return count;
}

/* Takes in the verdict on the position being examined, and returns whether the search is over. */
static bool conclude(HintSearch *search, Verdict verdict)
{
    Hint *hint = &search->hint;
    bool is_first = search->examined == search->played;
    if (verdict == VERDICT_SOLVED && !search->solution.failed) {
        buffer_free(&hint->solution);
        *hint = (Hint){is_first ? HINT_GO_ON : HINT_UNDO,
                       moves_before_push(&search->moves, search->examined), search->solution};
        search->solution = (Buffer){0};
        search->solvable = search->examined;
    } else {
        search->doubtful = search->examined;
    }
    if (verdict == VERDICT_UNSOLVABLE)
        search->lost = search->examined;
    if (verdict == VERDICT_UNSOLVABLE && search->solvable < 0) {
        hint->kind = search->lost == 0 ? HINT_HOPELESS : HINT_UNDO_AT_LEAST;
        hint->moves = moves_before_push(&search->moves, search->lost - 1);
    }
    search->options.seconds /= is_first ? LOOK_BACK_SHARE : 1;
    search->examined = is_first ? search->played - 1
                                : search->solvable + (search->doubtful - search->solvable) / 2;
    return (is_first && verdict != VERDICT_UNSOLVABLE) || search->examined <= search->solvable;
}

static bool start_solver(HintSearch *search, bool wants_fewest)
{
    SolveOptions options = search->options;
    if (wants_fewest) {
        options.goal = SOLVE_FEWEST_PUSHES;
        options.effort_limit = SHORTEST_EFFORT;
        options.threads = 1;
    }
    search->wants_fewest = wants_fewest;
    search->search = solver_start(&search->board, &options);
    return !search->search && conclude(search, VERDICT_UNKNOWN);
}

static bool start_position(HintSearch *search)
{
    Buffer *solution = &search->solution;
    board_free(&search->board);
    buffer_clear(solution);
    buffer_add(solution, search->moves.data, moves_before_push(&search->moves, search->examined));
    if (solution->failed || !board_copy(&search->board, &search->start))
        return conclude(search, VERDICT_UNKNOWN);
    replay_moves(&search->board, buffer_span(solution), NULL);
    if (search->checker && deadlock_check(search->checker, &search->board).kind != DEADLOCK_NONE)
        return conclude(search, VERDICT_UNSOLVABLE);
    if (resume_solution(&search->start, buffer_span(&search->known), &search->board, solution))
        return conclude(search, VERDICT_SOLVED);
    return start_solver(search, true);
}

static Verdict finish_solver(HintSearch *search)
{
    SolveResult result = solver_finish(search->search);
    Verdict verdict = result.verdict;
    search->search = NULL;
    buffer_add_span(&search->solution, buffer_span(&result.moves));
    solve_result_free(&result);
    return verdict;
}

bool hint_step(HintSearch *search)
{
    if (!search->search)
        return start_position(search);
    if (!solver_step(search->search))
        return false;
    Verdict verdict = finish_solver(search);
    return verdict == VERDICT_UNKNOWN && search->wants_fewest ? start_solver(search, false)
                                                              : conclude(search, verdict);
}

HintSearch *hint_start(const History *history, Span known, const SolveOptions *limits)
{
    HintSearch *search = malloc(sizeof *search);
    if (!search)
        return NULL;
    long pushes = (long)history->score.pushes;
    *search =
        (HintSearch){.options = *limits, .played = pushes, .examined = pushes, .solvable = -1};
    history_moves(history, &search->moves);
    buffer_add_span(&search->known, known);
    search->checker = deadlock_checker_new(&history->start);
    if (!search->moves.failed && board_copy(&search->start, &history->start))
        return search;
    hint_free(search);
    return NULL;
}

const Hint *hint_found(const HintSearch *search)
{
    return &search->hint;
}

void hint_free(HintSearch *search)
{
    finish_solver(search);
    deadlock_checker_free(search->checker);
    board_free(&search->start);
    board_free(&search->board);
    buffer_free(&search->moves);
    buffer_free(&search->known);
    buffer_free(&search->solution);
    buffer_free(&search->hint.solution);
    free(search);
}
