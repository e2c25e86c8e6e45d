#include "app/modes/editor/edit_levels.h"

#include "app/modes/editor/edit_view.h"
#include "app/modes/playing.h"
#include "app/modes/prompt.h"
#include "app/modes/text_page.h"
#include "base/platform.h"
#include "editor/file_content.h"
#include "levels/clean_text.h"

/* How long a dialogue waits for all the findings, when it has asked for them. */
enum { CHECK_SECONDS = 5 };

void edit_undo(App *app, const Command *command)
{
    EditorState *editor = editor_of(app);
    EditBuffer *edits = &editor->edits;
    size_t level = edits->current;
    size_t count = edits->count;
    GestureKind kind = editor->gesture.kind;
    editor_end_gesture(app, editor);
    editor->marked = (Extent){0};
    if (kind == GESTURE_RECTANGLE || kind == GESTURE_CARRY)
        return;
    if (command->value ? edit_buffer_redo(edits) : edit_buffer_undo(edits))
        editor_changed(app, editor, true, level != edits->current || count != edits->count);
    else
        refuse(app, command->value ? MSG_NOTHING_TO_REDO : MSG_NOTHING_TO_UNDO);
}

/* Refuses the command if there is no such level. */
static bool take_place(App *app, const EditBuffer *edits, const Command *command, size_t *index)
{
    int64_t number =
        command->value ? (int64_t)edits->current + 1 + command->value : command->numbers[0];
    *index = (size_t)number - 1;
    if (number >= 1 && number <= (int64_t)edits->count)
        return true;
    if (command->value)
        refuse(app, number < 1 ? MSG_EDIT_AT_FIRST : MSG_EDIT_AT_LAST, KEY_FOR(app, "add"));
    else
        refuse(app, MSG_NO_SUCH_STAGE, NUMBER(number), NUMBER(edits->count));
    return false;
}

void edit_go_to_level(App *app, const Command *command)
{
    EditorState *editor = editor_of(app);
    size_t index = 0;
    if (take_place(app, &editor->edits, command, &index))
        editor_go_to(app, editor, index);
}

void edit_reorder(App *app, const Command *command)
{
    EditorState *editor = editor_of(app);
    size_t index = 0;
    if (take_place(app, &editor->edits, command, &index) && index != editor->edits.current &&
        editor_changed(app, editor, edit_buffer_move(&editor->edits, index), true))
        say(app, MSG_EDIT_REORDERED, NUMBER(index + 1), NUMBER(editor->edits.count));
}

void edit_add_level(App *app, const Command *command)
{
    EditorState *editor = editor_of(app);
    bool copy = command->value;
    Level level = copy ? editor_level(editor) : (Level){0};
    bool added = edit_buffer_add(&editor->edits, copy ? &editor->drawing : &(Drawing){0}, &level);
    if (editor_changed(app, editor, added, true))
        say(app, copy ? MSG_EDIT_DUPLICATED : MSG_EDIT_ADDED, NUMBER(editor->edits.current + 1));
}

void edit_delete_level(App *app, const Command *command)
{
    (void)command;
    EditorState *editor = editor_of(app);
    size_t number = editor->edits.current + 1;
    if (editor_changed(app, editor, edit_buffer_remove(&editor->edits), true))
        say(app, MSG_EDIT_DELETED, NUMBER(number), KEY_FOR(app, "undo"));
}

/* Changes all but the board. What the file cannot hold, as a letter that its encoding lacks, is
 * turned away now rather than when it is written. */
static bool change_level(App *app, EditorState *editor, const Level *level)
{
    EditBuffer *edits = &editor->edits;
    Error error = {.language = app_language(app)};
    Buffer trial = {0};
    editor_end_gesture(app, editor);
    bool changed = edit_buffer_change(edits, &editor->drawing, level, false);
    bool fits = !changed || file_content_add(edits, &trial, &error);
    buffer_free(&trial);
    if (fits)
        return editor_changed(app, editor, changed, false);
    edit_buffer_retract(edits);
    refuse(app, MSG_AS_IS, error.text);
    return false;
}

static Span *text_of(Level *level, LevelText which)
{
    Span *texts[] = {
        [TEXT_TITLE] = &level->title, [TEXT_AUTHOR] = &level->author, [TEXT_NOTES] = &level->notes};
    return texts[which];
}

/* A prompt has one line, so in notes \n stands for a line break, and \\ for a backslash. */
static void add_unescaped(Buffer *out, Span typed)
{
    for (size_t i = 0; i < typed.size; i++) {
        Span rest = span_skip(typed, i);
        bool breaks = span_starts_with(rest, "\\n");
        i += breaks || span_starts_with(rest, "\\\\");
        buffer_add(out, breaks ? "\n" : typed.data + i, 1);
    }
}

static void add_escaped(Buffer *out, Span notes)
{
    for (size_t i = 0; i < notes.size; i++) {
        if (notes.data[i] == '\n' || notes.data[i] == '\\')
            buffer_add_char(out, '\\');
        buffer_add(out, notes.data[i] == '\n' ? "n" : notes.data + i, 1);
    }
}

static void set_text(App *app, void *asker, Span typed)
{
    (void)asker;
    EditorState *editor = editor_of(app);
    LevelText which = (LevelText)editor->asked;
    Level level = editor_level(editor);
    Buffer lines = {0};
    Buffer text = {0};
    if (which == TEXT_NOTES) {
        add_unescaped(&lines, typed);
        clean_text_add_notes(&text, buffer_span(&lines), false);
    } else {
        clean_text_add_line(&text, typed);
    }
    text.failed |= lines.failed;
    if (span_equals(*text_of(&level, which), buffer_text(&text)) && !text.failed)
        say(app, MSG_EDIT_TEXT_SAME);
    else if (!edit_buffer_keep(&editor->edits, &text, text_of(&level, which)))
        refuse(app, MSG_NO_MEMORY);
    else if (change_level(app, editor, &level))
        say(app, MSG_EDIT_TEXT_SET);
    buffer_free(&lines);
    buffer_free(&text);
}

void edit_text(App *app, const Command *command)
{
    static const MessageId LABELS[] = {[TEXT_TITLE] = MSG_EDIT_ASK_TITLE,
                                       [TEXT_AUTHOR] = MSG_EDIT_ASK_AUTHOR,
                                       [TEXT_NOTES] = MSG_EDIT_ASK_NOTES};
    EditorState *editor = editor_of(app);
    editor->asked = command->value;
    if (command->text.size > 0) {
        set_text(app, editor, command->text);
        return;
    }
    Level level = editor_level(editor);
    Span present = *text_of(&level, (LevelText)command->value);
    Buffer shown = {0};
    if (command->value == TEXT_NOTES)
        add_escaped(&shown, present);
    else
        buffer_add_span(&shown, present);
    if (present.size > 0)
        say_to(app, TO_DIALOGUE, MSG_EDIT_TEXT_NOW, buffer_text(&shown));
    prompt_open(app, &(Prompt){MESSAGE_OF(LABELS[command->value]), buffer_span(&shown),
                               .answer = set_text});
    buffer_free(&shown);
}

static void after_analysis(App *app, void (*then)(App *app, EditorState *editor))
{
    EditorState *editor = editor_of(app);
    editor_end_gesture(app, editor);
    editor->wait_until = platform_seconds() + CHECK_SECONDS;
    editor->after_analysis = then;
}

static void keep_solution(App *app, EditorState *editor)
{
    const Findings *found = &editor->analysis.findings;
    if (found->verdict != VERDICT_SOLVED || (found->own.moves && !findings_show_shortcut(found))) {
        refuse(app,
               found->verdict == VERDICT_SOLVED ? MSG_EDIT_HAS_SOLUTION : MSG_EDIT_NO_SOLUTION);
        return;
    }
    Level level = editor_level(editor);
    Score score = found->score;
    Buffer solutions = {0};
    buffer_add_span(&solutions, level.solutions);
    level_add_solution(&solutions, (Solution){.moves = buffer_span(&found->moves)});
    if (!edit_buffer_keep(&editor->edits, &solutions, &level.solutions)) {
        refuse(app, MSG_NO_MEMORY);
        return;
    }
    level.solution = level_best_solution(level.solutions);
    level.par = score_of(level.solution);
    if (change_level(app, editor, &level))
        say(app, MSG_EDIT_KEPT, NUMBER(score.pushes), NUMBER(score.moves));
}

void edit_keep_solution(App *app, const Command *command)
{
    (void)command;
    after_analysis(app, keep_solution);
}

void edit_play(App *app, const Command *command)
{
    (void)command;
    EditorState *editor = editor_of(app);
    editor_end_gesture(app, editor);
    Error error = {.language = app_language(app)};
    if (!editor->diagnosis.valid) {
        Buffer faults = {0};
        quick_check_add_faults(&editor->diagnosis, error.language, &faults);
        refuse(app, MSG_EDIT_CANNOT_PLAY, buffer_text(&faults));
        buffer_free(&faults);
        return;
    }
    Level own = editor_level(editor);
    Level level = {own.title, own.author, own.notes,
                   .solution = buffer_span(&editor->analysis.findings.moves)};
    SessionOptions options = {.path = buffer_text(&editor->source.path),
                              .trial = true,
                              .levels_before = editor->edits.current};
    Pack pack = {0};
    if (!collection_add(&pack.levels, &level, &editor->diagnosis.board, &error) ||
        !playing_open(app, &pack, &options, &error))
        refuse(app, MSG_AS_IS, error.text);
    else
        say(app, MSG_EDIT_PLAYING, KEY_FOR(app, "edit"));
    pack_free(&pack);
}

void edit_overlay(App *app, const Command *command)
{
    EditorState *editor = editor_of(app);
    uint32_t mark = (uint32_t)command->value;
    MessageId what = mark == SOKOBAN_DEAD ? MSG_EDIT_DEAD_SQUARES : MSG_EDIT_SPARE_SQUARES;
    editor->overlays ^= mark;
    say(app, editor->overlays & mark ? MSG_EDIT_SHOWN : MSG_EDIT_HIDDEN,
        message_text(app_language(app), mark == SOKOBAN_ON_PATH ? MSG_EDIT_PATH : what));
}

bool edit_overlay_is_on(const App *app, const Command *command)
{
    return editor_of(app)->overlays & (uint32_t)command->value;
}

static void tell_findings(App *app, EditorState *editor)
{
    TextPage page = {.language = app_language(app)};
    text_page_title(&page, MSG_EDIT_FINDINGS, NUMBER(editor->edits.current + 1));
    edit_add_findings(editor, page.language, &page.lines);
    text_page_tell(app, &page);
}

void edit_check(App *app, const Command *command)
{
    (void)command;
    after_analysis(app, tell_findings);
}
