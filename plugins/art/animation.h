/* Lets the player, the boxes and the camera glide to where the game has already put them.
 * Start from {0}, with the pace set. */
#ifndef ART_ANIMATION_H
#define ART_ANIMATION_H

#include "art/tile_layers.h"
#include "layout/screen_map.h"

enum { ANIMATION_LONGEST_PATH = 400 };

/* A distance from the true place, in squares. */
typedef struct Shift {
    float columns, rows;
} Shift;

typedef struct Period {
    int64_t start, end;
} Period;

typedef struct Animation {
    int pace; /* how long things take, in percent of the normal */
    Offset player;
    uint32_t steps[ANIMATION_LONGEST_PATH];
    int step_count;
    Period walk;
    uint32_t bump; /* a direction */
    Period nudge;
    uint32_t *cells; /* of a board part of the way along the path */

    Grid grid;
    Shift pan_from;
    Period pan;
    Grid grid_from; /* before the board made room for a panel */
    Period move;
    bool had_panel;
} Animation;

/* Where everything is drawn at one moment. */
typedef struct Pose {
    SokobanBoard board;
    Grid grid;
    uint32_t facing;
    Offset box; /* the one that moves with the player, or NOWHERE */
    Shift step, pan;
} Pose;

/* The pace for a value of the setting `speed`. */
int animation_pace(const char *speed);
/* Notes what has moved since the last view. */
void animation_update(Animation *animation, const SokobanView *view, Grid grid, int64_t now);
/* Lasts as long as the view, and until the next call. */
Pose animation_pose(Animation *animation, const SokobanView *view, int64_t now);
/* How far from its square that layer of it is drawn. */
Shift pose_shift(const Pose *pose, Layer layer, Offset square);
bool animation_is_running(const Animation *animation, int64_t now);
void animation_free(Animation *animation);

#endif
