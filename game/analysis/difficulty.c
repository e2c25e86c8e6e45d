#include "analysis/difficulty.h"

#include "analysis/decomposition.h"
#include "analysis/fewest_box_moves.h"
#include "rules/symmetry.h"

enum { RETURN_WEIGHT = 3, INTERLEAVING_WEIGHT = 3, DEFAULT_EFFORT = 20000000 };

/* A limit that is met while the solver polishes its solution leaves another one than usual. */
static bool met_a_limit(const SolveResult *result, const SolveOptions *options)
{
    return (options->seconds > 0 && result->seconds >= options->seconds) ||
           (options->effort_limit > 0 && result->effort >= options->effort_limit) ||
           (options->cancel && *options->cancel);
}

static bool ask_solver(BoxMoves *box_moves, ScratchBoard *scratch, const SolveOptions *limits)
{
    SolveOptions options = {
        .seconds = limits->seconds, .effort_limit = limits->effort_limit, .cancel = limits->cancel};
    SolveResult result = solver_solve(scratch->start, &options);
    bool found = result.verdict == VERDICT_SOLVED && !met_a_limit(&result, &options) &&
                 box_moves_from_moves(box_moves, scratch->start, buffer_span(&result.moves));
    solve_result_free(&result);
    if (found)
        box_moves_join(box_moves, scratch);
    return found;
}

static Difficulty weigh(const BoxMoves *box_moves, ScratchBoard *scratch)
{
    scratch_board_renew_work(scratch);
    Decomposition parts = box_moves_decompose(box_moves, scratch);
    if (scratch->failed)
        return (Difficulty){0};
    int returns = (int)box_moves->count - parts.boxes;
    int value = parts.boxes + RETURN_WEIGHT * returns + INTERLEAVING_WEIGHT * parts.interleaving;
    int64_t pushes = 0;
    for (size_t i = 0; i < box_moves->count; i++)
        pushes += box_moves->items[i].pushes;
    for (; pushes > 1; pushes /= 2)
        value++;
    return (Difficulty){true, value, parts.boxes, returns, parts.interleaving};
}

static Difficulty measure_form(const Board *form, const SolveOptions *limits)
{
    Difficulty difficulty = {0};
    BoxMoves box_moves = {0};
    ScratchBoard scratch;
    if (scratch_board_init(&scratch, form, limits->cancel)) {
        FewestOutcome end = box_moves_find_fewest(&box_moves, form, limits->cancel);
        if (end == FEWEST_FOUND ||
            (end == FEWEST_TOO_LARGE && ask_solver(&box_moves, &scratch, limits)))
            difficulty = weigh(&box_moves, &scratch);
    }
    scratch_board_free(&scratch);
    box_moves_free(&box_moves);
    return difficulty;
}

Difficulty difficulty_measure(const Board *board, const SolveOptions *limits)
{
    static const SolveOptions DEFAULT_LIMITS = {.effort_limit = DEFAULT_EFFORT};
    CanonicalForm form;
    if (!canonical_form(&form, board, PLAYER_AREA))
        return (Difficulty){0};
    Difficulty difficulty = measure_form(&form.board, limits ? limits : &DEFAULT_LIMITS);
    board_free(&form.board);
    return difficulty;
}
