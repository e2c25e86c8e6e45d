#include "ansi/board_draw.h"
#include "ansi/canvas.h"
#include "ansi/output.h"
#include "base/buffer.h"
#include "base/random.h"
#include "layout/text_wrap.h"
#include "unit/unit.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const Capabilities PLAINEST = {.depth = DEPTH_NONE};
static const Capabilities RICHEST = {.depth = DEPTH_TRUE, .box_drawing = true, .letters = true};
static const Pen PEN = {COLOUR_TEXT, false};

static Canvas canvas_of(Capabilities capabilities, int width, int height)
{
    Canvas canvas = shapes_canvas(capabilities);
    assert_true(canvas_begin(&canvas, width, height));
    return canvas;
}

/* Frees the canvas. Lines end in |. */
static Buffer read_off(Canvas *canvas)
{
    Buffer text = {0};
    for (int i = 0; i < canvas->surface.width * canvas->surface.height; i++)
        buffer_printf(&text, "%s%s", canvas->glyphs[i].text,
                      (i + 1) % canvas->surface.width ? "" : "|");
    canvas_free(canvas);
    return text;
}

static void assert_shows(Canvas *canvas, const char *expected)
{
    Buffer text = read_off(canvas);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void assert_flows(Capabilities capabilities, int width, int height, const char *text,
                         const char *expected)
{
    Canvas canvas = canvas_of(capabilities, width, height);
    text_flow(&canvas.surface, (Area){0, 0, width, height}, text, PEN, false);
    assert_shows(&canvas, expected);
}

TEST(text_is_measured_in_columns)
{
    assert_flows(RICHEST, 6, 1, "한글a", "한글a |");
    assert_flows(RICHEST, 8, 1, "소코반의 세계", "소코... |");
    assert_flows(RICHEST, 3, 1, "e\u0301\u1112\u1161\u11AB", "e\u0301\u1112\u1161\u11AB|");
    assert_flows(RICHEST, 7, 3, "push every box onto a goal", "push   |every  |box ...|");
    assert_flows(RICHEST, 3, 2, "lurdLU", "lur|dLU|");
    assert_flows(RICHEST, 1, 2, "한", " | |");
}

TEST(text_never_steers_the_terminal)
{
    assert_flows(RICHEST, 6, 1, "\033[2J\302\233\a", "?[2J??|");
    assert_flows(PLAINEST, 5, 1, "é한←…a",
                 "?"
                 "?<~a|");
}

TEST(half_a_wide_character_is_never_left)
{
    Canvas canvas = canvas_of(RICHEST, 7, 1);
    Style style = style_of(COLOUR_TEXT, COLOUR_BAR);
    text_draw(&canvas.surface, (Area){0, 0, 7, 1}, "가나다", PEN);
    canvas_put(&canvas, 1, 0, U'라', style);
    canvas_put(&canvas, 6, 0, U'마', style);
    assert_shows(&canvas, " 라 다 |");
}

static const Tile LOOKS[] = {
    {.piece = PIECE_FLOOR},
    {.piece = PIECE_WALL},
    {.piece = PIECE_GOAL},
    {.piece = PIECE_BOX},
    {.piece = PIECE_BOX_ON_GOAL},
    {.piece = PIECE_PLAYER},
    {.piece = PIECE_PLAYER_ON_GOAL},
    {.piece = PIECE_FLOOR, .mark = MARK_REACHABLE},
    {.piece = PIECE_GOAL, .mark = MARK_REACHABLE},
    {.piece = PIECE_FLOOR, .mark = MARK_DESTINATION},
    {.piece = PIECE_GOAL, .mark = MARK_DESTINATION},
    {.piece = PIECE_BOX, .mark = MARK_SELECTED},
    {.piece = PIECE_BOX, .mark = MARK_DEADLOCKED},
    {.piece = PIECE_BOX, .mark = MARK_LEFT},
    {.piece = PIECE_BOX, .mark = MARK_UP},
    {.piece = PIECE_BOX, .mark = MARK_RIGHT},
    {.piece = PIECE_BOX, .mark = MARK_DOWN},
};
enum { LOOK_COUNT = sizeof LOOKS / sizeof *LOOKS };

/* All are made of one material, so only shapes, and whether they are filled, can differ. */
static void assert_looks_differ(Capabilities capabilities, int size, bool pixels)
{
    Canvas drawn[LOOK_COUNT];
    for (int i = 0; i < LOOK_COUNT; i++) {
        drawn[i] = canvas_of(capabilities, 2 * size, size);
        Tile tile = LOOKS[i];
        tile.material = COLOUR_BOX;
        Area area = {0, 0, 2 * size, size};
        if (pixels)
            pixel_art_draw(&drawn[i], area, tile, SOKOBAN_DOWN);
        else
            line_art_draw(&drawn[i], area, tile);
        for (int cell = 0; cell < 2 * size * size && !pixels; cell++)
            drawn[i].glyphs[cell].style = (Style){
                .paper = capabilities.depth && drawn[i].glyphs[cell].style.paper != tile.ground};
        for (int other = 0; other < i; other++)
            assert_memory_not_equal(drawn[i].glyphs, drawn[other].glyphs,
                                    (size_t)(2 * size * size) * sizeof(Glyph));
    }
    for (int i = 0; i < LOOK_COUNT; i++)
        canvas_free(&drawn[i]);
}

TEST(every_piece_and_mark_has_its_own_shape)
{
    for (int size = 1; size <= LINE_ART_LARGEST; size++) {
        assert_looks_differ(PLAINEST, size, false);
        assert_looks_differ(RICHEST, size, false);
    }
    for (int size = 1; size < 10; size++)
        if (pixel_art_has(size))
            assert_looks_differ(RICHEST, size, true);
}

enum { MOST_ITEMS = 40, LARGEST_SIDE = 60 };

/* Arbitrary, but within the header's contract. */
typedef struct Invention {
    Random random;
    uint32_t cells[LARGEST_SIDE * LARGEST_SIDE];
    SokobanItem items[MOST_ITEMS];
    const char *lines[MOST_ITEMS];
    SokobanAction actions[MOST_ITEMS];
    const SokobanAction *action_list[MOST_ITEMS];
    SokobanBoard board;
    SokobanPanel panel;
    SokobanView view;
} Invention;

static int below(Invention *made, int limit)
{
    return random_below(&made->random, limit);
}

static const char *invent_text(Invention *made)
{
    static const char LONG[] = "소코반의 세계에 오신 것을 환영합니다! Push every box onto a goal, "
                               "llllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllr";
    static const char *const TEXTS[] = {"", "", "u", " ", "\u0301", "턴수", "Stage 1", LONG};
    return TEXTS[below(made, sizeof TEXTS / sizeof *TEXTS)];
}

static void invent_board(Invention *made)
{
    int limit = below(made, 2) ? 6 : LARGEST_SIDE;
    SokobanBoard *board = &made->board;
    *board = (SokobanBoard){.width = 1 + below(made, limit), .cells = made->cells};
    board->height = 1 + below(made, limit);
    board->player_row = below(made, board->height);
    board->player_column = below(made, board->width);
    for (int i = 0; i < board->width * board->height; i++)
        made->cells[i] =
            (uint32_t)below(made, 1 << 20) & ~(uint32_t)(SOKOBAN_HINTED | SOKOBAN_CURSOR);
}

static void invent_panel(Invention *made)
{
    SokobanPanel *panel = &made->panel;
    *panel = (SokobanPanel){.rows = made->items, .count = below(made, MOST_ITEMS)};
    panel->tone = (uint32_t)below(made, 4);
    panel->title = invent_text(made);
    panel->footer = invent_text(made);
    panel->first = panel->count ? below(made, 2) * 999900 : 0;
    panel->total = panel->first + panel->count;
    panel->selected =
        panel->count && below(made, 2) ? panel->first + below(made, panel->count) : -1;
    panel->flags = (uint32_t)below(made, 4);
    panel->details = made->items;
    panel->detail_count = below(made, 2) * below(made, MOST_ITEMS);
    panel->preview = below(made, 2) ? &made->board : NULL;
}

static const SokobanView *invent_view(Invention *made)
{
    invent_board(made);
    invent_panel(made);
    for (int i = 0; i < MOST_ITEMS; i++) {
        made->lines[i] = invent_text(made);
        made->items[i] = (SokobanItem){made->lines[i], invent_text(made), (uint32_t)i, 'u'};
        made->actions[i] = (SokobanAction){0,
                                           (uint32_t)below(made, 16),
                                           invent_text(made),
                                           invent_text(made),
                                           invent_text(made),
                                           (uint32_t)i};
        made->action_list[i] = &made->actions[i];
    }
    SokobanView *view = &made->view;
    *view = (SokobanView){
        .board = &made->board, .status = made->items, .keys = made->items, .message = made->lines};
    view->flags = (uint32_t)below(made, 1 << 12);
    view->facing = (uint32_t)below(made, 7);
    view->panel = below(made, 2) ? &made->panel : NULL;
    view->status_count = view->key_count = below(made, MOST_ITEMS);
    view->message_count = below(made, 4);
    view->actions = made->action_list;
    view->action_count = below(made, 2) * below(made, MOST_ITEMS);
    view->pack = view->title = view->author = invent_text(made);
    view->prompt = invent_text(made);
    view->prompt_cursor = below(made, 2) * (int32_t)strlen(view->prompt);
    return view;
}

static void assert_lines_are_whole(const Canvas *canvas)
{
    for (int y = 0; y < canvas->surface.height; y++) {
        int x = 0;
        for (; x < canvas->surface.width; x += canvas_at(canvas, x, y)->columns)
            assert_in_range(canvas_at(canvas, x, y)->columns, 1, 2);
        assert_int_equal(x, canvas->surface.width);
    }
}

static void assert_clicks_stay_in_range(Invention *made, ScreenMap *screen, Surface size)
{
    for (int i = 0; i < 20; i++) {
        SokobanEvent event = {0};
        Pointing press = {.x = below(made, size.width * size.dots.columns)};
        press.y = below(made, size.height * size.dots.rows);
        screen_point(screen, press, &event);
        if (event.target == SOKOBAN_TARGET_BOARD) {
            assert_in_range(event.row, 0, (size_t)made->board.height - 1);
            assert_in_range(event.column, 0, (size_t)made->board.width - 1);
        } else if (event.target == SOKOBAN_TARGET_PANEL && event.row != -1) {
            assert_in_range(event.row, (size_t)made->panel.first, (size_t)made->panel.total - 1);
        }
    }
}

TEST(any_view_fits_any_terminal_with_the_player_in_sight)
{
    Invention made = {.random = {1}};
    ScreenMap screen = {0};
    Skin skin = {.palette = *palette_named("")};
    for (int round = 0; round < 3000; round++) {
        Capabilities capabilities = {
            .depth = (ColourDepth)(round % 4), .box_drawing = round % 3 > 0, .letters = true};
        int limit = round % 5 ? 100 : 8;
        int width = 1 + below(&made, limit);
        Canvas canvas = canvas_of(capabilities, width, 1 + below(&made, limit / 2));
        Pictures pictures = {.skin = &skin, .smallest = 12, .largest = 60};
        if (round % 7 == 3 && canvas.surface.height >= 5) {
            canvas.pictures = &pictures;
            canvas.surface.dots = (Offset){2 + below(&made, 30), 2 + below(&made, 15)};
        }
        SokobanView view = *invent_view(&made);
        view.size = sizeof view;
        view.zoom =
            (SokobanZoom){(uint32_t)round, (uint32_t)below(&made, 2), below(&made, 25) - 12};
        board_draw_view(&canvas, &screen, &view, (uint32_t)below(&made, 7));
        free(pictures.items);
        assert_lines_are_whole(&canvas);
        assert_true(
            area_holds(screen.camera.sight, made.board.player_column, made.board.player_row));
        assert_clicks_stay_in_range(&made, &screen, canvas.surface);
        canvas_free(&canvas);
    }
}

static void assert_sends(Output *output, const Canvas *canvas, const char *expected)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    output->descriptor = ends[1];
    assert_true(output_send_text(output, canvas));
    output_finish(output, canvas);
    close(ends[1]);
    char sent[256] = "";
    assert_true(read(ends[0], sent, sizeof sent - 1) >= 0);
    close(ends[0]);
    assert_string_equal(sent, expected);
}

TEST(only_changes_are_sent)
{
    Output output = {0};
    Canvas canvas = canvas_of((Capabilities){.depth = DEPTH_16, .box_drawing = true}, 4, 2);
    assert_sends(&output, &canvas, "\033[m\033[?25l\033[1;1H\033[40m    \033[2;1H    ");
    assert_sends(&output, &canvas, "");
    canvas_put(&canvas, 0, 1, 'a', style_of(COLOUR_GOAL, COLOUR_BOX));
    canvas_put(&canvas, 2, 1, U'한', style_of(COLOUR_GOAL, COLOUR_BACKDROP));
    assert_sends(&output, &canvas, "\033[2;1H\033[32;43ma\033[1C\033[40m한");
    canvas_put(&canvas, 0, 0, U'é', style_of(COLOUR_GOAL, COLOUR_BACKDROP));
    canvas_put(&canvas, 1, 0, 'b', style_of(COLOUR_GOAL, COLOUR_BACKDROP));
    assert_sends(&output, &canvas, "\033[1;1Hé\033[1;2Hb");
    output_free(&output);
    canvas_free(&canvas);
}

TEST(a_frame_without_memory_fails_cleanly)
{
    Output output = {.descriptor = -1};
    Canvas canvas = canvas_of(RICHEST, 4, 2);
    allocation_fail_at(0);
    assert_false(canvas_begin(&canvas, 8, 2));
    allocation_fail_at(0);
    assert_false(output_send_text(&output, &canvas));
    assert_true(allocation_failed());
    assert_true(output_send_text(&output, &canvas));
    output_finish(&output, &canvas);
    assert_true(output.gone);
    output_free(&output);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_measured_in_columns),
        cmocka_unit_test(text_never_steers_the_terminal),
        cmocka_unit_test(half_a_wide_character_is_never_left),
        cmocka_unit_test(every_piece_and_mark_has_its_own_shape),
        cmocka_unit_test(any_view_fits_any_terminal_with_the_player_in_sight),
        cmocka_unit_test(only_changes_are_sent),
        cmocka_unit_test(a_frame_without_memory_fails_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
