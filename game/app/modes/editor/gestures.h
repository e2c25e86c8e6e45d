/* Drawing, marking and carrying, as keys and the pointer both do them. */
#ifndef APP_MODES_EDITOR_GESTURES_H
#define APP_MODES_EDITOR_GESTURES_H

#include "app/modes/editor/editor_state.h"

/* Each begins at the cursor, and gives up any gesture that was under way. */
void gesture_begin(App *app, EditorState *editor, GestureKind kind, Cell ink);
/* Takes the load over. With a `lifted` that is not empty, that part of the level is cleared. */
void gesture_carry(App *app, EditorState *editor, Drawing load, Extent lifted);

/* Moves the cursor, and with it whatever gesture is under way. */
void gesture_move(App *app, EditorState *editor, Coords point);
void gesture_finish(App *app, EditorState *editor);

void gesture_fill(App *app, EditorState *editor, Cell ink);
/* The editor's Mode.pointer. */
void gesture_point(App *app, void *state, const SokobanEvent *event);

#endif
