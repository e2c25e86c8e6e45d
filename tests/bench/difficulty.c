/* difficulty FILE: prints a line a level: its boxes, its fewest pushes, the solver's effort for any
 * solution, and its effort for the fewest pushes. The pushes are 0 where they are not proved.
 * With --estimate, for large levels: its boxes, the pushes of the solver's first solution, and
 * mapkit's difficulty, which is 0 if a short search does not tell.
 * With --order: the difficulty and the moves of the best solution found, for the levels that have
 * both. */
#include "analysis/difficulty.h"
#include "base/file.h"
#include "formats/read.h"
#include "solver/solver.h"

enum { EFFORT_LIMIT = 5000000, ESTIMATE_EFFORT = 300000, ORDER_EFFORT = 1500000 };

static SolveResult solve(const Board *board, SolveGoal goal)
{
    SolveResult result =
        solver_solve(board, &(SolveOptions){.goal = goal, .effort_limit = EFFORT_LIMIT});
    buffer_free(&result.moves);
    return result;
}

static void print_estimate(const Board *board)
{
    SolveOptions limits = {.effort_limit = ESTIMATE_EFFORT};
    Difficulty difficulty = difficulty_measure(board, &limits);
    SolveResult result = difficulty.known ? solver_solve(board, &limits) : (SolveResult){0};
    printf("%d %u %d\n", board_count(board, CELL_BOX), result.score.pushes,
           result.score.pushes ? difficulty.value : 0);
    solve_result_free(&result);
}

static void print_order(const Board *board)
{
    SolveOptions any = {.effort_limit = ORDER_EFFORT};
    SolveOptions fewest = {.goal = SOLVE_FEWEST_PUSHES, .effort_limit = ORDER_EFFORT / 10};
    Difficulty difficulty = difficulty_measure(board, &any);
    if (!difficulty.known)
        return;
    SolveResult result = solver_solve(board, &fewest);
    if (result.verdict != VERDICT_SOLVED) {
        solve_result_free(&result);
        result = solver_solve(board, &any);
    }
    if (result.verdict == VERDICT_SOLVED)
        printf("%d %u\n", difficulty.value, result.score.moves);
    solve_result_free(&result);
}

static void print_efforts(const Board *board)
{
    SolveResult any = solve(board, SOLVE_ANY);
    SolveResult fewest = solve(board, SOLVE_FEWEST_PUSHES);
    printf("%d %u %ju %ju\n", board_count(board, CELL_BOX), fewest.score.pushes,
           (uintmax_t)any.effort, (uintmax_t)fewest.effort);
}

static bool measure(const Collection *levels, size_t index, void (*print)(const Board *),
                    Error *error)
{
    Board board;
    if (!collection_board(levels, index, &board, error))
        return false;
    print(&board);
    board_free(&board);
    return true;
}

int main(int argc, char **argv)
{
    Buffer bytes = {0};
    Collection levels = {0};
    Error error = {.text = "usage: difficulty [--estimate | --order] FILE"};
    bool estimate = argc == 3 && span_equals(span_of(argv[1]), "--estimate");
    bool order = argc == 3 && span_equals(span_of(argv[1]), "--order");
    bool done = argc == 2 + estimate + order && !file_read(argv[argc - 1], MAX_FILE_SIZE, &bytes) &&
                collection_read(&levels, &bytes, &(ReadOptions){.name = argv[argc - 1]}, &error);
    for (size_t i = 0; done && i < levels.count; i++)
        done = measure(&levels, i,
                       estimate ? print_estimate
                       : order  ? print_order
                                : print_efforts,
                       &error);
    if (!done)
        fprintf(stderr, "%s\n", error.text);
    collection_free(&levels);
    buffer_free(&bytes);
    return !done;
}
