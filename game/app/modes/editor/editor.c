#include "app/modes/editor/editor.h"

#include "app/modes/editor/edit_board.h"
#include "app/modes/editor/edit_view.h"
#include "app/modes/editor/file_content.h"
#include "app/modes/editor/gestures.h"
#include "app/modes/question.h"
#include "app/session/reload.h"
#include "app/session/session.h"
#include "base/array.h"
#include "base/platform.h"
#include "base/xdg.h"

/* A dialogue has no status line to catch up later, so it waits a moment for the verdict. */
static const double DIALOGUE_PATIENCE = 0.25;

/* ---- Writing ---- */

static void tell_of_broken_solutions(App *app, const Manuscript *manuscript)
{
    for (size_t i = 0; i < manuscript->count && !manuscript_is_written(manuscript); i++) {
        size_t count =
            manuscript_is_edited(manuscript, i) ? file_content_broken_solutions(manuscript, i) : 0;
        if (count > 0)
            warn(app, count > 1 ? MSG_EDIT_SET_ASIDE_MANY : MSG_EDIT_SET_ASIDE, NUMBER(i + 1),
                 NUMBER(count));
    }
}

static bool write_file(App *app, Workbench *bench)
{
    Error error = {.language = app_language(app)};
    Error notice;
    if (!source_write(&bench->source, &bench->manuscript, &notice, &error)) {
        refuse(app, MSG_AS_IS, error.text);
        return false;
    }
    speech_add(&app->speech, TO_ALL, SOKOBAN_TONE_SUCCESS,
               MESSAGE_OF(MSG_EDIT_WRITTEN, source_name(&bench->source)));
    if (notice.text[0])
        warn(app, MSG_AS_IS, notice.text);
    tell_of_broken_solutions(app, &bench->manuscript);
    manuscript_mark_written(&bench->manuscript);
    workbench_keep_unsaved(app, bench);
    bench->recovered = false;
    return true;
}

static void write_if_agreed(App *app, void *asker, Reply reply)
{
    if (reply == REPLY_YES)
        write_file(app, asker);
    else
        say(app, MSG_EDIT_NOT_WRITTEN);
}

static void write_copy(App *app, const Workbench *bench, Span typed)
{
    Error error = {.language = app_language(app)};
    Buffer path = {0};
    xdg_expand_home(typed, &path);
    if (source_write_copy(&bench->source, &bench->manuscript, buffer_text(&path), &error)) {
        say(app, MSG_EDIT_COPY_WRITTEN, buffer_text(&path));
        tell_of_broken_solutions(app, &bench->manuscript);
    } else {
        refuse(app, MSG_AS_IS, error.text);
    }
    buffer_free(&path);
}

/* ---- Leaving ---- */

static void go_back_to_play(App *app, Workbench *bench)
{
    size_t level = 0;
    for (size_t i = 0; i <= bench->manuscript.current; i++)
        level += i == bench->manuscript.current || !*manuscript_fault(&bench->manuscript, i);
    app_leave(app);
    reload_and_go_to(app, level);
}

/* What was said last, as of a broken solution, must outlast the screen. */
static void quit(App *app, Workbench *bench)
{
    buffer_add_span(&bench->last_words, buffer_span(&app->speech.lines));
    app->ended = true;
}

void editor_write(App *app, const Command *command)
{
    Workbench *bench = workbench_of(app);
    gesture_finish(app, bench);
    if (command->text.size > 0)
        write_copy(app, bench, command->text);
    else if (source_has_changed(&bench->source))
        question_open(app, MESSAGE_OF(MSG_EDIT_ASK_OVERWRITE, source_name(&bench->source)),
                      write_if_agreed);
    else if (write_file(app, bench) && command->value)
        quit(app, bench);
}

static void leave_if_agreed(App *app, void *asker, Reply reply)
{
    (void)asker;
    Workbench *bench = workbench_of(app);
    if (reply == REPLY_CANCEL || (reply == REPLY_YES && !write_file(app, bench))) {
        app_show(app);
        return;
    }
    manuscript_mark_written(&bench->manuscript);
    workbench_keep_unsaved(app, bench);
    if (bench->asked)
        quit(app, bench);
    else
        go_back_to_play(app, bench);
}

static bool may_leave(App *app, Workbench *bench, bool quitting)
{
    if (manuscript_is_written(&bench->manuscript))
        return true;
    bench->asked = quitting;
    question_open(app,
                  MESSAGE_OF(source_has_changed(&bench->source) ? MSG_EDIT_ASK_WRITE_OVER
                                                                : MSG_EDIT_ASK_WRITE,
                             source_name(&bench->source)),
                  leave_if_agreed);
    return false;
}

static bool may_quit(App *app, void *state)
{
    return may_leave(app, state, true);
}

static void cancel(App *app, void *state)
{
    Workbench *bench = state;
    bool idle = bench->gesture.kind == GESTURE_NONE && extent_size(bench->marked) == 0;
    workbench_end_gesture(app, bench);
    bench->marked = (Extent){0};
    if (idle && app->session && may_leave(app, bench, false))
        go_back_to_play(app, bench);
}

/* The input has ended or the window was closed, so there is nobody to ask. */
static void close_editor(App *app, void *state)
{
    Workbench *bench = state;
    for (Span rest = buffer_span(&bench->last_words); rest.size > 0;) {
        Buffer line = {0};
        buffer_add_span(&line, span_split(&rest, '\n'));
        say(app, MSG_AS_IS, buffer_text(&line));
        buffer_free(&line);
    }
    if (!manuscript_is_written(&bench->manuscript)) {
        bench->unsaved.script_ended = app->script && !bench->recovered;
        workbench_keep_unsaved(app, bench);
        warn(app, bench->unsaved_fails ? MSG_EDIT_LEFT_UNWRITTEN : MSG_EDIT_LEFT_UNSAVED,
             source_name(&bench->source));
    }
    workbench_free(bench);
}

/* ---- Reading ---- */

static void read_again(App *app, Workbench *bench, MessageId word)
{
    Error error = {.language = app_language(app)};
    if (!source_read(&bench->source, &bench->manuscript, &error)) {
        warn(app, MSG_AS_IS, error.text);
        return;
    }
    bench->recovered = false;
    say(app, word, source_name(&bench->source));
    workbench_changed(app, bench, true, true);
}

static void revert_if_agreed(App *app, void *asker, Reply reply)
{
    if (reply == REPLY_YES)
        read_again(app, asker, MSG_EDIT_REVERTED);
    app_show(app);
}

void editor_revert(App *app, const Command *command)
{
    Workbench *bench = command->state;
    if (manuscript_is_written(&bench->manuscript))
        read_again(app, bench, MSG_EDIT_REVERTED);
    else
        question_open(app, MESSAGE_OF(MSG_EDIT_ASK_REVERT, source_name(&bench->source)),
                      revert_if_agreed);
}

static void watch_file(App *app, Workbench *bench)
{
    SourceFile *source = &bench->source;
    if (app_top(app)->state != bench || bench->gesture.kind != GESTURE_NONE ||
        !path_changed(&source->stamp, buffer_text(&source->path)) || !source_has_changed(source))
        return;
    speech_forget(&app->speech);
    if (manuscript_is_written(&bench->manuscript))
        read_again(app, bench, MSG_EDIT_RELOADED);
    else
        warn(app, MSG_EDIT_CHANGED_OUTSIDE, source_name(source));
}

static void ring(App *app, void *state)
{
    Workbench *bench = state;
    if (platform_seconds() >= bench->chores_at) {
        bench->chores_at = platform_seconds() + CHORE_SECONDS;
        if (bench->unsaved_fails)
            workbench_keep_unsaved(app, bench);
        watch_file(app, bench);
    }
    workbench_poll(app, bench);
}

/* ---- The mode ---- */

static void draw(App *app, void *state, Frame *frame)
{
    Workbench *bench = state;
    bool board_is_told =
        app_top(app)->state == bench && !(app->changes.flags & SOKOBAN_VIEW_NO_BOARD);
    if (app->speech.dialogue && bench->verdict_is_news && board_is_told) {
        Buffer verdict = {0};
        analyst_wait(bench->analyst, DIALOGUE_PATIENCE);
        workbench_poll(app, bench);
        edit_add_verdict(bench, frame->language, &verdict);
        say(app, MSG_AS_IS, buffer_text(&verdict));
        buffer_free(&verdict);
        bench->verdict_is_news = false;
    }
    edit_draw(app, bench, frame);
}

static void point(App *app, void *state, const SokobanEvent *event)
{
    gesture_point(app, state, event);
}

static void paste(App *app, void *state, Span text)
{
    edit_paste_text(app, state, text, false);
}

static void next_brush(App *app, void *state, int32_t rows)
{
    (void)app;
    static const Cell BRUSHES[] = {CELL_WALL,    0, CELL_BOX, CELL_GOAL, CELL_BOX | CELL_GOAL,
                                   SYMBOL_PLAYER};
    Workbench *bench = state;
    int32_t place = (int32_t)COUNT_OF(BRUSHES) - 1;
    while (place > 0 && BRUSHES[place] != bench->brush)
        place--;
    bench->brush = BRUSHES[clamp(place + rows, 0, (int32_t)COUNT_OF(BRUSHES) - 1)];
}

/* Enter finishes what is under way, or else puts the pen down. */
static void enter(App *app, void *state)
{
    Workbench *bench = state;
    if (bench->gesture.kind == GESTURE_NONE)
        gesture_begin(app, bench, GESTURE_STROKE, bench->brush);
    else
        gesture_finish(app, bench);
}

static const Mode EDITOR_MODE = {
    .name = "editor",
    .kind = IN_EDITOR,
    .size = sizeof(Workbench),
    .key_help =
        "help wall box goal player play write undo quit rectangle erase mark move add title",
    .help = MSG_HELP_EDITOR,
    .covers = true,
    .draw = draw,
    .close = close_editor,
    .alarm = ring,
    .pointer = point,
    .paste = paste,
    .scroll = next_brush,
    .select = enter,
    .cancel = cancel,
    .may_quit = may_quit};

static bool choose_level(Manuscript *manuscript, const EditorOptions *options, Error *error)
{
    size_t counted = 0;
    for (size_t i = 0; i < manuscript->count && options->level > 0; i++) {
        counted += !options->valid_only || !*manuscript_fault(manuscript, i);
        manuscript->current = i;
        if (counted == options->level)
            return true;
    }
    return options->level == 0 || options->valid_only ||
           error_set(error, MSG_EDIT_NO_LEVEL, options->path, NUMBER(options->level),
                     NUMBER(manuscript->count));
}

static void recover(App *app, Workbench *bench)
{
    SourceFile *source = &bench->source;
    Recovery found = {.fault.language = app_language(app)};
    unsaved_recover(&bench->unsaved, source, &bench->manuscript, app->script, &found);
    bench->recovered = found.recovered;
    if (found.recovered)
        warn(app, MSG_EDIT_RECOVERED, KEY_FOR(app, "write"));
    else
        say(app, source->exists ? MSG_EDIT_OPENED : MSG_EDIT_NEW_FILE, source_name(source),
            KEY_FOR(app, "help"));
    if (found.recovered && source_has_changed(source))
        warn(app, MSG_EDIT_CHANGED_OUTSIDE, source_name(source));
    if (found.waiting > 0)
        warn(app, MSG_EDIT_MORE_UNSAVED, NUMBER(found.waiting));
    if (found.in_use)
        warn(app, MSG_EDIT_OPEN_ELSEWHERE, source_name(source));
    if (found.fault.text[0])
        warn(app, MSG_AS_IS, found.fault.text);
}

bool editor_open(App *app, const EditorOptions *options, Error *error)
{
    Workbench *bench = app_enter(app, &EDITOR_MODE);
    if (!bench)
        return error_set(error, MSG_NO_MEMORY);
    bench->brush = CELL_WALL;
    bench->overlays = app->speech.dialogue ? 0 : SOKOBAN_DEAD | SOKOBAN_SPARE;
    bench->analyst = analyst_new();
    bool ready = bench->analyst && source_init(&bench->source, options->path, options->encoding) &&
                 unsaved_init(&bench->unsaved, &bench->source, app->home);
    bool opened = ready ? source_read(&bench->source, &bench->manuscript, error)
                        : error_set(error, MSG_NO_MEMORY);
    if (opened)
        recover(app, bench);
    if (opened && choose_level(&bench->manuscript, options, error)) {
        workbench_go_to(app, bench, bench->manuscript.current);
        return true;
    }
    manuscript_free(&bench->manuscript);
    speech_forget(&app->speech);
    app_leave(app);
    return false;
}

void editor_from_play(App *app, const Command *command)
{
    (void)command;
    const Session *session = app->session;
    Error error = {.language = app_language(app)};
    if (session->trial)
        app_leave(app);
    else if (session->pack.protection.mode != MODE_PLAIN)
        refuse(app, MSG_EDIT_IS_PACK, buffer_text(&session->path));
    else if (!session->has_file)
        refuse(app, MSG_EDIT_NO_FILE);
    else if (!editor_open(app,
                          &(EditorOptions){buffer_text(&session->path), session->encoding,
                                           session->level + 1, true},
                          &error))
        refuse(app, MSG_AS_IS, error.text);
    app_show(app);
}
