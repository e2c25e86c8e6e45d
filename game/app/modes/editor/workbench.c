#include "app/modes/editor/workbench.h"

#include "app/modes/editor/file_content.h"

#include <assert.h>

enum { PAPER_WIDTH = 15, PAPER_HEIGHT = 9 };

static const double FIRST_POLL = 0.002;
static const double BUSY_POLL = 0.1;

void workbench_free(Workbench *bench)
{
    analyst_free(bench->analyst);
    unsaved_free(&bench->unsaved);
    source_free(&bench->source);
    manuscript_free(&bench->manuscript);
    drawing_free(&bench->drawing);
    drawing_free(&bench->shown);
    drawing_free(&bench->gesture.load);
    drawing_free(&bench->clipboard);
    drawing_view_free(&bench->view);
    diagnosis_free(&bench->diagnosis);
    findings_free(&bench->findings);
    buffer_free(&bench->last_words);
}

Workbench *workbench_of(const App *app)
{
    int depth = app->depth - 1;
    while (depth > 0 && app->layers[depth].mode->kind != IN_EDITOR)
        depth--;
    assert(app->layers[depth].mode->kind == IN_EDITOR);
    return app->layers[depth].state;
}

static Coords origin(const Workbench *bench)
{
    return extent_corner(extent_union(bench->drawing.extent, (Extent){0, 0, 1, 1}));
}

Coords workbench_counted(const Workbench *bench, Coords point)
{
    return (Coords){point.row - origin(bench).row + 1, point.column - origin(bench).column + 1};
}

Coords workbench_uncounted(const Workbench *bench, Coords counted)
{
    return (Coords){counted.row + origin(bench).row - 1, counted.column + origin(bench).column - 1};
}

static bool fits_a_board(Extent extent)
{
    return extent.width <= BOARD_MAX_SIDE && extent.height <= BOARD_MAX_SIDE;
}

/* The sheet has a margin to draw on. It stands still while a button is held, or the squares would
 * slide away under the pointer. */
void workbench_fit_sheet(Workbench *bench)
{
    if (bench->gesture.held)
        return;
    Extent needed = extent_union(bench->shown.extent, extent_between(bench->cursor, bench->cursor));
    Extent roomy = extent_union(extent_grown(bench->drawing.extent, 1), bench->paper);
    bench->sheet = extent_union(needed, roomy);
    if (!fits_a_board(bench->sheet))
        bench->sheet = fits_a_board(needed) ? needed : bench->shown.extent;
}

bool workbench_move_cursor(App *app, Workbench *bench, Coords point)
{
    if (!fits_a_board(extent_union(bench->drawing.extent, extent_between(point, point)))) {
        refuse(app, MSG_EDIT_TOO_LARGE, NUMBER(BOARD_MAX_SIDE));
        return false;
    }
    bench->cursor = point;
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

void workbench_poll(App *app, Workbench *bench)
{
    bool was_searching = bench->searching;
    bench->searching = analyst_is_busy(bench->analyst);
    analyst_collect(bench->analyst, &bench->findings);
    if (was_searching)
        app_redraw(app);
    app_set_alarm(app, bench, bench->searching ? bench->poll_seconds : CHORE_SECONDS);
    bench->poll_seconds = bench->poll_seconds < BUSY_POLL ? bench->poll_seconds * 1.25 : BUSY_POLL;
}

static void study(App *app, Workbench *bench)
{
    diagnosis_free(&bench->diagnosis);
    if (!diagnosis_init(&bench->diagnosis, &bench->shown)) {
        diagnosis_free(&bench->diagnosis);
        warn(app, MSG_NO_MEMORY);
    }
    findings_free(&bench->findings);
    analyst_study(bench->analyst, bench->diagnosis.valid ? &bench->diagnosis.board : NULL,
                  workbench_level(bench).solutions);
    bench->verdict_is_news = true;
    bench->poll_seconds = FIRST_POLL;
    workbench_poll(app, bench);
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

bool workbench_show(App *app, Workbench *bench, Drawing drawing)
{
    if (!is_sound(app, &drawing))
        return false;
    bool same = drawing_equal(&drawing, &bench->shown);
    drawing_free(&bench->shown);
    bench->shown = drawing;
    if (!same)
        study(app, bench);
    app_show(app);
    return true;
}

static void forget_gesture(Workbench *bench)
{
    drawing_free(&bench->gesture.load);
    bench->gesture = (Gesture){0};
}

void workbench_end_gesture(App *app, Workbench *bench)
{
    if (bench->gesture.kind == GESTURE_NONE)
        return;
    forget_gesture(bench);
    workbench_show(app, bench, drawing_copy(&bench->drawing));
}

void workbench_lay_out(App *app, Workbench *bench)
{
    forget_gesture(bench);
    bench->marked = (Extent){0};
    bench->cursor = extent_corner(bench->drawing.extent);
    bench->paper = paper_for(bench->drawing.extent);
    app->changes.flags |= SOKOBAN_VIEW_NEW_STAGE;
}

static void load(App *app, Workbench *bench, bool other)
{
    const Manuscript *manuscript = &bench->manuscript;
    drawing_free(&bench->drawing);
    drawing_free(&bench->shown);
    bench->drawing = manuscript_drawing(manuscript, manuscript->current);
    bench->shown = drawing_copy(&bench->drawing);
    bench->broken_solutions = file_content_broken_solutions(manuscript, manuscript->current);
    if (other)
        workbench_lay_out(app, bench);
    study(app, bench);
    changes_leap(&app->changes);
    app_show(app);
}

/* A fault that the drawing does not show, such as an unknown symbol, is told in the file's words.
 */
void workbench_go_to(App *app, Workbench *bench, size_t level)
{
    bench->manuscript.current = level;
    load(app, bench, true);
    workbench_keep_unsaved(app, bench);
    const char *fault = manuscript_fault(&bench->manuscript, level);
    if (fault[0] && bench->diagnosis.valid)
        warn(app, MSG_EDIT_FAULT_IN_FILE, fault);
}

void workbench_keep_unsaved(App *app, Workbench *bench)
{
    Error error = {.language = app_language(app)};
    bool kept = true;
    if (manuscript_is_written(&bench->manuscript))
        unsaved_drop(&bench->unsaved);
    else
        kept = unsaved_keep(&bench->unsaved, &bench->source, &bench->manuscript, &error);
    if (!kept && !bench->unsaved_fails)
        warn(app, MSG_EDIT_CANNOT_KEEP, error.text);
    bench->unsaved_fails = !kept;
}

bool workbench_changed(App *app, Workbench *bench, bool done, bool other)
{
    if (!done)
        refuse(app, MSG_NO_MEMORY);
    load(app, bench, done && other);
    workbench_keep_unsaved(app, bench);
    return done;
}

bool workbench_commit(App *app, Workbench *bench, Drawing drawing, const Level *level, bool join)
{
    if (!is_sound(app, &drawing))
        return false;
    Level same = workbench_level(bench);
    if (!level && drawing_equal(&drawing, &bench->drawing))
        return workbench_show(app, bench, drawing);
    bool done = !bench->drawing.fault &&
                manuscript_change(&bench->manuscript, &drawing, level ? level : &same, join);
    drawing_free(&drawing);
    return workbench_changed(app, bench, done, false);
}
