/* The optimiser on several threads, alone and in a batch. */
#include "levels/level.h"
#include "solver/batch.h"
#include "support/sketch.h"
#include "support/solver_levels.h"
#include "unit/unit.h"

enum { EFFORT = 60000 };

typedef struct StoredLevel {
    Buffer solutions;
    Score first;
    int delivered;
    int shorter;
} StoredLevel;

static bool clears(const Buffer *moves)
{
    Board board = sketch(ROOMY_LEVEL);
    bool cleared = replay_moves(&board, buffer_span(moves), NULL).cleared;
    board_free(&board);
    return cleared;
}

TEST(threads_shorten_and_prove_together)
{
    Board board = sketch(ROOMY_LEVEL);
    SolveResult first = solver_solve(&board, &(SolveOptions){0});
    SolveResult alone = solver_solve(&board, &(SolveOptions){.goal = SOLVE_FEWEST_PUSHES});
    SolveResult together =
        solver_solve(&board, &(SolveOptions){.goal = SOLVE_FEWEST_PUSHES, .threads = 3});
    assert_true(together.shortest && clears(&together.moves));
    assert_int_equal(together.score.pushes, alone.score.pushes);
    Span given = buffer_span(&first.moves);
    SolveOptions options = {.threads = 3, .shorten_by = SHORTEN_MOVES, .effort_limit = EFFORT};
    SolveResult shorter = solver_shorten(&board, &given, 1, &options);
    assert_true(clears(&shorter.moves) && shorter.score.moves <= first.score.moves);
    solve_result_free(&first);
    solve_result_free(&alone);
    solve_result_free(&together);
    solve_result_free(&shorter);
    board_free(&board);
}

static BatchFetch fetch(void *context, size_t index, Board *board, Span *known)
{
    (void)index;
    *known = buffer_span(&((StoredLevel *)context)->solutions);
    *board = sketch(ROOMY_LEVEL);
    return FETCH_BOARD;
}

/* Assertions stay on the main thread. */
static bool deliver(void *context, size_t index, SolveResult *result)
{
    StoredLevel *level = context;
    level->delivered += (size_t)level->delivered == index && clears(&result->moves);
    level->shorter += result->score.moves < level->first.moves;
    return true;
}

TEST(idle_threads_of_a_batch_join_the_optimiser)
{
    Board board = sketch(ROOMY_LEVEL);
    SolveResult first = solver_solve(&board, &(SolveOptions){0});
    Buffer dawdling = {0};
    buffer_add_text(&dawdling, "dudu");
    buffer_add_span(&dawdling, buffer_span(&first.moves));
    StoredLevel level = {.first = score_of(buffer_span(&dawdling))};
    level_add_solution(&level.solutions, (Solution){.moves = buffer_span(&dawdling)});
    SolveOptions options = {
        .threads = 4, .optimize = true, .shorten_by = SHORTEN_MOVES, .effort_limit = EFFORT};
    assert_true(batch_run(&(Batch){2, options, &level, fetch, deliver, NULL}));
    assert_int_equal(level.delivered, 2);
    assert_int_equal(level.shorter, 2);
    buffer_free(&level.solutions);
    buffer_free(&dawdling);
    solve_result_free(&first);
    board_free(&board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_shorten_and_prove_together),
        cmocka_unit_test(idle_threads_of_a_batch_join_the_optimiser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
