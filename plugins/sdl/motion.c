#include "sdl/motion.h"

#include <math.h>
#include <stdlib.h>

enum { STEP_MS = 120, PAN_MS = 260 };

/* Quick at first, so that a key is answered at once. */
static float share_left(Glide glide, int64_t now)
{
    if (now >= glide.end)
        return 0;
    float left = (float)(glide.end - now) / (float)(glide.end - glide.start);
    return left * left;
}

/* Starts from where an unfinished glide had got to. */
static Glide extend(Glide glide, Offset back, int64_t now, int duration)
{
    float left = share_left(glide, now);
    return (Glide){glide.columns * left + (float)back.columns, glide.rows * left + (float)back.rows,
                   now, now + duration};
}

/* A box where the player just stood was pulled there, by an undo. */
static Offset moved_box(const SokobanView *view, Offset from, Offset to)
{
    if (tile_bits(view->board, from.rows, from.columns) & SOKOBAN_BOX)
        return from;
    if (view->flags & SOKOBAN_VIEW_PUSHED)
        return (Offset){2 * to.rows - from.rows, 2 * to.columns - from.columns};
    return (Offset){-1, -1};
}

static void follow_player(Motion *motion, const SokobanView *view, int64_t now)
{
    Offset from = motion->player;
    Offset to = {view->board->player_row, view->board->player_column};
    Offset back = {from.rows - to.rows, from.columns - to.columns};
    int distance = abs(back.rows) + abs(back.columns);
    motion->player = to;
    if (distance > 1 || (view->flags & SOKOBAN_VIEW_NEW_STAGE)) {
        motion->step = (Glide){0};
    } else if (distance == 1) {
        motion->step = extend((Glide){0}, back, now, STEP_MS);
        motion->box = moved_box(view, from, to);
    }
}

void motion_update(Motion *motion, const SokobanView *view, Grid grid, int64_t now)
{
    follow_player(motion, view, now);
    Offset back = {grid.row - motion->grid.row, grid.column - motion->grid.column};
    if (grid.cell_width != motion->grid.cell_width || (view->flags & SOKOBAN_VIEW_NEW_STAGE))
        motion->pan = (Glide){0};
    else if (back.rows || back.columns)
        motion->pan = extend(motion->pan, back, now, PAN_MS);
    motion->grid = grid;
}

Area motion_apply(Glide glide, Area square, int64_t now)
{
    float scale = share_left(glide, now) * (float)square.width;
    square.x += (int)lroundf(glide.columns * scale);
    square.y += (int)lroundf(glide.rows * scale);
    return square;
}

bool motion_goes_on(const Motion *motion, int64_t now)
{
    return now < motion->step.end || now < motion->pan.end;
}
