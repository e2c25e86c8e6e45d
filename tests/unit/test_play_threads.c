/* The game as a screen front end drives it. Hints run on a thread. */
#include "unit/unit.h"

#include "app/actions.h"
#include "sokoban_ui.h"
#include "support/scratch.h"
#include "support/screen_player.h"

static uint32_t cell(const Player *player, int row, int column)
{
    return player->cells[row * 8 + column];
}

TEST(a_click_walks_and_is_one_undo_step)
{
    assert_int_equal(after("<24>24").turns, 4);
    assert_int_equal(after("<24>24u").turns, 0);
    assert_string_equal(after("<00>00").message, "You cannot walk there.");
}

TEST(a_box_is_pushed_by_two_clicks_or_a_drag)
{
    Player player = after("<23>23");
    assert_true(cell(&player, 2, 3) & SOKOBAN_SELECTED);
    assert_true(cell(&player, 1, 1) & SOKOBAN_REACHABLE);
    assert_false(cell(&player, 0, 1) & SOKOBAN_REACHABLE);
    player = after("<23>23<23>23");
    assert_int_equal(cell(&player, 2, 3), SOKOBAN_BOX);
    assert_int_equal(after("<23>23<25>25").turns, 2);
    assert_int_equal(after("<23>25").turns, 2);
    assert_int_equal(after("<23>25u").turns, 0);
}

TEST(deadlocks_and_hints_are_marked_until_the_boxes_move)
{
    Player player = after("sdwa");
    assert_true(cell(&player, 1, 3) & SOKOBAN_DEADLOCKED);
    player = after("sdwu");
    assert_int_equal(cell(&player, 2, 3), SOKOBAN_BOX);
    player = after("H~w");
    assert_true(cell(&player, 2, 3) & cell(&player, 2, 4) & SOKOBAN_HINTED);
    player = after("H~d");
    assert_int_equal(cell(&player, 2, 4), SOKOBAN_BOX);
}

TEST(a_held_key_does_not_skip_the_clear_screen)
{
    assert_string_equal(after("ddddd").panel, "Ta-da! Stage 1 cleared!");
    assert_int_equal(after("ddd ").stage, 2);
}

TEST(a_replay_pauses_steps_and_changes_nothing)
{
    assert_string_equal(after("wsd:replay\n rdda").message, "Paused: turn 1 of 3, speed 8.");
    assert_string_equal(after("wsd:replay\n r++-").message, "Paused: turn 0 of 3, speed 16.");
    assert_int_equal(after("wsd:replay\n rd\033").turns, 3);
}

TEST(solve_makes_the_moves_that_were_shown)
{
    assert_int_equal(after(":solve\n rdd\033").turns, 2);
    assert_string_equal(after(":solve\n++~").panel, "Ta-da! Stage 1 cleared!");
}

TEST(the_browser_searches_and_opens_stages)
{
    assert_int_equal(after("bsss").selected, 2);
    assert_string_equal(after("b/Tx\b").panel, "Stages (2 of 3 match)");
    assert_int_equal(after("b/thr\n").stage, 3);
    assert_int_equal(after("b2\n").stage, 2);
    assert_int_equal(after("b<10<10").stage, 2);
    assert_string_equal(after("b/zz\n\033\033").panel, "");
}

TEST(cues_add_up_while_views_are_skipped)
{
    assert_int_equal(after("w").cues, SOKOBAN_CUE_STEP);
    assert_int_equal(after("ddd").cues, SOKOBAN_CUE_PUSH | SOKOBAN_CUE_GOAL | SOKOBAN_CUE_CLEAR);
    assert_int_equal(after("sdw").cues, SOKOBAN_CUE_PUSH | SOKOBAN_CUE_DEADLOCK);
    assert_int_equal(after("\"wwsdu\"").cues,
                     SOKOBAN_CUE_STEP | SOKOBAN_CUE_BUMP | SOKOBAN_CUE_PUSH | SOKOBAN_CUE_UNDO);
}

TEST(a_bump_is_a_cue_and_no_warning)
{
    assert_int_equal(after("ww").cues, SOKOBAN_CUE_BUMP);
    assert_string_equal(after("ww").message, "");
}

TEST(undo_and_redo_come_as_steps)
{
    assert_int_equal(after("du").last_step, SOKOBAN_LEFT | SOKOBAN_STEP_PULL | SOKOBAN_STEP_UNDO);
    assert_int_equal(after("duU").last_step, SOKOBAN_RIGHT | SOKOBAN_STEP_PUSH);
    assert_int_equal(after("Rddda").last_step, SOKOBAN_LEFT | SOKOBAN_STEP_PULL);
}

TEST(backspace_the_right_button_and_the_wheel_undo)
{
    assert_int_equal(after("wdd\b").turns, 2);
    assert_int_equal(after("wdd^^").turns, 1);
    assert_int_equal(after("wdd%&").turns, 2);
}

TEST(a_box_is_pulled_by_a_drag_in_reverse)
{
    assert_int_equal(after("R<26>25").flags & SOKOBAN_VIEW_REVERSE, SOKOBAN_VIEW_REVERSE);
    assert_string_equal(after("R<26>23").panel, "Ta-da! Stage 1 cleared!");
}

TEST(an_action_works_only_in_its_mode)
{
    assert_int_equal(after("'right''level 2''up'").stage, 2);
    assert_string_equal(after("'browse''undo''down'").mode, "browser");
    assert_int_equal(after("'browse''down''select'").stage, 2);
}

TEST(a_line_under_a_page_or_a_list_is_run_as_a_line)
{
    assert_int_equal(after("?\":level 3\"").stage, 3);
    assert_int_equal(after("b\"wd\"").turns, 2);
}

TEST(the_prompt_has_a_cursor)
{
    Player player = after(":evl 22\b\001l\006\006e");
    assert_string_equal(player.prompt, ":level 2");
    assert_int_equal(player.cursor, 5);
    assert_string_equal(after(":one two\027\002\002\013").prompt, ":on");
}

TEST(the_clear_screen_leads_back_into_the_level)
{
    assert_int_equal(after("wsdddr").turns, 0);
    assert_int_equal(after("wsdddu").turns, 4);
    Player player = after("wsdddv rdddt");
    assert_string_equal(player.mode, "play");
    assert_int_equal(player.stage, 1);
    assert_int_equal(player.turns, 3);
}

TEST(a_short_note_stays_until_the_first_push)
{
    assert_string_equal(after("nwd").message, "A note.");
    assert_string_equal(after("nwdsa").message, "");
    assert_string_equal(after("nwdsra").message, "A note.");
}

TEST(dead_squares_can_be_shaded)
{
    Player player = after(".");
    assert_int_equal(cell(&player, 1, 3), SOKOBAN_DEAD);
    assert_int_equal(cell(&player, 2, 4), 0);
}

TEST(no_two_actions_of_a_mode_share_a_name_or_a_key)
{
    Keymap keymap;
    assert_true(actions_keymap(&keymap));
    for (size_t row = 0; row < keymap.count; row++) {
        const Action *action = &keymap.actions[row];
        assert_ptr_equal(keymap_named(&keymap, action->modes, action_name(action)), action);
        for (int i = 0; i < keymap.bindings[row].count; i++)
            assert_ptr_equal(
                keymap_lookup(&keymap, action->modes, keymap.bindings[row].keys[i], &(int){0}),
                action);
    }
    assert_null(keymap_lookup(&keymap, IN_PLAY, 'z', &(int){0}));
    keymap_free(&keymap);
}

/* Through the menu it may read and write files, so it has a folder of its own. */
TEST(random_input_always_gives_sound_views)
{
    for (uint64_t seed = 0; seed < 100; seed++)
        assert_true(
            player_run(three_levels(), &(Player){.random = {seed}, .actions_left = 100}, seed % 2));
}

TEST(each_allocation_may_fail)
{
    for (long index = 0, reached = 1; reached; index++) {
        Pack pack = three_levels();
        Player player = {.keys = "<14<23>24ub/t\033\033?.:describe\n.H~:export\n.:replay\n\033r"
                                 "RaR:lurd 3r\n :solve\n\n"};
        allocation_fail_at(index);
        bool ran = player_run(pack, &player, false);
        reached = allocation_failed();
        assert_true(reached || (ran && player.stage == 2));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_walks_and_is_one_undo_step),
        cmocka_unit_test(a_box_is_pushed_by_two_clicks_or_a_drag),
        cmocka_unit_test(deadlocks_and_hints_are_marked_until_the_boxes_move),
        cmocka_unit_test(a_held_key_does_not_skip_the_clear_screen),
        cmocka_unit_test(a_replay_pauses_steps_and_changes_nothing),
        cmocka_unit_test(solve_makes_the_moves_that_were_shown),
        cmocka_unit_test(the_browser_searches_and_opens_stages),
        cmocka_unit_test(cues_add_up_while_views_are_skipped),
        cmocka_unit_test(a_bump_is_a_cue_and_no_warning),
        cmocka_unit_test(undo_and_redo_come_as_steps),
        cmocka_unit_test(backspace_the_right_button_and_the_wheel_undo),
        cmocka_unit_test(a_box_is_pulled_by_a_drag_in_reverse),
        cmocka_unit_test(an_action_works_only_in_its_mode),
        cmocka_unit_test(a_line_under_a_page_or_a_list_is_run_as_a_line),
        cmocka_unit_test(the_prompt_has_a_cursor),
        cmocka_unit_test(the_clear_screen_leads_back_into_the_level),
        cmocka_unit_test(a_short_note_stays_until_the_first_push),
        cmocka_unit_test(dead_squares_can_be_shaded),
        cmocka_unit_test(no_two_actions_of_a_mode_share_a_name_or_a_key),
        cmocka_unit_test_setup_teardown(random_input_always_gives_sound_views, scratch_enter,
                                        scratch_leave),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
