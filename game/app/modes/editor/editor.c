#include "app/modes/editor/editor.h"

#include "app/modes/editor/edit_board.h"
#include "app/modes/editor/edit_view.h"
#include "app/modes/editor/gestures.h"
#include "app/modes/file_choice.h"
#include "app/modes/question.h"
#include "app/opening/reload.h"
#include "app/session/session.h"
#include "base/array.h"
#include "base/platform.h"
#include "base/xdg.h"
#include "editor/file_content.h"

#include <string.h>

/* ---- Writing ---- */

static void tell_of_broken_solutions(App *app, const EditBuffer *edits)
{
    for (size_t i = 0; i < edits->count && !edit_buffer_is_written(edits); i++) {
        size_t count =
            edit_buffer_is_edited(edits, i) ? file_content_broken_solutions(edits, i) : 0;
        if (count > 0)
            warn(app, count > 1 ? MSG_EDIT_SET_ASIDE_MANY : MSG_EDIT_SET_ASIDE, NUMBER(i + 1),
                 NUMBER(count));
    }
}

static bool write_file(App *app, EditorState *editor)
{
    Error error = {.language = app_language(app)};
    Error notice;
    /* Nobody has looked at work that a script has recovered. */
    bool unseen = app->script && editor->recovered;
    if (!edited_file_write(&editor->source, &editor->edits, unseen, &notice, &error)) {
        refuse(app, MSG_AS_IS, error.text);
        return false;
    }
    speech_add(&app->speech, TO_ALL, SOKOBAN_TONE_SUCCESS,
               MESSAGE_OF(MSG_EDIT_WRITTEN, edited_file_name(&editor->source)));
    if (notice.text[0])
        warn(app, MSG_AS_IS, notice.text);
    tell_of_broken_solutions(app, &editor->edits);
    edit_buffer_mark_written(&editor->edits);
    editor_keep_unsaved(app, editor);
    editor->recovered = false;
    return true;
}

static void write_if_agreed(App *app, void *asker, Reply reply)
{
    if (reply == REPLY_YES)
        write_file(app, asker);
    else
        say(app, MSG_EDIT_NOT_WRITTEN);
}

static void write_copy(App *app, const EditorState *editor, Span typed)
{
    Error error = {.language = app_language(app)};
    Buffer path = {0};
    xdg_expand_home(typed, &path);
    if (edited_file_write_copy(&editor->source, &editor->edits, buffer_text(&path), &error)) {
        say(app, MSG_EDIT_COPY_WRITTEN, buffer_text(&path));
        tell_of_broken_solutions(app, &editor->edits);
    } else {
        refuse(app, MSG_AS_IS, error.text);
    }
    buffer_free(&path);
}

static void write_copy_to(App *app, void *asker, Span path)
{
    if (path.size > 0)
        write_copy(app, asker, path);
    else
        refuse(app, MSG_COMMAND_USAGE, "write-as FILE");
}

void editor_write_as(App *app, const Command *command)
{
    EditorState *editor = command->state;
    const char *own = edited_file_name(&editor->source);
    const char *ending = strrchr(own, '.');
    Buffer name = {0};
    gesture_finish(app, editor);
    buffer_add(&name, own, ending ? (size_t)(ending - own) : strlen(own));
    buffer_printf(&name, "-copy%s", ending ? ending : ".sok");
    file_choose(app, command->text,
                &(FileChoice){MSG_FILES_WRITE_COPY, buffer_text(&name), .answer = write_copy_to});
    buffer_free(&name);
}

/* ---- Leaving ---- */

static void go_back_to_play(App *app, EditorState *editor)
{
    size_t level = 0;
    for (size_t i = 0; i <= editor->edits.current; i++)
        level += i == editor->edits.current || !*edit_buffer_fault(&editor->edits, i);
    Buffer path = {0};
    buffer_add_span(&path, buffer_span(&editor->source.path));
    app_leave(app);
    reload_after_editing(app, buffer_text(&path), level);
    buffer_free(&path);
}

/* What was said last, as of a broken solution, must outlast the screen. */
static void quit(App *app, EditorState *editor)
{
    buffer_add_span(&editor->last_words, buffer_span(&app->speech.lines));
    app->ended = true;
}

void editor_write(App *app, const Command *command)
{
    EditorState *editor = editor_of(app);
    gesture_finish(app, editor);
    if (command->text.size > 0)
        write_copy(app, editor, command->text);
    else if (edited_file_has_changed(&editor->source))
        question_open(app, MESSAGE_OF(MSG_EDIT_ASK_OVERWRITE, edited_file_name(&editor->source)),
                      write_if_agreed);
    else if (write_file(app, editor) && command->value)
        quit(app, editor);
}

static void leave_if_agreed(App *app, void *asker, Reply reply)
{
    (void)asker;
    EditorState *editor = editor_of(app);
    if (reply == REPLY_CANCEL || (reply == REPLY_YES && !write_file(app, editor))) {
        app_show(app);
        return;
    }
    edit_buffer_mark_written(&editor->edits);
    editor_keep_unsaved(app, editor);
    if (editor->asked)
        quit(app, editor);
    else
        go_back_to_play(app, editor);
}

static bool may_leave(App *app, EditorState *editor, bool quitting)
{
    if (edit_buffer_is_written(&editor->edits))
        return true;
    editor->asked = quitting;
    question_open(app,
                  MESSAGE_OF(edited_file_has_changed(&editor->source) ? MSG_EDIT_ASK_WRITE_OVER
                                                                      : MSG_EDIT_ASK_WRITE,
                             edited_file_name(&editor->source)),
                  leave_if_agreed);
    return false;
}

static bool may_quit(App *app, void *state)
{
    return may_leave(app, state, true);
}

static void cancel(App *app, void *state)
{
    EditorState *editor = state;
    bool idle = editor->gesture.kind == GESTURE_NONE && extent_size(editor->marked) == 0;
    editor_end_gesture(app, editor);
    editor->marked = (Extent){0};
    if (idle && app->session && may_leave(app, editor, false))
        go_back_to_play(app, editor);
}

/* The input has ended or the window was closed, so there is nobody to ask. */
static void close_editor(App *app, void *state)
{
    EditorState *editor = state;
    for (Span rest = buffer_span(&editor->last_words); rest.size > 0;) {
        Buffer line = {0};
        buffer_add_span(&line, span_split(&rest, '\n'));
        say(app, MSG_AS_IS, buffer_text(&line));
        buffer_free(&line);
    }
    if (!edit_buffer_is_written(&editor->edits)) {
        editor->unsaved.script_ended = app->script && !editor->recovered;
        editor_keep_unsaved(app, editor);
        warn(app, editor->unsaved_fails ? MSG_EDIT_LEFT_UNWRITTEN : MSG_EDIT_LEFT_UNSAVED,
             edited_file_name(&editor->source));
    }
    editor_free(editor);
}

/* ---- Reading ---- */

static void read_again(App *app, EditorState *editor, MessageId word)
{
    Error error = {.language = app_language(app)};
    if (!edited_file_read(&editor->source, &editor->edits, &error)) {
        warn(app, MSG_AS_IS, error.text);
        return;
    }
    editor->recovered = false;
    say(app, word, edited_file_name(&editor->source));
    editor_changed(app, editor, true, true);
}

static void revert_if_agreed(App *app, void *asker, Reply reply)
{
    if (reply == REPLY_YES)
        read_again(app, asker, MSG_EDIT_REVERTED);
    app_show(app);
}

void editor_revert(App *app, const Command *command)
{
    EditorState *editor = command->state;
    if (edit_buffer_is_written(&editor->edits))
        read_again(app, editor, MSG_EDIT_REVERTED);
    else
        question_open(app, MESSAGE_OF(MSG_EDIT_ASK_REVERT, edited_file_name(&editor->source)),
                      revert_if_agreed);
}

static void watch_file(App *app, EditorState *editor)
{
    EditedFile *source = &editor->source;
    if (app_top(app)->state != editor || editor->gesture.kind != GESTURE_NONE ||
        !path_changed(&source->stamp, buffer_text(&source->path)) ||
        !edited_file_has_changed(source))
        return;
    speech_forget(&app->speech);
    if (edit_buffer_is_written(&editor->edits))
        read_again(app, editor, MSG_EDIT_RELOADED);
    else
        warn(app, MSG_EDIT_CHANGED_OUTSIDE, edited_file_name(source));
}

static void ring(App *app, void *state)
{
    EditorState *editor = state;
    if (platform_seconds() >= editor->chores_at) {
        editor->chores_at = platform_seconds() + CHORE_SECONDS;
        if (editor->unsaved_fails)
            editor_keep_unsaved(app, editor);
        watch_file(app, editor);
    }
    editor_poll(app, editor);
}

/* ---- The mode ---- */

static bool is_ready(App *app, void *state)
{
    EditorState *editor = state;
    void (*then)(App *, EditorState *) = editor->after_analysis;
    if (app->speech.dialogue || then)
        live_analysis_poll(&editor->analysis);
    if (app->speech.dialogue && editor->analysis.job && platform_seconds() < editor->wait_until)
        return false;
    editor->after_analysis = NULL;
    if (then)
        then(app, editor);
    return !then; /* it may have changed the level, and so begun another analysis */
}

static void draw(App *app, void *state, Frame *frame)
{
    EditorState *editor = state;
    bool board_is_told =
        app_top(app)->state == editor && !(app->changes.flags & SOKOBAN_VIEW_NO_BOARD);
    if (app->speech.dialogue && editor->verdict_is_news && board_is_told) {
        Buffer verdict = {0};
        edit_add_verdict(editor, frame->language, &verdict);
        say(app, MSG_AS_IS, buffer_text(&verdict));
        buffer_free(&verdict);
        editor->verdict_is_news = false;
    }
    edit_draw(app, editor, frame);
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
    EditorState *editor = state;
    int32_t place = (int32_t)COUNT_OF(BRUSHES) - 1;
    while (place > 0 && BRUSHES[place] != editor->brush)
        place--;
    editor->brush = BRUSHES[clamp(place + rows, 0, (int32_t)COUNT_OF(BRUSHES) - 1)];
}

/* Enter finishes what is under way, or else puts the pen down. */
static void enter(App *app, void *state)
{
    EditorState *editor = state;
    if (editor->gesture.kind == GESTURE_NONE)
        gesture_begin(app, editor, GESTURE_STROKE, editor->brush);
    else
        gesture_finish(app, editor);
}

static const Mode EDITOR_MODE = {
    .name = "editor",
    .kind = IN_EDITOR,
    .size = sizeof(EditorState),
    .key_help =
        "menu help wall box goal player play write quit undo rectangle erase mark move add title",
    .help = MSG_HELP_EDITOR,
    .covers = true,
    .draw = draw,
    .close = close_editor,
    .alarm = ring,
    .is_ready = is_ready,
    .pointer = gesture_point,
    .paste = paste,
    .scroll = next_brush,
    .select = enter,
    .cancel = cancel,
    .may_quit = may_quit};

static bool choose_level(EditBuffer *edits, const EditorOptions *options, Error *error)
{
    size_t counted = 0;
    for (size_t i = 0; i < edits->count && options->level > 0; i++) {
        counted += !options->valid_only || !*edit_buffer_fault(edits, i);
        edits->current = i;
        if (counted == options->level)
            return true;
    }
    return options->level == 0 || options->valid_only ||
           error_set(error, MSG_EDIT_NO_LEVEL, options->path, NUMBER(options->level),
                     NUMBER(edits->count));
}

static void recover(App *app, EditorState *editor)
{
    EditedFile *source = &editor->source;
    Recovery found = {.fault.language = app_language(app)};
    unsaved_recover(&editor->unsaved, source, &editor->edits, app->script, &found);
    editor->recovered = found.recovered;
    if (found.recovered)
        warn(app, MSG_EDIT_RECOVERED, KEY_FOR(app, "write"));
    else
        say(app, source->exists ? MSG_EDIT_OPENED : MSG_EDIT_NEW_FILE, edited_file_name(source),
            KEY_FOR(app, "help"));
    if (found.recovered && edited_file_has_changed(source))
        warn(app, MSG_EDIT_CHANGED_OUTSIDE, edited_file_name(source));
    if (found.waiting > 0)
        warn(app, MSG_EDIT_MORE_UNSAVED, NUMBER(found.waiting));
    if (found.in_use)
        warn(app, MSG_EDIT_OPEN_ELSEWHERE, edited_file_name(source));
    if (found.fault.text[0])
        warn(app, MSG_AS_IS, found.fault.text);
}

bool editor_open(App *app, const EditorOptions *options, Error *error)
{
    EditorState *editor = app_enter(app, &EDITOR_MODE);
    if (!editor)
        return error_set(error, MSG_NO_MEMORY);
    editor->brush = CELL_WALL;
    editor->overlays = app->speech.dialogue ? 0 : SOKOBAN_DEAD | SOKOBAN_SPARE;
    bool ready = edited_file_init(&editor->source, options->path, options->encoding) &&
                 unsaved_init(&editor->unsaved, &editor->source, app->storage->folder);
    bool opened = ready ? edited_file_read(&editor->source, &editor->edits, error)
                        : error_set(error, MSG_NO_MEMORY);
    if (opened)
        recover(app, editor);
    if (opened && choose_level(&editor->edits, options, error)) {
        editor_go_to(app, editor, editor->edits.current);
        return true;
    }
    edit_buffer_free(&editor->edits);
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
    else if (session->pack.protection.seal != SEAL_NONE)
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
