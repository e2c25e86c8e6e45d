/* The list of the levels of the file being edited. The selected row is the current level, so every
 * action on a whole level works here as it does on the board. */
#include "app/modes/mode_actions.h"

#include "app/list.h"
#include "app/modes/editor/edit_view.h"

#include <stdlib.h>

typedef struct LevelList {
    List list;
    DrawingView preview;
} LevelList;

/* The editor's actions change the levels while the list is open. */
static void catch_up(App *app, List *list)
{
    const EditBuffer *edits = &editor_of(app)->edits;
    if (list->found != edits->count || list_selected(list) != edits->current)
        list_fill(app, list, edits->count, edits->current);
}

static bool catch_up_before_key(App *app, void *state, uint32_t key)
{
    (void)key;
    catch_up(app, state);
    return false;
}

static void go_to(App *app, void *state, size_t index)
{
    (void)state;
    EditorState *editor = editor_of(app);
    if (index != editor->edits.current)
        editor_go_to(app, editor, index);
}

static void choose(App *app, void *state, size_t index)
{
    (void)index;
    app_leave_mode(app, state);
}

static SokobanItem draw_row(App *app, void *state, size_t index, Frame *frame)
{
    (void)state;
    const EditBuffer *edits = &editor_of(app)->edits;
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
    catch_up(app, &list->list);
    SokobanPanel *panel = list_draw(app, &list->list, frame);
    panel->title = frame_say(frame, MSG_EDIT_LIST_TITLE, edited_file_name(&editor->source));
    if (editor->shown.cells &&
        edit_fill_view(editor, &list->preview, editor->shown.extent, SOKOBAN_OUTSIDE))
        panel->preview = &list->preview.board;
    frame->view.flags &= ~(uint32_t)SOKOBAN_VIEW_EDITING;
}

static void close_list(App *app, void *state)
{
    list_close(app, state);
    free(((LevelList *)state)->preview.cells);
}

static const ListKind LEVELS = {.row = draw_row, .choose = choose, .moved = go_to};

static const Mode LEVEL_LIST_MODE = {
    .name = "levels",
    .kind = IN_LEVEL_LIST,
    .size = sizeof(LevelList),
    .key_help = "menu select earlier+later add duplicate delete undo title",
    .draw = draw,
    .close = close_list,
    .key = catch_up_before_key,
    LIST_INPUT};

void level_list_open(App *app, const Command *command)
{
    editor_end_gesture(app, command->state);
    List *list = app_enter(app, &LEVEL_LIST_MODE);
    if (!list)
        return;
    list->kind = &LEVELS;
    catch_up(app, list);
    app_show(app);
}
