#include "app/modes/clear_screen.h"

#include "app/dispatch.h"
#include "app/modes/mode_actions.h"
#include "app/modes/text_page.h"
#include "app/session/progress.h"
#include "base/platform.h"
#include "library/bundled.h"

/* Longer than a keyboard waits before it repeats. */
#define KEY_STILL_HELD 0.7

typedef struct Cleared {
    TextPage page;
    bool recited; /* a dialogue has had the page as a message */
    bool settled; /* the next level has been chosen */
    bool last;    /* it ended the pack */
    uint32_t key; /* the key that made it, which may still be held down */
    double key_at;
} Cleared;

static void close_cleared(App *app, void *state)
{
    (void)app;
    text_page_free(&((Cleared *)state)->page);
}

static void draw_page(Cleared *cleared, const char *footer, Frame *frame)
{
    frame->view.flags |= SOKOBAN_VIEW_CLEARED;
    if (cleared->recited)
        return;
    SokobanPanel *panel = text_page_draw(&cleared->page, frame);
    panel->tone = SOKOBAN_TONE_SUCCESS;
    panel->flags |= SOKOBAN_PANEL_BESIDE;
    panel->footer = footer;
}

static void click(App *app, void *state, const SokobanEvent *event)
{
    (void)state;
    if (event->action == SOKOBAN_POINTER_PRESS)
        app_cancel(app);
}

/* ---- The ending ---- */

/* A web page has nothing to return to, so it offers the pack's levels again. */
static void end_game(App *app, void *state)
{
    (void)state;
    app->ended = !app->on_web;
    if (app->ended)
        return;
    app_leave(app);
    clear_retry(app, NULL);
    browser_open(app, &(Command){.text = span_of("")});
}

/* A click must not close the window. */
static void click_ending(App *app, void *state, const SokobanEvent *event)
{
    (void)state;
    if (event->action == SOKOBAN_POINTER_PRESS && !app->on_web)
        dispatch_command(app, span_of("library"));
}

static void draw_ending(App *app, void *state, Frame *frame)
{
    draw_page(state, frame_say(frame, MSG_FOOTER_ENDING, KEY_FOR(app, "next-pack")), frame);
}

static const Mode ENDING_MODE = {.name = "ending",
                                 .kind = IN_ENDING,
                                 .size = sizeof(Cleared),
                                 .key_help = "menu next-pack library quit",
                                 .draw = draw_ending,
                                 .close = close_cleared,
                                 .any_key = end_game,
                                 .pointer = click_ending,
                                 .select = end_game,
                                 .cancel = end_game,
                                 .pass = end_game};

/* Only the five stages are "the whole game". A dialogue's words are fixed for scripts, so there a
 * pack of the player's own ends with them too. */
static void add_praise(const Session *session, Buffer *lines)
{
    Language language = app_language(session->app);
    Span file = span_of(path_name(buffer_text(&session->path)));
    bool is_whole_game = session->bundled
                             ? session_is(session, "map")
                             : span_equals(file, DEFAULT_PACK) || session->app->speech.dialogue;
    Buffer title = {0};
    buffer_add_span(&title, session_pack_title(session));
    message_add_line(lines, language, is_whole_game ? MSG_ALL_CLEARED : MSG_PACK_CLEARED,
                     buffer_text(&title));
    message_add_line(lines, language, MSG_CONGRATULATIONS);
    buffer_free(&title);
}

/* The words are printed as the game ends, from whichever screen. */
static void prepare_farewell(const Session *session)
{
    Buffer *lines = &session->app->farewell;
    Language language = app_language(session->app);
    add_praise(session, lines);
    if (session->app->on_web) /* which has no commands to run */
        return;
    if (span_equals(span_of(path_name(buffer_text(&session->path))), DEFAULT_PACK))
        message_add_line(lines, language, MSG_TRY_LESSONS);
    message_add_line(lines, language, MSG_TRY_MORE,
                     session_is(session, "campaign")     ? "warehouses"
                     : session_is(session, "warehouses") ? "endless"
                                                         : "campaign");
}

static void open_ending(App *app)
{
    Cleared *ending = app_enter(app, &ENDING_MODE);
    app->ended |= !ending;
    if (!ending)
        return;
    ending->page.language = app_language(app);
    text_page_title(&ending->page, MSG_THE_END);
    buffer_add_span(&ending->page.lines, buffer_span(&app->farewell));
}

/* ---- The clear screen ---- */

static void go_on(App *app, bool last)
{
    Error error = {.language = app_language(app)};
    if (app->session->trial)
        app_leave(app);
    else if (last)
        open_ending(app);
    else if (!progress_enter(app->session, app->session->progress.current, &error))
        app_fail(app, &error);
}

static void move_on(App *app, void *state)
{
    bool last = ((Cleared *)state)->last;
    app_leave(app);
    go_on(app, last);
}

static bool ignore_held_key(App *app, void *state, uint32_t key)
{
    (void)app;
    Cleared *cleared = state;
    double now = platform_seconds();
    if (key != cleared->key || now - cleared->key_at >= KEY_STILL_HELD)
        return false;
    cleared->key_at = now;
    return true;
}

static void draw_cleared(App *app, void *state, Frame *frame)
{
    (void)app;
    draw_page(state, message_text(frame->language, MSG_FOOTER_CLEARED), frame);
}

/* In an endless run, the next level may not be made yet. */
static bool settle(App *app, void *state)
{
    Cleared *cleared = state;
    Session *session = app->session;
    if (cleared->settled ||
        (session->hooks.cleared && !session->hooks.cleared(session, session->hooks.context)))
        return cleared->settled;
    cleared->last = progress_keep_clear(session);
    cleared->key_at = platform_seconds();
    if (cleared->last && !session->trial)
        prepare_farewell(session);
    app->changes.cues |= SOKOBAN_CUE_CLEAR;
    if (app->speech.by_ear) /* spare moves would spoil the next room before it has been heard */
        app->line_left.size = 0;
    speech_add(&app->speech, TO_DIALOGUE, SOKOBAN_TONE_SUCCESS,
               MESSAGE_OF(MSG_AS_IS, buffer_text(&cleared->page.title)));
    cleared->recited = speech_recite(&app->speech, buffer_span(&cleared->page.lines));
    return cleared->settled = true;
}

static const Mode CLEARED_MODE = {.name = "cleared",
                                  .kind = IN_CLEARED,
                                  .size = sizeof(Cleared),
                                  .key_help = "menu select retry rewind replay optimize quit",
                                  .draw = draw_cleared,
                                  .close = close_cleared,
                                  .is_ready = settle,
                                  .key = ignore_held_key,
                                  .any_key = move_on,
                                  .pointer = click,
                                  .select = move_on,
                                  .cancel = move_on,
                                  .pass = move_on};

static void tell_of_records(TextPage *page, const Session *session, unsigned improved)
{
    const StoredSolution *best = session->record.best;
    if (session->play.helped)
        text_page_add(page, MSG_CLEARED_HELPED);
    else if (!session->kept)
        return;
    else if (improved == (1U << FEWEST_MOVES | 1U << FEWEST_PUSHES))
        text_page_add(page, MSG_RECORD_BOTH);
    else if (improved)
        text_page_add(page, improved == 1U << FEWEST_MOVES ? MSG_RECORD_MOVES : MSG_RECORD_PUSHES);
    else
        text_page_add(page, MSG_CLEARED_BEST, NUMBER(best[FEWEST_MOVES].score.moves),
                      NUMBER(best[FEWEST_PUSHES].score.pushes));
}

static TextPage write_page(const Session *session, unsigned improved)
{
    Score score = session->play.history.score;
    Score par = session_level(session, session->level).par;
    TextPage page = {.language = app_language(session->app)};
    text_page_title(&page, MSG_CLEARED, NUMBER(session->levels_before + session->level + 1));
    text_page_add(&page, MSG_CLEARED_TURNS, NUMBER(score.moves));
    text_page_add(&page, MSG_CLEARED_PUSHES, NUMBER(score.pushes));
    if (par.moves > 0) {
        MessageId verdict = score.moves > par.moves   ? MSG_PAR_OVER
                            : score.moves < par.moves ? MSG_PAR_UNDER
                                                      : MSG_PAR_EVEN;
        uint32_t gap = score.moves > par.moves ? score.moves - par.moves : par.moves - score.moves;
        text_page_add(&page, verdict, NUMBER(par.moves), NUMBER(par.pushes), NUMBER(gap));
    }
    tell_of_records(&page, session, improved);
    return page;
}

static unsigned set_records(Session *session)
{
    PlayedMoves *clear = &session->last_clear;
    buffer_free(&clear->moves);
    *clear = (PlayedMoves){.level = session->level, .helped = session->play.helped};
    history_moves(&session->play.history, &clear->moves);
    if (!clear->moves.failed)
        return session_add_solution(session, clear->level, buffer_span(&clear->moves),
                                    clear->helped ? SOLVED_WITH_HELP : SOLVED_UNAIDED);
    warn(session->app, MSG_NO_MEMORY);
    return 0;
}

void clear_follow(App *app, MoveResult result)
{
    Session *session = app->session;
    if (result == PLAY_JOINED) {
        app_leave(app);
        say(app, MSG_REVERSE_MET);
        result = moves_note_leap(session);
    }
    if (result != PLAY_CLEARED)
        return;
    unsigned improved = set_records(session);
    Cleared *cleared = app_enter(app, &CLEARED_MODE);
    if (cleared) {
        *cleared = (Cleared){write_page(session, improved), .key = app->key};
        settle(app, cleared);
    } else {
        go_on(app, progress_keep_clear(session));
    }
}

/* ---- Going back ---- */

void clear_go_back(Session *session, const PlayedMoves *played, size_t count)
{
    App *app = session->app;
    bool from_clear = app_top(app)->mode == &CLEARED_MODE;
    if ((from_clear || played->level != session->level) && !progress_go_to(session, played->level))
        return;
    if (from_clear)
        app_leave(app);
    buffer_clear(&app->farewell);
    play_retrace(&session->play, buffer_span(&played->moves), count);
    session->play.helped |= played->helped && played->moves.size > 0;
    if (played->moves.size > 0)
        say(app, MSG_REWOUND, NUMBER(session->play.history.score.moves), NUMBER(played->moves.size),
            KEY_FOR(app, "undo"), KEY_FOR(app, "redo"));
    if (app->speech.by_ear && played->moves.size > 0)
        narrate_room(session_narration(session));
    changes_leap(&app->changes);
    session_check(session);
    progress_keep_position(session);
}

void clear_retry(App *app, const Command *command)
{
    (void)command;
    Session *session = app->session;
    size_t level = session->last_clear.moves.size > 0 ? session->last_clear.level : session->level;
    clear_go_back(session, &(PlayedMoves){.level = level}, 0);
}

void clear_rewind(App *app, const Command *command)
{
    PlayedMoves solution = session_solution(app->session);
    uint64_t count = solution.moves.size;
    if (command->text.size > 0 && !span_to_number(command->text, MAX_SOLUTION_MOVES, &count))
        refuse(app, MSG_COMMAND_USAGE, "rewind [TURN]");
    else if (solution.moves.size == 0)
        refuse(app, MSG_NO_OWN_SOLUTION);
    else
        clear_go_back(app->session, &solution, (size_t)count);
    buffer_free(&solution.moves);
}
