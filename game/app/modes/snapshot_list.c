/* Named positions of the level in play, and their list. */
#include "app/modes/mode_actions.h"

#include "app/list.h"
#include "app/modes/playing.h"
#include "app/modes/prompt.h"
#include "app/session/moves.h"
#include "app/session/slots.h"
#include "play/reverse.h"
#include "saves/snapshots.h"
#include "text/utf8.h"

typedef struct SnapshotList {
    List list;
    Snapshots snapshots;
} SnapshotList;

static const Mode LIST_MODE;

/* The caller frees them, whatever the outcome. */
static bool read_snapshots(App *app, Snapshots *snapshots)
{
    Error error = {.language = app_language(app)};
    *snapshots = (Snapshots){app->home, .board = level_identity(&app->session->play.history.start)};
    if (snapshots_read(snapshots, &error))
        return true;
    refuse(app, MSG_AS_IS, error.text);
    return false;
}

/* Frees the snapshots, or gives them to the list if that is open. */
static void finish_change(App *app, Snapshots *snapshots, bool select_last)
{
    SnapshotList *list = app_state(app, &LIST_MODE);
    snapshots_free(list ? &list->snapshots : snapshots);
    if (!list)
        return;
    list->snapshots = *snapshots;
    size_t selected = select_last ? NO_ITEM : list_selected(&list->list);
    list_fill(app, &list->list, snapshots->count,
              selected < snapshots->count ? selected : snapshots->count - 1);
}

/* The caller frees it. */
static Buffer name_meant(const App *app, Span given)
{
    const SnapshotList *list = app_state(app, &LIST_MODE);
    Buffer name = {0};
    if (given.size == 0 && list && list->list.found > 0)
        buffer_add_span(&name,
                        buffer_span(&list->snapshots.items[list_selected(&list->list)].name));
    utf8_add_printable(&name, span_trim(given));
    return name;
}

/* False, with nothing to free, if the rules do not allow its moves. */
static bool replay_snapshot(const Session *session, const Snapshot *snapshot, History *history)
{
    const Board *level = &session->play.history.start;
    if (!(snapshot->reverse ? reverse_start : history_init)(history, level))
        return false;
    if (history_restore(history, buffer_span(&snapshot->game.log), snapshot->game.cursor))
        return true;
    history_free(history);
    return false;
}

static void make_up_name(const Snapshots *snapshots, Buffer *name)
{
    for (size_t number = snapshots->count + 1;
         !name->failed && (name->size == 0 || snapshots_find(snapshots, buffer_span(name)));
         number++) {
        buffer_clear(name);
        buffer_printf(name, "%zu", number);
    }
}

static void take(App *app, void *asker, Span given)
{
    (void)asker;
    const Play *play = session_play(app->session);
    SavedGame game = {play->history.log, play->history.cursor, play->helped};
    Error error = {.language = app_language(app)};
    Snapshots snapshots;
    Buffer name = {0};
    utf8_add_printable(&name, span_trim(given));
    if (read_snapshots(app, &snapshots)) {
        bool replaces = snapshots_find(&snapshots, buffer_span(&name));
        if (name.size == 0)
            make_up_name(&snapshots, &name);
        if (snapshots_put(&snapshots, buffer_span(&name), &game, play->history.reverse, &error))
            say(app, replaces ? MSG_SNAPSHOT_REPLACED : MSG_SNAPSHOT_TAKEN, buffer_text(&name));
        else
            refuse(app, MSG_AS_IS, error.text);
    }
    finish_change(app, &snapshots, true);
    buffer_free(&name);
}

void snapshot_take(App *app, const Command *command)
{
    if (app->key)
        prompt_open(app, &(Prompt){MESSAGE_OF(MSG_SNAPSHOT_NAME), .answer = take});
    else
        take(app, NULL, command->text);
}

static void retrace_pulls(Session *session, const History *history, bool helped)
{
    Buffer moves = {0};
    history_moves(history, &moves);
    history_moves_ahead(history, &moves);
    play_retrace(&session->reverse, buffer_span(&moves), history->score.moves);
    session->reverse.helped |= helped;
    moves_note_leap(session);
    buffer_free(&moves);
}

static void go_to(App *app, const Snapshot *snapshot)
{
    History history;
    if (!replay_snapshot(app->session, snapshot, &history)) {
        refuse(app, MSG_SNAPSHOT_DAMAGED, buffer_text(&snapshot->name));
        return;
    }
    if (app_top(app)->mode == &LIST_MODE)
        app_leave(app);
    if (playing_set_reverse(app, snapshot->reverse)) {
        say(app, MSG_SNAPSHOT_RECALLED, buffer_text(&snapshot->name), NUMBER(history.score.moves));
        if (snapshot->reverse)
            retrace_pulls(app->session, &history, snapshot->game.helped);
        else
            slots_load_game(app->session, app->session->level, &snapshot->game);
    }
    history_free(&history);
}

void snapshot_recall(App *app, const Command *command)
{
    Buffer name = name_meant(app, command->text);
    Snapshots snapshots;
    if (read_snapshots(app, &snapshots)) {
        const Snapshot *snapshot = snapshots_find(&snapshots, buffer_span(&name));
        if (snapshot)
            go_to(app, snapshot);
        else
            refuse(app, MSG_SNAPSHOT_UNKNOWN, buffer_text(&name));
    }
    snapshots_free(&snapshots);
    buffer_free(&name);
}

void snapshot_forget(App *app, const Command *command)
{
    Buffer name = name_meant(app, command->text);
    Error error = {.language = app_language(app)};
    Snapshots snapshots;
    if (read_snapshots(app, &snapshots)) {
        if (!snapshots_find(&snapshots, buffer_span(&name)))
            refuse(app, MSG_SNAPSHOT_UNKNOWN, buffer_text(&name));
        else if (snapshots_remove(&snapshots, buffer_span(&name), &error))
            say(app, MSG_SNAPSHOT_FORGOTTEN, buffer_text(&name), KEY_FOR(app, "unforget"));
        else
            refuse(app, MSG_AS_IS, error.text);
    }
    finish_change(app, &snapshots, false);
    buffer_free(&name);
}

void snapshot_unforget(App *app, const Command *command)
{
    (void)command;
    Error error = {.language = app_language(app)};
    Snapshots snapshots;
    if (read_snapshots(app, &snapshots)) {
        if (snapshots.discarded == 0)
            refuse(app, MSG_NOTHING_TO_UNDO);
        else if (snapshots_restore(&snapshots, &error))
            say(app, MSG_SNAPSHOT_BACK, buffer_text(&snapshots.items[snapshots.count - 1].name));
        else
            refuse(app, MSG_AS_IS, error.text);
    }
    finish_change(app, &snapshots, true);
}

/* ---- The list ---- */

static void choose(App *app, void *state, size_t item)
{
    (void)state, (void)item;
    snapshot_recall(app, &(Command){.text = span_of("")});
}

static SokobanItem draw_row(App *app, void *state, size_t item, Frame *frame)
{
    const Snapshot *snapshot = &((SnapshotList *)state)->snapshots.items[item];
    SokobanItem row = {frame_copy(frame, buffer_span(&snapshot->name)), "", SOKOBAN_ITEM_WARNING,
                       0};
    History history;
    if (!replay_snapshot(app->session, snapshot, &history))
        return row;
    row.flags = 0;
    row.text = frame_say(frame, snapshot->reverse ? MSG_SNAPSHOT_ROW_REVERSE : MSG_SNAPSHOT_ROW,
                         NUMBER(history.score.moves), NUMBER(history.score.pushes));
    if (item == list_selected(state))
        frame_set_preview(frame, &history.board);
    history_free(&history);
    return row;
}

static void draw(App *app, void *state, Frame *frame)
{
    SokobanPanel *panel = list_draw(app, state, frame);
    panel->title = frame_say(frame, MSG_SNAPSHOTS_TITLE, NUMBER(app->session->level + 1),
                             NUMBER(panel->total));
    panel->footer = frame_say(frame, MSG_FOOTER_SNAPSHOTS, KEY_FOR(app, "snapshot"));
}

static void close_list(App *app, void *state)
{
    list_close(app, state);
    snapshots_free(&((SnapshotList *)state)->snapshots);
}

static const ListKind SNAPSHOTS = {.row = draw_row, .choose = choose};

static const Mode LIST_MODE = {.name = "snapshots",
                               .kind = IN_SNAPSHOTS,
                               .size = sizeof(SnapshotList),
                               .key_help = "select snapshot forget unforget cancel up+down",
                               .draw = draw,
                               .close = close_list,
                               LIST_INPUT};

void snapshot_list_open(App *app, const Command *command)
{
    (void)command;
    Snapshots snapshots;
    List *list = read_snapshots(app, &snapshots) ? app_enter(app, &LIST_MODE) : NULL;
    if (list) {
        list->kind = &SNAPSHOTS;
        say_to(app, TO_DIALOGUE, MSG_SNAPSHOTS_COMMANDS);
    }
    finish_change(app, &snapshots, true);
}
