#include "app/modes/editor/edit_levels.h"

#include "app/modes/editor/edit_view.h"
#include "app/modes/editor/file_content.h"
#include "app/modes/playing.h"
#include "app/modes/prompt.h"
#include "app/modes/text_page.h"
#include "levels/prose.h"

/* How long a dialogue waits for all the findings, when it has asked for them. */
enum { CHECK_SECONDS = 5 };

void edit_undo(App *app, const Command *command)
{
    Workbench *bench = workbench_of(app);
    Manuscript *manuscript = &bench->manuscript;
    size_t level = manuscript->current;
    size_t count = manuscript->count;
    GestureKind kind = bench->gesture.kind;
    workbench_end_gesture(app, bench);
    bench->marked = (Extent){0};
    if (kind == GESTURE_RECTANGLE || kind == GESTURE_CARRY)
        return;
    if (command->value ? manuscript_redo(manuscript) : manuscript_undo(manuscript))
        workbench_changed(app, bench, true,
                          level != manuscript->current || count != manuscript->count);
    else
        refuse(app, command->value ? MSG_NOTHING_TO_REDO : MSG_NOTHING_TO_UNDO);
}

/* Refuses the command if there is no such level. */
static bool take_place(App *app, const Manuscript *manuscript, const Command *command,
                       size_t *index)
{
    int64_t number =
        command->value ? (int64_t)manuscript->current + 1 + command->value : command->numbers[0];
    *index = (size_t)number - 1;
    if (number >= 1 && number <= (int64_t)manuscript->count)
        return true;
    if (command->value)
        refuse(app, number < 1 ? MSG_EDIT_AT_FIRST : MSG_EDIT_AT_LAST, KEY_FOR(app, "add"));
    else
        refuse(app, MSG_NO_SUCH_STAGE, NUMBER(number), NUMBER(manuscript->count));
    return false;
}

void edit_go_to_level(App *app, const Command *command)
{
    Workbench *bench = workbench_of(app);
    size_t index = 0;
    if (take_place(app, &bench->manuscript, command, &index))
        workbench_go_to(app, bench, index);
}

void edit_reorder(App *app, const Command *command)
{
    Workbench *bench = workbench_of(app);
    size_t index = 0;
    if (take_place(app, &bench->manuscript, command, &index) &&
        index != bench->manuscript.current &&
        workbench_changed(app, bench, manuscript_move(&bench->manuscript, index), true))
        say(app, MSG_EDIT_REORDERED, NUMBER(index + 1), NUMBER(bench->manuscript.count));
}

void edit_add_level(App *app, const Command *command)
{
    Workbench *bench = workbench_of(app);
    bool copy = command->value;
    Level level = copy ? workbench_level(bench) : (Level){0};
    bool added = manuscript_add(&bench->manuscript, copy ? &bench->drawing : &(Drawing){0}, &level);
    if (workbench_changed(app, bench, added, true))
        say(app, copy ? MSG_EDIT_DUPLICATED : MSG_EDIT_ADDED,
            NUMBER(bench->manuscript.current + 1));
}

void edit_delete_level(App *app, const Command *command)
{
    (void)command;
    Workbench *bench = workbench_of(app);
    size_t number = bench->manuscript.current + 1;
    if (workbench_changed(app, bench, manuscript_remove(&bench->manuscript), true))
        say(app, MSG_EDIT_DELETED, NUMBER(number), KEY_FOR(app, "undo"));
}

/* Changes all but the board. What the file cannot hold, as a letter that its encoding lacks, is
 * turned away now rather than when it is written. */
static bool change_level(App *app, Workbench *bench, const Level *level)
{
    Manuscript *manuscript = &bench->manuscript;
    Error error = {.language = app_language(app)};
    Buffer trial = {0};
    workbench_end_gesture(app, bench);
    bool changed = manuscript_change(manuscript, &bench->drawing, level, false);
    bool fits = !changed || file_content_add(manuscript, &trial, &error);
    buffer_free(&trial);
    if (fits)
        return workbench_changed(app, bench, changed, false);
    manuscript_retract(manuscript);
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
    Workbench *bench = workbench_of(app);
    LevelText which = (LevelText)bench->asked;
    Level level = workbench_level(bench);
    Buffer lines = {0};
    Buffer text = {0};
    if (which == TEXT_NOTES) {
        add_unescaped(&lines, typed);
        prose_add_notes(&text, buffer_span(&lines), false);
    } else {
        prose_add_line(&text, typed);
    }
    text.failed |= lines.failed;
    if (span_equals(*text_of(&level, which), buffer_text(&text)) && !text.failed)
        say(app, MSG_EDIT_TEXT_SAME);
    else if (!manuscript_keep(&bench->manuscript, &text, text_of(&level, which)))
        refuse(app, MSG_NO_MEMORY);
    else if (change_level(app, bench, &level))
        say(app, MSG_EDIT_TEXT_SET);
    buffer_free(&lines);
    buffer_free(&text);
}

void edit_text(App *app, const Command *command)
{
    static const MessageId LABELS[] = {[TEXT_TITLE] = MSG_EDIT_ASK_TITLE,
                                       [TEXT_AUTHOR] = MSG_EDIT_ASK_AUTHOR,
                                       [TEXT_NOTES] = MSG_EDIT_ASK_NOTES};
    Workbench *bench = workbench_of(app);
    bench->asked = command->value;
    if (command->text.size > 0) {
        set_text(app, bench, command->text);
        return;
    }
    Level level = workbench_level(bench);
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

static void wait_in_a_dialogue(App *app, Workbench *bench)
{
    workbench_end_gesture(app, bench);
    if (app->speech.dialogue)
        analyst_wait(bench->analyst, CHECK_SECONDS);
    workbench_poll(app, bench);
}

void edit_keep_solution(App *app, const Command *command)
{
    (void)command;
    Workbench *bench = workbench_of(app);
    const Findings *found = &bench->findings;
    wait_in_a_dialogue(app, bench);
    if (found->verdict != VERDICT_SOLVED || (found->own.moves && !findings_show_shortcut(found))) {
        refuse(app,
               found->verdict == VERDICT_SOLVED ? MSG_EDIT_HAS_SOLUTION : MSG_EDIT_NO_SOLUTION);
        return;
    }
    Level level = workbench_level(bench);
    Score score = found->score;
    Buffer solutions = {0};
    buffer_add_span(&solutions, level.solutions);
    level_add_solution(&solutions, (Solution){.moves = buffer_span(&found->moves)});
    if (!manuscript_keep(&bench->manuscript, &solutions, &level.solutions)) {
        refuse(app, MSG_NO_MEMORY);
        return;
    }
    level.solution = level_best_solution(level.solutions);
    level.par = score_of(level.solution);
    if (change_level(app, bench, &level))
        say(app, MSG_EDIT_KEPT, NUMBER(score.pushes), NUMBER(score.moves));
}

void edit_play(App *app, const Command *command)
{
    (void)command;
    Workbench *bench = workbench_of(app);
    workbench_end_gesture(app, bench);
    Error error = {.language = app_language(app)};
    if (!bench->diagnosis.valid) {
        Buffer faults = {0};
        diagnosis_add_faults(&bench->diagnosis, error.language, &faults);
        refuse(app, MSG_EDIT_CANNOT_PLAY, buffer_text(&faults));
        buffer_free(&faults);
        return;
    }
    Level own = workbench_level(bench);
    Level level = {own.title, own.author, own.notes,
                   .solution = buffer_span(&bench->findings.moves)};
    SessionOptions options = {.path = buffer_text(&bench->source.path),
                              .trial = true,
                              .levels_before = bench->manuscript.current};
    Pack pack = {0};
    if (!collection_add(&pack.levels, &level, &bench->diagnosis.board, &error) ||
        !playing_open(app, &pack, &options, &error))
        refuse(app, MSG_AS_IS, error.text);
    else
        say(app, MSG_EDIT_PLAYING, KEY_FOR(app, "edit"));
    pack_free(&pack);
}

void edit_overlay(App *app, const Command *command)
{
    Workbench *bench = workbench_of(app);
    uint32_t mark = (uint32_t)command->value;
    MessageId what = mark == SOKOBAN_DEAD ? MSG_EDIT_DEAD_SQUARES : MSG_EDIT_SPARE_SQUARES;
    bench->overlays ^= mark;
    say(app, bench->overlays & mark ? MSG_EDIT_SHOWN : MSG_EDIT_HIDDEN,
        message_text(app_language(app), mark == SOKOBAN_ON_PATH ? MSG_EDIT_PATH : what));
}

bool edit_overlay_is_on(const App *app, const Command *command)
{
    return workbench_of(app)->overlays & (uint32_t)command->value;
}

void edit_check(App *app, const Command *command)
{
    (void)command;
    Workbench *bench = workbench_of(app);
    TextPage page = {.language = app_language(app)};
    wait_in_a_dialogue(app, bench);
    text_page_title(&page, MSG_EDIT_FINDINGS, NUMBER(bench->manuscript.current + 1));
    edit_add_findings(bench, page.language, &page.lines);
    text_page_tell(app, &page);
}
