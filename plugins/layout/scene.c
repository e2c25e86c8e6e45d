#include "layout/scene.h"

#include <string.h>

enum { WIDEST_MARGIN = 4 };

static Offset find(const SokobanBoard *board, uint32_t bit)
{
    for (int i = 0; i < board->width * board->height; i++)
        if (board->cells[i] & bit)
            return (Offset){i / board->width, i % board->width};
    return NOWHERE;
}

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

/* Brings a player who has moved, or a new hint, into a sight of at most this many squares. It jumps
 * when they near its edge rather than creep with each step, which would redraw everything each
 * time. */
static void camera_follow(Camera *camera, const SokobanView *view, int columns, int rows)
{
    const SokobanBoard *board = view->board;
    Area *sight = &camera->sight;
    int width = clamp(columns, 1, board->width);
    int height = clamp(rows, 1, board->height);
    bool centre =
        (view->flags & SOKOBAN_VIEW_NEW_STAGE) || width != sight->width || height != sight->height;
    bool scrolls = width < board->width || height < board->height;
    Offset cursor = scrolls ? find(board, SOKOBAN_CURSOR) : NOWHERE;
    Offset player = cursor.rows >= 0 ? cursor : (Offset){board->player_row, board->player_column};
    Offset hint = scrolls ? find(board, SOKOBAN_HINTED) : NOWHERE;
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

void scene_place_board(Scene *scene, const SokobanView *view, Area stage, int width, int height)
{
    camera_follow(&scene->camera, view, stage.width / width, stage.height / height);
    Area sight = scene->camera.sight;
    scene->board = (Grid){area_centred(stage, sight.width * width, sight.height * height), width,
                          height, sight.y, sight.x};
}

void scene_add_button(Scene *scene, Area area, uint32_t key, const char *action)
{
    size_t size = strnlen(action, SCENE_ACTION_SIZE);
    if (scene->button_count == SCENE_MAX_BUTTONS || size == SCENE_ACTION_SIZE)
        return;
    Button *button = &scene->buttons[scene->button_count++];
    *button = (Button){area, key, ""};
    memcpy(button->action, action, size);
}

bool scene_report_room(Scene *scene, SokobanEvent *event)
{
    bool changed = scene->panel.width > 0 && scene->reported_room != scene->panel_room;
    event->panel_rows = scene->reported_room = scene->panel_room;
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

Offset scene_square_at(const Scene *scene, int x, int y)
{
    return scene->covered ? NOWHERE : locate(&scene->board, x, y);
}

/* A button takes a press of the main button, and all that follows until its release. */
static bool work_buttons(Scene *scene, Pointing pointing, Offset unit, SokobanEvent *event)
{
    bool was_held = scene->held.area.width > 0;
    if (pointing.action != SOKOBAN_POINTER_MOVE)
        scene->held.area = (Area){0};
    if (pointing.action != SOKOBAN_POINTER_PRESS || pointing.button != SOKOBAN_BUTTON_MAIN)
        return was_held;
    for (int i = 0; i < scene->button_count; i++) {
        if (!area_holds(scene->buttons[i].area, unit.columns, unit.rows))
            continue;
        scene->held = scene->buttons[i];
        event->kind = scene->held.key ? SOKOBAN_EVENT_KEY : SOKOBAN_EVENT_ACTION;
        event->key = scene->held.key;
        event->text = scene->held.action;
        return true;
    }
    return false;
}

void scene_point(Scene *scene, Pointing pointing, SokobanEvent *event)
{
    Offset unit = {pointing.y / most(scene->dots.rows, 1),
                   pointing.x / most(scene->dots.columns, 1)};
    if (work_buttons(scene, pointing, unit, event))
        return;
    bool on_panel = area_holds(scene->panel, unit.columns, unit.rows);
    Offset place = on_panel ? locate(&scene->panel_list, unit.columns, unit.rows)
                            : scene_square_at(scene, pointing.x, pointing.y);
    bool news = (scene->flags & SOKOBAN_VIEW_MOTION) && !offset_equal(place, scene->pointed);
    scene->pointed = place;
    if (pointing.action == SOKOBAN_POINTER_MOVE && !news)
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

void scene_scroll(Scene *scene, uint32_t direction, SokobanEvent *event)
{
    bool panel = scene->panel.width > 0;
    if (!panel && !board_fits(&scene->camera)) {
        camera_pan(&scene->camera, direction);
        event->kind = SOKOBAN_EVENT_REDRAW;
    } else if (direction == SOKOBAN_UP || direction == SOKOBAN_DOWN) {
        event->kind = SOKOBAN_EVENT_POINTER;
        event->action =
            direction == SOKOBAN_UP ? SOKOBAN_POINTER_SCROLL_UP : SOKOBAN_POINTER_SCROLL_DOWN;
        event->target = panel ? SOKOBAN_TARGET_PANEL : SOKOBAN_TARGET_NONE;
        event->row = -1;
    }
}

void scene_press(Scene *scene, uint32_t key, uint32_t modifiers, SokobanEvent *event)
{
    bool arrow = key >= SOKOBAN_KEY_LEFT && key <= SOKOBAN_KEY_DOWN;
    bool selecting = scene->flags & (SOKOBAN_VIEW_EDITING | SOKOBAN_VIEW_TYPING);
    if (arrow && modifiers == SOKOBAN_SHIFT && !selecting) {
        /* With nothing to look around, it must not pass for the wheel, which undoes. */
        if (scene->panel.width > 0 || !board_fits(&scene->camera))
            scene_scroll(scene, key - SOKOBAN_KEY_LEFT + SOKOBAN_LEFT, event);
        return;
    }
    event->kind = SOKOBAN_EVENT_KEY;
    event->key = key;
    event->modifiers = modifiers;
}
