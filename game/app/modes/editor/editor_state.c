#include "app/modes/editor/editor_state.h"

#include "base/platform.h"
#include "editor/file_content.h"

#include <assert.h>
#include <stdlib.h>

enum { PAPER_WIDTH = 15, PAPER_HEIGHT = 9 };

/* A dialogue has no status line to catch up later, so it waits a moment for the verdict. */
static const double DIALOGUE_PATIENCE = 0.25;
static const double FIRST_POLL = 0.002;
static const double BUSY_POLL = 0.1;

void editor_free(EditorState *editor)
{
    live_analysis_free(&editor->analysis);
    unsaved_free(&editor->unsaved);
    edited_file_free(&editor->source);
    edit_buffer_free(&editor->edits);
    drawing_free(&editor->drawing);
    drawing_free(&editor->shown);
    drawing_free(&editor->gesture.load);
    drawing_free(&editor->clipboard);
    free(editor->view.cells);
    quick_check_free(&editor->diagnosis);
    buffer_free(&editor->last_words);
}

EditorState *editor_of(const App *app)
{
    int depth = app->depth - 1;
    while (depth > 0 && app->layers[depth].mode->kind != IN_EDITOR)
        depth--;
    assert(app->layers[depth].mode->kind == IN_EDITOR);
    return app->layers[depth].state;
}

/* The point that people call row 0, column 0. */
static Coords origin(const EditorState *editor)
{
    Extent counted = extent_union(editor->drawing.extent, (Extent){0, 0, 1, 1});
    return (Coords){counted.top - 1, counted.left - 1};
}

Coords editor_counted(const EditorState *editor, Coords point)
{
    return (Coords){point.row - origin(editor).row, point.column - origin(editor).column};
}

Coords editor_uncounted(const EditorState *editor, Coords counted)
{
    return (Coords){counted.row + origin(editor).row, counted.column + origin(editor).column};
}

static bool fits_a_board(Extent extent)
{
    return extent.width <= BOARD_MAX_SIDE && extent.height <= BOARD_MAX_SIDE;
}

/* The sheet has a margin to draw on. It stands still while a button is held, or the squares would
 * slide away under the pointer. */
void editor_fit_sheet(EditorState *editor)
{
    if (editor->gesture.held)
        return;
    Extent needed =
        extent_union(editor->shown.extent, extent_between(editor->cursor, editor->cursor));
    Extent roomy = extent_union(extent_grown(editor->drawing.extent, 1), editor->paper);
    editor->sheet = extent_union(needed, roomy);
    if (!fits_a_board(editor->sheet))
        editor->sheet = fits_a_board(needed) ? needed : editor->shown.extent;
}

bool editor_move_cursor(App *app, EditorState *editor, Coords point)
{
    if (!fits_a_board(extent_union(editor->drawing.extent, extent_between(point, point)))) {
        refuse(app, MSG_EDIT_TOO_LARGE, NUMBER(BOARD_MAX_SIDE));
        return false;
    }
    editor->cursor = point;
    return true;
}

static Extent paper_for(Extent level)
{
    if (extent_size(level) == 0)
        return (Extent){-1, -1, PAPER_WIDTH, PAPER_HEIGHT};
    Extent least = {level.top + (level.height - PAPER_HEIGHT) / 2,
                    level.left + (level.width - PAPER_WIDTH) / 2, PAPER_WIDTH, PAPER_HEIGHT};
    return extent_union(extent_grown(level, 1), least);
}

void editor_poll(App *app, EditorState *editor)
{
    if (editor->analysis.job)
        app_redraw(app);
    live_analysis_poll(&editor->analysis);
    app_set_alarm(app, editor, editor->analysis.job ? editor->poll_seconds : CHORE_SECONDS);
    editor->poll_seconds =
        editor->poll_seconds < BUSY_POLL ? editor->poll_seconds * 1.25 : BUSY_POLL;
}

static void study(App *app, EditorState *editor)
{
    quick_check_free(&editor->diagnosis);
    if (!quick_check_init(&editor->diagnosis, &editor->shown)) {
        quick_check_free(&editor->diagnosis);
        warn(app, MSG_NO_MEMORY);
    }
    editor->wait_until = platform_seconds() + DIALOGUE_PATIENCE;
    live_analysis_start(&editor->analysis, &app->jobs,
                        editor->diagnosis.valid ? &editor->diagnosis.board : NULL,
                        editor_level(editor).solutions);
    editor->verdict_is_news = true;
    editor->poll_seconds = FIRST_POLL;
    editor_poll(app, editor);
}

static bool is_sound(App *app, Drawing *drawing)
{
    drawing_trim(drawing);
    DrawingFault fault = drawing->fault;
    if (fault) {
        refuse(app, fault == DRAWING_TOO_LARGE ? MSG_EDIT_TOO_LARGE : MSG_NO_MEMORY,
               NUMBER(BOARD_MAX_SIDE));
        drawing_free(drawing);
    }
    return !fault;
}

bool editor_show(App *app, EditorState *editor, Drawing drawing)
{
    if (!is_sound(app, &drawing))
        return false;
    bool same = drawing_equal(&drawing, &editor->shown);
    drawing_free(&editor->shown);
    editor->shown = drawing;
    if (!same)
        study(app, editor);
    app_show(app);
    return true;
}

static void forget_gesture(EditorState *editor)
{
    drawing_free(&editor->gesture.load);
    editor->gesture = (Gesture){0};
}

void editor_end_gesture(App *app, EditorState *editor)
{
    if (editor->gesture.kind == GESTURE_NONE)
        return;
    forget_gesture(editor);
    editor_show(app, editor, drawing_copy(&editor->drawing));
}

void editor_lay_out(App *app, EditorState *editor)
{
    forget_gesture(editor);
    editor->marked = (Extent){0};
    editor->cursor = extent_corner(editor->drawing.extent);
    editor->paper = paper_for(editor->drawing.extent);
    app->changes.flags |= SOKOBAN_VIEW_NEW_STAGE;
}

static void load(App *app, EditorState *editor, bool other)
{
    const EditBuffer *edits = &editor->edits;
    drawing_free(&editor->drawing);
    drawing_free(&editor->shown);
    editor->drawing = edit_buffer_drawing(edits, edits->current);
    editor->shown = drawing_copy(&editor->drawing);
    editor->broken_solutions = file_content_broken_solutions(edits, edits->current);
    if (other)
        editor_lay_out(app, editor);
    study(app, editor);
    changes_leap(&app->changes);
    app_show(app);
}

/* A fault that the drawing hides, such as an unknown symbol, is told in the file's words. */
void editor_go_to(App *app, EditorState *editor, size_t level)
{
    editor->edits.current = level;
    load(app, editor, true);
    editor_keep_unsaved(app, editor);
    const char *fault = edit_buffer_fault(&editor->edits, level);
    if (fault[0] && editor->diagnosis.valid)
        warn(app, MSG_EDIT_FAULT_IN_FILE, fault);
}

void editor_keep_unsaved(App *app, EditorState *editor)
{
    Error error = {.language = app_language(app)};
    bool kept = true;
    if (edit_buffer_is_written(&editor->edits))
        unsaved_drop(&editor->unsaved);
    else
        kept = unsaved_keep(&editor->unsaved, &editor->source, &editor->edits, &error);
    if (!kept && !editor->unsaved_fails)
        warn(app, MSG_EDIT_CANNOT_KEEP, error.text);
    editor->unsaved_fails = !kept;
}

bool editor_changed(App *app, EditorState *editor, bool done, bool other)
{
    if (!done)
        refuse(app, MSG_NO_MEMORY);
    load(app, editor, done && other);
    editor_keep_unsaved(app, editor);
    return done;
}

bool editor_commit(App *app, EditorState *editor, Drawing drawing, const Level *level, bool join)
{
    if (!is_sound(app, &drawing))
        return false;
    Level same = editor_level(editor);
    if (!level && drawing_equal(&drawing, &editor->drawing))
        return editor_show(app, editor, drawing);
    bool done = !editor->drawing.fault &&
                edit_buffer_change(&editor->edits, &drawing, level ? level : &same, join);
    drawing_free(&drawing);
    return editor_changed(app, editor, done, false);
}
