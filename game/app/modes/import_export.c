/* Importing, exporting and counting the player's solutions from within the game. These use the
 * records on disk even in a script. */
#include "app/modes/mode_actions.h"

#include "app/modes/library_list.h"
#include "app/modes/text_page.h"
#include "app/session/progress.h"
#include "base/file.h"
#include "cli/opener.h"
#include "library/solution_export.h"
#include "library/solution_import.h"
#include "library/source.h"
#include "library/stats.h"

/* Standard input and output are the front end's. */
static bool take_path(App *app, const Command *command, const char *usage, Buffer *path)
{
    source_add_typed(command->text, path);
    if (path->size > 0 && !file_is_standard(path->data))
        return true;
    refuse(app, MSG_COMMAND_USAGE, usage);
    buffer_free(path);
    return false;
}

static void tell(App *app, bool done, Buffer *report, const Error *error)
{
    if (!done)
        refuse(app, MSG_AS_IS, error->text);
    for (Span rest = buffer_span(report); rest.size > 0;) {
        Span line = span_split(&rest, '\n');
        report->data[line.data + line.size - report->data] = '\0';
        say(app, MSG_AS_IS, line.data);
    }
    buffer_free(report);
}

/* It borrows from the session's, and needs no freeing. */
static Records records_on_disk(const App *app)
{
    Records records = app->session->records;
    records.home = app->home;
    return records;
}

void solutions_read(App *app, const Command *command)
{
    Session *session = app->session;
    Buffer path = {0};
    if (!take_path(app, command, "import FILE", &path))
        return;
    Error error = {.language = app_language(app)};
    SolutionImport tally;
    Buffer report = {0};
    OpenOptions options = {.read = {.name = path.data, .skip_invalid = true},
                           .key_folder = user_key_folder};
    bool done = solutions_import(&tally, app->home, &options, &session->pack, &error);
    if (done)
        import_describe(&tally, path_name(path.data), error.language, &report);
    tell(app, done, &report, &error);
    record_free(&session->record);
    records_get(&session->records, session->level, &session->record, &error);
    buffer_free(&path);
}

static void finish_export(App *app, bool made, SolutionExport *export, const char *path,
                          const Pack *pack, Error *error)
{
    Buffer report = {0};
    tell(app, made && export_save(export, path, pack, false, &report, error), &report, error);
    buffer_free(&export->text);
}

static void write_all(App *app, Span path)
{
    Error error = {.language = app_language(app)};
    SolutionExport export = {0};
    finish_export(app, export_all(&export, &app->listing, app->home, &error), &export, path.data,
                  NULL, &error);
}

void solutions_write(App *app, const Command *command)
{
    const Pack *pack = &app->session->pack;
    bool all = command->value;
    Buffer path = {0};
    if (!take_path(app, command, all ? "export-all FILE" : "export-pack FILE", &path))
        return;
    Error error = {.language = app_language(app)};
    SolutionExport export = {0};
    Records records = records_on_disk(app);
    if (all)
        library_scan_then(app, write_all, buffer_span(&path));
    else
        finish_export(app, export_pack(&export, pack, &records, &error), &export, path.data, pack,
                      &error);
    buffer_free(&path);
}

void solutions_count(App *app, const Command *command)
{
    (void)command;
    Session *session = app->session;
    TextPage page = {.language = app_language(app)};
    Records records = records_on_disk(app);
    PlayerStats stats = {0};
    stats_add_pack(&stats, &records, NULL);
    text_page_title(&page, MSG_STATS_TITLE);
    stats_describe(&stats, page.language, &page.lines);
    size_t next = progress_next_unsolved(session);
    if (next != NO_LEVEL && next != session->level) {
        message_add(&page.lines, page.language, MSG_STATS_NEXT, NUMBER(next + 1),
                    KEY_FOR(app, "unsolved"));
        buffer_add_char(&page.lines, '\n');
    }
    text_page_show(app, &page);
}
