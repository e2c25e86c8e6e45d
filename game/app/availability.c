#include "app/availability.h"

#include "app/modes/editor/editor_state.h"
#include "app/session/moves.h"
#include "app/session/progress.h"
#include "library/solution_export.h"

/* ---- In play ---- */

static const History *history_of(App *app)
{
    return &session_play(app->session)->history;
}

/* Only a single step can take a load back, or make it again. */
static bool may_cross_load(App *app, const Command *command)
{
    return command->value == BY_STEP && !history_of(app)->reverse;
}

bool can_undo(App *app, const Command *command)
{
    const History *history = history_of(app);
    if (command->value == ALL_THE_WAY)
        return history->score.moves > 0;
    return history->cursor > 0 ||
           (may_cross_load(app, command) && pack_progress_at_load(&app->session->progress, 0));
}

bool can_redo(App *app, const Command *command)
{
    const History *history = history_of(app);
    return history->cursor < history->log.size ||
           (may_cross_load(app, command) && app->session->progress.undone_loads.size > 0);
}

bool can_restart(App *app, const Command *command)
{
    (void)command;
    return history_of(app)->score.moves > 0;
}

bool can_unmark(App *app, const Command *command)
{
    (void)command;
    const Play *play = session_play(app->session);
    return play->selection.states || play->hinted_box != NO_SQUARE;
}

bool can_have_help(App *app, const Command *command)
{
    (void)command;
    return !app->session->pack.protection.no_hints;
}

bool can_turn(App *app, const Command *command)
{
    Session *session = app->session;
    size_t level = command->value > 0 ? session->level + 1 : session->level - 1;
    return level < session->pack.levels.count && !progress_locked(session, level);
}

bool can_find_unsolved(App *app, const Command *command)
{
    (void)command;
    size_t level = progress_next_unsolved(app->session);
    return level != NO_LEVEL && level != app->session->level;
}

bool can_edit(App *app, const Command *command)
{
    (void)command;
    return app->session->has_file;
}

static bool any_moves(PlayedMoves played)
{
    bool any = played.moves.size > 0;
    buffer_free(&played.moves);
    return any;
}

bool can_export_moves(App *app, const Command *command)
{
    return history_of(app)->reverse ? can_restart(app, command)
                                    : any_moves(session_moves(app->session));
}

/* To look through a very large pack would hold the menu up, so there any solution is enough. */
bool can_export_solutions(App *app, const Command *command)
{
    enum { MOST_LEVELS_LOOKED_AT = 1000 };
    const Pack *pack = &app->session->pack;
    bool all = command->value;
    bool is_large = pack->levels.count > MOST_LEVELS_LOOKED_AT;
    KeySet solved = {0};
    SolutionExport export = {0};
    solved_set_read(&solved, app_store(app));
    bool any = (all || is_large) && solved.count > 0;
    if (protection_is_secret(&pack->protection))
        any |= !all;
    else if (!any && !is_large)
        any = export_pack(&export, pack, app_store(app), &(Error){0});
    key_set_free(&solved);
    buffer_free(&export.text);
    return any;
}

bool can_replay(App *app, const Command *command)
{
    const Session *session = app->session;
    return any_moves(session_moves(session)) ||
           (can_have_help(app, command) &&
            session_level(session, session->level).solution.size > 0);
}

bool can_retry(App *app, const Command *command)
{
    (void)command;
    return app->session->last_clear.moves.size > 0;
}

bool can_rewind(App *app, const Command *command)
{
    (void)command;
    return any_moves(session_solution(app->session));
}

bool can_optimize(App *app, const Command *command)
{
    return can_have_help(app, command) && can_rewind(app, command);
}

/* ---- In the editor ---- */

bool can_undo_edit(App *app, const Command *command)
{
    const EditBuffer *edits = &editor_of(app)->edits;
    return command->value ? edits->done < edits->step_count : edits->done > 0;
}

bool can_pass_level(App *app, const Command *command)
{
    const EditBuffer *edits = &editor_of(app)->edits;
    return command->value > 0 ? edits->current + 1 < edits->count : edits->current > 0;
}

bool can_try_level(App *app, const Command *command)
{
    (void)command;
    return editor_of(app)->diagnosis.valid;
}

bool can_paste(App *app, const Command *command)
{
    (void)command;
    return editor_of(app)->clipboard.cells != NULL;
}

bool can_keep_solution(App *app, const Command *command)
{
    (void)command;
    const Findings *found = &editor_of(app)->analysis.findings;
    return found->verdict == VERDICT_SOLVED && (!found->own.moves || findings_show_shortcut(found));
}

bool can_cancel_edit(App *app, const Command *command)
{
    (void)command;
    const EditorState *editor = editor_of(app);
    return app->session || editor->gesture.kind != GESTURE_NONE || extent_size(editor->marked) > 0;
}
