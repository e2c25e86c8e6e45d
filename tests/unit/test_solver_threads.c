#include "solver/batch.h"
#include "support/sketch.h"
#include "support/solver_levels.h"
#include "unit/unit.h"

#include <string.h>

enum { MANY = 9000 };

/* A level for each letter: easy, lost, roomy, tangled, skipped, or a failed fetch. cmocka's
 * assertions belong on the main thread, so the callbacks only keep a record. */
typedef struct Script {
    const char *levels;
    size_t refused; /* delivering this many ends the batch; 0 for never */
    bool impatient; /* cancels when the first level is known to be slow */
    atomic_bool cancel;
    size_t fetched;
    size_t delivered;
    bool disordered;
    char results[MANY + 1];
} Script;

static BatchFetch fetch(void *context, size_t index, Board *board, Span *known)
{
    static const char *const SKETCHES[] = {EASY_LEVEL, LOST_LEVEL, ROOMY_LEVEL, TANGLED_LEVEL};
    static const char LETTERS[] = "elrt";
    (void)known;
    Script *script = context;
    const char *letter = strchr(LETTERS, script->levels[index]);
    script->disordered |= index != script->fetched++;
    if (!letter)
        return script->levels[index] == 's' ? FETCH_SKIP : FETCH_FAILED;
    *board = sketch(SKETCHES[letter - LETTERS]);
    return FETCH_BOARD;
}

static bool deliver(void *context, size_t index, SolveResult *result)
{
    Script *script = context;
    script->disordered |= index < strlen(script->results);
    memset(script->results + strlen(script->results), '-', index - strlen(script->results));
    script->results[index] = (result->limit == LIMIT_CANCELLED ? "c" : "?+x")[result->verdict];
    return ++script->delivered != script->refused;
}

static void progress(void *context, const BatchProgress *progress)
{
    Script *script = context;
    script->disordered |= progress->solved > progress->done || progress->waiting > progress->done;
    if (script->impatient && progress->done == 2)
        script->cancel = true;
}

static bool run(Script *script, SolveOptions options)
{
    options.cancel = &script->cancel;
    bool ran =
        batch_run(&(Batch){strlen(script->levels), options, script, fetch, deliver, progress});
    assert_false(script->disordered);
    return ran;
}

TEST(results_come_in_order_on_any_number_of_threads)
{
    for (int threads = 0; threads <= 6; threads += 2) {
        Script script = {.levels = "relsrle"};
        assert_true(run(&script, (SolveOptions){.threads = threads}));
        assert_string_equal(script.results, "++x-+x+");
    }
    assert_true(run(&(Script){.levels = ""}, (SolveOptions){.threads = 3}));
}

TEST(a_slow_level_may_be_far_behind_the_rest)
{
    char levels[MANY + 1] = {0};
    memset(levels, 's', MANY);
    levels[0] = 't';
    levels[MANY - 1] = 'e';
    Script script = {.levels = levels};
    assert_true(run(
        &script, (SolveOptions){.threads = 3, .goal = SOLVE_FEWEST_MOVES, .effort_limit = 50000}));
    assert_int_equal(script.delivered, 2);
    assert_int_equal(script.results[0], '?');
    assert_int_equal(script.results[MANY - 1], '+');
}

TEST(cancelling_keeps_what_was_finished_out_of_turn)
{
    Script script = {.levels = "tel", .impatient = true};
    assert_true(run(&script, (SolveOptions){.threads = 2, .goal = SOLVE_FEWEST_MOVES}));
    assert_string_equal(script.results, "c+x");
}

TEST(a_callback_ends_the_batch_and_its_searches)
{
    Script refusing = {.levels = "eetee", .refused = 2};
    assert_false(run(&refusing, (SolveOptions){.threads = 2, .goal = SOLVE_FEWEST_MOVES}));
    assert_string_equal(refusing.results, "++");
    Script failing = {.levels = "tfe"};
    assert_false(run(&failing, (SolveOptions){.threads = 2, .goal = SOLVE_FEWEST_MOVES}));
    assert_int_equal(failing.fetched, 2);
}

TEST(spare_threads_join_one_level)
{
    Script script = {.levels = "te"};
    assert_true(run(&script, (SolveOptions){.threads = 4, .effort_limit = 100000}));
    assert_true(strcmp(script.results, "++") == 0 || strcmp(script.results, "?+") == 0);

    Board board = sketch(ROOMY_LEVEL);
    for (int threads = 2; threads <= 32; threads *= 4) {
        SolveResult result = solver_solve(&board, &(SolveOptions){.threads = threads});
        assert_int_equal(result.verdict, VERDICT_SOLVED);
        solve_result_free(&result);
    }
    board_free(&board);
}

TEST(finishing_early_stops_the_helpers)
{
    Board board = sketch(ROOMY_LEVEL);
    for (int steps = 0; steps < 40; steps += 3) {
        Search *search = solver_start(&board, &(SolveOptions){.threads = 3, .optimize = true});
        for (int step = 0; step < steps; step++)
            solver_step(search);
        SolveResult result = solver_finish(search);
        assert_int_equal(result.limit,
                         result.verdict == VERDICT_SOLVED ? LIMIT_NONE : LIMIT_CANCELLED);
        solve_result_free(&result);
    }
    board_free(&board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_come_in_order_on_any_number_of_threads),
        cmocka_unit_test(a_slow_level_may_be_far_behind_the_rest),
        cmocka_unit_test(cancelling_keeps_what_was_finished_out_of_turn),
        cmocka_unit_test(a_callback_ends_the_batch_and_its_searches),
        cmocka_unit_test(spare_threads_join_one_level),
        cmocka_unit_test(finishing_early_stops_the_helpers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
