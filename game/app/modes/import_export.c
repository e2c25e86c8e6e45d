/* Importing, exporting and counting the player's solutions from within the game. These use the
 * records on disk even in a script. */
#include "app/modes/mode_actions.h"
#include "saves/backup.h"
#include "saves/solution_carry.h"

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
    app_say_lines(app, SOKOBAN_TONE_PLAIN, buffer_span(report));
    buffer_free(report);
}

void solutions_read(App *app, const Command *command)
{
    Session *session = app->session;
    Buffer path = {0};
    if (!take_path(app, command, "import FILE", &path))
        return;
    Error error = {.language = app_language(app)};
    Buffer report = {0};
    OpenOptions options = {.read = {.name = path.data, .skip_invalid = true},
                           .key_folder = user_key_folder};
    Importer importer = {app_store(app), &options, .pack = &session->pack};
    tell(app, import_all(&importer, &report, &error), &report, &error);
    carry_note_all_solved(&session->progress.pack);
    /* What came in may hold a later game on this level. */
    if (session->progress.arrivals != session->store->arrivals &&
        !progress_enter(session, session->level, &error))
        warn(app, MSG_AS_IS, error.text);
    session_read_record(session);
    progress_save(session, SURVIVES_CRASH);
    buffer_free(&path);
}

void solutions_back_up(App *app, const Command *command)
{
    Buffer path = {0};
    Buffer report = {0};
    Error error = {.language = app_language(app)};
    if (take_path(app, command, "backup FILE", &path))
        tell(app, backup_write(app_store(app), path.data, false, &report, &error), &report, &error);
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
    finish_export(app, export_all(&export, &app->listing, app_store(app), &error), &export,
                  path.data, NULL, &error);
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
    if (all)
        library_scan_then(app, write_all, buffer_span(&path));
    else
        finish_export(app, export_pack(&export, pack, app_store(app), &error), &export, path.data,
                      pack, &error);
    buffer_free(&path);
}

void solutions_count(App *app, const Command *command)
{
    (void)command;
    Session *session = app->session;
    TextPage page = {.language = app_language(app)};
    PlayerStats stats = {0};
    stats_add_pack(&stats, app_store(app), &session->pack.levels, NULL);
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
