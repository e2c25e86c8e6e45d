/* Importing, exporting and counting the player's solutions from within the game. These use the
 * records on disk even in a script. */
#include "app/modes/mode_actions.h"
#include "saves/backup.h"
#include "saves/solution_carry.h"

#include "app/modes/file_choice.h"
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
static bool take_path(App *app, Span typed, const char *usage, Buffer *path)
{
    source_add_typed(typed, path);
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

/* A list or a replay would go on showing what the import has replaced. */
static void leave_all_but_boards(App *app)
{
    while (!(app_top(app)->mode->kind & (IN_PLAY | IN_REVERSE | IN_CLEARED | IN_ENDING)))
        app_leave(app);
}

static void import_from(App *app, void *asker, Span typed)
{
    (void)asker;
    Session *session = app->session;
    Buffer path = {0};
    if (!take_path(app, typed, "import FILE", &path))
        return;
    leave_all_but_boards(app);
    Error error = {.language = app_language(app)};
    Buffer report = {0};
    OpenOptions options = {.read = {.name = path.data, .skip_invalid = true},
                           .key_folder = user_key_folder};
    Importer importer = {app_store(app), &options, .pack = &session->pack};
    tell(app, import_all(&importer, &report, &error), &report, &error);
    carry_note_all_solved(&session->progress.pack);
    /* What came in may hold a later game on this level. */
    bool is_over = app_top(app)->mode->kind & (IN_CLEARED | IN_ENDING);
    if (!is_over && session->progress.arrivals != session->store->arrivals &&
        !progress_enter(session, session->level, &error))
        warn(app, MSG_AS_IS, error.text);
    session_read_record(session);
    progress_save(session, SURVIVES_CRASH);
    buffer_free(&path);
}

void solutions_read(App *app, const Command *command)
{
    file_choose(app, command->text,
                &(FileChoice){MSG_FILES_IMPORT, .answer = import_from, .wants = WANT_LEVELS});
}

static void back_up_to(App *app, void *asker, Span typed)
{
    (void)asker;
    Buffer path = {0};
    Buffer report = {0};
    Error error = {.language = app_language(app)};
    if (take_path(app, typed, "backup FILE", &path))
        tell(app, backup_write(app_store(app), path.data, false, &report, &error), &report, &error);
    buffer_free(&path);
}

void solutions_back_up(App *app, const Command *command)
{
    file_choose(app, command->text,
                &(FileChoice){MSG_FILES_BACKUP, "sokoban-backup.txt", .answer = back_up_to});
}

static void finish_export(App *app, bool made, SolutionExport *export, const char *path,
                          const Pack *pack, Error *error)
{
    Buffer report = {0};
    bool saved = made && export_save(export, path, pack, false, &report, error);
    tell(app, saved, &report, error);
    buffer_clear(&export->text);
    buffer_add_span(&export->text, export->player);
    if (saved && export->player.size > 0)
        say(app, MSG_EXPORT_IS_BY, buffer_text(&export->text));
    buffer_free(&export->text);
}

static void write_all(App *app, Span path)
{
    Error error = {.language = app_language(app)};
    SolutionExport export = {0};
    finish_export(app, export_all(&export, &app->listing, app_store(app), &error), &export,
                  path.data, NULL, &error);
}

static void export_all_to(App *app, void *asker, Span typed)
{
    (void)asker;
    Buffer path = {0};
    if (take_path(app, typed, "export-all FILE", &path))
        library_scan_then(app, write_all, buffer_span(&path));
    buffer_free(&path);
}

static void export_pack_to(App *app, void *asker, Span typed)
{
    (void)asker;
    const Pack *pack = &app->session->pack;
    Buffer path = {0};
    Error error = {.language = app_language(app)};
    SolutionExport export = {.player = preferences_player(&app->preferences)};
    if (take_path(app, typed, "export-pack FILE", &path))
        finish_export(app, export_pack(&export, pack, app_store(app), &error), &export, path.data,
                      pack, &error);
    buffer_free(&path);
}

static void choose_pack_export(App *app, Span typed)
{
    const Session *session = app->session;
    bool submits = protection_is_secret(&session->pack.protection);
    Buffer name = {0};
    source_name_with(buffer_text(&session->path), submits ? "-submission.txt" : "-solutions.sok",
                     &name);
    file_choose(app, typed,
                &(FileChoice){MSG_FILES_EXPORT, buffer_text(&name), .answer = export_pack_to});
    buffer_free(&name);
}

static void take_player(App *app, void *asker, Span name)
{
    (void)asker;
    Error error = {.language = app_language(app)};
    name = span_trim(name);
    if (name.size > 0 && !preference_set(&app->preferences, PREFER_PLAYER, name, &error))
        refuse(app, MSG_AS_IS, error.text);
    if (name.size == 0 || preferences_player(&app->preferences).size > 0)
        choose_pack_export(app, buffer_span(&app->exporting));
}

/* Whoever handed a sealed pack out may want to know whose solutions these are. In a dialogue the
 * question would take a line that was typed ahead, so it needs a surer sign of a class. */
static bool wants_name(const App *app)
{
    const Pack *pack = &app->session->pack;
    bool is_for_class = protection_is_secret(&pack->protection) || pack->name[0];
    bool is_handed_out = pack->protection.seal != SEAL_NONE && !app->session->bundled;
    return !app->script && preferences_player(&app->preferences).size == 0 &&
           (app->speech.dialogue ? is_for_class : is_handed_out);
}

void solutions_write(App *app, const Command *command)
{
    buffer_clear(&app->exporting);
    buffer_add_span(&app->exporting, command->text);
    if (command->value)
        file_choose(
            app, command->text,
            &(FileChoice){MSG_FILES_EXPORT, "sokoban-solutions.sok", .answer = export_all_to});
    else if (wants_name(app))
        prompt_open(app, &(Prompt){MESSAGE_OF(MSG_ASK_PLAYER), .answer = take_player});
    else
        choose_pack_export(app, command->text);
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
