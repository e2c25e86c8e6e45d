#include "play/changes.h"

#include "play/board_view.h"
#include "rules/history.h"

enum { STEP_MOVES_BOX = SOKOBAN_STEP_PUSH | SOKOBAN_STEP_PULL };

void changes_leap(Changes *changes)
{
    changes->news = changes->leapt = true;
}

static void add_step(Changes *changes, char move, bool reverse, bool undone)
{
    Direction way = move_direction(move);
    uint32_t step = view_direction(undone ? direction_opposite(way) : way);
    if (move_is_push(move))
        step |= reverse == undone ? SOKOBAN_STEP_PUSH : SOKOBAN_STEP_PULL;
    if (!undone)
        changes->cues |= move_is_push(move) ? SOKOBAN_CUE_PUSH : SOKOBAN_CUE_STEP;
    if (changes->step_count == MOST_STEPS_SHOWN)
        changes->leapt = true;
    else
        changes->steps[changes->step_count++] = step | (undone ? SOKOBAN_STEP_UNDO : 0);
}

void changes_add_steps(Changes *changes, Span log, bool reverse, bool undone)
{
    changes->news = true;
    changes->cues |= undone ? SOKOBAN_CUE_UNDO : 0;
    for (size_t i = 0; i < log.size; i++) {
        char entry = log.data[undone ? log.size - 1 - i : i];
        if (move_direction(entry) != DIRECTION_COUNT)
            add_step(changes, entry, reverse, undone);
        changes->leapt |= entry == HISTORY_RESTART;
    }
}

/* The first revision of the view has letters for walks and pushes only. */
static bool spell(const uint32_t *steps, int32_t count, char *path)
{
    for (int32_t i = 0; i < count; i++) {
        if (steps[i] & (SOKOBAN_STEP_PULL | SOKOBAN_STEP_UNDO))
            return false;
        Direction way = (Direction)((steps[i] & SOKOBAN_STEP_DIRECTION) - SOKOBAN_LEFT);
        path[i] = move_of(way, steps[i] & STEP_MOVES_BOX);
    }
    path[count] = '\0';
    return true;
}

void changes_draw(const Changes *changes, SokobanView *view, char path[MOST_STEPS_SHOWN + 1])
{
    view->flags |= changes->flags;
    view->cues = changes->cues;
    view->bump = changes->bump;
    view->steps = changes->steps;
    view->step_count = changes->leapt ? 0 : changes->step_count;
    view->path = spell(view->steps, view->step_count, path) ? path : "";
    if (view->step_count == 1 && *view->path) {
        view->last_move = view->steps[0] & SOKOBAN_STEP_DIRECTION;
        view->flags |= view->steps[0] & SOKOBAN_STEP_PUSH ? SOKOBAN_VIEW_PUSHED : 0;
    }
}
