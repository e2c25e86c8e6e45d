#include "host/solution_options.h"

#include "app/preferences.h"
#include "base/xdg.h"
#include "cli/opener.h"
#include "levels/caption.h"
#include "library/bundled.h"
#include "library/library_scan.h"
#include "library/solution_export.h"
#include "library/solution_import.h"
#include "library/source.h"
#include "library/stats.h"
#include "saves/backup.h"
#include "saves/pack_progress.h"
#include "saves/solution_carry.h"
#include "saves/trust.h"

#include <stdio.h>

typedef struct SolutionJob {
    const CommandLine *line;
    Store store;
    Opener opener;
    Buffer source; /* empty until a pack is open */
    Pack pack;
    PackProgress progress; /* opened so that solutions follow into a new edition */
} SolutionJob;

bool solution_options_given(const CommandLine *line)
{
    return option_given(line, "import") || option_given(line, "export") ||
           option_given(line, "backup") || option_given(line, "stats");
}

bool solution_options_check(const CommandLine *line, Error *error)
{
    if (option_given(line, "backup") && line->operand_count > 0)
        return error_set(error, MSG_OPERAND_EXTRA, line->operands[0]);
    if (option_given(line, "import") && option_given(line, "level") && line->operand_count == 0)
        return error_set(error, MSG_OPERANDS_MISSING, "PACK");
    const char *player = option_value(line, "player");
    if (player && !option_given(line, "export"))
        return error_set(error, MSG_PLAYER_NEEDS_EXPORT);
    return (!player || player_name_check(span_of(player), error)) &&
           options_exclusive(line, "import|export|backup|stats|edit|list-ui|check-ui", error) &&
           (!option_given(line, "json") || option_given(line, "stats") ||
            error_set(error, MSG_JSON_NEEDS_STATS));
}

static bool open_pack(SolutionJob *job, const char *name, Error *error)
{
    Buffer path = {0};
    source_from_name(name, &job->source);
    if (source_is_generated(buffer_text(&job->source))) {
        Buffer text = {0};
        source_add_generated(&job->store, job->source.data, &text);
        source_open_listed(&job->pack, job->source.data, buffer_span(&text), &(size_t){0});
        buffer_free(&text);
        return true; /* it has no levels until one is played */
    }
    bool bundled = bundled_named(buffer_text(&job->source)) && source_path(job->source.data, &path);
    const char *file = bundled ? buffer_text(&path) : name;
    bool opened = opener_open(&job->opener, &job->pack, file, error);
    if (opened)
        job->progress = pack_progress_open(&job->store, &job->pack, file);
    buffer_free(&path);
    return opened;
}

/* These commands are about the player's library, so they read its folders from the settings even
 * in a script. */
static bool scan(SolutionJob *job, Listing *listing, Error *error)
{
    Preferences preferences = {0};
    Buffer folders = {0};
    const char *file = option_value(job->line, "config");
    bool read = config_read(&preferences.config, file, error) || !file;
    preferences_level_folders(&preferences, &folders);
    source_from_name(DEFAULT_PACK, &folders);
    buffer_add_char(&folders, '\0');
    LibraryScan *running = read ? scan_start(&job->store, buffer_span(&folders)) : NULL;
    if (running) {
        while (!scan_step(running))
            continue;
        scan_take_news(running, listing);
        scan_free(running);
    }
    buffer_free(&folders);
    preferences_free(&preferences);
    return read;
}

/* A faulty level is told of, and stops no other's solutions. */
static bool run_import(SolutionJob *job, Buffer *report, Error *error)
{
    OpenOptions options = job->opener.options;
    options.needs_secret &= job->source.size == 0;
    options.read.skip_invalid = options.read.warn = true;
    uint64_t level = 0;
    option_number(job->line, "level", 1, MAX_LEVELS, &level, error);
    for (size_t next = 0; (options.read.name = option_next_value(job->line, "import", &next));) {
        bool has_pack = job->source.size > 0;
        Importer importer = {&job->store, &options, has_pack ? &job->pack : NULL, (size_t)level,
                             .pack_name = job->source.data};
        if (!import_all(&importer, report, error))
            return false;
    }
    if (!job->progress.pack.store)
        return true;
    carry_note_all_solved(&job->progress.pack);
    return store_settle(&job->store, error);
}

static bool run_export(SolutionJob *job, Buffer *report, Error *error)
{
    const Pack *pack = job->source.size > 0 ? &job->pack : NULL;
    Preferences preferences = {0};
    config_read(&preferences.config, option_value(job->line, "config"), &(Error){0});
    preference_override(&preferences, PREFER_PLAYER, span_of(option_value(job->line, "player")));
    SolutionExport made = {.player = preferences_player(&preferences)};
    Listing listing = {0};
    bool done =
        (pack ? export_pack(&made, pack, &job->store, error)
              : scan(job, &listing, error) && export_all(&made, &listing, &job->store, error)) &&
        export_save(&made, option_value(job->line, "export"), pack,
                    option_given(job->line, "force"), report, error);
    listing_free(&listing);
    preferences_free(&preferences);
    buffer_free(&made.text);
    return done;
}

static bool run_backup(SolutionJob *job, Buffer *report, Error *error)
{
    return backup_write(&job->store, option_value(job->line, "backup"),
                        option_given(job->line, "force"), report, error);
}

static void count_pack(SolutionJob *job, Buffer *report, Language language)
{
    const Pack *pack = &job->pack;
    Buffer title = {0};
    if (trust_judge(job->store.storage, pack, &(Error){0}).verdict == TRUST_GRANTED)
        buffer_add_span(&title, caption_collection_title(&pack->levels, language));
    if (title.size == 0)
        source_add_name(buffer_text(&job->source), &title);
    stats_report_pack(&job->store, &pack->levels, buffer_span(&title),
                      option_given(job->line, "json"), language, report);
    buffer_free(&title);
}

/* A player who has played nothing yet is told of the pack that they would start with. */
static bool run_stats(SolutionJob *job, Buffer *report, Error *error)
{
    if (job->source.size == 0) {
        Listing listing = {0};
        bool scanned = scan(job, &listing, error);
        bool any = stats_report_all(&listing, &job->store, option_given(job->line, "json"),
                                    error->language, report);
        listing_free(&listing);
        if (any || !scanned)
            return scanned;
        if (!open_pack(job, source_stamp(DEFAULT_PACK) ? DEFAULT_PACK : bundled_pack(0)->name,
                       error))
            return false;
    }
    count_pack(job, report, error->language);
    return true;
}

static bool run_chosen(SolutionJob *job, Buffer *report, Error *error)
{
    if (option_given(job->line, "export"))
        return run_export(job, report, error);
    if (option_given(job->line, "backup"))
        return run_backup(job, report, error);
    return (option_given(job->line, "stats") ? run_stats : run_import)(job, report, error);
}

bool solution_options_run(const CommandLine *line, Error *error)
{
    Buffer home = {0};
    Buffer report = {0};
    if (!xdg_folder(XDG_DATA, &home))
        return error_set(error, MSG_SAVE_NO_HOME);
    Storage storage = storage_in_folder(buffer_text(&home));
    SolutionJob job = {line, .store = progress_open(&storage, error->language)};
    fputs(buffer_text(&job.store.notices), stderr);
    bool done = opener_begin(&job.opener, line, error) &&
                (line->operand_count == 0 || open_pack(&job, line->operands[0], error)) &&
                run_chosen(&job, &report, error);
    /* An export or a backup may itself go to standard output. */
    fputs(buffer_text(&report),
          option_given(line, "export") || option_given(line, "backup") ? stderr : stdout);
    opener_end(&job.opener);
    pack_progress_free(&job.progress);
    pack_free(&job.pack);
    store_free(&job.store);
    buffer_free(&job.source);
    buffer_free(&report);
    buffer_free(&home);
    return done;
}
