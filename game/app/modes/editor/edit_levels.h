/* The editor's actions on whole levels: their order, their text, and playing them. All work in the
 * list of levels too. */
#ifndef APP_MODES_EDITOR_EDIT_LEVELS_H
#define APP_MODES_EDITOR_EDIT_LEVELS_H

#include "app/modes/editor/editor_state.h"

typedef enum LevelText { TEXT_TITLE, TEXT_AUTHOR, TEXT_NOTES } LevelText;

/* With a value of true, it redoes. */
void edit_undo(App *app, const Command *command);

/* For these two, the value is a distance; or it is 0, and the number is a place in the file. */
void edit_go_to_level(App *app, const Command *command);
void edit_reorder(App *app, const Command *command);
/* With a value of true, the new level is a copy of this one. */
void edit_add_level(App *app, const Command *command);
void edit_delete_level(App *app, const Command *command);

/* The value is a LevelText. Given none, it asks for the text. */
void edit_text(App *app, const Command *command);
/* Stores the solver's solution in the level. */
void edit_keep_solution(App *app, const Command *command);
void edit_play(App *app, const Command *command);

/* The value is a cell's mark, such as SOKOBAN_DEAD. */
void edit_overlay(App *app, const Command *command);
bool edit_overlay_is_on(const App *app, const Command *command);
void edit_check(App *app, const Command *command);

#endif
