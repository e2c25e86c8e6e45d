#include "app/modes/editor/gestures.h"

#include "editor/paint.h"

static void follow_stroke(App *app, EditorState *editor, Drawing drawing)
{
    Gesture *stroke = &editor->gesture;
    size_t steps = editor->edits.done;
    paint_line(&drawing, stroke->anchor, editor->cursor, stroke->ink);
    stroke->anchor = editor->cursor;
    editor_commit(app, editor, drawing, NULL, stroke->painted);
    stroke->painted |= editor->edits.done != steps;
}

static void follow_load(App *app, EditorState *editor, Drawing drawing)
{
    Gesture *carry = &editor->gesture;
    carry->load.extent.top += editor->cursor.row - carry->anchor.row;
    carry->load.extent.left += editor->cursor.column - carry->anchor.column;
    carry->anchor = editor->cursor;
    editor->marked = carry->load.extent;
    paint_block(&drawing, carry->lifted, 0);
    drawing_trim(&drawing);
    drawing_stamp(&drawing, &carry->load);
    editor_show(app, editor, drawing);
}

static void follow(App *app, EditorState *editor)
{
    const Gesture *gesture = &editor->gesture;
    if (gesture->kind == GESTURE_STROKE) {
        follow_stroke(app, editor, drawing_copy(&editor->drawing));
    } else if (gesture->kind == GESTURE_CARRY) {
        follow_load(app, editor, drawing_copy(&editor->drawing));
    } else if (gesture->kind == GESTURE_MARK) {
        editor->marked = extent_between(gesture->anchor, editor->cursor);
    } else if (gesture->kind == GESTURE_RECTANGLE) {
        Drawing drawing = drawing_copy(&editor->drawing);
        paint_rectangle(&drawing, extent_between(gesture->anchor, editor->cursor), gesture->ink);
        editor_show(app, editor, drawing);
    }
}

void gesture_begin(App *app, EditorState *editor, GestureKind kind, Cell ink)
{
    editor_end_gesture(app, editor);
    editor->marked = (Extent){0};
    editor->gesture = (Gesture){.kind = kind, .anchor = editor->cursor, .ink = ink};
    follow(app, editor);
}

void gesture_carry(App *app, EditorState *editor, Drawing load, Extent lifted)
{
    drawing_free(&editor->gesture.load);
    editor->gesture =
        (Gesture){.kind = GESTURE_CARRY, .anchor = editor->cursor, .load = load, .lifted = lifted};
    follow(app, editor);
}

void gesture_move(App *app, EditorState *editor, Coords point)
{
    if (editor_move_cursor(app, editor, point))
        follow(app, editor);
}

void gesture_finish(App *app, EditorState *editor)
{
    if (editor->gesture.kind == GESTURE_CARRY)
        editor->marked = (Extent){0};
    editor_commit(app, editor, drawing_copy(&editor->shown), NULL, false);
    editor_end_gesture(app, editor);
}

void gesture_fill(App *app, EditorState *editor, Cell ink)
{
    editor_end_gesture(app, editor);
    Square square = extent_index(editor->drawing.extent, editor->cursor);
    bool outside = square == NO_SQUARE || !editor->diagnosis.marks ||
                   editor->diagnosis.marks[square] & SOKOBAN_OUTSIDE;
    if (outside && drawing_at(&editor->drawing, editor->cursor) == 0) {
        refuse(app, MSG_EDIT_FILL_OUTSIDE);
        return;
    }
    Drawing drawing = drawing_copy(&editor->drawing);
    paint_fill(&drawing, editor->cursor, ink);
    editor_commit(app, editor, drawing, NULL, false);
}

/* The right button erases, and the middle one takes up the brush that a square was painted with. */
static void press(App *app, EditorState *editor, const SokobanEvent *event)
{
    bool main = event->button == SOKOBAN_BUTTON_MAIN;
    Cell ink = main ? editor->brush : 0;
    Extent marked = editor->marked;
    EditTool tool = event->modifiers & SOKOBAN_SHIFT ? TOOL_MARK : editor->tool;
    if (event->button == SOKOBAN_BUTTON_MIDDLE)
        editor->brush = drawing_at(&editor->drawing, editor->cursor);
    else if (main && extent_index(marked, editor->cursor) != NO_SQUARE)
        gesture_carry(app, editor, drawing_part(&editor->drawing, marked), marked);
    else if (main && tool == TOOL_MARK)
        gesture_begin(app, editor, GESTURE_MARK, 0);
    else if (tool == TOOL_FILL)
        gesture_fill(app, editor, ink);
    else
        gesture_begin(app, editor, tool == TOOL_RECTANGLE ? GESTURE_RECTANGLE : GESTURE_STROKE,
                      ink);
    editor->gesture.held = editor->gesture.kind != GESTURE_NONE;
}

void gesture_point(App *app, void *state, const SokobanEvent *event)
{
    EditorState *editor = state;
    Gesture *gesture = &editor->gesture;
    Coords point = {editor->sheet.top + event->row, editor->sheet.left + event->column};
    bool on_sheet =
        event->target == SOKOBAN_TARGET_BOARD && extent_index(editor->sheet, point) != NO_SQUARE;
    bool pressed = event->action == SOKOBAN_POINTER_PRESS && on_sheet;
    bool released = event->action == SOKOBAN_POINTER_RELEASE;
    bool follows = gesture->held || gesture->kind == GESTURE_CARRY;
    /* A release outside the window may never be reported. */
    if (gesture->held && event->action == SOKOBAN_POINTER_MOVE &&
        event->button == SOKOBAN_BUTTON_NONE)
        released = true;
    else if (follows && on_sheet && !(pressed && gesture->held))
        gesture_move(app, editor, point);

    if (gesture->held && (released || pressed))
        gesture_finish(app, editor);
    if (!pressed)
        return;
    if (gesture->kind == GESTURE_CARRY && event->button == SOKOBAN_BUTTON_MAIN) {
        gesture_finish(app, editor);
    } else if (gesture->kind == GESTURE_CARRY) {
        editor->marked = gesture->lifted;
        editor_end_gesture(app, editor);
    } else {
        editor_end_gesture(app, editor);
        if (editor_move_cursor(app, editor, point))
            press(app, editor, event);
    }
}
