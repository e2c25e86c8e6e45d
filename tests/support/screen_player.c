#include "support/screen_player.h"

#include "app/loop.h"
#include "app/modes/playing.h"
#include "support/sketch.h"
#include "text/utf8.h"
#include "unit/unit.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>

static void assert_printable(const char *text)
{
    assert_non_null(text);
    for (Span rest = span_of(text); rest.size > 0;) {
        uint32_t character = utf8_next(&rest);
        assert_int_equal(character, utf8_printable(character));
    }
}

static void assert_items(const SokobanItem *items, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        assert_printable(items[i].label);
        assert_printable(items[i].text);
    }
}

static void assert_sound(const SokobanView *view)
{
    int balance = 0;
    const SokobanBoard *board = view->board;
    for (int32_t i = 0; i < board->width * board->height; i++)
        balance += !!(board->cells[i] & SOKOBAN_BOX) - !!(board->cells[i] & SOKOBAN_GOAL);
    assert_int_equal(balance, 0);
    assert_true(board->cells[board->player_row * board->width + board->player_column] &
                SOKOBAN_PLAYER);
    assert_printable(view->title);
    assert_printable(view->prompt);
    assert_items(view->status, view->status_count);
    assert_items(view->keys, view->key_count);
    for (int32_t i = 0; i < view->message_count; i++)
        assert_printable(view->message[i]);
    if (view->panel) {
        assert_in_range(view->panel->first + view->panel->count, 0, view->panel->total);
        assert_items(view->panel->rows, view->panel->count);
    }
}

static void keep_rows(Player *player, const SokobanPanel *panel)
{
    size_t size = 0;
    player->rows[0] = '\0';
    for (int32_t i = 0; panel && i < panel->count && size < ROWS_SIZE; i++)
        size +=
            (size_t)snprintf(player->rows + size, ROWS_SIZE - size, "%s|", panel->rows[i].label);
}

static void render(Player *player, const SokobanView *view)
{
    assert_sound(view);
    size_t count = (size_t)clamp(view->board->width * view->board->height, 0, MOST_CELLS);
    memcpy(player->cells, view->board->cells, count * sizeof *player->cells);
    player->turns = view->turns;
    player->flags = view->flags;
    player->cues = view->cues;
    player->last_step = view->step_count ? view->steps[view->step_count - 1] : 0;
    player->cursor = view->prompt_cursor;
    strncpy(player->prompt, view->prompt, TEXT_SIZE - 1);
    strncpy(player->mode, view->mode, TEXT_SIZE - 1);
    player->stage = view->stage;
    keep_rows(player, view->panel);
    player->selected = view->panel ? view->panel->selected : -1;
    strncpy(player->panel, view->panel ? view->panel->title : "", TEXT_SIZE - 1);
    strncpy(player->message, view->message_count ? view->message[0] : "", TEXT_SIZE - 1);
}

static void type_text(Player *player, char quote, SokobanEvent *event)
{
    size_t size = (size_t)(strchr(player->keys, quote) - player->keys);
    memcpy(player->text, player->keys, size);
    player->text[size] = '\0';
    player->keys += size + 1;
    event->kind = quote == '"' ? SOKOBAN_EVENT_LINE : SOKOBAN_EVENT_ACTION;
    event->text = player->text;
}

/* The player has room for every row, so a row's number is its place in `rows`. */
static void click_row(Player *player, SokobanEvent *event)
{
    type_text(player, '`', event);
    event->kind = SOKOBAN_EVENT_POINTER;
    event->target = SOKOBAN_TARGET_PANEL;
    for (Span rest = span_of(player->rows); !span_equals(span_split(&rest, '|'), player->text);
         event->row++)
        if (rest.size == 0)
            fail_msg("no row '%s' in %s", player->text, player->rows);
}

static void type(Player *player, int32_t timeout_ms, SokobanEvent *event)
{
    char key = *player->keys;
    if (key == '~' && player->flags & (SOKOBAN_VIEW_BUSY | SOKOBAN_VIEW_REPLAY)) {
        poll(NULL, 0, timeout_ms);
        return;
    }
    player->keys += key != '\0';
    event->kind = key == '~' ? SOKOBAN_EVENT_REDRAW : key ? SOKOBAN_EVENT_KEY : SOKOBAN_EVENT_QUIT;
    event->key = (uint32_t)key;
    if (key == '"' || key == '\'')
        type_text(player, key, event);
    event->panel_rows = MOST_PANEL_ROWS;
    if (key == '`')
        click_row(player, event);
    if (key == '%' || key == '&') {
        event->kind = SOKOBAN_EVENT_POINTER;
        event->action = SOKOBAN_POINTER_SCROLL_UP;
        event->target = key == '&' ? SOKOBAN_TARGET_PANEL : SOKOBAN_TARGET_NONE;
    }
    if (key == '^') {
        event->kind = SOKOBAN_EVENT_POINTER;
        event->button = SOKOBAN_BUTTON_RIGHT;
    }
    if (key == '<' || key == '>') {
        event->kind = SOKOBAN_EVENT_POINTER;
        event->action = key == '<' ? SOKOBAN_POINTER_PRESS : SOKOBAN_POINTER_RELEASE;
        event->target = *player->panel ? SOKOBAN_TARGET_PANEL : SOKOBAN_TARGET_BOARD;
        event->row = *player->keys++ - '0';
        event->column = *player->keys++ - '0';
    }
}

static void act_at_random(Player *player, SokobanEvent *event)
{
    static const char KEYS[] = "wasdwasdwasduUrnpbH?:/1 +-RRg[]{}vVt,ei.\t\n\n\033\033\b";
    static const char *const TEXTS[] = {
        ":solve",   ":replay", ":describe",     ":export",   ":find t", "2r",   ":warnings",
        ":level 2", "\033[2J", ":push 3 4 3 6", ":rewind 1", ":retry",  "[r]L", "undo",
        "select",   "cancel",  ":optimize",     ":speech",   ":explore"};
    Random *random = &player->random;
    event->kind = (uint32_t)random_below(random, 2 * SOKOBAN_EVENT_QUIT);
    if (event->kind >= SOKOBAN_EVENT_QUIT && event->kind != SOKOBAN_EVENT_ACTION)
        event->kind = player->actions_left-- > 0 ? SOKOBAN_EVENT_KEY : SOKOBAN_EVENT_QUIT;
    event->key = (uint32_t)KEYS[random_below(random, sizeof KEYS - 1)];
    event->text = TEXTS[random_below(random, sizeof TEXTS / sizeof *TEXTS)];
    event->action = (uint32_t)random_below(random, 5);
    event->target = (uint32_t)random_below(random, 3);
    event->row = random_below(random, 7) - 1;
    event->column = random_below(random, 10) - 1;
    event->panel_rows = random_below(random, 5);
}

static void next_event(Player *player, int32_t timeout_ms, SokobanEvent *event)
{
    player->rested = !player->rested;
    if (!player->keys)
        act_at_random(player, event);
    else if (player->rested)
        type(player, timeout_ms, event);
}

Pack three_levels(void)
{
    static const char *const BOARDS[] = {"########|#      #|# @$  .#|#      #|########",
                                         "########|#      #|# @$$..#|#      #|########",
                                         "#####|#@$.#|#####"};
    static const char *const TITLES[] = {"One\033[2J", "Two", "Three"};
    Pack pack = {0};
    for (size_t i = 0; i < 3; i++) {
        Board board = sketch(BOARDS[i]);
        Level level = {.title = span_of(TITLES[i]), .notes = span_of(i == 1 ? "A note." : "")};
        assert_true(collection_add(&pack.levels, &level, &board, &(Error){0}));
        board_free(&board);
    }
    return pack;
}

static void drive(Loop *loop, Player *player)
{
    while (loop_runs(loop)) {
        const SokobanView *view = loop_view(loop);
        if (view)
            render(player, view);
        LoopWait wait = loop_wait(loop);
        SokobanEvent event = {.size = sizeof event};
        if (wait.for_input)
            next_event(player, wait.timeout_ms, &event);
        else
            poll(NULL, 0, wait.timeout_ms);
        loop_handle(loop, &event);
        loop_run_due(loop);
    }
}

bool player_run(Pack pack, Player *player, bool dialogue)
{
    Error error = {0};
    Buffer parting = {0};
    static Storage nowhere;
    nowhere = storage_in_folder("");
    Loop *loop = loop_new(
        &(LoopOptions){
            .storage = &nowhere, .script = true, .dialogue = dialogue, .threads = player->threads},
        &(Preferences){0}, &error);
    bool ran = loop && playing_open(loop_app(loop), &pack, &(SessionOptions){.path = ""}, &error);
    if (ran)
        drive(loop, player);
    ran = loop && loop_finish(loop, &parting, &error) && ran;
    pack_free(&pack);
    buffer_free(&parting);
    assert_true(ran || strstr(error.text, "memory"));
    return ran;
}

Player after(const char *keys)
{
    Player player = {.keys = keys};
    Player with_threads = {.keys = keys, .threads = 2};
    assert_true(player_run(three_levels(), &player, false));
    assert_true(player_run(three_levels(), &with_threads, false));
    assert_memory_equal(player.cells, with_threads.cells, sizeof player.cells);
    assert_string_equal(player.message, with_threads.message);
    return player;
}
