#include "app/modes/editor/edit_board.h"

#include "app/modes/editor/gestures.h"
#include "editor/paint.h"

/* Far enough for any board, and near enough for any arithmetic. */
enum { MOST_COORDINATE = 4 * BOARD_MAX_SIDE };

static bool take_coordinate(Span *rest, int *coordinate)
{
    Span word = span_next_word(rest);
    bool negative = span_starts_with(word, "-");
    uint64_t number = 0;
    if (!span_to_number(span_skip(word, negative), INT32_MAX, &number))
        return false;
    number = number < MOST_COORDINATE ? number : MOST_COORDINATE;
    *coordinate = negative ? -(int)number : (int)number;
    return true;
}

static bool take_point(const EditorState *editor, Span *rest, Coords *point)
{
    Coords counted = {0};
    bool taken = take_coordinate(rest, &counted.row) && take_coordinate(rest, &counted.column);
    *point = editor_uncounted(editor, counted);
    return taken;
}

static void refuse_usage(App *app, const char *arguments)
{
    refuse(app, MSG_EDIT_USAGE, buffer_text(&app->speech.command), arguments);
}

/* Reads `count` points, or none, which leaves them at the cursor. Refuses anything else. */
static bool take_points(App *app, const Command *command, Coords *points, int count)
{
    const EditorState *editor = command->state;
    Span rest = command->text;
    bool taken = true;
    for (int i = 0; i < count; i++) {
        points[i] = editor->cursor;
        taken = taken && (command->text.size == 0 || take_point(editor, &rest, &points[i]));
    }
    if (taken && span_trim(rest).size == 0)
        return true;
    refuse_usage(app, count == 1 ? "[ROW COL]" : "[ROW COL ROW COL]");
    return false;
}

static void tell_cursor(App *app, const EditorState *editor)
{
    Coords counted = editor_counted(editor, editor->cursor);
    Cell cell = drawing_at(&editor->shown, editor->cursor);
    char symbol[] = {cell_symbol(FORMAT_STAGE, cell & SYMBOL_CELL, cell & SYMBOL_PLAYER), '\0'};
    say_to(app, TO_DIALOGUE, MSG_EDIT_CURSOR_AT, NUMBER(counted.row), NUMBER(counted.column),
           symbol);
}

void edit_step(App *app, const Command *command)
{
    EditorState *editor = command->state;
    if (app->modifiers & SOKOBAN_SHIFT && editor->gesture.kind == GESTURE_NONE)
        gesture_begin(app, editor, GESTURE_MARK, 0);
    gesture_move(app, editor, point_step(editor->cursor, (Direction)command->value));
    tell_cursor(app, editor);
}

void edit_go_to(App *app, const Command *command)
{
    Coords point;
    if (!take_points(app, command, &point, 1))
        return;
    gesture_move(app, command->state, point);
    tell_cursor(app, command->state);
}

/* The two sets of symbols agree wherever they meet. */
static bool cell_of_symbol(char symbol, Cell *cell)
{
    uint8_t meaning = symbol_meanings(FORMAT_STAGE)[(uint8_t)symbol];
    if (!(meaning & SYMBOL_KNOWN))
        meaning = symbol_meanings(FORMAT_XSB)[(uint8_t)symbol];
    *cell = meaning & SYMBOL_SOLID;
    return meaning & SYMBOL_KNOWN && !(meaning & SYMBOL_LETTER);
}

/* A space, which is the symbol of floor, has been trimmed off the command. */
static Span symbols_of(Span text)
{
    text = span_trim(text);
    if (text.size > 2 && (text.data[0] == '\'' || text.data[0] == '"') &&
        text.data[text.size - 1] == text.data[0])
        return (Span){text.data + 1, text.size - 2};
    return text.size > 0 ? text : span_of(" ");
}

void edit_set(App *app, const Command *command)
{
    EditorState *editor = command->state;
    Span rest = command->text;
    Coords point;
    if (!take_point(editor, &rest, &point)) {
        refuse_usage(app, "ROW COL SYMBOL");
        return;
    }
    Span symbols = symbols_of(rest);
    Drawing drawing = drawing_copy(&editor->drawing);
    for (int i = 0; (size_t)i < symbols.size && i < MOST_COORDINATE; i++) {
        Cell cell = 0;
        if (!cell_of_symbol(symbols.data[i], &cell)) {
            refuse(app, MSG_EDIT_NO_SUCH_SYMBOL);
            drawing_free(&drawing);
            return;
        }
        drawing_put(&drawing, (Coords){point.row, point.column + i}, cell);
    }
    editor_end_gesture(app, editor);
    if (editor_commit(app, editor, drawing, NULL, false) && symbols.data[0] != ' ')
        editor->cursor = point;
}

/* What is marked, or else the square under the cursor. */
static Extent subject(const EditorState *editor)
{
    return extent_size(editor->marked) > 0 ? editor->marked
                                           : extent_between(editor->cursor, editor->cursor);
}

static void paint_subject(App *app, EditorState *editor, Cell ink)
{
    if (editor->gesture.kind == GESTURE_CARRY)
        editor->marked = editor->gesture.lifted;
    bool dropped = editor->gesture.kind == GESTURE_CARRY && extent_size(editor->marked) == 0;
    editor_end_gesture(app, editor);
    if (dropped)
        return;
    Drawing drawing = drawing_copy(&editor->drawing);
    paint_block(&drawing, subject(editor), ink);
    editor->marked = (Extent){0};
    editor_commit(app, editor, drawing, NULL, false);
}

void edit_brush(App *app, const Command *command)
{
    EditorState *editor = command->state;
    GestureKind kind = editor->gesture.kind;
    editor->brush = editor->gesture.ink = (Cell)command->value;
    if (kind == GESTURE_STROKE || kind == GESTURE_RECTANGLE)
        gesture_move(app, editor, editor->cursor);
    else if (app->key && kind != GESTURE_CARRY)
        paint_subject(app, editor, editor->brush);
    else if (editor->tool == TOOL_MARK)
        editor->tool = TOOL_PEN;
}

bool edit_brush_is_on(const App *app, const Command *command)
{
    (void)app;
    return ((const EditorState *)command->state)->brush == command->value;
}

void edit_tool(App *app, const Command *command)
{
    static const GestureKind GESTURES[] = {[TOOL_PEN] = GESTURE_STROKE,
                                           [TOOL_RECTANGLE] = GESTURE_RECTANGLE,
                                           [TOOL_MARK] = GESTURE_MARK};
    EditorState *editor = command->state;
    EditTool tool = (EditTool)command->value;
    bool given = command->text.size > 0;
    Coords points[2];
    if (!take_points(app, command, points, tool == TOOL_FILL ? 1 : 2))
        return;
    if (!given && app->key && GESTURES[tool] && editor->gesture.kind == GESTURES[tool]) {
        gesture_finish(app, editor);
        return;
    }
    editor_end_gesture(app, editor);
    if (!given && !app->key) {
        editor->tool = tool;
        editor->marked = (Extent){0};
    } else if (editor_move_cursor(app, editor, points[0]) && tool == TOOL_FILL) {
        gesture_fill(app, editor, editor->brush);
    } else if (point_equal(editor->cursor, points[0]) && tool != TOOL_FILL) {
        gesture_begin(app, editor, GESTURES[tool], editor->brush);
        gesture_move(app, editor, points[1]);
        if (given && point_equal(editor->cursor, points[1]))
            gesture_finish(app, editor);
        else if (given)
            editor_end_gesture(app, editor);
    }
}

bool edit_tool_is_on(const App *app, const Command *command)
{
    (void)app;
    return ((const EditorState *)command->state)->tool == (EditTool)command->value;
}

void edit_paint(App *app, const Command *command)
{
    EditorState *editor = command->state;
    if (editor->gesture.kind == GESTURE_NONE)
        paint_subject(app, editor, editor->brush);
    else
        gesture_finish(app, editor);
}

void edit_erase(App *app, const Command *command)
{
    paint_subject(app, command->state, 0);
}

void edit_enclose(App *app, const Command *command)
{
    EditorState *editor = command->state;
    editor_end_gesture(app, editor);
    Drawing drawing = drawing_copy(&editor->drawing);
    size_t steps = editor->edits.done;
    paint_enclosure(&drawing);
    if (editor_commit(app, editor, drawing, NULL, false) && steps == editor->edits.done)
        say(app,
            editor->diagnosis.players > 0 ? MSG_EDIT_CLOSED_ALREADY : MSG_EDIT_NOTHING_TO_CLOSE);
}

void edit_mark_all(App *app, const Command *command)
{
    EditorState *editor = command->state;
    editor_end_gesture(app, editor);
    editor->marked = editor->drawing.extent;
}

static bool copy(App *app, EditorState *editor, Extent extent)
{
    Drawing part = drawing_part(&editor->shown, extent);
    if (!part.cells) {
        refuse(app, part.fault ? MSG_NO_MEMORY : MSG_EDIT_NOTHING_TO_COPY);
        return false;
    }
    drawing_free(&editor->clipboard);
    editor->clipboard = part;
    Format format = document_format(editor->edits.document);
    drawing_add_text(&part, format == FORMAT_STAGE ? format : FORMAT_XSB, &app->clipboard);
    say(app, MSG_EDIT_COPIED, NUMBER(extent.width), NUMBER(extent.height), KEY_FOR(app, "paste"));
    return true;
}

void edit_copy(App *app, const Command *command)
{
    EditorState *editor = command->state;
    if (!copy(app, editor,
              extent_size(editor->marked) > 0 ? editor->marked : editor->shown.extent) ||
        editor->gesture.kind == GESTURE_CARRY)
        return;
    editor_end_gesture(app, editor);
    editor->marked = (Extent){0};
}

void edit_cut(App *app, const Command *command)
{
    EditorState *editor = command->state;
    if (copy(app, editor, subject(editor)))
        paint_subject(app, editor, 0);
}

/* With its corner at the cursor. */
static void take_up(App *app, EditorState *editor, Drawing load, bool at_once)
{
    load.extent.top = editor->cursor.row;
    load.extent.left = editor->cursor.column;
    gesture_carry(app, editor, load, (Extent){0});
    if (at_once)
        gesture_finish(app, editor);
}

void edit_paste(App *app, const Command *command)
{
    EditorState *editor = command->state;
    Coords point;
    if (!take_points(app, command, &point, 1))
        return;
    if (!editor->clipboard.cells)
        refuse(app, MSG_EDIT_NOTHING_TO_PASTE, KEY_FOR(app, "copy"));
    else if (editor_move_cursor(app, editor, point))
        take_up(app, editor, drawing_copy(&editor->clipboard), command->text.size > 0);
}

void edit_paste_text(App *app, EditorState *editor, Span text, bool at_once)
{
    Error error = {.language = app_language(app)};
    Board board;
    if (!board_parse(text, &board, &error)) {
        warn(app, MSG_EDIT_NOT_A_BOARD, error.text);
        return;
    }
    take_up(app, editor, drawing_of_board(&board), at_once || !editor->drawing.cells);
    board_free(&board);
}

void edit_paste_rows(App *app, const Command *command)
{
    Buffer text = {0};
    for (Span rest = command->text; rest.size > 0; buffer_add_char(&text, '\n'))
        buffer_add_span(&text, span_split(&rest, '|'));
    edit_paste_text(app, command->state, buffer_span(&text), true);
    buffer_free(&text);
}

static void lift(App *app, EditorState *editor)
{
    Extent extent = subject(editor);
    if (editor->gesture.kind != GESTURE_CARRY)
        gesture_carry(app, editor, drawing_part(&editor->drawing, extent), extent);
}

void edit_carry(App *app, const Command *command)
{
    EditorState *editor = command->state;
    bool carrying = editor->gesture.kind == GESTURE_CARRY;
    Coords point;
    if (!take_points(app, command, &point, 1))
        return;
    lift(app, editor);
    if (command->text.size > 0) {
        editor->gesture.anchor = extent_corner(editor->gesture.load.extent);
        gesture_move(app, editor, point);
    }
    if (command->text.size > 0 || carrying)
        gesture_finish(app, editor);
}

/* Its solutions turn with it, and so keep working. */
static void turn_level(App *app, EditorState *editor, Symmetry symmetry)
{
    Level level = editor_level(editor);
    Buffer turned = {0};
    Buffer moves = {0};
    for (Solution solution; level_next_moves(&level.solutions, &solution);) {
        buffer_clear(&moves);
        buffer_add_span(&moves, solution.moves);
        symmetry_moves(symmetry, buffer_span(&moves), moves.data);
        solution.moves = buffer_span(&moves);
        turned.failed |= moves.failed;
        level_add_solution(&turned, solution);
    }
    buffer_free(&moves);
    Drawing drawing = drawing_copy(&editor->drawing);
    drawing_turn(&drawing, symmetry);
    if (!edit_buffer_keep(&editor->edits, &turned, &level.solutions))
        drawing.fault = DRAWING_NO_MEMORY;
    level.solution = level_best_solution(level.solutions);
    if (editor_commit(app, editor, drawing, &level, false))
        editor_lay_out(app, editor);
}

static bool take_angle(Span text, Symmetry *symmetry)
{
    if (span_equals(text, "180"))
        *symmetry = SYMMETRY_TURN_180;
    else if (span_equals(text, "270"))
        *symmetry = SYMMETRY_TURN_270;
    else
        return text.size == 0 || span_equals(text, "90");
    return true;
}

void edit_turn(App *app, const Command *command)
{
    EditorState *editor = command->state;
    Symmetry symmetry = (Symmetry)command->value;
    if (!take_angle(command->text, &symmetry)) {
        refuse_usage(app, "[90|180|270]");
    } else if (extent_size(editor->marked) > 0) {
        bool at_once = !app->key && editor->gesture.kind != GESTURE_CARRY;
        lift(app, editor);
        drawing_turn(&editor->gesture.load, symmetry);
        gesture_move(app, editor, editor->cursor);
        if (at_once)
            gesture_finish(app, editor);
    } else if (editor->drawing.cells) {
        turn_level(app, editor, symmetry);
    }
}
