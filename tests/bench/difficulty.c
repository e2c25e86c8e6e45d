/* difficulty FILE: prints a line a level: its boxes, its fewest pushes, the solver's effort for any
 * solution, and its effort for the fewest pushes. The pushes are 0 where they are not proved. */
#include "base/file.h"
#include "formats/read.h"
#include "solver/solver.h"

enum { EFFORT_LIMIT = 5000000 };

static SolveResult solve(const Board *board, SolveGoal goal)
{
    SolveResult result =
        solver_solve(board, &(SolveOptions){.goal = goal, .effort_limit = EFFORT_LIMIT});
    buffer_free(&result.moves);
    return result;
}

static bool measure(const Collection *levels, size_t index, Error *error)
{
    Board board;
    if (!collection_board(levels, index, &board, error))
        return false;
    SolveResult any = solve(&board, SOLVE_ANY);
    SolveResult fewest = solve(&board, SOLVE_FEWEST_PUSHES);
    printf("%d %u %ju %ju\n", board_count(&board, CELL_BOX), fewest.score.pushes,
           (uintmax_t)any.effort, (uintmax_t)fewest.effort);
    board_free(&board);
    return true;
}

int main(int argc, char **argv)
{
    Buffer bytes = {0};
    Collection levels = {0};
    Error error = {.text = "usage: difficulty FILE"};
    bool done = argc == 2 && !file_read(argv[1], MAX_FILE_SIZE, &bytes) &&
                collection_read(&levels, &bytes, &(ReadOptions){.name = argv[1]}, &error);
    for (size_t i = 0; done && i < levels.count; i++)
        done = measure(&levels, i, &error);
    if (!done)
        fprintf(stderr, "%s\n", error.text);
    collection_free(&levels);
    buffer_free(&bytes);
    return !done;
}
