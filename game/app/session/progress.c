#include "app/session/progress.h"

#include "app/session/pack_changes.h"
#include "library/recent.h"
#include "library/source.h"
#include "saves/slot_file.h"

#define PAUSE_BEFORE_SAVING 1.0

void progress_save(Session *session, SaveMode mode)
{
    App *app = session->app;
    if (!session->kept)
        return;
    Error error = {.language = app_language(app)};
    bool stored = autosave_store(&session->autosave, &session->progress, mode, &error);
    if (!stored && !session->save_fails)
        warn(app, MSG_AUTOSAVE_FAILED, error.text);
    /* A draft that works says nothing of the disk behind it. */
    session->save_fails = !stored || (session->save_fails && mode == SAVE_DRAFT);
    session->unsynced = mode == SAVE_DRAFT || mode == SAVE_PAUSE;
    app_set_alarm(app, session, mode == SAVE_DRAFT ? PAUSE_BEFORE_SAVING : -1);
}

static bool ever_cleared(const Session *session, size_t index)
{
    return pack_progress_cleared(&session->progress, index) ||
           records_solved(&session->records, index);
}

bool progress_locked(Session *session, size_t index)
{
    PackProgress *progress = &session->progress;
    if (!session->pack.protection.in_order)
        return false;
    while (progress->passed < index && ever_cleared(session, progress->passed)) {
        progress->passed++;
        progress->reshaped = true;
    }
    return progress->passed < index;
}

static bool check_unlocked(Session *session, size_t index, Error *error)
{
    return !progress_locked(session, index) || error_set(error, MSG_STAGE_LOCKED, NUMBER(index + 1),
                                                         NUMBER(session->progress.passed + 1));
}

bool progress_enter(Session *session, size_t index, Error *error)
{
    App *app = session->app;
    const SavedGame *game = pack_progress_game(&session->progress, index);
    History history;
    Play play;
    if (!saved_game_history(game, &session->pack.levels, index, &history, error))
        return false;
    if (!play_open(&play, &history))
        return error_set(error, MSG_NO_MEMORY);
    play.helped = game->helped;
    play_close(&session->play);
    session->play = play;
    session->level = session->progress.current = index;
    app->changes.flags |= SOKOBAN_VIEW_NEW_STAGE;
    changes_leap(&app->changes);
    record_free(&session->record);
    if (!records_get(&session->records, index, &session->record, error))
        warn(app, MSG_AS_IS, error->text);
    if (play.history.score.moves == 0)
        session_tell_note(session, TO_ALL);
    session_check(session);
    return true;
}

bool progress_go_to(Session *session, size_t index)
{
    Error error = {.language = app_language(session->app)};
    if (!check_unlocked(session, index, &error) || !progress_enter(session, index, &error)) {
        refuse(session->app, MSG_AS_IS, error.text);
        return false;
    }
    /* Going back into a pack that has just ended takes the ending back. */
    for (size_t level = 0; session->finished && level < session->pack.levels.count; level++)
        level_set_add(&session->progress.cleared, level);
    session->progress.reshaped |= session->finished;
    session->finished = false;
    buffer_clear(&session->last_clear.moves);
    progress_save(session, SAVE_DRAFT);
    return true;
}

void progress_follow_slots(Session *session)
{
    Error error = {.language = app_language(session->app)};
    if (!session->slots_followed && !slots_follow(&session->autosave.folder, &error))
        warn(session->app, MSG_AUTOSAVE_FAILED, error.text);
    session->slots_followed = true;
}

/* Returns whether the progress came from another revision of the pack. */
static bool resume(Session *session, bool start_over)
{
    Error error = {.language = app_language(session->app)};
    const PackMatch *match = &session->autosave.followed.match;
    if (!autosave_load(&session->autosave, &session->progress, &error) && !start_over)
        warn(session->app, MSG_AS_IS, error.text);
    if (start_over)
        pack_progress_start_over(&session->progress);
    else if (match->count > 0)
        pack_changes_tell(session, match);
    return match->count > 0;
}

static void note_as_recent(const Session *session)
{
    Buffer source = {0};
    if (source_from_name(buffer_text(&session->path), &source) && !source.failed)
        recent_note(session->app->home, source.data);
    buffer_free(&source);
}

bool progress_begin(Session *session, const SessionOptions *options, Error *error)
{
    size_t count = session->pack.levels.count;
    if (options->level > count)
        return error_set(error, MSG_NO_SUCH_STAGE, NUMBER(options->level), NUMBER(count));
    bool followed = session->kept && resume(session, options->start_over);
    size_t index = options->level ? options->level - 1 : session->progress.current;
    bool locked = !check_unlocked(session, index, error);
    if ((locked && options->level) ||
        !progress_enter(session, locked ? session->progress.passed : index, error))
        return false;
    if (session->play.history.log.size > 0 || (index > 0 && !options->level && !followed))
        say(session->app, MSG_RESUMED, NUMBER(session->play.history.score.moves));
    if (session->kept) {
        progress_follow_slots(session);
        note_as_recent(session);
    }
    if (options->start_over || options->level > 0 || followed)
        progress_save(session, options->start_over ? SAVE_AFRESH : SAVE_DRAFT);
    return true;
}

static void keep_reverse_position(Session *session)
{
    const History *history = &session->reverse.history;
    Error error = {.language = app_language(session->app)};
    SavedGame game = {history->log, history->cursor, session->reverse.helped};
    bool stored = !session->kept || reverse_save_store(&session->reverse_save, &game, &error);
    if (!stored && !session->save_fails)
        warn(session->app, MSG_AUTOSAVE_FAILED, error.text);
    session->save_fails |= !stored;
}

void progress_keep_position(Session *session)
{
    Play *play = session_play(session);
    if (play->history.reverse) {
        keep_reverse_position(session);
        return;
    }
    if (!pack_progress_keep(&session->progress, session->level, &play->history, play->helped))
        warn(session->app, MSG_NO_MEMORY);
    progress_save(session, SAVE_DRAFT);
}

bool progress_keep_clear(Session *session)
{
    PackProgress *progress = &session->progress;
    size_t index = session->level;
    size_t count = session->pack.levels.count;
    pack_progress_clear(progress, index);
    /* Notes what this unlocks, for a later edition in which the level is another. */
    progress_locked(session, count);
    bool catching_up = pack_progress_cleared(progress, count - 1);
    progress->current = catching_up ? pack_progress_first_open(progress) : index + 1;
    session->finished = progress->current == count;
    if (session->finished)
        pack_progress_start_over(progress);
    progress_save(session, session->finished ? SAVE_AFRESH : SAVE_DURABLY);
    return session->finished;
}

void progress_turn(App *app, const Command *command)
{
    Session *session = app->session;
    size_t index = command->value > 0 ? session->level + 1 : session->level - 1;
    if (index < session->pack.levels.count)
        progress_go_to(session, index);
    else
        refuse(app, command->value > 0 ? MSG_LAST_STAGE : MSG_FIRST_STAGE);
}

void progress_choose(App *app, const Command *command)
{
    size_t number = (size_t)command->numbers[0];
    size_t count = app->session->pack.levels.count;
    if (number == 0 || number > count)
        refuse(app, MSG_NO_SUCH_STAGE, NUMBER(number), NUMBER(count));
    else
        progress_go_to(app->session, number - 1);
}

size_t progress_next_unsolved(Session *session)
{
    size_t count = session->pack.levels.count;
    for (size_t step = 1; step <= count; step++) {
        size_t level = (session->level + step) % count;
        if (!progress_locked(session, level) && !ever_cleared(session, level))
            return level;
    }
    return NO_LEVEL;
}

void progress_find_unsolved(App *app, const Command *command)
{
    (void)command;
    size_t level = progress_next_unsolved(app->session);
    if (level == NO_LEVEL || level == app->session->level)
        say(app, level == NO_LEVEL ? MSG_ALL_SOLVED : MSG_ONLY_UNSOLVED);
    else
        progress_go_to(app->session, level);
}
