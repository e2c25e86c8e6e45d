#include "app/modes/editor/level_list.h"

#include "app/modes/editor/editor_state.h"
#include "play/menu.h"

typedef struct LevelList {
    Menu menu;
    DrawingView preview;
} LevelList;

static Menu *menu_in_step(const App *app, LevelList *list)
{
    const EditBuffer *edits = &editor_of(app)->edits;
    list->menu.count = (int32_t)edits->count;
    list->menu.selected = (int32_t)edits->current;
    return &list->menu;
}

static void follow_menu(App *app, const Menu *menu)
{
    EditorState *editor = editor_of(app);
    if ((size_t)menu->selected != editor->edits.current)
        editor_go_to(app, editor, (size_t)menu->selected);
}

static void scroll(App *app, void *state, int32_t rows)
{
    Menu *menu = menu_in_step(app, state);
    menu_move(menu, rows);
    follow_menu(app, menu);
}

static void click(App *app, void *state, const SokobanEvent *event)
{
    Menu *menu = menu_in_step(app, state);
    if (menu_click(menu, event))
        app_leave(app);
    else
        follow_menu(app, menu);
}

static SokobanItem draw_row(const EditBuffer *edits, size_t index, Frame *frame)
{
    Drawing drawing = edit_buffer_drawing(edits, index);
    QuickCheck diagnosis;
    bool valid = quick_check_init(&diagnosis, &drawing) && diagnosis.valid;
    Buffer *label = frame_text(frame);
    buffer_printf(label, "%zu  %s", index + 1,
                  frame_copy(frame, edit_buffer_level(edits, index).title));
    SokobanItem row = {buffer_text(label),
                       frame_say(frame, valid ? MSG_EDIT_BY : MSG_EDIT_INVALID,
                                 NUMBER(drawing.extent.width), NUMBER(drawing.extent.height)),
                       valid ? 0 : SOKOBAN_ITEM_WARNING, 0};
    quick_check_free(&diagnosis);
    drawing_free(&drawing);
    return row;
}

static void draw(App *app, void *state, Frame *frame)
{
    LevelList *list = state;
    const EditorState *editor = editor_of(app);
    SokobanPanel *panel = menu_open_panel(menu_in_step(app, list), frame);
    panel->title = frame_say(frame, MSG_EDIT_LIST_TITLE, source_name(&editor->source));
    for (int32_t row = 0; row < panel->count; row++)
        frame->rows[row] = draw_row(&editor->edits, (size_t)panel->first + (size_t)row, frame);
    if (editor->shown.cells &&
        drawing_view_fill(&list->preview, editor->shown.extent, &editor->shown, &editor->diagnosis,
                          SOKOBAN_OUTSIDE))
        panel->preview = &list->preview.board;
    frame->view.flags &= ~(uint32_t)(SOKOBAN_VIEW_EDITING | SOKOBAN_VIEW_MOTION);
}

static void close_list(App *app, void *state)
{
    (void)app;
    drawing_view_free(&((LevelList *)state)->preview);
}

static const Mode LEVEL_LIST_MODE = {.name = "levels",
                                     .kind = IN_LEVEL_LIST,
                                     .size = sizeof(LevelList),
                                     .key_help =
                                         "select earlier+later add duplicate delete undo title",
                                     .draw = draw,
                                     .close = close_list,
                                     .pointer = click,
                                     .scroll = scroll,
                                     .select = app_leave_mode,
                                     .pass = app_leave_mode};

void level_list_open(App *app, const Command *command)
{
    editor_end_gesture(app, command->state);
    app_enter(app, &LEVEL_LIST_MODE);
    app_show(app);
}
