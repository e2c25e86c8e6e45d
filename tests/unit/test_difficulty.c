#include "unit/unit.h"

#include "analysis/difficulty.h"
#include "analysis/fewest_box_moves.h"
#include "rules/symmetry.h"
#include "support/brute_force.h"
#include "support/sketch.h"

#include <string.h>

/* Too much floor for the exact search. */
#define HALL                                                                                       \
    "##############|#     #      #|# $ $ # $ .. #|#  ##   ## . #|# $  @  $  . #|"                  \
    "##  ## ##  . #|#            #|#            #|##############"

static Difficulty measure(const char *rows)
{
    Board board = sketch(rows);
    Difficulty difficulty = difficulty_measure(&board, NULL);
    board_free(&board);
    return difficulty;
}

static void assert_same_when_turned(const Board *board)
{
    Difficulty first = difficulty_measure(board, NULL);
    for (Symmetry symmetry = SYMMETRY_MIRROR; symmetry < SYMMETRY_COUNT; symmetry++) {
        Board image;
        assert_true(symmetry_board(symmetry, board, &image));
        assert_int_equal(difficulty_measure(&image, NULL).value, first.value);
        board_free(&image);
    }
}

static void join(BoxMoves *box_moves, ScratchBoard *scratch)
{
    JoinCursor cursor = {0};
    while (!box_moves_join_step(box_moves, scratch, &cursor))
        continue;
}

static FewestOutcome find_fewest(BoxMoves *box_moves, const Board *board)
{
    FewestSearch *search = fewest_start(board);
    FewestOutcome outcome = FEWEST_SEARCHING;
    while (outcome == FEWEST_SEARCHING)
        outcome = fewest_step(search, box_moves);
    fewest_free(search);
    return outcome;
}

TEST(length_counts_for_little)
{
    assert_int_equal(measure("@$.").value, 1);
    assert_int_equal(measure("@$                               .").value, 1 + 2 * 5);
}

TEST(coming_back_to_a_box_counts_for_much)
{
    /* The box on the goal must leave it, and come back once the other is out of the way. */
    Difficulty parked = measure("#   |@* $|###.");
    assert_int_equal(parked.hardest.boxes, 2);
    assert_int_equal(parked.hardest.returns, 1);
    assert_int_equal(parked.interleaving, 1);
    assert_int_equal(parked.value, 2 + 3 + 1 + 3);
}

/* Copies of a room side by side, under one corridor that has the player in it. */
static Difficulty measure_copies(const char *const *rows, int count)
{
    Buffer text = {0};
    buffer_add_char(&text, '@');
    buffer_add_repeated(&text, ' ', strlen(rows[0]) * (size_t)count - 1);
    for (; *rows; rows++) {
        buffer_add_char(&text, '|');
        for (int i = 0; i < count; i++)
            buffer_add_text(&text, *rows);
    }
    Difficulty difficulty = measure(buffer_text(&text));
    buffer_free(&text);
    return difficulty;
}

TEST(easy_parts_do_not_add_up)
{
    Difficulty forty = measure_copies((const char *[]){"$", ".", NULL}, 40);
    assert_int_equal(forty.parts, 40);
    assert_int_equal(forty.value, 11);
    assert_int_equal(difficulty_least(40), 11);
    const char *room[] = {"## ####", "## #  #", "#  *$ #", "#     #", "###.###", NULL};
    Difficulty one = measure_copies(room, 1);
    assert_true(one.hardest.returns > 0);
    assert_in_range(measure_copies(room, 8).value, one.value, one.value + 2 * 3 + 2);
}

TEST(independent_parts_do_not_interleave)
{
    /* The solution that is found changes between the halves more often than it has to. */
    assert_int_equal(measure("@ #  |#$ # |#   #|   $ |  #.*| *.  ").interleaving, 0);
    Board board = sketch(".  $@$  .");
    BoxMoves box_moves = {0};
    ScratchBoard scratch;
    assert_true(box_moves_from_moves(&box_moves, &board, span_of("LrRllLrrrRllllLrrrrrR")));
    assert_true(scratch_board_init(&scratch, &board));
    assert_int_equal(box_moves.count, 6);
    join(&box_moves, &scratch);
    assert_int_equal(box_moves.count, 2);
    assert_int_equal(box_moves.items[0].pushes + box_moves.items[1].pushes, 6);
    scratch_board_free(&scratch);
    box_moves_free(&box_moves);
    board_free(&board);
}

static void assert_box_moves_solve(const Board *board, const BoxMoves *box_moves)
{
    ScratchBoard scratch;
    assert_true(scratch_board_init(&scratch, board));
    for (size_t i = 0; i < box_moves->count; i++) {
        assert_int_not_equal(scratch_board_try(&scratch, box_moves->items[i]), UNREACHED);
        scratch_board_apply(&scratch, &box_moves->items[i], 1);
    }
    board_recount(&scratch.board);
    assert_int_equal(scratch.board.loose_boxes, 0);
    scratch_board_free(&scratch);
}

/* The solver's solution, once joined, still solves and has no fewer box moves than the fewest. */
static void compare_with_solver(const Board *board, const BoxMoves *fewest)
{
    SolveResult result = solver_solve(board, &(SolveOptions){0});
    BoxMoves box_moves = {0};
    ScratchBoard scratch;
    assert_true(scratch_board_init(&scratch, board));
    assert_true(box_moves_from_moves(&box_moves, board, buffer_span(&result.moves)));
    join(&box_moves, &scratch);
    assert_box_moves_solve(board, &box_moves);
    assert_true(box_moves.count >= fewest->count || board->loose_boxes == 0);
    scratch_board_free(&scratch);
    box_moves_free(&box_moves);
    solve_result_free(&result);
}

TEST(small_levels_agree_with_brute_force_however_they_are_turned)
{
    Random random = {14};
    for (int i = 0; i < 300; i++) {
        Board board = brute_level(&random, 3);
        BoxMoves box_moves = {0};
        bool solvable = brute_force(&board, false) != BRUTE_UNSOLVABLE;
        assert_int_equal(find_fewest(&box_moves, &board), solvable ? FEWEST_FOUND : FEWEST_NONE);
        if (solvable) {
            assert_box_moves_solve(&board, &box_moves);
            compare_with_solver(&board, &box_moves);
            assert_same_when_turned(&board);
        }
        box_moves_free(&box_moves);
        board_free(&board);
    }
}

TEST(a_large_level_is_the_same_when_turned_and_unknown_when_cut_short)
{
    Board board = sketch(HALL);
    BoxMoves box_moves = {0};
    assert_int_equal(find_fewest(&box_moves, &board), FEWEST_TOO_LARGE);
    assert_true(difficulty_measure(&board, NULL).known);
    assert_same_when_turned(&board);
    assert_false(difficulty_measure(&board, &(SolveOptions){.effort_limit = 1}).known);
    DifficultyMeasure *unfinished = difficulty_start(&board, NULL);
    for (int step = 0; step < 3; step++)
        assert_false(difficulty_step(unfinished));
    assert_false(difficulty_finish(unfinished).known);
    atomic_bool cancelled = true;
    assert_false(difficulty_measure(&board, &(SolveOptions){.cancel = &cancelled}).known);
    board_free(&board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(length_counts_for_little),
        cmocka_unit_test(coming_back_to_a_box_counts_for_much),
        cmocka_unit_test(easy_parts_do_not_add_up),
        cmocka_unit_test(independent_parts_do_not_interleave),
        cmocka_unit_test(small_levels_agree_with_brute_force_however_they_are_turned),
        cmocka_unit_test(a_large_level_is_the_same_when_turned_and_unknown_when_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
