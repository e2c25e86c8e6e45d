#include "app/session/slots.h"

#include "app/session/progress.h"
#include "base/platform.h"
#include "saves/slot_file.h"

static const PackFolder *folder_of(const Session *session)
{
    return &session->autosave.folder;
}

/* Reads the chosen slot. Unless it can be loaded, returns what to say of it. */
static MessageId read_chosen(Session *session, Slot *slot, Error *error)
{
    progress_follow_slots(session);
    return !slot_read(slot, folder_of(session), session->slot, error) ? MSG_SLOT_FAULT
           : slot->count == 0                                         ? MSG_SLOT_EMPTY
           : slot->orphaned                                           ? MSG_SLOT_ORPHANED
                                                                      : MSG_SLOT_HOLDS;
}

static void describe_game(Session *session, const SlotGame *own)
{
    History history = {0};
    saved_game_history(&own->game, &session->pack.levels, own->level, &history, &(Error){0});
    const char *when = platform_date_text(own->time, (char[DATE_TEXT_SIZE]){0});
    say(session->app, MSG_SLOT_HOLDS, NUMBER(session->slot), NUMBER(own->level + 1),
        NUMBER(history.score.moves), when);
    history_free(&history);
}

static void describe_chosen(Session *session)
{
    Slot slot;
    Error error = {.language = app_language(session->app)};
    MessageId state = read_chosen(session, &slot, &error);
    if (state == MSG_SLOT_HOLDS)
        describe_game(session, &slot.games[0]);
    else if (state == MSG_SLOT_FAULT)
        warn(session->app, state, NUMBER(session->slot), error.text);
    else
        say(session->app, state, NUMBER(session->slot));
    slot_free(&slot);
}

void slots_choose(App *app, const Command *command)
{
    int number = command->numbers[0];
    if (number < 1 || number > SLOT_COUNT) {
        refuse(app, MSG_NO_SUCH_SLOT, NUMBER(SLOT_COUNT));
        return;
    }
    app->session->slot = number;
    describe_chosen(app->session);
}

void slots_save(App *app, const Command *command)
{
    (void)command;
    Session *session = app->session;
    Error error = {.language = app_language(app)};
    bool replaced = false;
    progress_keep_position(session);
    progress_follow_slots(session);
    if (!slot_save(folder_of(session), session->slot, &session->progress, &replaced, &error)) {
        refuse(app, MSG_SLOT_NOT_SAVED, NUMBER(session->slot), error.text);
        return;
    }
    say(app, MSG_SLOT_SAVING, NUMBER(session->slot));
    if (replaced)
        say(app, MSG_SLOT_REPLACED, KEY_FOR(app, "unsave"));
}

void slots_unsave(App *app, const Command *command)
{
    (void)command;
    Session *session = app->session;
    Error error = {.language = app_language(app)};
    progress_follow_slots(session);
    if (slot_go_back(folder_of(session), session->slot, &error))
        describe_chosen(session);
    else
        refuse(app, MSG_SLOT_FAULT, NUMBER(session->slot), error.text);
}

/* The progress has been changed to another game, unless memory ran out. */
static void enter_current(Session *session, bool changed)
{
    Error error = {.language = app_language(session->app)};
    if (!changed)
        warn(session->app, MSG_NO_MEMORY);
    else if (!progress_enter(session, session->progress.current, &error))
        warn(session->app, MSG_AS_IS, error.text);
    session->progress.current = session->level;
    buffer_clear(&session->last_clear.moves);
    progress_save(session, SAVE_DRAFT);
}

void slots_load_game(Session *session, size_t level, const SavedGame *game)
{
    PackProgress *progress = &session->progress;
    /* Another running game may have saved over our copy of the position in hand. */
    pack_progress_keep(progress, session->level, &session->play.history, session->play.helped);
    enter_current(session, pack_progress_load(progress, level, game));
    if (pack_progress_at_load(progress))
        say(session->app, MSG_SLOT_LOAD_UNDOABLE, KEY_FOR(session->app, "undo"));
}

void slots_load(App *app, const Command *command)
{
    (void)command;
    Session *session = app->session;
    Slot slot;
    Error error = {.language = app_language(app)};
    MessageId state = read_chosen(session, &slot, &error);
    if (state == MSG_SLOT_HOLDS) {
        say(app, MSG_SLOT_LOADING, NUMBER(session->slot));
        pack_progress_add_cleared(&session->progress, &slot.cleared);
        slots_load_game(session, slot.games[0].level, &slot.games[0].game);
    } else {
        refuse(app, state, NUMBER(session->slot), error.text);
    }
    slot_free(&slot);
}

bool slots_undo_load(Session *session)
{
    if (play_is_open(&session->reverse) || !pack_progress_at_load(&session->progress))
        return false;
    enter_current(session, pack_progress_unload(&session->progress));
    say(session->app, MSG_SLOT_LOAD_UNDONE, NUMBER(session->play.history.score.moves));
    return true;
}
