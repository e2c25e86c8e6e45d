#include "app/session/progress.h"

#include "app/session/pack_changes.h"
#include "library/source.h"
#include "saves/played_packs.h"

#define PAUSE_BEFORE_SAVING 1.0

void progress_save(Session *session, Durability durability)
{
    App *app = session->app;
    Error error = {.language = app_language(app)};
    bool stored = store_save(session->store, durability, &error);
    bool is_synced = durability == SURVIVES_POWER_CUT;
    if (!stored && !session->save_fails)
        warn(app, MSG_AUTOSAVE_FAILED, error.text);
    /* A save that is not synced does not show that the disk works again. */
    session->save_fails = !stored || (session->save_fails && !is_synced);
    app_set_alarm(app, session, session->kept && !is_synced ? PAUSE_BEFORE_SAVING : -1);
}

void progress_tell_displaced(Session *session, GameInPlay *game)
{
    if (game->displaced > 0)
        warn(session->app, MSG_GAME_DISPLACED, NUMBER(game->displaced),
             KEY_FOR(session->app, "solutions"));
    game->displaced = 0;
}

static void take_in_other_games(Session *session)
{
    if (session->kept)
        app_store(session->app);
    pack_progress_refresh(&session->progress);
}

static bool ever_cleared(const Session *session, size_t index)
{
    return pack_progress_cleared(&session->progress, index) ||
           record_is_solved(session->store, &session->pack.levels, index);
}

bool progress_locked(Session *session, size_t index)
{
    PackProgress *progress = &session->progress;
    if (!session->pack.protection.in_order)
        return false;
    size_t passed = progress->passed;
    while (passed < index && ever_cleared(session, passed))
        passed++;
    pack_progress_set_passed(progress, passed);
    return passed < index;
}

static bool check_unlocked(Session *session, size_t index, Error *error)
{
    return !progress_locked(session, index) || error_set(error, MSG_STAGE_LOCKED, NUMBER(index + 1),
                                                         NUMBER(session->progress.passed + 1));
}

/* A saved game that the rules do not allow is passed over. */
static bool open_game(Session *session, const Board *start, SavedGame game, Play *play)
{
    History history;
    if (!saved_game_replay(game, start, false, &history)) {
        warn(session->app, MSG_GAME_UNFIT);
        if (!history_init(&history, start))
            return false;
    }
    history.unchanged = history.log.size;
    bool opened = play_open(play, &history);
    play->helped = game.helped;
    return opened;
}

bool progress_enter(Session *session, size_t index, Error *error)
{
    App *app = session->app;
    Board start;
    Play play;
    if (!collection_board(&session->pack.levels, index, &start, error))
        return false;
    take_in_other_games(session);
    bool opened =
        open_game(session, &start, pack_progress_resume(&session->progress, index), &play);
    board_free(&start);
    if (!opened) {
        pack_progress_resume(&session->progress, session->level);
        return error_set(error, MSG_NO_MEMORY);
    }
    play_close(&session->play);
    session->play = play;
    session->level = index;
    app->changes.flags |= SOKOBAN_VIEW_NEW_STAGE;
    changes_leap(&app->changes);
    session_read_record(session);
    progress_tell_displaced(session, &session->progress.game);
    session_tell_room(session);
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
        pack_progress_mark_cleared(&session->progress, level);
    pack_progress_set_current(&session->progress, index);
    session->finished = false;
    buffer_clear(&session->last_clear.moves);
    progress_save(session, SURVIVES_CRASH);
    return true;
}

static void note_as_recent(const Session *session)
{
    Buffer source = {0};
    if (source_from_name(buffer_text(&session->path), &source) && !source.failed)
        recent_note(session->store, buffer_span(&source));
    buffer_free(&source);
}

bool progress_begin(Session *session, const SessionOptions *options, Error *error)
{
    size_t count = session->pack.levels.count;
    if (options->level > count)
        return error_set(error, MSG_NO_SUCH_STAGE, NUMBER(options->level), NUMBER(count));
    bool followed = session->progress.pack.earlier[0];
    if (options->start_over) {
        pack_progress_drop_games(&session->progress);
        pack_progress_start_over(&session->progress);
    } else if (followed) {
        pack_changes_tell(session, &session->progress.pack.match);
    }
    size_t index = options->level ? options->level - 1 : session->progress.current;
    bool locked = !check_unlocked(session, index, error);
    if ((locked && options->level) ||
        !progress_enter(session, locked ? session->progress.passed : index, error))
        return false;
    if (session->play.history.log.size > 0 || (index > 0 && !options->level && !followed))
        say(session->app, MSG_RESUMED, NUMBER(session->play.history.score.moves));
    say_to(session->app, TO_LISTENER, MSG_EAR_WELCOME, KEY_FOR(session->app, "explore"),
           KEY_FOR(session->app, "help"));
    if (session->kept)
        note_as_recent(session);
    if (options->level > 0)
        pack_progress_set_current(&session->progress, index);
    progress_save(session, SURVIVES_CRASH);
    return true;
}

void progress_keep_position(Session *session)
{
    Play *play = session_play(session);
    History *history = &play->history;
    if (history->reverse)
        game_in_play_keep(&session->reverse_save, saved_game_of(history, play->helped),
                          history->unchanged);
    else
        pack_progress_keep(&session->progress, history, play->helped);
    history->unchanged = history->log.size;
    progress_save(session, SURVIVES_CRASH);
}

bool progress_keep_clear(Session *session)
{
    PackProgress *progress = &session->progress;
    size_t index = session->level;
    size_t count = session->pack.levels.count;
    take_in_other_games(session);
    pack_progress_mark_cleared(progress, index);
    /* Notes what this unlocks, for a later edition in which the level is another. */
    progress_locked(session, count);
    size_t open = pack_progress_first_open(progress);
    pack_progress_set_passed(progress, open);
    size_t next = pack_progress_cleared(progress, count - 1) ? open : index + 1;
    session->finished = next == count;
    if (session->finished)
        pack_progress_start_over(progress);
    else
        pack_progress_set_current(progress, next);
    pack_progress_end_game(progress); /* last, in case the save is cut short */
    progress_save(session, SURVIVES_POWER_CUT);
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
