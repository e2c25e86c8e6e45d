#include "play/narration.h"

#include <stdlib.h>

enum { MOST_PLACES_LISTED = 8 };

#define add(to, ...) message_add((to).lines, (to).language, __VA_ARGS__)
#define add_line(to, ...) message_add_line((to).lines, (to).language, __VA_ARGS__)
/* Two arguments of a message. */
#define PLACE(board, square)                                                                       \
    NUMBER((square) / (board)->width + 1), NUMBER((square) % (board)->width + 1)

static const Board *board_of(Narration to)
{
    return &to.play->history.board;
}

static const char *word_for(Narration to, Direction way)
{
    static const MessageId WAYS[] = {MSG_WAY_LEFT, MSG_WAY_UP, MSG_WAY_RIGHT, MSG_WAY_DOWN};
    return message_text(to.language, WAYS[way]);
}

MessageId narration_name(const Board *board, Square square)
{
    static const MessageId NAMES[] = {[0] = MSG_THING_FLOOR,
                                      [CELL_GOAL] = MSG_THING_GOAL,
                                      [CELL_BOX] = MSG_THING_BOX,
                                      [CELL_BOX | CELL_GOAL] = MSG_THING_PLACED_BOX};
    return square == NO_SQUARE || board->cells[square] & CELL_WALL ? MSG_THING_WALL
                                                                   : NAMES[board->cells[square]];
}

static MessageId thing_at(Narration to, Square square)
{
    const Board *board = board_of(to);
    MessageId name = narration_name(board, square);
    if (square == board->player)
        return name == MSG_THING_GOAL ? MSG_THING_YOU_ON_GOAL : MSG_THING_YOU;
    return name == MSG_THING_FLOOR && !play_is_inside(to.play, square) ? MSG_THING_OUTSIDE : name;
}

/* ---- Moves ---- */

void narrate_player(Narration to)
{
    const Board *board = board_of(to);
    add_line(to, board->cells[board->player] & CELL_GOAL ? MSG_EAR_YOU_ON_GOAL : MSG_EAR_YOU,
             PLACE(board, board->player));
}

static void add_placed(Narration to, MessageId id)
{
    int boxes = board_count(board_of(to), CELL_BOX);
    add_line(to, id, NUMBER(boxes - board_of(to)->loose_boxes), NUMBER(boxes));
}

static void narrate_walk(Narration to, Direction way)
{
    const Board *board = board_of(to);
    Square ahead = board_neighbour(board, board->player, way);
    add_line(to, board->cells[board->player] & CELL_GOAL ? MSG_EAR_WALKED_TO_GOAL : MSG_EAR_WALKED,
             word_for(to, way), PLACE(board, board->player));
    if (ahead != NO_SQUARE && board->cells[ahead] & CELL_BOX)
        add_line(to, MSG_EAR_BOX_AHEAD);
}

/* A pushed box is ahead of the player, and a pulled one behind. */
static void narrate_push(Narration to, Direction way)
{
    const Board *board = board_of(to);
    bool pull = to.play->history.reverse;
    Square box = board_neighbour(board, board->player, pull ? direction_opposite(way) : way);
    Square from = board_neighbour(board, box, direction_opposite(way));
    add_line(to, pull ? MSG_EAR_PULLED : MSG_EAR_PUSHED, word_for(to, way), PLACE(board, box));
    if (board->cells[box] & CELL_GOAL)
        add_placed(to, MSG_EAR_ON_GOAL);
    else if (board->cells[from] & CELL_GOAL)
        add_placed(to, MSG_EAR_OFF_GOAL);
}

void narrate_steps(Narration to, Span log, bool undone)
{
    const Board *board = board_of(to);
    Direction way = log.size == 1 ? move_direction(log.data[0]) : DIRECTION_COUNT;
    bool pushed = way != DIRECTION_COUNT && move_is_push(log.data[0]);
    if (way != DIRECTION_COUNT && !undone) {
        (pushed ? narrate_push : narrate_walk)(to, way);
        return;
    }
    narrate_player(to);
    if (pushed) {
        Direction to_box = to.play->history.reverse ? direction_opposite(way) : way;
        add_line(to, MSG_EAR_BOX_BACK, PLACE(board, board_neighbour(board, board->player, to_box)));
    } else if (way == DIRECTION_COUNT) {
        add_placed(to, MSG_EAR_PLACED);
    }
}

void narrate_obstacle(Narration to, Direction way)
{
    const Board *board = board_of(to);
    Square ahead = board_neighbour(board, board->player, way);
    MessageId id = ahead == NO_SQUARE                                ? MSG_EAR_WALL
                   : to.play->history.reverse                        ? MSG_EAR_BOX_IN_WAY
                   : board_neighbour(board, ahead, way) == NO_SQUARE ? MSG_EAR_WALL_BEHIND
                                                                     : MSG_EAR_BOX_BEHIND;
    add_line(to, id, word_for(to, way));
}

/* ---- The room ---- */

static void list_places(Narration to, Cell kind, MessageId heading)
{
    const Board *board = board_of(to);
    int count = 0;
    for (Square square = 0; square < board_size(board); square++)
        count += board->cells[square] == kind;
    if (count == 0)
        return;
    add(to, heading, NUMBER(count));
    for (Square square = 0, left = count; count <= MOST_PLACES_LISTED && left > 0; square++) {
        if (board->cells[square] != kind)
            continue;
        buffer_add_char(to.lines, ' ');
        add(to, MSG_PLACE, PLACE(board, square));
        buffer_add_char(to.lines, --left > 0 ? ';' : '.');
    }
    if (count > MOST_PLACES_LISTED)
        add(to, MSG_EAR_TOO_MANY);
    buffer_add_char(to.lines, '\n');
}

void narrate_room(Narration to)
{
    add_line(to, MSG_EAR_SIZE, NUMBER(board_of(to)->height), NUMBER(board_of(to)->width));
    narrate_player(to);
    list_places(to, CELL_BOX, MSG_DESCRIBE_BOXES);
    list_places(to, CELL_GOAL, MSG_DESCRIBE_GOALS);
    list_places(to, CELL_BOX | CELL_GOAL, MSG_DESCRIBE_PLACED);
}

/* ---- Exploring ---- */

void narrate_square(Narration to, Square square)
{
    add_line(to, MSG_EAR_SQUARE, message_text(to.language, thing_at(to, square)),
             PLACE(board_of(to), square));
}

static void add_way_from_player(Narration to, Square square)
{
    const Board *board = board_of(to);
    int rows = square / board->width - board->player / board->width;
    int columns = square % board->width - board->player % board->width;
    const char *vertical = word_for(to, rows < 0 ? UP : DOWN);
    const char *sideways = word_for(to, columns < 0 ? LEFT : RIGHT);
    if (rows != 0 && columns != 0)
        add_line(to, MSG_EAR_FROM_YOU_BOTH, NUMBER(abs(rows)), vertical, NUMBER(abs(columns)),
                 sideways);
    else if (rows != 0 || columns != 0)
        add_line(to, MSG_EAR_FROM_YOU, NUMBER(abs(rows + columns)), rows ? vertical : sideways);
}

void narrate_surroundings(Narration to, Square square)
{
    const char *around[DIRECTION_COUNT];
    for (Direction way = LEFT; way < DIRECTION_COUNT; way++)
        around[way] =
            message_text(to.language, thing_at(to, board_neighbour(board_of(to), square, way)));
    narrate_square(to, square);
    add_way_from_player(to, square);
    add_line(to, MSG_DESCRIBE_AROUND, around[UP], around[LEFT], around[DOWN], around[RIGHT]);
}

/* `count` squares from `first`, each `stride` after the last. Equal neighbours are told as one. */
static void add_runs(Narration to, Square first, int stride, int count)
{
    bool any = false;
    for (int start = 0, end = 0; start < count; start = end) {
        MessageId thing = thing_at(to, first + start * stride);
        while (end < count && thing_at(to, first + end * stride) == thing)
            end++;
        if (thing == MSG_THING_WALL || thing == MSG_THING_OUTSIDE)
            continue;
        buffer_add_text(to.lines, any ? "; " : "");
        add(to, end > start + 1 ? MSG_EAR_RUN : MSG_EAR_ONE, message_text(to.language, thing),
            NUMBER(start + 1), NUMBER(end));
        any = true;
    }
    if (!any)
        add(to, MSG_THING_WALL);
    buffer_add_text(to.lines, ".\n");
}

void narrate_row(Narration to, int row)
{
    add(to, MSG_EAR_ROW, NUMBER(row + 1));
    add_runs(to, row * board_of(to)->width, 1, board_of(to)->width);
}

void narrate_column(Narration to, int column)
{
    add(to, MSG_EAR_COLUMN, NUMBER(column + 1));
    add_runs(to, column, board_of(to)->width, board_of(to)->height);
}
