/* Where the board, the panel and the buttons were last drawn. With that it turns clicks and the
 * wheel into events, and scrolls a board that does not fit. Start from {0}.
 *
 * Places are in the surface's units, except that the board and the pointer are in dots. Those are
 * finer in a terminal that shows pictures, where squares need not line up with characters. */
#ifndef LAYOUT_SCREEN_MAP_H
#define LAYOUT_SCREEN_MAP_H

#include "layout/surface.h"
#include "layout/zoom.h"

enum { SCREEN_MAX_BUTTONS = 64, SCREEN_ACTION_SIZE = 64 };

/* It sends a key, or if that is 0, an action; or with a direction, it looks further that way. */
typedef struct Button {
    Area area;
    uint32_t key;
    char action[SCREEN_ACTION_SIZE];
    uint32_t direction;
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

typedef struct ScreenMap {
    uint32_t flags; /* of the last view */
    Offset dots;    /* in one of the surface's units */
    Zoom zoom;
    Camera camera;
    Grid board;
    Area room, panel; /* what a panel may take, and what it did */
    bool covered;     /* the panel is over the board */
    Grid panel_list;
    int panel_room; /* in rows, whether or not a panel is up */
    int reported_room;
    Button buttons[SCREEN_MAX_BUTTONS];
    int button_count;
    Button held;    /* has no area once released; keeps the action's text for the event */
    Offset pointed; /* the square that the game last heard of */
} ScreenMap;

/* As the fields of SokobanEvent, at a place in dots. */
typedef struct Pointing {
    uint32_t action, button, modifiers;
    int x, y;
} Pointing;

/* Sets the camera and the board's grid for squares of this size, within an area in dots. */
void screen_place_board(ScreenMap *screen, const SokobanView *view, Area middle, int width,
                        int height);
void screen_add_button(ScreenMap *screen, Area area, uint32_t key, const char *action);

void screen_add_arrow(ScreenMap *screen, Area area, uint32_t direction);
/* Tells the event how many rows a panel has room for. If that has changed while a panel is open,
 * also makes the event a request to be drawn again, and returns true. */
bool screen_report_room(ScreenMap *screen, SokobanEvent *event);
/* The square at that place, or NOWHERE. */
Offset screen_square_at(const ScreenMap *screen, int x, int y);

/* These fill in the event, if there is one. */
void screen_point(ScreenMap *screen, Pointing pointing, SokobanEvent *event);
/* The wheel looks around a large board, or else goes to the game. */
void screen_scroll(ScreenMap *screen, uint32_t direction, SokobanEvent *event);
/* Shift and an arrow looks around too, unless editing or typing. Other keys go to the game. */
void screen_press(ScreenMap *screen, uint32_t key, uint32_t modifiers, SokobanEvent *event);

/* Whether some of the board lies out of sight that way. */
bool camera_hides(const Camera *camera, uint32_t direction);

#endif
