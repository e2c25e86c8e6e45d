#include "app/modes/playback.h"

#include "app/modes/clear_screen.h"
#include "app/session/moves.h"
#include "app/session/progress.h"
#include "base/array.h"

#define SECONDS_BETWEEN_LOOKS 0.25

static const int MOVES_A_SECOND[] = {1, 2, 4, 8, 16, 32, 64, 256, 1024};
enum { FRAMES_A_SECOND = 64, MOST_BOARDS_PRINTED = 1000 };

typedef struct Playback {
    Play play; /* a copy to play on */
    PlayedMoves played;
    size_t begin; /* how many of the moves are made before it starts */
    int speed;
    bool paused;
    bool for_real; /* the moves are made in the game when it ends */
} Playback;

static size_t shown(const Playback *playback)
{
    return playback->play.history.score.moves;
}

static bool at_end(const Playback *playback)
{
    return shown(playback) == playback->played.moves.size;
}

static bool step(App *app, Playback *playback, bool forward)
{
    if (forward ? at_end(playback) : shown(playback) == playback->begin)
        return false;
    Span move = {&playback->played.moves.data[shown(playback) - !forward], 1};
    History *history = &playback->play.history;
    playback->play.facing = move_direction(move.data[0]);
    changes_add_steps(&app->changes, move, false, !forward);
    return forward ? history_play(history, move).score.moves > 0 : history_undo(history);
}

/* Leaves the mode, and hands over its moves. */
static PlayedMoves leave(App *app, Playback *playback)
{
    PlayedMoves played = playback->played;
    playback->played.moves = (Buffer){0};
    app_leave(app);
    speech_forget(&app->speech);
    app->key = 0;
    return played;
}

static void finish(App *app, void *state)
{
    const Playback *playback = state;
    size_t begin = playback->begin;
    size_t count = playback->for_real ? shown(playback) - begin : 0;
    uint32_t not_new = playback->for_real ? SOKOBAN_VIEW_NEW_STAGE : 0;
    PlayedMoves played = leave(app, state);
    app->changes.flags &= ~not_new;
    clear_follow(app, moves_make(app->session, (Span){buffer_text(&played.moves) + begin, count}));
    buffer_free(&played.moves);
}

void playback_take_over(App *app, const Command *command)
{
    size_t count = shown(command->state);
    PlayedMoves played = leave(app, command->state);
    clear_go_back(app->session, &played, count);
    buffer_free(&played.moves);
}

/* Says where it stands, and sets the time of the next step. */
static void carry_on(App *app, Playback *playback)
{
    int speed = MOVES_A_SECOND[playback->speed];
    playback->paused |= at_end(playback);
    MessageId running = playback->for_real ? MSG_REPLAY_SOLVING : MSG_REPLAY_RUNNING;
    MessageId stopped = at_end(playback) ? MSG_REPLAY_ENDED : MSG_REPLAY_PAUSED;
    speech_forget(&app->speech);
    say_to(app, TO_SCREEN, playback->paused ? stopped : running, NUMBER(shown(playback)),
           NUMBER(playback->played.moves.size), NUMBER(speed));
    double interval = 1.0 / (speed < FRAMES_A_SECOND ? speed : FRAMES_A_SECOND);
    app_set_alarm(app, playback, playback->paused ? -1 : interval);
    if (at_end(playback) && playback->for_real)
        finish(app, playback);
}

static void advance(App *app, void *state)
{
    Playback *playback = state;
    int steps = MOVES_A_SECOND[playback->speed] / FRAMES_A_SECOND;
    if (app_top(app)->state != playback) { /* it stands still under the menu */
        app_set_alarm(app, playback, SECONDS_BETWEEN_LOOKS);
        return;
    }
    while (step(app, playback, true) && --steps > 0)
        continue;
    carry_on(app, playback);
}

/* Tells of the last `count` moves that were shown. */
static void narrate_last(App *app, const Playback *playback, size_t count)
{
    Narration narration = session_narration(app->session);
    narration.play = &playback->play;
    count = count < shown(playback) ? count : shown(playback);
    narrate_steps(narration, (Span){playback->played.moves.data + shown(playback) - count, count},
                  false);
}

/* A dialogue keeps what it has printed, so each board is simply printed in turn; of a long run,
 * an even sample. */
static void print_next(App *app, void *state)
{
    Playback *playback = state;
    size_t total = playback->played.moves.size;
    size_t stride = (total - playback->begin) / MOST_BOARDS_PRINTED + 1;
    bool stepped = step(app, playback, true);
    while (stepped && !at_end(playback) && shown(playback) % stride != 0)
        stepped = step(app, playback, true);
    if (!stepped || (at_end(playback) && playback->for_real))
        finish(app, playback);
    else if (app->speech.by_ear)
        narrate_last(app, playback, stride);
    else
        say(app, MSG_REPLAY_TURN, NUMBER(shown(playback)), NUMBER(total));
}

static void control(App *app, Playback *playback, PlaybackControl how)
{
    bool single = how == PLAYBACK_BACK || how == PLAYBACK_FORWARD;
    bool forward = how == PLAYBACK_FORWARD || how == PLAYBACK_TO_END;
    if (how == PLAYBACK_TO_END && at_end(playback)) {
        finish(app, playback);
        return;
    }
    if (single)
        step(app, playback, forward);
    while ((how == PLAYBACK_TO_START || how == PLAYBACK_TO_END) && step(app, playback, forward))
        changes_leap(&app->changes);
    playback->paused = single || playback->paused != (how == PLAYBACK_PAUSE);
    playback->speed = clamp(playback->speed + (how == PLAYBACK_FASTER) - (how == PLAYBACK_SLOWER),
                            0, (int32_t)COUNT_OF(MOVES_A_SECOND) - 1);
    bool tells = single && app->speech.by_ear && !(at_end(playback) && playback->for_real);
    carry_on(app, playback);
    if (tells)
        narrate_last(app, playback, forward);
}

void playback_control(App *app, const Command *command)
{
    control(app, command->state, (PlaybackControl)command->value);
}

static void scroll(App *app, void *state, int32_t rows)
{
    control(app, state, rows < 0 ? PLAYBACK_BACK : PLAYBACK_FORWARD);
}

static void click(App *app, void *state, const SokobanEvent *event)
{
    if (event->action == SOKOBAN_POINTER_PRESS)
        control(app, state, PLAYBACK_PAUSE);
}

static void any_key(App *app, void *state)
{
    carry_on(app, state);
}

/* The moves of a solution that were shown are made even so. */
static bool may_quit(App *app, void *state)
{
    while (app_top(app)->state != state)
        app_leave(app);
    finish(app, state);
    app_quit(app);
    return false;
}

static void draw(App *app, void *state, Frame *frame)
{
    Playback *playback = state;
    session_draw(app->session, playback->played.level, &playback->play, frame);
    frame->view.flags |= SOKOBAN_VIEW_REPLAY;
}

static void close_playback(App *app, void *state)
{
    (void)app;
    Playback *playback = state;
    play_close(&playback->play);
    buffer_free(&playback->played.moves);
}

static const Mode PLAYBACK_MODE = {
    .name = "playback",
    .kind = IN_PLAYBACK,
    .size = sizeof(Playback),
    .key_help = "menu pause cancel back+forward take-over faster+slower end start",
    .covers = true,
    .draw = draw,
    .close = close_playback,
    .alarm = advance,
    .any_key = any_key,
    .pointer = click,
    .scroll = scroll,
    .cancel = finish,
    .may_quit = may_quit,
    .pass = print_next};

/* The moves may come from the pack, so only as many as the rules allow are kept. */
static bool prepare(Playback *playback, const Session *session, Error *error)
{
    Board start;
    History history;
    Buffer *moves = &playback->played.moves;
    if (!collection_board(&session->pack.levels, playback->played.level, &start, error))
        return false;
    bool opened =
        !moves->failed && history_init(&history, &start) && play_open(&playback->play, &history);
    buffer_set_size(moves, replay_moves(&start, buffer_span(moves), moves->data).score.moves);
    board_free(&start);
    Span made = {moves->data, playback->begin};
    return (opened && history_play(&playback->play.history, made).score.moves == made.size) ||
           error_set(error, MSG_NO_MEMORY);
}

static void begin(App *app, PlayedMoves played, bool for_real)
{
    static const int SPEEDS[] = {3, 2, 5, 8}; /* by the setting's choices */
    Error error = {.language = app_language(app)};
    Playback ready = {.played = played,
                      .begin = for_real ? app->session->play.history.score.moves : 0,
                      .speed = SPEEDS[preference_choice(&app->preferences, PREFER_SPEED)],
                      .for_real = for_real};
    bool prepared = prepare(&ready, app->session, &error);
    Playback *playback = prepared ? app_enter(app, &PLAYBACK_MODE) : NULL;
    if (!prepared)
        warn(app, MSG_AS_IS, error.text);
    if (!playback) {
        close_playback(app, &ready);
        return;
    }
    *playback = ready;
    app->changes.flags |= for_real ? 0 : SOKOBAN_VIEW_NEW_STAGE;
    app->changes.leapt |= !for_real;
    carry_on(app, playback);
}

void playback_watch(App *app, PlayedMoves played)
{
    begin(app, played, false);
}

void playback_replay(App *app, const Command *command)
{
    (void)command;
    Session *session = app->session;
    PlayedMoves played = session_moves(session);
    Span stored = session_level(session, played.level).solution;
    if (played.moves.size == 0 && stored.size > 0 && !session->pack.protection.no_hints) {
        buffer_add_span(&played.moves, stored);
        session->play.helped = played.helped = true;
        progress_keep_position(session);
    }
    if (played.moves.size > 0) {
        begin(app, played, false);
    } else {
        refuse(app, stored.size > 0 ? MSG_HELP_IS_OFF : MSG_NO_MOVES);
        buffer_free(&played.moves);
    }
}

void playback_solve(App *app, Span solution)
{
    PlayedMoves played = {.level = app->session->level, .helped = true};
    buffer_add_span(&played.moves, solution);
    begin(app, played, true);
}
