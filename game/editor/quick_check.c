#include "editor/quick_check.h"

#include "deadlock/deadlock.h"
#include "editor/paint.h"
#include "sokoban_ui.h"

#include <stdlib.h>

void quick_check_free(QuickCheck *found)
{
    board_free(&found->board);
    check_free(&found->check);
    free(found->marks);
    *found = (QuickCheck){0};
}

/* Floor that leaks is shown as outside, so that the gap is noticed, unless the level is valid. */
static bool mark_outside(QuickCheck *found, const Drawing *drawing)
{
    const Board *board = &found->board;
    Extent ringed = extent_grown(drawing->extent, 1);
    bool *outside = drawing_find_outside(drawing, ringed);
    for (Square square = 0; outside && square < board_size(board); square++) {
        bool played = found->valid &&
                      check_reaches(&found->check, square / board->width, square % board->width);
        if (!played && outside[extent_index(ringed, extent_point(drawing->extent, square))])
            found->marks[square] |= SOKOBAN_OUTSIDE;
    }
    free(outside);
    return outside != NULL;
}

static void mark_faults(QuickCheck *found, const Drawing *drawing)
{
    const Check *check = &found->check;
    const Board *board = &found->board;
    for (Square square = 0; square < board_size(board); square++) {
        bool extra_player = found->players > 1 && drawing->cells[square] & SYMBOL_PLAYER;
        bool stray = found->check.strays > 0 &&
                     (board->cells[square] == CELL_BOX || board->cells[square] == CELL_GOAL) &&
                     !check_reaches(check, square / board->width, square % board->width);
        found->marks[square] |= extra_player || stray ? SOKOBAN_FAULT : 0;
    }
    if (found->valid && found->check.open)
        found->marks[check_exit(check, board)] |= SOKOBAN_FAULT;
}

static bool mark_dead_squares(QuickCheck *found)
{
    const Board *board = &found->board;
    bool *dead = calloc((size_t)board_size(board), sizeof *dead);
    bool listed = dead && deadlock_dead_squares(board, false, dead);
    for (Square square = 0; listed && square < board_size(board); square++)
        if (dead[square] && !(found->marks[square] & SOKOBAN_OUTSIDE))
            found->marks[square] |= SOKOBAN_DEAD;
    free(dead);
    Square blamed = NO_SQUARE;
    if (found->valid && deadlock_at_start(board, &blamed) != DEADLOCK_NONE)
        found->marks[blamed] |= SOKOBAN_DEADLOCKED;
    return listed;
}

bool quick_check_init(QuickCheck *found, const Drawing *drawing)
{
    *found = (QuickCheck){0};
    Board *board = &found->board;
    if (!drawing_to_board(drawing, board) || board_size(board) == 0)
        return !drawing->cells && !drawing->fault;
    for (Square square = 0; square < board_size(board); square++) {
        found->players += (drawing->cells[square] & SYMBOL_PLAYER) != 0;
        board->cells[square] &= SYMBOL_CELL;
    }
    found->marks = calloc((size_t)board_size(board), sizeof *found->marks);
    if (!found->marks || !check_board(&found->check, board))
        return false;
    if (found->players != 1)
        found->check.strays = 0;
    found->valid = found->players == 1 && check_passed(&found->check);
    mark_faults(found, drawing);
    return mark_outside(found, drawing) &&
           (found->check.goals == 0 || found->players == 0 || mark_dead_squares(found));
}

void quick_check_add_faults(const QuickCheck *found, Language language, Buffer *out)
{
    int spare_boxes = found->check.boxes - found->check.goals;
    const struct {
        int count;
        MessageId one, many;
    } faults[] = {
        {found->players == 0, MSG_EDIT_NO_PLAYER, MSG_EDIT_NO_PLAYER},
        {found->players > 1 ? found->players : 0, MSG_EDIT_PLAYERS, MSG_EDIT_PLAYERS},
        {found->check.boxes + found->check.goals == 0, MSG_EDIT_NO_BOX, MSG_EDIT_NO_BOX},
        {spare_boxes, MSG_EDIT_GOAL_SHORT, MSG_EDIT_GOALS_SHORT},
        {-spare_boxes, MSG_EDIT_BOX_SHORT, MSG_EDIT_BOXES_SHORT},
        {found->check.strays, MSG_EDIT_STRAY, MSG_EDIT_STRAYS},
    };
    const char *comma = "";
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        if (faults[i].count <= 0)
            continue;
        buffer_add_text(out, comma);
        message_add(out, language, faults[i].count == 1 ? faults[i].one : faults[i].many,
                    NUMBER(faults[i].count));
        comma = ", ";
    }
}
