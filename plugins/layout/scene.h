/* Where things were last drawn, and so what the pointer is on. Start from {0}.
 *
 * Places are in the surface's units, but for the board and the pointer, which are in dots: in a
 * terminal that shows pictures, squares need not line up with characters. */
#ifndef LAYOUT_SCENE_H
#define LAYOUT_SCENE_H

#include "layout/surface.h"

enum { SCENE_MAX_BUTTONS = 64, SCENE_ACTION_SIZE = 64 };

/* It sends a key, or if that is 0, an action. */
typedef struct Button {
    Area area;
    uint32_t key;
    char action[SCENE_ACTION_SIZE];
} Button;

/* Equal cells, of which the top left one is number (row, column). */
typedef struct Grid {
    Area area;
    int cell_width, cell_height;
    int row, column;
} Grid;

/* Which part of a board is in sight. */
typedef struct Camera {
    Area sight;          /* in squares: x is a column, y a row */
    Offset board;        /* its size */
    Offset player, hint; /* as last seen: a cursor stands for the player; NOWHERE for no hint */
} Camera;

typedef struct Scene {
    uint32_t flags; /* of the last view */
    Offset dots;    /* in one of the surface's units */
    Camera camera;
    Grid board;
    Area room, panel; /* what a panel may take, and what it did */
    bool covered;     /* the panel is over the board */
    Grid panel_list;
    int panel_room; /* in rows, whether or not a panel is up */
    int reported_room;
    Button buttons[SCENE_MAX_BUTTONS];
    int button_count;
    Button held;    /* has no area once released; keeps the action's text for the event */
    Offset pointed; /* the square that the game last heard of */
} Scene;

/* As the fields of SokobanEvent, at a place in dots. */
typedef struct Pointing {
    uint32_t action, button, modifiers;
    int x, y;
} Pointing;

/* Sets the camera and the board's grid for squares of this size, within a stage in dots. */
void scene_place_board(Scene *scene, const SokobanView *view, Area stage, int width, int height);
void scene_add_button(Scene *scene, Area area, uint32_t key, const char *action);

/* Puts the room for a panel into the event. If an open panel has outgrown or no longer fills it,
 * makes the event a request to be drawn again, and returns true. */
bool scene_report_room(Scene *scene, SokobanEvent *event);
/* The square at that place, or NOWHERE. */
Offset scene_square_at(const Scene *scene, int x, int y);

/* These fill in the event, if there is one. */
void scene_point(Scene *scene, Pointing pointing, SokobanEvent *event);
/* The wheel looks around a large board, or else goes to the game. */
void scene_scroll(Scene *scene, uint32_t direction, SokobanEvent *event);
/* So do Shift and an arrow, unless they may be selecting something. */
void scene_press(Scene *scene, uint32_t key, uint32_t modifiers, SokobanEvent *event);

/* Whether some of the board lies out of sight that way. */
bool camera_hides(const Camera *camera, uint32_t direction);

#endif
