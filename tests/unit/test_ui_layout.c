/* The layout and the art that the terminal and the window share. */
#include "ansi/board_draw.h"
#include "ansi/canvas.h"
#include "art/tile_layers.h"
#include "layout/text_wrap.h"
#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 19, HEIGHT = 11 };

/* A classic level's size, at 80 x 24. */
typedef struct Fixture {
    uint32_t cells[WIDTH * HEIGHT];
    SokobanBoard board;
    SokobanPanel panel;
    SokobanView view;
    Canvas canvas;
    ScreenMap screen;
} Fixture;

static void set_up(Fixture *fixture)
{
    *fixture = (Fixture){.cells = {SOKOBAN_PLAYER}};
    fixture->board = (SokobanBoard){.width = WIDTH, .height = HEIGHT, .cells = fixture->cells};
    fixture->panel = (SokobanPanel){.title = "Title", .footer = "", .selected = -1};
    fixture->view = (SokobanView){.size = sizeof fixture->view,
                                  .board = &fixture->board,
                                  .pack = "",
                                  .title = "",
                                  .author = "",
                                  .prompt = ""};
    fixture->canvas = shapes_canvas((Capabilities){.depth = DEPTH_NONE});
}

static void draw(Fixture *fixture)
{
    assert_true(canvas_begin(&fixture->canvas, 80, 24));
    board_draw_view(&fixture->canvas, &fixture->screen, &fixture->view, 0);
}

/* Fails if it is not on the screen. */
static Offset place_of(const Fixture *fixture, const char *text)
{
    char screen[80 * 24 + 1] = "";
    for (int i = 0; i < 80 * 24; i++)
        screen[i] = fixture->canvas.glyphs[i].text[0];
    const char *found = strstr(screen, text);
    assert_non_null(found);
    return (Offset){(int)(found - screen) / 80, (int)(found - screen) % 80};
}

static SokobanEvent point(Fixture *fixture, uint32_t action, uint32_t button, Offset at)
{
    SokobanEvent event = {.size = sizeof event};
    screen_point(&fixture->screen, (Pointing){action, button, 0, at.columns, at.rows}, &event);
    return event;
}

TEST(the_clear_panel_leaves_the_whole_board_in_sight)
{
    static const SokobanItem ROW = {"", "Par: turns 230, pushes 97 (26 turns over)", 0, 0};
    SokobanItem rows[12];
    for (int count = 1; count <= 12; count++) {
        Fixture fixture;
        set_up(&fixture);
        rows[count - 1] = ROW;
        fixture.panel.flags = SOKOBAN_PANEL_BESIDE;
        fixture.panel.rows = rows;
        fixture.panel.count = fixture.panel.total = count;
        fixture.view.panel = &fixture.panel;
        draw(&fixture);
        place_of(&fixture, "Par: turns 230");
        assert_int_equal(area_overlap(fixture.screen.panel, fixture.screen.board.area).width, 0);
        assert_int_equal(fixture.screen.camera.sight.width * fixture.screen.camera.sight.height,
                         WIDTH * HEIGHT);
        canvas_free(&fixture.canvas);
    }
}

TEST(a_list_cuts_a_long_title_and_not_its_par)
{
    static const SokobanItem ROW = {"A very long title that would fill the whole list",
                                    "par 1230/497", 0, 0};
    static const SokobanItem DETAIL = {"Author", "Someone", 0, 0};
    Fixture fixture;
    set_up(&fixture);
    fixture.panel = (SokobanPanel){.title = "",
                                   .footer = "",
                                   .rows = &ROW,
                                   .count = 1,
                                   .total = 1,
                                   .preview = &fixture.board,
                                   .details = &DETAIL,
                                   .detail_count = 1};
    fixture.view.panel = &fixture.panel;
    draw(&fixture);
    place_of(&fixture, "...  par 1230/497");
    place_of(&fixture, "Author Someone");
    place_of(&fixture, "@@");
    canvas_free(&fixture.canvas);
}

TEST(a_preview_leaves_room_for_a_stage_s_name_and_both_its_scores)
{
    static const SokobanItem ROW = {"17  Level seventeen", "best 1240/500  par 1230/497", 0, 0};
    Fixture fixture;
    set_up(&fixture);
    fixture.panel.rows = &ROW;
    fixture.panel.count = fixture.panel.total = 1;
    fixture.panel.preview = &fixture.board;
    fixture.view.panel = &fixture.panel;
    draw(&fixture);
    place_of(&fixture, "17  Level seven");
    place_of(&fixture, ROW.text);
    canvas_free(&fixture.canvas);
}

TEST(a_toolbar_button_sends_its_action_and_no_click)
{
    static const SokobanAction FILL = {0, SOKOBAN_ACTION_TOOLBAR, "tool fill", "Bucket", "f", 0};
    Fixture fixture;
    set_up(&fixture);
    fixture.view.actions = (const SokobanAction *[]){&FILL};
    fixture.view.action_count = 1;
    draw(&fixture);
    Offset button = place_of(&fixture, "f Bucket");
    SokobanEvent event = point(&fixture, SOKOBAN_POINTER_PRESS, SOKOBAN_BUTTON_MAIN, button);
    assert_int_equal(event.kind, SOKOBAN_EVENT_ACTION);
    assert_string_equal(event.text, "tool fill");
    event = point(&fixture, SOKOBAN_POINTER_RELEASE, SOKOBAN_BUTTON_MAIN, place_of(&fixture, "@@"));
    assert_int_equal(event.kind, SOKOBAN_EVENT_NONE);
    canvas_free(&fixture.canvas);
}

TEST(a_click_under_a_list_s_thumb_turns_the_page)
{
    static const SokobanItem ROWS[] = {{"a", "", 0, 0}, {"b", "", 0, 0}, {"c", "", 0, 0}};
    Fixture fixture;
    set_up(&fixture);
    fixture.panel.rows = ROWS;
    fixture.panel.count = 3;
    fixture.panel.total = 300;
    fixture.view.panel = &fixture.panel;
    draw(&fixture);
    Area panel = fixture.screen.panel;
    Offset track = {panel.y + panel.height - 2, panel.x + panel.width - 1};
    SokobanEvent event = point(&fixture, SOKOBAN_POINTER_PRESS, SOKOBAN_BUTTON_MAIN, track);
    assert_int_equal(event.kind, SOKOBAN_EVENT_ACTION);
    assert_string_equal(event.text, "right");
    canvas_free(&fixture.canvas);
}

TEST(a_click_on_an_edge_s_arrow_looks_further_and_moves_nothing)
{
    static const uint32_t CELLS[200 * 200] = {SOKOBAN_PLAYER};
    Fixture fixture;
    set_up(&fixture);
    fixture.board = (SokobanBoard){.width = 200, .height = 200, .cells = CELLS};
    draw(&fixture);
    Area board = fixture.screen.board.area;
    Offset arrow = {board.y + (board.height - 1) / 2, board.x + board.width - 1};
    SokobanEvent event = point(&fixture, SOKOBAN_POINTER_PRESS, SOKOBAN_BUTTON_MAIN, arrow);
    assert_int_equal(event.kind, SOKOBAN_EVENT_REDRAW);
    assert_true(fixture.screen.camera.sight.x > 0);
    canvas_free(&fixture.canvas);
}

TEST(animation_is_reported_when_asked_for_and_once_a_square)
{
    Fixture fixture;
    set_up(&fixture);
    draw(&fixture);
    Offset at = place_of(&fixture, "@@");
    assert_int_equal(point(&fixture, SOKOBAN_POINTER_MOVE, 0, at).kind, SOKOBAN_EVENT_NONE);
    fixture.view.flags = SOKOBAN_VIEW_MOTION;
    draw(&fixture);
    at.columns += 2;
    SokobanEvent event = point(&fixture, SOKOBAN_POINTER_MOVE, SOKOBAN_BUTTON_RIGHT, at);
    assert_int_equal(event.action, SOKOBAN_POINTER_MOVE);
    assert_int_equal(event.button, SOKOBAN_BUTTON_RIGHT);
    assert_int_equal(event.column, 1);
    at.columns++;
    assert_int_equal(point(&fixture, SOKOBAN_POINTER_MOVE, 0, at).kind, SOKOBAN_EVENT_NONE);
    canvas_free(&fixture.canvas);
}

TEST(the_prompt_keeps_its_cursor_in_sight)
{
    char prompt[301] = "";
    memset(prompt, 'x', sizeof prompt - 1);
    prompt[149] = 'L';
    Fixture fixture;
    set_up(&fixture);
    fixture.view.prompt = prompt;
    fixture.view.prompt_cursor = 150;
    draw(&fixture);
    assert_int_equal(fixture.canvas.cursor_x, place_of(&fixture, "L").columns + 1);
    canvas_free(&fixture.canvas);
}

static int size_after(Fixture *fixture, int steps, ZoomRange range)
{
    fixture->view.zoom.steps += steps;
    return zoom_size(&fixture->screen.zoom, &fixture->view, range);
}

TEST(zoom_keeps_to_its_range_and_comes_back_at_the_first_step)
{
    Fixture fixture;
    set_up(&fixture);
    ZoomRange range = {.usual = 24, .whole = 3, .smallest = 3, .largest = 40};
    assert_int_equal(size_after(&fixture, 0, range), 24);
    assert_int_equal(size_after(&fixture, 1, range), 30);
    assert_int_equal(size_after(&fixture, 0, range), 30);
    assert_int_equal(size_after(&fixture, 50, range), 40);
    assert_int_equal(size_after(&fixture, -1, range), 37);
    assert_int_equal(size_after(&fixture, -2, range), 24);
    assert_int_equal(size_after(&fixture, -50, range), 3);
    fixture.view.zoom = (SokobanZoom){.fits = 1, .whole = 1};
    assert_int_equal(size_after(&fixture, 1, range), 4);
    fixture.view.flags = SOKOBAN_VIEW_NEW_STAGE;
    assert_int_equal(size_after(&fixture, 0, range), 4);
    fixture.board.width--;
    assert_int_equal(size_after(&fixture, 0, range), 3);
}

TEST(zoom_can_show_the_whole_of_the_largest_board)
{
    SokobanBoard board = {.width = 200, .height = 200};
    assert_int_equal(zoom_range((Area){0, 0, 780, 450}, &board, 22, 30).whole, 2);
    assert_int_equal(zoom_range((Area){0, 0, 780, 450}, &board, 22, 30).smallest, 2);
    assert_int_equal(zoom_range((Area){0, 0, 80, 50}, &board, 22, 30).whole, 1);
}

typedef struct Counter {
    Surface surface;
    int measured;
} Counter;

static int count_advance(Surface *surface, uint32_t character, Pen pen)
{
    (void)character;
    (void)pen;
    ((Counter *)surface)->measured++;
    return 0;
}

TEST(a_huge_text_is_not_read_to_its_end_even_if_it_takes_no_room)
{
    enum { SIZE = 3 << 20 };
    char *text = calloc(1, SIZE + 1);
    assert_non_null(text);
    memset(text, 'x', SIZE);
    Counter counter = {{.width = 80, .line = 1, .advance = count_advance}, 0};
    text_width(&counter.surface, text, (Pen){0});
    assert_in_range(counter.measured, 1, 10000);
    free(text);
}

/* Each pixel's red is its tile's number. The cap is clear but for its top left quarter. */
static Skin numbered_skin(int rows)
{
    Skin skin = {.sheet = image_new(8, 2 * rows)};
    for (int i = 0; i < 16 * rows; i++) {
        int tile = i / 16 * 4 + i % 8 / 2;
        bool clear = tile == 10 && (i % 2 || i / 8 % 2);
        skin.sheet.pixels[i] = (Pixel){{(uint8_t)tile, 0, 0}, clear ? 0 : UINT8_MAX};
    }
    return skin;
}

static void assert_quarters(const Skin *skin, Tile tile, Layer layer, const int expected[4])
{
    Image image = layer_paint(skin, layer_of(skin, tile, layer, SOKOBAN_LEFT, 2));
    for (int i = 0; i < 4; i++)
        assert_int_equal(image.pixels[i].rgb.red, expected[i]);
    free(image.pixels);
}

TEST(each_quarter_of_a_skin_s_wall_suits_its_neighbours)
{
    enum { W = SOKOBAN_WALL };
    static const uint32_t CELLS[] = {W, W, 0, W, W, 0};
    SokobanBoard board = {.width = 3, .height = 2, .cells = CELLS};
    Skin skin = numbered_skin(4);
    assert_quarters(&skin, tile_at(&board, 0, 0, 0), LAYER_GROUND, (int[]){13, 9, 12, 10});
    assert_quarters(&skin, tile_at(&board, 1, 1, 0), LAYER_GROUND, (int[]){8, 12, 9, 13});
    skin_free(&skin);
}

TEST(a_skin_s_player_turns_if_it_has_the_rows_for_that)
{
    static const int ON_A_GOAL_FACING_LEFT[] = {[4] = 5, [5] = 17, [6] = 21};
    for (int rows = 4; rows <= 6; rows++) {
        Skin skin = numbered_skin(rows);
        int tile = ON_A_GOAL_FACING_LEFT[rows];
        assert_quarters(&skin, tile_of(SOKOBAN_PLAYER | SOKOBAN_GOAL), LAYER_PIECE,
                        (int[]){tile, tile, tile, tile});
        skin_free(&skin);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clear_panel_leaves_the_whole_board_in_sight),
        cmocka_unit_test(a_list_cuts_a_long_title_and_not_its_par),
        cmocka_unit_test(a_preview_leaves_room_for_a_stage_s_name_and_both_its_scores),
        cmocka_unit_test(a_toolbar_button_sends_its_action_and_no_click),
        cmocka_unit_test(a_click_under_a_list_s_thumb_turns_the_page),
        cmocka_unit_test(a_click_on_an_edge_s_arrow_looks_further_and_moves_nothing),
        cmocka_unit_test(animation_is_reported_when_asked_for_and_once_a_square),
        cmocka_unit_test(the_prompt_keeps_its_cursor_in_sight),
        cmocka_unit_test(zoom_keeps_to_its_range_and_comes_back_at_the_first_step),
        cmocka_unit_test(zoom_can_show_the_whole_of_the_largest_board),
        cmocka_unit_test(a_huge_text_is_not_read_to_its_end_even_if_it_takes_no_room),
        cmocka_unit_test(each_quarter_of_a_skin_s_wall_suits_its_neighbours),
        cmocka_unit_test(a_skin_s_player_turns_if_it_has_the_rows_for_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
