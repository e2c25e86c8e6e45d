#include "unit/unit.h"

#include "base/random.h"
#include "editor/file_content.h"
#include "editor/paint.h"
#include "editor/quick_check.h"
#include "support/sketch.h"

#include <string.h>

static Drawing drawn(const char *rows)
{
    Board board = sketch(rows);
    Drawing drawing = drawing_of_board(&board);
    board_free(&board);
    return drawing;
}

/* Frees the drawing. */
static void assert_drawing(Drawing *drawing, const char *rows)
{
    Buffer text = {0};
    drawing_trim(drawing);
    drawing_add_text(drawing, FORMAT_XSB, &text);
    for (char *end = text.data; end && (end = strchr(end, '\n'));)
        *end = end[1] ? '|' : '\0';
    assert_string_equal(buffer_text(&text), rows);
    buffer_free(&text);
    drawing_free(drawing);
}

TEST(a_drawing_grows_every_way_up_to_the_limit)
{
    Drawing drawing = drawn("@");
    drawing_put(&drawing, (Coords){-1, -2}, CELL_WALL);
    drawing_put(&drawing, (Coords){1, 1}, CELL_GOAL);
    assert_int_equal(drawing_at(&drawing, (Coords){0, 0}), SYMBOL_PLAYER);
    drawing_put(&drawing, (Coords){0, BOARD_MAX_SIDE - 2}, CELL_WALL);
    assert_int_equal(drawing.fault, DRAWING_TOO_LARGE);
    drawing.fault = DRAWING_SOUND;
    assert_drawing(&drawing, "#|  @|   .");
}

TEST(brushes_keep_what_can_lie_together)
{
    Drawing drawing = drawn("+.$*#");
    paint_square(&drawing, (Coords){0, 1}, CELL_BOX);
    paint_square(&drawing, (Coords){0, 2}, CELL_GOAL);
    paint_square(&drawing, (Coords){0, 3}, SYMBOL_PLAYER);
    paint_square(&drawing, (Coords){0, 4}, CELL_GOAL);
    assert_drawing(&drawing, ".**+.");
}

TEST(lines_rooms_and_fills)
{
    Drawing drawing = {0};
    paint_line(&drawing, (Coords){2, 4}, (Coords){0, 0}, CELL_WALL);
    assert_drawing(&drawing, "##| ###|   ##");
    paint_rectangle(&drawing, (Extent){0, 0, 6, 3}, CELL_WALL);
    paint_square(&drawing, (Coords){1, 3}, CELL_BOX);
    paint_fill(&drawing, (Coords){1, 1}, CELL_GOAL);
    assert_drawing(&drawing, "######|#..$ #|######");
}

TEST(walls_close_where_an_author_would_close_them)
{
    static const char *const CASES[][2] = {
        {"@$.", "#####|#@$.#|#####"},
        {"## ##|#@$.#|#####", "#####|#@$.#|#####"},
        {"####|#@ #|#$   #|#.   #|######", "####|#@ ###|#$   #|#.   #|######"},
        {" ### |#@$.#| ### |*", " ###|#@$.#| ###|*"},
        {"####|#@$.|####", "#####|#@$.#|#####"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Drawing drawing = drawn(CASES[i][0]);
        paint_enclosure(&drawing);
        assert_drawing(&drawing, CASES[i][1]);
    }
}

TEST(any_drawing_is_closed_without_losing_a_piece)
{
    Random random = {3};
    for (int i = 0; i < 300; i++) {
        Board board = sketch_random(&random, 3 + i % 7, 3 + i % 5, 1 + i % 3);
        Drawing drawing = drawing_of_board(&board);
        QuickCheck diagnosis;
        paint_enclosure(&drawing);
        drawing_trim(&drawing);
        assert_true(quick_check_init(&diagnosis, &drawing));
        assert_false(diagnosis.check.open);
        assert_int_equal(diagnosis.check.boxes, board_count(&board, CELL_BOX));
        assert_int_equal(diagnosis.check.goals, board_count(&board, CELL_GOAL));
        quick_check_free(&diagnosis);
        drawing_free(&drawing);
        board_free(&board);
    }
}

TEST(every_fault_is_named)
{
    static const char *const CASES[][2] = {
        {"#", "no player, no box"},
        {"@$$$.", "needs 2 more goals"},
        {"@.#$.", "needs 1 more box, 2 boxes or goals out of reach"},
        {"@$.", ""},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Drawing drawing = drawn(CASES[i][0]);
        QuickCheck diagnosis;
        Buffer text = {0};
        assert_true(quick_check_init(&diagnosis, &drawing));
        quick_check_add_faults(&diagnosis, LANGUAGE_ENGLISH, &text);
        assert_string_equal(buffer_text(&text), CASES[i][1]);
        assert_int_equal(diagnosis.valid, text.size == 0);
        buffer_free(&text);
        quick_check_free(&diagnosis);
        drawing_free(&drawing);
    }
}

static const char FILE_TEXT[] = "; Three small ones\r\n\r\n"
                                "; one\r\n#####\r\n#@$.#  \r\n#####\r\n\r\n"
                                "; two\r\n######\r\n#@$-.#\r\n######\r\nSolution: RR\r\n\r\n"
                                "; three\r\n#####\r\n#.$@#\r\n#####\r\n";

static void change_at_random(EditBuffer *edits, Random *random)
{
    edits->current = (size_t)random_below(random, (int)edits->count);
    Drawing drawing = edit_buffer_drawing(edits, edits->current);
    Level level = edit_buffer_level(edits, edits->current);
    int kind = random_below(random, 6);
    paint_rectangle(&drawing, (Extent){0, 0, 3 + random_below(random, 5), 3}, CELL_WALL);
    drawing_trim(&drawing);
    if (kind == 0)
        assert_true(edit_buffer_add(edits, &drawing, &level));
    else if (kind == 1)
        assert_true(edit_buffer_remove(edits));
    else if (kind == 2)
        assert_true(edit_buffer_move(edits, (size_t)random_below(random, (int)edits->count)));
    else
        assert_true(edit_buffer_change(edits, &drawing, &level, false));
    drawing_free(&drawing);
}

static void assert_renders(const EditBuffer *edits, const Buffer *wanted)
{
    Buffer text = {0};
    assert_true(file_content_add(edits, &text, &(Error){0}));
    assert_string_equal(buffer_text(&text), buffer_text(wanted));
    buffer_free(&text);
}

TEST(undo_and_redo_give_back_the_very_bytes)
{
    enum { STEPS = 12 };
    Random random = {7};
    for (int round = 0; round < 20; round++) {
        EditBuffer edits;
        Buffer texts[STEPS + 1] = {{0}};
        Error error = {0};
        assert_true(
            edit_buffer_open(&edits, span_of(FILE_TEXT), &(ReadOptions){.name = "a.xsb"}, &error));
        buffer_add_text(&texts[0], FILE_TEXT);
        for (int step = 1; step <= STEPS; step++) {
            change_at_random(&edits, &random);
            if (!file_content_add(&edits, &texts[step], &error))
                fail_msg("%s", error.text);
        }
        for (int step = STEPS; edit_buffer_undo(&edits);)
            assert_renders(&edits, &texts[--step]);
        assert_true(edit_buffer_is_written(&edits));
        for (int step = 0; edit_buffer_redo(&edits);)
            assert_renders(&edits, &texts[++step]);
        assert_int_equal(edits.done, STEPS);
        for (int step = 0; step <= STEPS; step++)
            buffer_free(&texts[step]);
        edit_buffer_free(&edits);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawing_grows_every_way_up_to_the_limit),
        cmocka_unit_test(brushes_keep_what_can_lie_together),
        cmocka_unit_test(lines_rooms_and_fills),
        cmocka_unit_test(walls_close_where_an_author_would_close_them),
        cmocka_unit_test(any_drawing_is_closed_without_losing_a_piece),
        cmocka_unit_test(every_fault_is_named),
        cmocka_unit_test(undo_and_redo_give_back_the_very_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
