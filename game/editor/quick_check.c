#include "editor/quick_check.h"

#include "deadlock/deadlock.h"
#include "editor/paint.h"
#include "levels/validate.h"
#include "sokoban_ui.h"

#include <stdlib.h>

void quick_check_free(QuickCheck *diagnosis)
{
    board_free(&diagnosis->board);
    free(diagnosis->marks);
    *diagnosis = (QuickCheck){0};
}

/* A leak shows at once, as the floor turns to outside; but a valid level is played as it is. */
static bool mark_outside(QuickCheck *diagnosis, const Drawing *drawing, const Check *check)
{
    const Board *board = &diagnosis->board;
    Extent ringed = extent_grown(drawing->extent, 1);
    bool *outside = drawing_find_outside(drawing, ringed);
    for (Square square = 0; outside && square < board_size(board); square++) {
        bool played =
            diagnosis->valid && check_reaches(check, square / board->width, square % board->width);
        if (!played && outside[extent_index(ringed, extent_point(drawing->extent, square))])
            diagnosis->marks[square] |= SOKOBAN_OUTSIDE;
    }
    free(outside);
    return outside != NULL;
}

static void mark_faults(QuickCheck *diagnosis, const Drawing *drawing, const Check *check)
{
    const Board *board = &diagnosis->board;
    for (Square square = 0; square < board_size(board); square++) {
        bool rival = diagnosis->players > 1 && drawing->cells[square] & SYMBOL_PLAYER;
        bool stray = diagnosis->strays > 0 &&
                     (board->cells[square] == CELL_BOX || board->cells[square] == CELL_GOAL) &&
                     !check_reaches(check, square / board->width, square % board->width);
        diagnosis->marks[square] |= rival || stray ? SOKOBAN_FAULT : 0;
    }
    if (diagnosis->valid && diagnosis->open)
        diagnosis->marks[check_exit(check, board)] |= SOKOBAN_FAULT;
}

static bool mark_dead_squares(QuickCheck *diagnosis)
{
    const Board *board = &diagnosis->board;
    bool *dead = calloc((size_t)board_size(board), sizeof *dead);
    bool found = dead && deadlock_dead_squares(board, false, dead);
    for (Square square = 0; found && square < board_size(board); square++)
        if (dead[square] && !(diagnosis->marks[square] & SOKOBAN_OUTSIDE))
            diagnosis->marks[square] |= SOKOBAN_DEAD;
    free(dead);
    Square blamed = NO_SQUARE;
    if (diagnosis->valid && deadlock_at_start(board, &blamed) != DEADLOCK_NONE)
        diagnosis->marks[blamed] |= SOKOBAN_DEADLOCKED;
    return found;
}

bool quick_check_init(QuickCheck *diagnosis, const Drawing *drawing)
{
    *diagnosis = (QuickCheck){0};
    Board *board = &diagnosis->board;
    if (!drawing_to_board(drawing, board) || board_size(board) == 0)
        return !drawing->cells && !drawing->fault;
    for (Square square = 0; square < board_size(board); square++) {
        diagnosis->players += (drawing->cells[square] & SYMBOL_PLAYER) != 0;
        board->cells[square] &= SYMBOL_CELL;
    }
    Check check = {0};
    diagnosis->marks = calloc((size_t)board_size(board), sizeof *diagnosis->marks);
    bool done = diagnosis->marks && check_board(&check, board);
    if (done) {
        diagnosis->boxes = check.boxes;
        diagnosis->goals = check.goals;
        diagnosis->strays = diagnosis->players == 1 ? check.strays : 0;
        diagnosis->open = check.open;
        diagnosis->valid = diagnosis->players == 1 && check_passed(&check);
        mark_faults(diagnosis, drawing, &check);
        done = mark_outside(diagnosis, drawing, &check) &&
               (check.goals == 0 || diagnosis->players == 0 || mark_dead_squares(diagnosis));
    }
    check_free(&check);
    return done;
}

void quick_check_add_faults(const QuickCheck *diagnosis, Language language, Buffer *out)
{
    int spare_boxes = diagnosis->boxes - diagnosis->goals;
    const struct {
        int count;
        MessageId one, many;
    } faults[] = {
        {diagnosis->players == 0, MSG_EDIT_NO_PLAYER, MSG_EDIT_NO_PLAYER},
        {diagnosis->players > 1 ? diagnosis->players : 0, MSG_EDIT_PLAYERS, MSG_EDIT_PLAYERS},
        {diagnosis->boxes + diagnosis->goals == 0, MSG_EDIT_NO_BOX, MSG_EDIT_NO_BOX},
        {spare_boxes, MSG_EDIT_GOAL_SHORT, MSG_EDIT_GOALS_SHORT},
        {-spare_boxes, MSG_EDIT_BOX_SHORT, MSG_EDIT_BOXES_SHORT},
        {diagnosis->strays, MSG_EDIT_STRAY, MSG_EDIT_STRAYS},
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
