/* The editor's actions on the board. Where rows and columns are optional, the cursor stands in. */
#ifndef APP_MODES_EDITOR_EDIT_BOARD_H
#define APP_MODES_EDITOR_EDIT_BOARD_H

#include "app/modes/editor/editor_state.h"

/* The row's value is a Direction. */
void edit_step(App *app, const Command *command);
void edit_go_to(App *app, const Command *command);
void edit_set(App *app, const Command *command);

/* The value is a cell. A key paints at once; a button only chooses. */
void edit_brush(App *app, const Command *command);
bool edit_brush_is_on(const App *app, const Command *command);
/* The value is an EditTool. A key or arguments use it at once; a button only chooses. */
void edit_tool(App *app, const Command *command);
bool edit_tool_is_on(const App *app, const Command *command);
void edit_paint(App *app, const Command *command);
void edit_erase(App *app, const Command *command);
void edit_enclose(App *app, const Command *command);

void edit_mark_all(App *app, const Command *command);
void edit_copy(App *app, const Command *command);
void edit_cut(App *app, const Command *command);
void edit_paste(App *app, const Command *command);
void edit_carry(App *app, const Command *command);
/* Its text is rows with '|' between them. */
void edit_paste_rows(App *app, const Command *command);
/* The value is a Symmetry: for what is carried, else what is marked, else the level. */
void edit_turn(App *app, const Command *command);

/* For text from the front end's clipboard. */
void edit_paste_text(App *app, EditorState *editor, Span text, bool at_once);

#endif
