/* Saving the levels that are being edited as a web page that plays them. */
#include "app/modes/editor/editor.h"
#include "app/modes/editor/gestures.h"
#include "app/modes/file_choice.h"
#include "cli/page.h"
#include "editor/file_content.h"
#include "formats/strip_solutions.h"
#include "levels/clean_text.h"
#include "library/source.h"
#include "pack/destination.h"
#include "pack/seal.h"

#include <string.h>

/* Unlike the game, it leaves no faulty level out. The error is the first fault. */
static bool take_first_fault(void *context, const Diagnostic *diagnostic)
{
    Error *fault = context;
    Error cause = {.language = fault->language};
    message_store(&cause, diagnostic->message);
    if (diagnostic->kind == MSG_ERROR && diagnostic->stage > 0 && !fault->text[0])
        error_set(fault, MSG_EDIT_PAGE_FAULT, NUMBER(diagnostic->stage), cause.text);
    return true;
}

/* Unlike the game, it leaves no faulty level out. */
static bool read_valid_levels(const EditorState *editor, Collection *levels, Error *error)
{
    Buffer bytes = {0};
    Error fault = {.language = error->language};
    ReadOptions options = edited_file_read_options(&editor->source);
    options.faults = (DiagnosticSink){take_first_fault, &fault};
    options.skip_invalid = false;
    bool read = file_content_add(&editor->edits, &bytes, error) &&
                collection_read(levels, &bytes, &options, error);
    if (!read && fault.text[0])
        *error = fault;
    buffer_free(&bytes);
    return read;
}

static void add_piece(void *page, Span text)
{
    buffer_add_span(page, text);
}

/* Whoever gets the page is to solve the levels, so it has their pars and not their solutions. */
static bool make_page(const EditorState *editor, Span title, Buffer *page, Error *error)
{
    PageRuntime runtime;
    Collection levels = {0};
    bool made = page_runtime_read(&runtime, error) && read_valid_levels(editor, &levels, error) &&
                collection_strip_solutions(&levels, error);
    if (title.size > 0) {
        buffer_clear(&levels.title);
        clean_text_add_line(&levels.title, title);
    }
    buffer_add_span(page, runtime.head);
    made = made && pack_seal(&levels, &(SealOptions){.sink = add_piece, .target = page},
                             &(Protection){0}, error);
    buffer_add_span(page, runtime.tail);
    collection_free(&levels);
    buffer_free(&runtime.text);
    return made && (!page->failed || error_set(error, MSG_NO_MEMORY));
}

/* A `title` that is not empty takes the place of the file's own. */
static void write_page(App *app, const EditorState *editor, Span typed, Span title)
{
    Error error = {.language = app_language(app)};
    Buffer path = {0};
    Buffer page = {0};
    source_add_typed(typed, &path);
    Destination file = {.path = buffer_text(&path), .is_pack = true};
    if (path.size == 0 || file_is_standard(file.path))
        refuse(app, MSG_COMMAND_USAGE, "write-page FILE");
    else if (make_page(editor, title, &page, &error) &&
             destination_save(&file, buffer_span(&page), &error))
        say(app, MSG_EDIT_PAGE_WRITTEN, file.path);
    else
        refuse(app, MSG_AS_IS, error.text);
    if (file.notice[0])
        say(app, MSG_AS_IS, file.notice);
    buffer_free(&path);
    buffer_free(&page);
}

static void write_page_to(App *app, void *asker, Span typed)
{
    write_page(app, asker, typed, span_of(""));
}

/* On the web, where no file's name is asked for, the title gives one. */
static void take_title(App *app, void *asker, Span title)
{
    Buffer name = {0};
    title = span_trim(title);
    for (size_t i = 0; i < title.size; i++)
        buffer_add(&name, strchr("/\\:*?\"'<>|~", title.data[i]) ? "-" : &title.data[i], 1);
    buffer_add_text(&name, title.size > 0 ? ".html" : "sokoban-stages.html");
    write_page(app, asker, buffer_span(&name), title);
    buffer_free(&name);
}

void editor_write_page(App *app, const Command *command)
{
    EditorState *editor = command->state;
    Buffer name = {0};
    gesture_finish(app, editor);
    source_name_with(buffer_text(&editor->source.path), ".html", &name);
    if (app->on_web && command->text.size == 0)
        prompt_open(app, &(Prompt){MESSAGE_OF(MSG_EDIT_PAGE_TITLE), .answer = take_title});
    else
        file_choose(
            app, command->text,
            &(FileChoice){MSG_FILES_WRITE_PAGE, buffer_text(&name), .answer = write_page_to});
    buffer_free(&name);
}
