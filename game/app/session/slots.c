#include "app/session/slots.h"

#include "app/session/progress.h"
#include "base/platform.h"
#include "saves/save_slots.h"

/* Slots are in the player's store even when progress is not. */
static SavedPack *saved_pack(Session *session)
{
    Store *store = app_store(session->app);
    if (!session->kept && !session->script_slots.store)
        session->script_slots =
            saved_pack_open(store, &session->pack, buffer_text(&session->path), false);
    return session->kept ? &session->progress.pack : &session->script_slots;
}

static SavedGame game_in_hand(const Session *session)
{
    return saved_game_of(&session->play.history, session->play.helped);
}

/* Reads a slot, and counts its moves. Returns what to say of it. */
static MessageId read_slot(Session *session, int number, SlotGame *slot, uint32_t *moves)
{
    if (!slot_read(saved_pack(session), number, slot))
        return MSG_SLOT_EMPTY;
    if (slot->level == NO_LEVEL)
        return MSG_SLOT_ORPHANED;
    Board start = {0};
    History history = {0};
    bool fits = collection_board(&session->pack.levels, slot->level, &start, &(Error){0}) &&
                saved_game_replay(slot->game, &start, false, &history);
    *moves = history.score.moves;
    history_free(&history);
    board_free(&start);
    return fits ? MSG_SLOT_HOLDS : MSG_SLOT_UNFIT;
}

void slots_describe(Session *session, int number, Buffer *lines)
{
    SlotGame slot = {0};
    uint32_t moves = 0;
    MessageId state = read_slot(session, number, &slot, &moves);
    message_add_line(lines, app_language(session->app), state, NUMBER(number),
                     NUMBER(slot.level + 1), NUMBER(moves),
                     platform_date_text(slot.date, (char[DATE_TEXT_SIZE]){0}));
}

static void describe_chosen(Session *session)
{
    Buffer line = {0};
    slots_describe(session, session->slot, &line);
    app_say_lines(session->app, SOKOBAN_TONE_PLAIN, buffer_span(&line));
    buffer_free(&line);
}

bool slots_can_load(App *app, const Command *command)
{
    (void)command;
    Session *session = app->session;
    return read_slot(session, session->slot, &(SlotGame){0}, &(uint32_t){0}) == MSG_SLOT_HOLDS;
}

bool slots_can_unsave(App *app, const Command *command)
{
    (void)command;
    EntryList games =
        saved_pack_find(saved_pack(app->session), KEY("slot %d ", app->session->slot));
    bool has_earlier = games.count > 1;
    entry_list_free(&games);
    return has_earlier;
}

void slots_choose(App *app, int number)
{
    if (number < 1 || number > SLOT_COUNT) {
        refuse(app, MSG_NO_SUCH_SLOT, NUMBER(SLOT_COUNT));
        return;
    }
    app->session->slot = number;
    describe_chosen(app->session);
}

static bool save_or_refuse(App *app)
{
    Error error = {.language = app_language(app)};
    bool saved = store_save(&app->store, SURVIVES_POWER_CUT, &error);
    if (!saved)
        refuse(app, MSG_SLOT_NOT_SAVED, NUMBER(app->session->slot), error.text);
    return saved;
}

void slots_save(App *app, const Command *command)
{
    (void)command;
    Session *session = app->session;
    SavedPack *pack = saved_pack(session);
    SlotGame game = {store_date(pack->store), session->level, game_in_hand(session)};
    saved_pack_note(pack, session->kept);
    bool replaced = slot_save(pack, session->slot, game, &session->progress.cleared);
    if (!save_or_refuse(app))
        return;
    say(app, MSG_SLOT_SAVING, NUMBER(session->slot));
    if (replaced)
        say(app, MSG_SLOT_REPLACED, KEY_FOR(app, "unsave"));
}

void slots_unsave(App *app, const Command *command)
{
    (void)command;
    Session *session = app->session;
    if (!slot_go_back(saved_pack(session), session->slot))
        refuse(app, MSG_SLOT_NO_EARLIER, NUMBER(session->slot));
    else if (save_or_refuse(app))
        describe_chosen(session);
}

/* The progress has been changed to another game. */
static void enter_current(Session *session)
{
    Error error = {.language = app_language(session->app)};
    if (!progress_enter(session, session->progress.current, &error))
        app_fail(session->app, &error);
    buffer_clear(&session->last_clear.moves);
    progress_save(session, SURVIVES_CRASH);
}

void slots_load_game(Session *session, size_t level, SavedGame game)
{
    pack_progress_load(&session->progress, game_in_hand(session), level, game);
    enter_current(session);
    if (pack_progress_at_load(&session->progress, session->play.history.cursor))
        say(session->app, MSG_SLOT_LOAD_UNDOABLE, KEY_FOR(session->app, "undo"));
}

void slots_load(App *app, const Command *command)
{
    (void)command;
    Session *session = app->session;
    SlotGame slot;
    Buffer cleared = {0};
    slot_add_cleared(saved_pack(session), session->slot, &cleared);
    MessageId state = read_slot(session, session->slot, &slot, &(uint32_t){0});
    if (state == MSG_SLOT_HOLDS) {
        say(app, MSG_SLOT_LOADING, NUMBER(session->slot));
        for (size_t level = 0; level < cleared.size; level++)
            if (level_set_has(&cleared, level) && !pack_progress_cleared(&session->progress, level))
                pack_progress_mark_cleared(&session->progress, level);
        slots_load_game(session, slot.level, slot.game);
    } else {
        refuse(app, state, NUMBER(session->slot));
    }
    buffer_free(&cleared);
}

static bool travel(Session *session, bool (*step)(PackProgress *, SavedGame), MessageId done)
{
    if (play_is_open(&session->reverse) || !step(&session->progress, game_in_hand(session)))
        return false;
    enter_current(session);
    say(session->app, done, NUMBER(session->play.history.score.moves));
    return true;
}

bool slots_undo_load(Session *session)
{
    return travel(session, pack_progress_undo_load, MSG_SLOT_LOAD_UNDONE);
}

bool slots_redo_load(Session *session)
{
    return travel(session, pack_progress_redo_load, MSG_SLOT_LOAD_REDONE);
}
