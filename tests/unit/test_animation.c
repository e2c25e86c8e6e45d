#include "unit/unit.h"

/* It needs nothing of SDL, so it is tested wherever the game builds. */
#include "art/animation.h"

#include <string.h>

enum { P = SOKOBAN_PLAYER, B = SOKOBAN_BOX, WIDTH = 4 };

/* Two rows. */
typedef struct Shown {
    SokobanBoard board;
    uint32_t steps[32];
    SokobanView view;
} Shown;

/* In `path`, a capital is a push, and < is a pull to the left. */
static void show(Animation *animation, Shown *shown, const uint32_t *cells, const char *path,
                 int64_t now)
{
    int player = 0;
    while (cells[player] != P)
        player++;
    shown->board = (SokobanBoard){0, WIDTH, 2, player / WIDTH, player % WIDTH, cells};
    shown->view = (SokobanView){.board = &shown->board, .steps = shown->steps};
    for (; *path; path++) {
        static const char LETTERS[] = "-lurd----LURD----<";
        shown->steps[shown->view.step_count++] = (uint32_t)(strchr(LETTERS, *path) - LETTERS);
    }
    shown->view.flags = now == 0 ? SOKOBAN_VIEW_NEW_STAGE : 0;
    animation_update(animation, &shown->view, (Grid){0}, now);
}

static const uint32_t BEFORE[] = {P, 0, 0, 0, 0, B, 0, 0};
static const uint32_t HALF_WAY[] = {0, 0, 0, 0, 0, P, B, 0};
static const uint32_t AFTER[] = {0, 0, 0, 0, 0, 0, P, B};

static float column_of(Pose pose)
{
    return (float)pose.board.player_column + pose.step.columns;
}

TEST(a_haul_is_shown_from_its_first_step_to_its_last)
{
    Animation animation = {.pace = 100};
    Shown shown;
    show(&animation, &shown, BEFORE, "", 0);
    assert_false(animation_is_running(&animation, 0));
    show(&animation, &shown, AFTER, "dRR", 1000);
    Pose pose = animation_pose(&animation, &shown.view, 1000);
    assert_true((float)pose.board.player_row + pose.step.rows == 0 && column_of(pose) == 0);
    assert_int_equal(pose.board.cells[WIDTH + 1], B);

    int64_t now = 1000;
    bool passed_half_way = false;
    for (float reached = 0; animation_is_running(&animation, now); reached = column_of(pose)) {
        show(&animation, &shown, AFTER, "", ++now);
        pose = animation_pose(&animation, &shown.view, now);
        assert_true(column_of(pose) >= reached && column_of(pose) < reached + 0.1F);
        passed_half_way |=
            !memcmp(pose.board.cells, HALF_WAY, sizeof HALF_WAY) && pose.box.columns == 2;
    }
    assert_true(passed_half_way);
    assert_ptr_equal(pose.board.cells, AFTER);
    assert_true(column_of(pose) == 2);
    animation_free(&animation);
}

TEST(an_undo_pulls_the_box_back_and_a_restart_jumps)
{
    Animation animation = {.pace = 100};
    Shown shown;
    show(&animation, &shown, AFTER, "", 0);
    show(&animation, &shown, HALF_WAY, "<", 1000);
    Pose pose = animation_pose(&animation, &shown.view, 1000);
    assert_true(column_of(pose) == 2);
    assert_int_equal(pose.box.columns, 2);
    show(&animation, &shown, BEFORE, "", 1001);
    assert_false(animation_is_running(&animation, 1001));
}

TEST(a_path_that_leaves_the_board_touches_nothing_beyond_it)
{
    Animation animation = {.pace = 100};
    Shown shown;
    show(&animation, &shown, AFTER, "uUUUU--RRRRRRRDDDDDDDD", 1);
    Pose pose = animation_pose(&animation, &shown.view, 1);
    assert_int_equal(pose.board.cells[2], P);
    animation_free(&animation);
}

TEST(a_bump_leans_the_player_and_lets_go)
{
    Animation animation = {.pace = 100};
    Shown shown;
    show(&animation, &shown, BEFORE, "", 0);
    shown.view =
        (SokobanView){.board = &shown.board, .cues = SOKOBAN_CUE_BUMP, .bump = SOKOBAN_LEFT};
    animation_update(&animation, &shown.view, (Grid){0}, 1000);
    assert_float_equal(column_of(animation_pose(&animation, &shown.view, 1000)), -0.14, 0.01);
    assert_false(animation_is_running(&animation, 1200));
    assert_true(column_of(animation_pose(&animation, &shown.view, 1200)) == 0);
    animation_free(&animation);
}

TEST(at_instant_speed_nothing_glides)
{
    Animation animation = {.pace = 0};
    Shown shown;
    show(&animation, &shown, BEFORE, "", 0);
    show(&animation, &shown, AFTER, "dRR", 1000);
    assert_false(animation_is_running(&animation, 1000));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_haul_is_shown_from_its_first_step_to_its_last),
        cmocka_unit_test(an_undo_pulls_the_box_back_and_a_restart_jumps),
        cmocka_unit_test(a_bump_leans_the_player_and_lets_go),
        cmocka_unit_test(at_instant_speed_nothing_glides),
        cmocka_unit_test(a_path_that_leaves_the_board_touches_nothing_beyond_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
