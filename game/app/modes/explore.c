/* Looking around the room with a cursor, for a player by ear. Nothing on the board moves. */
#include "app/modes/mode_actions.h"

#include "app/modes/clear_screen.h"

typedef struct Explorer {
    Square cursor;
} Explorer;

static const Board *board_in_hand(App *app)
{
    return &session_play(app->session)->history.board;
}

void explore_step(App *app, const Command *command)
{
    Explorer *explorer = command->state;
    const Board *board = board_in_hand(app);
    Direction way = (Direction)command->value;
    Square next = board_square(board, explorer->cursor / board->width + direction_rows(way),
                               explorer->cursor % board->width + direction_columns(way));
    if (next == NO_SQUARE) {
        say(app, MSG_EAR_EDGE);
        return;
    }
    explorer->cursor = next;
    narrate_square(session_narration(app->session), next);
}

void explore_read(App *app, const Command *command)
{
    Explorer *explorer = command->state;
    const Board *board = board_in_hand(app);
    Narration narration = session_narration(app->session);
    if (command->value == READ_PLAYER)
        explorer->cursor = board->player;
    if (command->value == READ_ROW)
        narrate_row(narration, explorer->cursor / board->width);
    else if (command->value == READ_COLUMN)
        narrate_column(narration, explorer->cursor % board->width);
    else if (command->value != READ_ALL_ROWS)
        narrate_surroundings(narration, explorer->cursor);
    for (int row = 0; command->value == READ_ALL_ROWS && row < board->height; row++)
        narrate_row(narration, row);
}

/* In reading order, and round again. */
void explore_find(App *app, const Command *command)
{
    Explorer *explorer = command->state;
    const Board *board = board_in_hand(app);
    int size = board_size(board);
    int step = command->value > 0 ? 1 : size - 1;
    Cell kind = (Cell)(command->value > 0 ? command->value : -command->value);
    for (int tried = 0; tried < size; tried++) {
        explorer->cursor = (explorer->cursor + step) % size;
        if (board->cells[explorer->cursor] & kind)
            break;
    }
    int number = 0;
    for (Square square = 0; square <= explorer->cursor; square++)
        number += (board->cells[square] & kind) != 0;
    narrate_surroundings(session_narration(app->session), explorer->cursor);
    say(app, MSG_EAR_NUMBER, NUMBER(number), NUMBER(board_count(board, kind)));
}

static void go_back(App *app, void *state)
{
    app_leave_mode(app, state);
    say(app, MSG_EXPLORED);
    narrate_player(session_narration(app->session));
}

void explore_walk(App *app, const Command *command)
{
    Square cursor = ((Explorer *)command->state)->cursor;
    app_leave(app);
    clear_follow(app, moves_walk_to(app->session, cursor));
    say(app, MSG_EXPLORED);
}

static void draw(App *app, void *state, Frame *frame)
{
    (void)frame;
    session_play(app->session)->view.cells[((Explorer *)state)->cursor] |= SOKOBAN_CURSOR;
}

static void click(App *app, void *state, const SokobanEvent *event)
{
    Square square = board_square(board_in_hand(app), event->row, event->column);
    if (event->action != SOKOBAN_POINTER_PRESS || event->target != SOKOBAN_TARGET_BOARD ||
        square == NO_SQUARE)
        return;
    ((Explorer *)state)->cursor = square;
    narrate_square(session_narration(app->session), square);
}

static const Mode EXPLORE_MODE = {
    .name = "explore",
    .kind = IN_EXPLORE,
    .size = sizeof(Explorer),
    .key_help =
        "menu cancel up+left+down+right read-row read-rows next-box next-goal walk-here help",
    .help = MSG_HELP_EXPLORE,
    .draw = draw,
    .pointer = click,
    .cancel = go_back};

bool explore_is_allowed(App *app, const Command *command)
{
    (void)command;
    return app->speech.by_ear;
}

/* Without speech its key is unknown, as any free key is. */
void explore_open(App *app, const Command *command)
{
    if (!explore_is_allowed(app, command)) {
        speech_refuse(&app->speech, TO_ALL, app->key ? NULL : MESSAGE_OF(MSG_EXPLORE_NEEDS_SPEECH));
        return;
    }
    Explorer *explorer = app_enter(app, &EXPLORE_MODE);
    if (!explorer)
        return;
    explorer->cursor = board_in_hand(app)->player;
    if (app->knows_exploring)
        say(app, MSG_EXPLORING_AGAIN);
    else
        say(app, MSG_EXPLORING, KEY_FOR(app, "read-row"), KEY_FOR(app, "read-rows"),
            KEY_FOR(app, "next-box"), KEY_FOR(app, "next-goal"), KEY_FOR(app, "explore"));
    app->knows_exploring = true;
}
