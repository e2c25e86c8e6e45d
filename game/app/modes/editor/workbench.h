/* The editor's state, and the steps that all its actions are made of.
 *
 * An action works on a copy of the level's drawing. It either shows the result, as a gesture does
 * while it is under way, or commits it to the manuscript. The diagnosis and the findings are always
 * of what is shown, so the verdict follows a box even while it is being carried. */
#ifndef APP_MODES_EDITOR_WORKBENCH_H
#define APP_MODES_EDITOR_WORKBENCH_H

#include "app/app.h"
#include "app/modes/editor/analyst.h"
#include "app/modes/editor/drawing_view.h"
#include "app/modes/editor/source_file.h"
#include "app/modes/editor/unsaved/unsaved_work.h"

/* What a press of the pointer begins. */
typedef enum EditTool { TOOL_PEN, TOOL_RECTANGLE, TOOL_FILL, TOOL_MARK } EditTool;

typedef enum GestureKind {
    GESTURE_NONE,
    GESTURE_STROKE,
    GESTURE_RECTANGLE,
    GESTURE_MARK,
    GESTURE_CARRY
} GestureKind;

/* Something that follows the cursor until it is finished or given up. */
typedef struct Gesture {
    GestureKind kind;
    bool held;     /* by a button of the pointer, which finishes it when it is released */
    bool painted;  /* a stroke has made its undo step */
    Coords anchor; /* where the cursor was: at the start, or for a stroke or a load, last */
    Cell ink;
    Drawing load;  /* what is carried, where it now lies */
    Extent lifted; /* where that came from */
} Gesture;

typedef struct Workbench {
    SourceFile source;
    Manuscript manuscript;
    UnsavedWork unsaved;
    bool recovered; /* the work began in an earlier run */
    bool unsaved_fails;
    double chores_at; /* when to look at the file, and to try again if unsaved work was not kept */
    int asked;        /* what an open prompt or question is about */
    Buffer last_words;

    Drawing drawing; /* the current level's */
    Drawing shown;
    size_t broken_solutions;
    Diagnosis diagnosis;
    Analyst *analyst;
    Findings findings;
    bool searching; /* more may be found */
    bool verdict_is_news;
    double poll_seconds;

    Extent paper; /* the least that is in view for this level */
    Extent sheet; /* what is in view */
    DrawingView view;
    Coords cursor;
    Extent marked;
    Cell brush;
    EditTool tool;
    Gesture gesture;
    Drawing clipboard;
    uint32_t overlays; /* of SOKOBAN_DEAD, _SPARE and _ON_PATH */
} Workbench;

enum { CHORE_SECONDS = 1 };

void workbench_free(Workbench *bench);
/* The editor's, from any mode above it too. */
Workbench *workbench_of(const App *app);

void workbench_go_to(App *app, Workbench *bench, size_t level);
/* Gives the level a fresh sheet, with the cursor in its corner. */
void workbench_lay_out(App *app, Workbench *bench);

/* Each takes the drawing over. They refuse one that has a fault, and then return false. */
bool workbench_show(App *app, Workbench *bench, Drawing drawing);
/* `level` may be NULL for no change of text. See manuscript_change for `join`. */
bool workbench_commit(App *app, Workbench *bench, Drawing drawing, const Level *level, bool join);
/* To be called with the result of any other change of the manuscript, and whether another level is
 * now the current one. */
bool workbench_changed(App *app, Workbench *bench, bool done, bool other);

/* Shows the level as the manuscript has it. */
void workbench_end_gesture(App *app, Workbench *bench);
/* Refuses a point too far from the drawing to be part of it. */
bool workbench_move_cursor(App *app, Workbench *bench, Coords point);
void workbench_fit_sheet(Workbench *bench);

/* Brings the findings up to date, and sets the alarm for the next time. */
void workbench_poll(App *app, Workbench *bench);
/* Brings the copy of unsaved work up to date. */
void workbench_keep_unsaved(App *app, Workbench *bench);

/* People count rows and columns from 1, from the corner that the level had when it was taken up; or
 * from further out, once it has grown up or to the left. */
Coords workbench_counted(const Workbench *bench, Coords point);
Coords workbench_uncounted(const Workbench *bench, Coords counted);

static inline Level workbench_level(const Workbench *bench)
{
    return manuscript_level(&bench->manuscript, bench->manuscript.current);
}

#endif
