#include "unit.h"

#include "base/array.h"
#include "formats/strip_solutions.h"
#include "solver/solver.h"
#include "support/sketch.h"

#include <ctype.h>
#include <string.h>

#define CORRIDOR "#######|#@ $ .#|#######"
#define ONE_PUSH "#####|#.$@#|#####"

static void add(Collection *levels, const char *rows, const char *notes)
{
    Board board = sketch(rows);
    assert_true(collection_add(levels, &(Level){.notes = span_of(notes)}, &board, &(Error){0}));
    board_free(&board);
}

static void assert_text(Span text, const char *wanted)
{
    Buffer copy = {0};
    buffer_add_span(&copy, text);
    assert_string_equal(buffer_text(&copy), wanted);
    buffer_free(&copy);
}

static void assert_left(const char *rows, const char *notes, const char *wanted)
{
    Collection levels = {0};
    add(&levels, rows, notes);
    assert_true(collection_strip_solutions(&levels, &(Error){0}));
    assert_text(collection_level(&levels, 0).notes, wanted ? wanted : notes);
    collection_free(&levels);
}

TEST(the_moves_go_and_the_words_around_them_stay)
{
    assert_left(CORRIDOR, "Easy.\nSolution = rRR\nBy Ann", "Easy.\nBy Ann");
    assert_left(CORRIDOR, "Solution: rRR (3 moves)", "");
    assert_left(CORRIDOR, "Just r, R, R; dull, I know", "Just …; dull, I know");
    assert_left(CORRIDOR, "Or 2(rl)r2R, or rRRR.", "Or …, or ….");
    assert_left(CORRIDOR, "정답은rrr입니다", "정답은…입니다");
    assert_left(CORRIDOR, "Backwards it is [rrr]LL", "Backwards it is […");
    assert_left(CORRIDOR, "Broken: ulrlrlrlrlrlrlrlrlrlrRR", "");
    assert_left(ONE_PUSH, "Solution = L", "");
}

TEST(other_spellings_and_outdated_answers_go_too)
{
    const char *bend = "#######|#@ #  #|#   $.#|#######";
    const char *long_way = "##########|#@    $ .#|##########";
    assert_left(bend, "Go down, Right, right, right. Good luck", "Go …. Good luck");
    assert_left(bend, "Keys: ↓→→→", "");
    assert_left(bend, "Type sddd now", "Type … now");
    assert_left(long_way, "Mirrored from llllll by Ann", "Mirrored from … by Ann");
    assert_left(long_way, "It was rrrrRRuu once", "It was … once");
    assert_left(CORRIDOR, "Go right, right, right, as Dad was", NULL);
}

TEST(clean_text_is_left_alone)
{
    assert_left(CORRIDOR, "Dull, dull, dull! Rudd'll hurry; brrr. Start with r or rR, in 2024.",
                NULL);
    assert_left(ONE_PUSH, "An L-shaped lull by L. Müller; I'll say él is dull", NULL);
}

TEST(a_solution_goes_from_the_text_of_other_levels_too)
{
    Collection levels = {0};
    buffer_add_text(&levels.notes, "The third takes uU, says Ann");
    add(&levels, CORRIDOR, "Next: dD");
    add(&levels, "###|#@#|# #|#$#|#.#|###", "");
    add(&levels, "###|#.#|#$#|# #|#@#|###", "");
    add(&levels, ONE_PUSH, "Answers\n1: rRR\n2: dD\nThe end");
    assert_true(collection_strip_solutions(&levels, &(Error){0}));
    assert_string_equal(buffer_text(&levels.notes), "The third takes …, says Ann");
    assert_text(collection_level(&levels, 0).notes, "");
    assert_text(collection_level(&levels, 3).notes, "Answers\nThe end");
    collection_free(&levels);
}

#define ANY_OF(random, choices) (choices)[random_below(random, (int)COUNT_OF(choices))]

static void disguise(Buffer *out, Span moves, Random *random)
{
    static const char *const BEFORE[] = {
        "",     "Solution = ", "Best (12/3): ", "try \"", "<b>",
        "x?m=", "풀이",        "dull: ",        "7. ",    "Loesung -> `"};
    static const char *const BETWEEN[] = {"", "", "", " ", ",", ", ", "-", " / ", "\n", "\n> "};
    static const char *const AFTER[] = {"",       " (3 moves)", "\" [me]", "</b>",
                                        "입니다", "!",          "\n(so)",  ", 2020"};
    const char *between = ANY_OF(random, BETWEEN);
    int letter_case = random_below(random, 3);
    bool counts = random_below(random, 2);
    int group = 1 + random_below(random, 5);
    buffer_add_text(out, "Mind the box. ");
    buffer_add_text(out, ANY_OF(random, BEFORE));
    for (size_t i = 0, run; i < moves.size; i += run) {
        for (run = 1; counts && i + run < moves.size && moves.data[i + run] == moves.data[i];)
            run++;
        char move = moves.data[i];
        buffer_add_text(out, i > 0 && i % (size_t)group == 0 ? between : "");
        if (run > 1)
            buffer_printf(out, "%zu", run);
        buffer_add_char(out, (char)(letter_case == 0   ? move
                                    : letter_case == 1 ? tolower(move)
                                                       : toupper(move)));
    }
    buffer_add_text(out, ANY_OF(random, AFTER));
}

/* The test's own reading: from every character, all the moves and counts that follow. */
static bool holds_solution(Span text, const Board *start)
{
    bool cleared = false;
    for (; text.size > 0 && !cleared; text = span_skip(text, 1)) {
        Buffer moves = {0};
        size_t count = 0;
        for (size_t i = 0; i < text.size; i++) {
            if (strchr("lurdLURD", text.data[i]))
                buffer_add_repeated(&moves, text.data[i], count ? count : 1);
            count = isdigit((unsigned char)text.data[i])
                        ? count % 10 * 10 + (size_t)(text.data[i] - '0')
                        : 0;
        }
        Board board;
        assert_true(board_copy(&board, start));
        cleared = replay_moves(&board, buffer_span(&moves), NULL).cleared;
        board_free(&board);
        buffer_free(&moves);
    }
    return cleared;
}

static void hide_and_strip(const Board *board, Span solution, Random *random)
{
    Buffer text = {0};
    disguise(&text, solution, random);
    Collection levels = {0};
    Level level = {0};
    Span *places[] = {&level.title, &level.author, &level.notes};
    Span *place = ANY_OF(random, places);
    *place = buffer_span(&text);
    assert_true(collection_add(&levels, &level, board, &(Error){0}));
    assert_true(holds_solution(buffer_span(&text), board));
    assert_true(collection_strip_solutions(&levels, &(Error){0}));
    level = collection_level(&levels, 0);
    if (holds_solution(*place, board) || !span_starts_with(*place, "Mind the box."))
        fail_msg("'%s' became '%.*s'", text.data, (int)place->size, place->data);
    collection_free(&levels);
    buffer_free(&text);
}

static Board valid_level(Random *random)
{
    Collection levels = {0};
    Board board;
    while (levels.count == 0) {
        board = sketch_random(random, 6, 6, 1 + random_below(random, 2));
        collection_add(&levels, &(Level){0}, &board, &(Error){0});
        board_free(&board);
    }
    assert_true(collection_board(&levels, 0, &board, &(Error){0}));
    collection_free(&levels);
    return board;
}

TEST(no_solution_is_left_in_any_form)
{
    Random random = {22};
    for (int solved = 0; solved < 150;) {
        Board board = valid_level(&random);
        SolveResult result = solver_solve(&board, &(SolveOptions){.effort_limit = 10000});
        solved += result.score.moves > 3;
        for (int form = 0; result.score.moves > 3 && form < 20; form++)
            hide_and_strip(&board, buffer_span(&result.moves), &random);
        solve_result_free(&result);
        board_free(&board);
    }
}

TEST(want_of_memory_changes_nothing)
{
    for (long index = 0, failed = true; failed; index++) {
        Collection levels = {0};
        add(&levels, CORRIDOR, "Just rRR here");
        allocation_fail_at(index);
        bool stripped = collection_strip_solutions(&levels, &(Error){0});
        failed = allocation_failed();
        assert_text(collection_level(&levels, 0).notes, stripped ? "Just … here" : "Just rRR here");
        collection_free(&levels);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_moves_go_and_the_words_around_them_stay),
        cmocka_unit_test(other_spellings_and_outdated_answers_go_too),
        cmocka_unit_test(clean_text_is_left_alone),
        cmocka_unit_test(a_solution_goes_from_the_text_of_other_levels_too),
        cmocka_unit_test(no_solution_is_left_in_any_form),
        cmocka_unit_test(want_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
