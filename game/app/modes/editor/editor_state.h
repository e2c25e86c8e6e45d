/* The editor's state, and the steps that all its actions are made of.
 *
 * An action works on a copy of the level's drawing. It either shows the result, as a gesture does
 * while it is under way, or commits it to the edits. The diagnosis and the findings are always
 * of what is shown, so the verdict follows a box even while it is being carried. */
#ifndef APP_MODES_EDITOR_EDITOR_STATE_H
#define APP_MODES_EDITOR_EDITOR_STATE_H

#include "app/app.h"
#include "editor/edited_file.h"
#include "editor/live_analysis.h"
#include "editor/quick_check.h"
#include "editor/unsaved_work.h"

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

/* A drawing in the form that front ends read. Start from {0}, and free `cells`. */
typedef struct DrawingView {
    SokobanBoard board;
    uint32_t *cells;
    size_t capacity;
} DrawingView;

typedef struct EditorState {
    EditedFile source;
    EditBuffer edits;
    UnsavedWork unsaved;
    bool recovered; /* the work began in an earlier run */
    bool unsaved_fails;
    double chores_at; /* when to look at the file, and to try again if unsaved work was not kept */
    int asked;        /* what an open prompt or question is about */
    Buffer last_words;

    Drawing drawing; /* the current level's */
    Drawing shown;
    size_t broken_solutions;
    QuickCheck diagnosis;
    LiveAnalysis analysis;
    bool verdict_is_news;
    double wait_until; /* a dialogue waits so long for the analysis to end */
    void (*after_analysis)(App *app, struct EditorState *editor); /* or NULL */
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
} EditorState;

enum { CHORE_SECONDS = 1 };

void editor_free(EditorState *editor);
/* The editor's, from any mode above it too. */
EditorState *editor_of(const App *app);

void editor_go_to(App *app, EditorState *editor, size_t level);
/* Gives the level a fresh sheet, with the cursor in its corner. */
void editor_lay_out(App *app, EditorState *editor);

/* Each takes the drawing over. They refuse one that has a fault, and then return false. */
bool editor_show(App *app, EditorState *editor, Drawing drawing);
/* `level` may be NULL for no change of text. See edit_buffer_change for `join`. */
bool editor_commit(App *app, EditorState *editor, Drawing drawing, const Level *level, bool join);
/* To be called with the result of any other change of the edits, and whether another level is
 * now the current one. */
bool editor_changed(App *app, EditorState *editor, bool done, bool other);

/* Shows the level as the edit buffer has it. */
void editor_end_gesture(App *app, EditorState *editor);
/* Refuses a point too far from the drawing to be part of it. */
bool editor_move_cursor(App *app, EditorState *editor, Coords point);
void editor_fit_sheet(EditorState *editor);

/* Brings the findings up to date, and sets the alarm for the next time. */
void editor_poll(App *app, EditorState *editor);
/* Brings the copy of unsaved work up to date. */
void editor_keep_unsaved(App *app, EditorState *editor);

/* People count rows and columns from 1, from the corner that the level had when it was taken up; or
 * from further out, once it has grown up or to the left. */
Coords editor_counted(const EditorState *editor, Coords point);
Coords editor_uncounted(const EditorState *editor, Coords counted);

static inline Level editor_level(const EditorState *editor)
{
    return edit_buffer_level(&editor->edits, editor->edits.current);
}

#endif
