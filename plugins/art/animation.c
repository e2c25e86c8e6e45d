#include "art/animation.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_STEP_MS = 120, FURTHER_STEP_MS = 45, LONGEST_WALK_MS = 900 };
enum { PAN_MS = 260, NUDGE_MS = 140 };
enum { BOX_BITS = SOKOBAN_BOX | SOKOBAN_DEADLOCKED };

static const float NUDGE_SQUARES = 0.14F;

int animation_pace(const char *speed)
{
    if (strcmp(speed, "slow") == 0)
        return 200;
    return strcmp(speed, "fast") == 0 ? 50 : strcmp(speed, "instant") == 0 ? 0 : 100;
}

static Period period_from(const Animation *animation, int64_t now, int normal_ms)
{
    return (Period){now, now + normal_ms * animation->pace / 100};
}

/* Goes from 1 to 0, fastest at first, so that a key has a visible effect at once. */
static float share_left(Period period, int64_t now)
{
    if (now >= period.end)
        return 0;
    float left = (float)(period.end - now) / (float)(period.end - period.start);
    return left * left;
}

static void begin_walk(Animation *animation, const SokobanView *view, int64_t now)
{
    int count = view->step_count <= ANIMATION_LONGEST_PATH ? view->step_count : 0;
    for (int i = 0; i < count; i++)
        animation->steps[i] = view->steps[i];
    animation->step_count = count;
    int duration = least(FIRST_STEP_MS + (count - 1) * FURTHER_STEP_MS, LONGEST_WALK_MS);
    animation->walk = period_from(animation, now, count ? duration : 0);
    animation->nudge = (Period){0};
}

static Shift pan_at(const Animation *animation, int64_t now)
{
    float left = share_left(animation->pan, now);
    return (Shift){animation->pan_from.columns * left, animation->pan_from.rows * left};
}

/* Whether they show the same squares, but differ in place or size. */
static bool is_same_sight(Grid a, Grid b)
{
    return b.cell_width > 0 && memcmp(&a, &b, sizeof a) != 0 &&
           a.area.width * b.cell_width == b.area.width * a.cell_width &&
           a.area.height * b.cell_width == b.area.height * a.cell_width;
}

static Grid grid_at(const Animation *animation, int64_t now)
{
    Grid to = animation->grid;
    if (now >= animation->move.end || to.cell_width == 0)
        return to;
    Grid from = animation->grid_from;
    float left = share_left(animation->move, now);
    int side = to.cell_width + (int)(left * (float)(from.cell_width - to.cell_width));
    Area area = {to.area.x + (int)(left * (float)(from.area.x - to.area.x)),
                 to.area.y + (int)(left * (float)(from.area.y - to.area.y)),
                 to.area.width / to.cell_width * side, to.area.height / to.cell_width * side};
    return (Grid){area, side, side, to.row, to.column};
}

static void follow_camera(Animation *animation, const SokobanView *view, Grid grid, int64_t now)
{
    Offset moved = {grid.row - animation->grid.row, grid.column - animation->grid.column};
    if (grid.cell_width != animation->grid.cell_width || (view->flags & SOKOBAN_VIEW_NEW_STAGE)) {
        animation->pan = (Period){0};
    } else if (moved.rows || moved.columns) {
        Shift left = pan_at(animation, now);
        animation->pan_from =
            (Shift){left.columns + (float)moved.columns, left.rows + (float)moved.rows};
        animation->pan = period_from(animation, now, PAN_MS);
    }
    if (view->flags & SOKOBAN_VIEW_NEW_STAGE) {
        animation->move = (Period){0};
    } else if (animation->had_panel != (view->panel != NULL) &&
               is_same_sight(grid, animation->grid)) {
        animation->grid_from = animation->grid;
        animation->move = period_from(animation, now, PAN_MS);
    }
    animation->had_panel = view->panel != NULL;
    animation->grid = grid;
}

void animation_update(Animation *animation, const SokobanView *view, Grid grid, int64_t now)
{
    Offset player = {view->board->player_row, view->board->player_column};
    if (!offset_equal(player, animation->player) || view->step_count > 0 ||
        (view->flags & SOKOBAN_VIEW_NEW_STAGE))
        begin_walk(animation, view, now);
    animation->player = player;
    if (view->cues & SOKOBAN_CUE_BUMP) {
        animation->bump = view->bump;
        animation->nudge = period_from(animation, now, NUDGE_MS);
    }
    follow_camera(animation, view, grid, now);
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

/* Where the box is that has moved with the player in that step, or NOWHERE. */
static Offset box_after(const SokobanBoard *board, uint32_t step)
{
    if (!(step & (SOKOBAN_STEP_PUSH | SOKOBAN_STEP_PULL)))
        return NOWHERE;
    Offset way = tile_step(step & SOKOBAN_STEP_DIRECTION);
    int side = step & SOKOBAN_STEP_PULL ? -1 : 1;
    return (Offset){board->player_row + side * way.rows, board->player_column + side * way.columns};
}

/* Takes back the last steps of the path, on a copy. Without memory for one, nothing changes. */
static void rewind_steps(Animation *animation, SokobanBoard *board, int count)
{
    size_t size = (size_t)(board->width * board->height) * sizeof *board->cells;
    animation_free(animation);
    animation->cells = malloc(size);
    if (!animation->cells)
        return;
    board->cells = memcpy(animation->cells, board->cells, size);
    for (int i = animation->step_count - 1; count > 0; count--, i--) {
        Offset way = tile_step(animation->steps[i] & SOKOBAN_STEP_DIRECTION);
        Offset player = {board->player_row, board->player_column};
        move_back(board, animation->cells, player, way, SOKOBAN_PLAYER);
        move_back(board, animation->cells, box_after(board, animation->steps[i]), way, BOX_BITS);
        board->player_row -= way.rows;
        board->player_column -= way.columns;
    }
}

static Shift along(uint32_t direction, float squares)
{
    Offset way = tile_step(direction);
    return (Shift){squares * (float)way.columns, squares * (float)way.rows};
}

/* A player who pulls, or undoes a step, walks backwards. */
static uint32_t facing_in(uint32_t step)
{
    uint32_t direction = step & SOKOBAN_STEP_DIRECTION;
    bool backwards =
        !(step & SOKOBAN_STEP_PUSH) && (step & (SOKOBAN_STEP_PULL | SOKOBAN_STEP_UNDO));
    return backwards ? (direction + 1) % 4 + 1 : direction;
}

Pose animation_pose(Animation *animation, const SokobanView *view, int64_t now)
{
    Pose pose = {*view->board,
                 grid_at(animation, now),
                 view->facing,
                 NOWHERE,
                 along(animation->bump, NUDGE_SQUARES * share_left(animation->nudge, now)),
                 pan_at(animation, now)};
    if (now >= animation->walk.end)
        return pose;
    float left = share_left(animation->walk, now) * (float)animation->step_count;
    int unmade = least((int)left, animation->step_count - 1);
    uint32_t step = animation->steps[animation->step_count - 1 - unmade];
    if (unmade > 0) {
        rewind_steps(animation, &pose.board, unmade);
        pose.facing = facing_in(step);
    }
    pose.step = along(step & SOKOBAN_STEP_DIRECTION, (float)unmade - left);
    pose.box = box_after(&pose.board, step);
    return pose;
}

Shift pose_shift(const Pose *pose, Layer layer, Offset square)
{
    Offset player = {pose->board.player_row, pose->board.player_column};
    bool moves = offset_equal(square, player) || offset_equal(square, pose->box);
    return layer == LAYER_PIECE && moves ? pose->step : (Shift){0};
}

bool animation_is_running(const Animation *animation, int64_t now)
{
    return now < animation->walk.end || now < animation->pan.end || now < animation->nudge.end ||
           now < animation->move.end;
}

void animation_free(Animation *animation)
{
    free(animation->cells);
    animation->cells = NULL;
}
