/* Whether an action would do anything now: the `can` of the table of actions, for those that need
 * no mode's private state. Each takes the value of the action that it goes with. */
#ifndef APP_AVAILABILITY_H
#define APP_AVAILABILITY_H

#include "app/app.h"

/* In play. */
bool can_undo(App *app, const Command *command);
bool can_redo(App *app, const Command *command);
bool can_restart(App *app, const Command *command);
bool can_unmark(App *app, const Command *command);
bool can_have_help(App *app, const Command *command);
bool can_turn(App *app, const Command *command);
bool can_find_unsolved(App *app, const Command *command);
bool can_edit(App *app, const Command *command);
bool can_export_moves(App *app, const Command *command);
bool can_export_solutions(App *app, const Command *command);
bool can_replay(App *app, const Command *command);
bool can_retry(App *app, const Command *command);
bool can_rewind(App *app, const Command *command);
bool can_optimize(App *app, const Command *command);

/* In the editor. */
bool can_undo_edit(App *app, const Command *command);
bool can_pass_level(App *app, const Command *command);
bool can_try_level(App *app, const Command *command);
bool can_paste(App *app, const Command *command);
bool can_keep_solution(App *app, const Command *command);
bool can_cancel_edit(App *app, const Command *command);

#endif
