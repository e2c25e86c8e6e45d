#include "layout/scene.h"

#include <string.h>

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
