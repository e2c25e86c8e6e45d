#include "unit/unit.h"

#include "analysis/findings.h"
#include "levels/level_codec.h"
#include "levels/validate.h"
#include "rules/walk.h"
#include "support/brute_force.h"
#include "support/sketch.h"

enum { SEEDED_LEVELS = 1000 };

static int brute_force_walled(Board *board, Square wall)
{
    Cell cell = board->cells[wall];
    board->cells[wall] = CELL_WALL;
    int pushes = brute_force(board, false);
    board->cells[wall] = cell;
    return pushes;
}

static void assert_squares_agree(Board *board, const Findings *found)
{
    Walker inside;
    assert_true(walker_init(&inside, board));
    inside.obstacles = 0;
    walker_search(&inside, board->player, NO_SQUARE, INT32_MAX);
    for (Square square = 0; square < board_size(board); square++) {
        unsigned wanted = 0;
        if (board->cells[square] == 0 && inside.distance[square] > 0)
            wanted =
                brute_force_walled(board, square) == (int)found->score.pushes ? FOUND_SPARE : 0;
        else if (board->cells[square] == (CELL_BOX | CELL_GOAL))
            wanted = brute_force_walled(board, square) != BRUTE_UNSOLVABLE ? FOUND_IDLE : 0;
        assert_int_equal(found->squares[square] & ~FOUND_ON_PATH, wanted);
    }
    walker_free(&inside);
}

/* The level in a ring of wall, as levels are published. */
static Board enclose(const Board *open)
{
    Board board;
    assert_true(board_init(&board, open->width + 2, open->height + 2));
    for (Square square = 0; square < board_size(&board); square++) {
        Square inner = board_square(open, square / board.width - 1, square % board.width - 1);
        board.cells[square] = inner == NO_SQUARE ? CELL_WALL : open->cells[inner];
        board.player = inner == open->player ? square : board.player;
    }
    board_recount(&board);
    return board;
}

/* Brute force has no room for the ring, so the findings are cut back to the open board. */
static Findings gather_enclosed(const Board *open)
{
    Board board = enclose(open);
    Findings found = findings_gather(&(FindingsRequest){.board = &board});
    for (Square square = 0; found.squares && square < board_size(open); square++)
        found.squares[square] =
            found.squares[board_square(&board, square / open->width + 1, square % open->width + 1)];
    board_free(&board);
    return found;
}

TEST(a_thousand_small_levels_agree_with_brute_force)
{
    Random random = {1400};
    int solved = 0;
    int with_idle_box = 0;
    for (int count = 0; count < SEEDED_LEVELS;) {
        Board board = brute_level(&random, count % 8 == 0 ? 3 : 2);
        if (board_validate(&board, &(Error){0})) {
            Findings found = gather_enclosed(&board);
            int pushes = brute_force(&board, false);
            assert_int_equal(found.verdict, pushes < 0 ? VERDICT_UNSOLVABLE : VERDICT_SOLVED);
            if (pushes >= 0) {
                assert_true(found.optimal && found.difficulty.known);
                assert_int_equal(found.score.pushes, pushes);
                assert_squares_agree(&board, &found);
            }
            count++;
            solved += pushes >= 0;
            with_idle_box += findings_count(&found, FOUND_IDLE) > 0;
            findings_free(&found);
        }
        board_free(&board);
    }
    assert_in_range(solved, SEEDED_LEVELS / 2, SEEDED_LEVELS - 50);
    assert_true(with_idle_box > 50);
}

static Findings gather_with_solution(const char *moves, const atomic_bool *cancel)
{
    Board board = sketch("#######|#     #|#@$ . #|#     #|#######");
    Buffer solutions = {0};
    level_add_solution(&solutions, (Solution){.moves = span_of(moves)});
    Findings found = findings_gather(&(FindingsRequest){
        .board = &board, .solutions = buffer_span(&solutions), .cancel = cancel});
    buffer_free(&solutions);
    board_free(&board);
    return found;
}

TEST(a_shortcut_is_a_solution_shorter_than_the_level_s_own)
{
    static const struct {
        const char *moves;
        uint32_t own_pushes;
        bool shortcut;
    } CASES[] = {{"RR", 2, false}, {"RurrdLulldRR", 4, true}, {"udRR", 2, true}, {"R", 0, false}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Findings found = gather_with_solution(CASES[i].moves, NULL);
        assert_int_equal(found.own.pushes, CASES[i].own_pushes);
        assert_int_equal(findings_show_shortcut(&found), CASES[i].shortcut);
        assert_string_equal(buffer_text(&found.moves), "RR");
        findings_free(&found);
    }
}

TEST(what_was_cut_short_is_not_guessed)
{
    atomic_bool cancelled = true;
    Findings found = gather_with_solution("RurrdLulldRR", &cancelled);
    assert_int_equal(found.verdict, VERDICT_SOLVED);
    assert_true(!found.optimal || found.score.pushes == 2);
    assert_false(found.difficulty.known);
    assert_true(findings_count(&found, FOUND_MAYBE_SPARE) > 0);
    findings_free(&found);
}

TEST(running_out_of_memory_leaves_things_unknown_and_never_wrong)
{
    Board board = sketch("#######|# @$.##|#*    #|#######");
    for (long index = 0;; index++) {
        allocation_fail_at(index);
        Findings found = findings_gather(&(FindingsRequest){.board = &board});
        bool failed = allocation_failed();
        assert_int_not_equal(found.verdict, VERDICT_UNSOLVABLE);
        assert_true(!found.squares || findings_count(&found, FOUND_SPARE | FOUND_MAYBE_SPARE) == 5);
        findings_free(&found);
        if (!failed)
            break;
    }
    board_free(&board);
}

TEST(an_analysis_can_be_read_and_finished_after_any_step)
{
    for (int steps = 0, over = false; !over; steps++) {
        Board board = sketch("#######|# @$.##|#*    #|#######");
        Analysis *analysis = findings_start(&(FindingsRequest){.board = &board});
        board_free(&board);
        for (int i = 0; i < steps; i++)
            over = findings_step(analysis);
        const Findings *so_far = findings_so_far(analysis);
        assert_int_equal(findings_version(analysis) > 0, so_far->verdict == VERDICT_SOLVED);
        Findings found = findings_finish(analysis);
        bool solved = found.verdict == VERDICT_SOLVED;
        assert_int_equal(found.limit, solved ? LIMIT_NONE : LIMIT_CANCELLED);
        assert_int_equal(findings_count(&found, FOUND_SPARE | FOUND_MAYBE_SPARE), solved ? 5 : 0);
        assert_true(!over || (found.optimal && findings_count(&found, FOUND_SPARE) == 5));
        findings_free(&found);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_small_levels_agree_with_brute_force),
        cmocka_unit_test(a_shortcut_is_a_solution_shorter_than_the_level_s_own),
        cmocka_unit_test(what_was_cut_short_is_not_guessed),
        cmocka_unit_test(running_out_of_memory_leaves_things_unknown_and_never_wrong),
        cmocka_unit_test(an_analysis_can_be_read_and_finished_after_any_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
