/* The editor under seeded random input, while its analysis runs, on a thread or in steps. */
#include "unit/unit.h"

#include "app/loop.h"
#include "app/modes/editor/editor.h"
#include "base/array.h"
#include "base/file.h"
#include "base/random.h"
#include "support/scratch.h"

#include <stdio.h>

static const char LEVELS[] = "; Two rooms\n\n######\n#@$ .#\n######\nTitle: One\nSolution: RR\n\n"
                             "#######\n#  .  #\n# $$@ #\n#.    #\n#######\n";

static const SokobanView *handle(Loop *loop, SokobanEvent event)
{
    event.size = sizeof event;
    loop_handle(loop, &event);
    loop_run_due(loop);
    app_redraw(loop_app(loop));
    return loop_view(loop);
}

static const SokobanView *act(Loop *loop, const char *action)
{
    return handle(loop, (SokobanEvent){.kind = SOKOBAN_EVENT_ACTION, .text = action});
}

static SokobanEvent random_event(Random *random)
{
    static const char KEYS[] = "wasdwasd#-$.*@ \nxrfvuUCcXVmtMF123=npbNYD<>\033\001";
    static const char *const ACTIONS[] = {
        "pen",          "rectangle",     "fill",          "mark",
        "box",          "turn 180",      "move 2 2",      "paste -3 0",
        "set 1 400 #",  "set -200 1 @",  "goto 9999 1",   "mark -400 1 400 2",
        "rows #@$.#|*", "pen 1 1 40 -9", "title A title", "keep"};
    int kind = random_below(random, 10);
    if (kind == 0)
        return (SokobanEvent){.kind = SOKOBAN_EVENT_ACTION,
                              .text = ACTIONS[random_below(random, COUNT_OF(ACTIONS))]};
    if (kind > 3)
        return (SokobanEvent){.kind = SOKOBAN_EVENT_KEY,
                              .key = (uint32_t)KEYS[random_below(random, sizeof KEYS - 1)]};
    SokobanEvent event = {.kind = SOKOBAN_EVENT_POINTER, .target = SOKOBAN_TARGET_BOARD};
    event.action = (uint32_t)random_below(random, SOKOBAN_POINTER_MOVE + 1);
    event.button = (uint32_t)random_below(random, SOKOBAN_BUTTON_NONE + 1);
    event.row = random_below(random, 12) - 1;
    event.column = random_below(random, 18) - 1;
    return event;
}

static void assert_drawable(const SokobanBoard *board)
{
    assert_in_range(board->width, 1, BOARD_MAX_SIDE);
    assert_in_range(board->height, 1, BOARD_MAX_SIDE);
    assert_in_range(board->player_row, 0, board->height - 1);
    assert_in_range(board->player_column, 0, board->width - 1);
}

static Loop *open_editor(int threads)
{
    Error error = {0};
    static Storage storage;
    storage = storage_in_folder("home");
    Loop *loop = loop_new(&(LoopOptions){.storage = &storage, .threads = threads},
                          &(Preferences){0}, &error);
    assert_true(editor_open(loop_app(loop), &(EditorOptions){.path = "levels.xsb"}, &error));
    return loop;
}

static void close_editor(Loop *loop)
{
    Buffer parting = {0};
    assert_true(loop_finish(loop, &parting, &(Error){0}));
    buffer_free(&parting);
}

static void write_file(Loop *loop)
{
    const SokobanView *view = act(loop, "write");
    assert_true(view->message_count > 0);
    assert_string_equal(view->message[0], "Wrote levels.xsb.");
}

TEST(any_input_can_be_written_and_undone)
{
    enum { ROUNDS = 25, EVENTS = 80 };
    Random random = {14};
    for (int round = 0; round < ROUNDS; round++) {
        scratch_write("levels.xsb", LEVELS);
        Loop *loop = open_editor(round % 2);
        for (int i = 0; i < EVENTS; i++)
            assert_drawable(handle(loop, random_event(&random))->board);
        assert_string_equal(act(loop, "cancel")->mode, "editor");
        write_file(loop);
        close_editor(open_editor(round % 2));
        for (int i = 0; i < EVENTS; i++)
            act(loop, "undo");
        write_file(loop);
        assert_true(scratch_holds("levels.xsb", LEVELS));
        close_editor(loop);
    }
}

TEST(any_unsaved_work_comes_back_as_it_was)
{
    enum { ROUNDS = 25, EVENTS = 60, MOST_BYTES = 1 << 20 };
    Random random = {15};
    for (int round = 0; round < ROUNDS; round++) {
        scratch_write("levels.xsb", LEVELS);
        remove("copy.xsb");
        Loop *loop = open_editor(round % 2);
        for (int i = 0; i < EVENTS; i++)
            handle(loop, random_event(&random));
        act(loop, "cancel");
        act(loop, "write copy.xsb");
        close_editor(loop);
        loop = open_editor(round % 2);
        write_file(loop);
        close_editor(loop);
        Buffer copy = {0};
        assert_int_equal(file_read("copy.xsb", MOST_BYTES, &copy), 0);
        assert_true(scratch_holds("levels.xsb", buffer_text(&copy)));
        buffer_free(&copy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(any_input_can_be_written_and_undone, scratch_enter,
                                        scratch_leave),
        cmocka_unit_test_setup_teardown(any_unsaved_work_comes_back_as_it_was, scratch_enter,
                                        scratch_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
