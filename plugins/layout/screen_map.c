#include "layout/screen_map.h"

#include <string.h>

enum { WIDEST_MARGIN = 4 };

/* The editor's cursor goes where the pointer does, so the board must not slip from under it. */
static int follow(int start, int length, int focus, bool centre, bool lazy)
{
    int margin = lazy ? 0 : least(length / 4, WIDEST_MARGIN);
    bool near_edge = focus < start + margin || focus >= start + length - margin;
    return centre || near_edge ? focus - length / 2 : start;
}

static void keep_on_board(Camera *camera)
{
    Area *sight = &camera->sight;
    sight->x = clamp(sight->x, 0, camera->board.columns - sight->width);
    sight->y = clamp(sight->y, 0, camera->board.rows - sight->height);
}

/* Keeps the player, or a new hint, in a sight of at most this many squares. The sight jumps when
 * they near its edge, because scrolling with each step would redraw everything each time. */
static void camera_follow(Camera *camera, const SokobanView *view, int columns, int rows)
{
    const SokobanBoard *board = view->board;
    Area *sight = &camera->sight;
    int width = clamp(columns, 1, board->width);
    int height = clamp(rows, 1, board->height);
    bool centre =
        (view->flags & SOKOBAN_VIEW_NEW_STAGE) || width != sight->width || height != sight->height;
    bool scrolls = width < board->width || height < board->height;
    Offset cursor = scrolls ? tile_find(board, SOKOBAN_CURSOR) : NOWHERE;
    Offset player = cursor.rows >= 0 ? cursor : (Offset){board->player_row, board->player_column};
    Offset hint = scrolls ? tile_find(board, SOKOBAN_HINTED) : NOWHERE;
    bool hint_changed = !offset_equal(hint, camera->hint);
    Offset focus = hint_changed && hint.rows >= 0 ? hint : player;
    bool lazy = cursor.rows >= 0;
    if (centre || hint_changed || !offset_equal(player, camera->player))
        *sight = (Area){follow(sight->x, width, focus.columns, centre, lazy),
                        follow(sight->y, height, focus.rows, centre, lazy), width, height};
    camera->player = player;
    camera->hint = hint;
    camera->board = (Offset){board->height, board->width};
    keep_on_board(camera);
}

/* Looks a quarter of the sight further that way, until the player next moves. */
static void camera_pan(Camera *camera, uint32_t direction)
{
    Offset step = tile_step(direction);
    camera->sight.x += step.columns * most(camera->sight.width / 4, 1);
    camera->sight.y += step.rows * most(camera->sight.height / 4, 1);
    keep_on_board(camera);
}

bool camera_hides(const Camera *camera, uint32_t direction)
{
    Camera moved = *camera;
    camera_pan(&moved, direction);
    return moved.sight.x != camera->sight.x || moved.sight.y != camera->sight.y;
}

void screen_place_board(ScreenMap *screen, const SokobanView *view, Area middle, int width,
                        int height)
{
    camera_follow(&screen->camera, view, middle.width / width, middle.height / height);
    Area sight = screen->camera.sight;
    screen->board = (Grid){area_centred(middle, sight.width * width, sight.height * height), width,
                           height, sight.y, sight.x};
}

void screen_add_button(ScreenMap *screen, Area area, uint32_t key, const char *action)
{
    size_t size = strnlen(action, SCREEN_ACTION_SIZE);
    if (screen->button_count == SCREEN_MAX_BUTTONS || size == SCREEN_ACTION_SIZE)
        return;
    Button *button = &screen->buttons[screen->button_count++];
    *button = (Button){.area = area, .key = key};
    memcpy(button->action, action, size);
}

void screen_add_arrow(ScreenMap *screen, Area area, uint32_t direction)
{
    if (screen->button_count < SCREEN_MAX_BUTTONS)
        screen->buttons[screen->button_count++] = (Button){area, .direction = direction};
}

bool screen_report_room(ScreenMap *screen, SokobanEvent *event)
{
    bool changed = screen->panel.width > 0 && screen->reported_room != screen->panel_room;
    event->panel_rows = screen->reported_room = screen->panel_room;
    if (changed)
        event->kind = SOKOBAN_EVENT_REDRAW;
    return changed;
}

static Offset locate(const Grid *grid, int x, int y)
{
    if (!area_holds(grid->area, x, y))
        return NOWHERE;
    return (Offset){grid->row + (y - grid->area.y) / grid->cell_height,
                    grid->column + (x - grid->area.x) / grid->cell_width};
}

Offset screen_square_at(const ScreenMap *screen, int x, int y)
{
    return screen->covered ? NOWHERE : locate(&screen->board, x, y);
}

/* A button takes a press of the main button, and all that follows until its release. */
static bool press_buttons(ScreenMap *screen, Pointing pointing, Offset unit, SokobanEvent *event)
{
    bool was_held = screen->held.area.width > 0;
    if (pointing.action != SOKOBAN_POINTER_MOVE)
        screen->held.area = (Area){0};
    if (pointing.action != SOKOBAN_POINTER_PRESS || pointing.button != SOKOBAN_BUTTON_MAIN)
        return was_held;
    for (int i = 0; i < screen->button_count; i++) {
        if (!area_holds(screen->buttons[i].area, unit.columns, unit.rows))
            continue;
        screen->held = screen->buttons[i];
        event->kind = screen->held.key ? SOKOBAN_EVENT_KEY : SOKOBAN_EVENT_ACTION;
        event->key = screen->held.key;
        event->text = screen->held.action;
        if (screen->held.direction) {
            camera_pan(&screen->camera, screen->held.direction);
            event->kind = SOKOBAN_EVENT_REDRAW;
        }
        return true;
    }
    return false;
}

void screen_point(ScreenMap *screen, Pointing pointing, SokobanEvent *event)
{
    Offset unit = {pointing.y / most(screen->dots.rows, 1),
                   pointing.x / most(screen->dots.columns, 1)};
    if (press_buttons(screen, pointing, unit, event))
        return;
    bool on_panel = area_holds(screen->panel, unit.columns, unit.rows);
    Offset place = on_panel ? locate(&screen->panel_list, unit.columns, unit.rows)
                            : screen_square_at(screen, pointing.x, pointing.y);
    bool moved = (screen->flags & SOKOBAN_VIEW_MOTION) && !offset_equal(place, screen->pointed);
    screen->pointed = place;
    if (pointing.action == SOKOBAN_POINTER_MOVE && !moved)
        return;
    event->kind = SOKOBAN_EVENT_POINTER;
    event->action = pointing.action;
    event->button = pointing.button;
    event->modifiers = pointing.modifiers;
    event->row = place.rows;
    event->column = place.columns;
    if (on_panel || place.rows >= 0)
        event->target = on_panel ? SOKOBAN_TARGET_PANEL : SOKOBAN_TARGET_BOARD;
}

static bool board_fits(const Camera *camera)
{
    return camera->sight.width == camera->board.columns &&
           camera->sight.height == camera->board.rows;
}

void screen_scroll(ScreenMap *screen, uint32_t direction, SokobanEvent *event)
{
    bool panel = screen->panel.width > 0;
    if (!panel && !board_fits(&screen->camera)) {
        camera_pan(&screen->camera, direction);
        event->kind = SOKOBAN_EVENT_REDRAW;
    } else if (direction == SOKOBAN_UP || direction == SOKOBAN_DOWN) {
        event->kind = SOKOBAN_EVENT_POINTER;
        event->action =
            direction == SOKOBAN_UP ? SOKOBAN_POINTER_SCROLL_UP : SOKOBAN_POINTER_SCROLL_DOWN;
        event->target = panel ? SOKOBAN_TARGET_PANEL : SOKOBAN_TARGET_NONE;
        event->row = -1;
    }
}

void screen_press(ScreenMap *screen, uint32_t key, uint32_t modifiers, SokobanEvent *event)
{
    bool arrow = key >= SOKOBAN_KEY_LEFT && key <= SOKOBAN_KEY_DOWN;
    bool selecting = screen->flags & (SOKOBAN_VIEW_EDITING | SOKOBAN_VIEW_TYPING);
    if (arrow && modifiers == SOKOBAN_SHIFT && !selecting) {
        /* If the board fits, the game would take this for the wheel and undo a move. */
        if (screen->panel.width > 0 || !board_fits(&screen->camera))
            screen_scroll(screen, key - SOKOBAN_KEY_LEFT + SOKOBAN_LEFT, event);
        return;
    }
    event->kind = SOKOBAN_EVENT_KEY;
    event->key = key;
    event->modifiers = modifiers;
}
