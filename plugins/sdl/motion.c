#include "sdl/motion.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_STEP_MS = 120, FURTHER_STEP_MS = 45, LONGEST_WALK_MS = 900, PAN_MS = 260 };
enum { BOX_BITS = SOKOBAN_BOX | SOKOBAN_DEADLOCKED };

/* In the order of directions. */
static const char LETTERS[] = " lurd";

static uint32_t direction_of(char letter)
{
    const char *found = strchr(LETTERS, tolower((unsigned char)letter));
    return found ? (uint32_t)(found - LETTERS) : SOKOBAN_NO_DIRECTION;
}

/* Falls quickly at first, so that a key is answered at once. */
static float share_left(Period period, int64_t now)
{
    if (now >= period.end)
        return 0;
    float left = (float)(period.end - now) / (float)(period.end - period.start);
    return left * left;
}

/* An undo has no path, but one step back is plain to see. */
static void infer_step(Motion *motion, const SokobanBoard *board)
{
    Offset from = motion->player;
    for (uint32_t direction = SOKOBAN_LEFT; direction <= SOKOBAN_DOWN; direction++) {
        Offset step = tile_step(direction);
        if (from.rows + step.rows != board->player_row ||
            from.columns + step.columns != board->player_column)
            continue;
        motion->path[0] = LETTERS[direction];
        motion->pulling = tile_bits(board, from.rows, from.columns) & SOKOBAN_BOX;
    }
}

static void begin_walk(Motion *motion, const SokobanView *view, int64_t now)
{
    memset(motion->path, 0, sizeof motion->path);
    motion->pulling = false;
    size_t given = strnlen(view->path, sizeof motion->path);
    if (given > 0 && given <= MOTION_LONGEST_PATH)
        memcpy(motion->path, view->path, given);
    else if (!(view->flags & SOKOBAN_VIEW_NEW_STAGE))
        infer_step(motion, view->board);
    int steps = (int)strlen(motion->path);
    int duration = least(FIRST_STEP_MS + (steps - 1) * FURTHER_STEP_MS, LONGEST_WALK_MS);
    motion->walk = (Period){now, steps ? now + duration : now};
}

static Shift pan_at(const Motion *motion, int64_t now)
{
    float left = share_left(motion->pan, now);
    return (Shift){motion->pan_from.columns * left, motion->pan_from.rows * left};
}

static void follow_camera(Motion *motion, const SokobanView *view, Grid grid, int64_t now)
{
    Offset moved = {grid.row - motion->grid.row, grid.column - motion->grid.column};
    if (grid.cell_width != motion->grid.cell_width || (view->flags & SOKOBAN_VIEW_NEW_STAGE)) {
        motion->pan = (Period){0};
    } else if (moved.rows || moved.columns) {
        Shift left = pan_at(motion, now);
        motion->pan_from =
            (Shift){left.columns + (float)moved.columns, left.rows + (float)moved.rows};
        motion->pan = (Period){now, now + PAN_MS};
    }
    motion->grid = grid;
}

void motion_update(Motion *motion, const SokobanView *view, Grid grid, int64_t now)
{
    Offset player = {view->board->player_row, view->board->player_column};
    if (!offset_equal(player, motion->player) || view->turns != motion->turns ||
        (view->flags & SOKOBAN_VIEW_NEW_STAGE))
        begin_walk(motion, view, now);
    motion->player = player;
    motion->turns = view->turns;
    follow_camera(motion, view, grid, now);
}

/* Moves those bits of a cell one step back. */
static void move_back(const SokobanBoard *board, uint32_t *cells, Offset from, Offset step,
                      uint32_t bits)
{
    Area all = {0, 0, board->width, board->height};
    if (!area_holds(all, from.columns, from.rows) ||
        !area_holds(all, from.columns - step.columns, from.rows - step.rows))
        return;
    uint32_t *source = &cells[from.rows * board->width + from.columns];
    source[-step.rows * board->width - step.columns] |= *source & bits;
    *source &= ~bits;
}

/* Takes back the last steps of the path, on a copy. Without memory for one, nothing changes. */
static void rewind_steps(Motion *motion, SokobanBoard *board, int count)
{
    size_t size = (size_t)(board->width * board->height) * sizeof *board->cells;
    motion_free(motion);
    motion->cells = malloc(size);
    if (!motion->cells)
        return;
    board->cells = memcpy(motion->cells, board->cells, size);
    for (size_t i = strlen(motion->path); count > 0; count--) {
        char letter = motion->path[--i];
        Offset step = tile_step(direction_of(letter));
        Offset player = {board->player_row, board->player_column};
        move_back(board, motion->cells, player, step, SOKOBAN_PLAYER);
        if (isupper((unsigned char)letter))
            move_back(board, motion->cells,
                      (Offset){player.rows + step.rows, player.columns + step.columns}, step,
                      BOX_BITS);
        board->player_row -= step.rows;
        board->player_column -= step.columns;
    }
}

Pose motion_pose(Motion *motion, const SokobanView *view, int64_t now)
{
    Pose pose = {*view->board, view->facing, NOWHERE, {0, 0}, pan_at(motion, now)};
    if (now >= motion->walk.end)
        return pose;
    int steps = (int)strlen(motion->path);
    float left = share_left(motion->walk, now) * (float)steps;
    int unmade = least((int)left, steps - 1);
    char letter = motion->path[steps - 1 - unmade];
    if (unmade > 0) {
        rewind_steps(motion, &pose.board, unmade);
        pose.facing = direction_of(letter);
    }
    Offset step = tile_step(direction_of(letter));
    float behind = (float)unmade - left;
    pose.step = (Shift){behind * (float)step.columns, behind * (float)step.rows};
    int side = motion->pulling ? -1 : 1;
    if (motion->pulling || isupper((unsigned char)letter))
        pose.box = (Offset){pose.board.player_row + side * step.rows,
                            pose.board.player_column + side * step.columns};
    return pose;
}

bool motion_goes_on(const Motion *motion, int64_t now)
{
    return now < motion->walk.end || now < motion->pan.end;
}

void motion_free(Motion *motion)
{
    free(motion->cells);
    motion->cells = NULL;
}
