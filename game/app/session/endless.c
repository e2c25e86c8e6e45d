/* An endless run is an ordinary pack that gains a level whenever its last is cleared. It is kept as
 * a level file among the saves, and known by its first level, so its progress stays its own as it
 * grows. Each level's title holds its step, and its board seeds the next; there is no other state.
 *
 * While the last level is played, a thread makes both of its possible successors. */
#include "app/session/endless.h"

#include "app/modes/playing.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/platform.h"
#include "base/random.h"
#include "base/threads.h"
#include "formats/write.h"
#include "generator/series.h"
#include "library/bundled.h"
#include "pack/destination.h"
#include "pack/keyring.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { SECONDS_A_DAY = 24 * 60 * 60 };

typedef struct EndlessRun {
    Buffer path; /* empty if nothing is kept */
    Threads thread;
    atomic_bool unwanted[2]; /* these and the successors are by whether the player was helped */

    /* The thread's, until it is joined. */
    uint64_t seed;
    int step;
    Collection successors[2];
    Error error;
} EndlessRun;

bool series_is_named(const char *name)
{
    const BundledPack *bundled = bundled_named(name);
    return bundled && bundled->generated;
}

static bool goes_with(const CommandLine *line, const char *option, const char *name, Error *error)
{
    bool named = line->operand_count > 0 && strcmp(line->operands[0], name) == 0;
    return named || !option_given(line, option) ||
           error_set(error, MSG_SERIES_OPTION, option, name);
}

bool series_choose(const CommandLine *line, SeriesChoice *choice, Error *error)
{
    const char *date = option_value(line, "date");
    *choice = (SeriesChoice){.seeded = option_given(line, "seed"), .dated = date != NULL};
    if (date && !series_parse_day(span_of(date), &choice->day))
        return error_set(error, MSG_DAILY_BAD_DATE, date);
    return option_number(line, "seed", 0, UINT64_MAX, &choice->seed, error) &&
           goes_with(line, "seed", "endless", error) && goes_with(line, "date", "daily", error);
}

static void *make_successors(void *context)
{
    EndlessRun *run = context;
    for (int helped = 0; helped < 2; helped++)
        if (!run->unwanted[helped] && run->successors[helped].count == 0)
            series_complete(series_start_endless(run->seed, series_next_step(run->step, helped)),
                            run->successors + helped, &run->error);
    return NULL;
}

static void look_ahead(EndlessRun *run, const Collection *levels)
{
    Level last = collection_level(levels, levels->count - 1);
    Span board = collection_board_bytes(levels, levels->count - 1);
    run->step = series_step_of(&last);
    run->seed = levels->count;
    for (size_t i = 0; i < board.size; i++)
        run->seed = random_next(&(Random){run->seed + (uint8_t)board.data[i]});
    for (int helped = 0; helped < 2; helped++) {
        collection_free(run->successors + helped);
        run->unwanted[helped] = false;
    }
    threads_start(&run->thread, 1, make_successors, run);
}

/* A new run leaves the file of the last beside its own. */
static void keep_levels(App *app, const EndlessRun *run, const Collection *levels)
{
    if (run->path.size == 0)
        return;
    Error error = {.language = app_language(app)};
    Buffer text = {0};
    bool kept = collection_write(levels, FORMAT_XSB, &text, &error);
    int fault = kept ? folder_make(span_of(app->home)) : 0;
    if (kept && !fault && levels->count == 1)
        kept = destination_save(&(Destination){.path = run->path.data}, buffer_span(&text), &error);
    else if (kept && !fault)
        fault = file_replace(run->path.data, buffer_span(&text));
    if (fault)
        kept = error_set(&error, MSG_CANNOT_WRITE, run->path.data,
                         system_reason(error.language, fault));
    if (!kept)
        warn(app, MSG_AUTOSAVE_FAILED, error.text);
    buffer_free(&text);
}

static void add_successor(Session *session, void *context, Span solution)
{
    (void)solution;
    EndlessRun *run = context;
    Collection *levels = &session->pack.levels;
    bool helped = session->play.helped;
    if (session->level + 1 < levels->count)
        return;
    run->unwanted[!helped] = true;
    threads_join(&run->thread);
    make_successors(run); /* in case no thread could be started */
    if (run->successors[helped].count == 0 ||
        !collection_copy_level(levels, run->successors + helped, 0, NULL, &run->error)) {
        warn(session->app, MSG_AS_IS, run->error.text);
        return;
    }
    keep_levels(session->app, run, levels);
    look_ahead(run, levels);
}

static void close_run(void *context)
{
    EndlessRun *run = context;
    run->unwanted[false] = run->unwanted[true] = true;
    threads_join(&run->thread);
    collection_free(run->successors + false);
    collection_free(run->successors + true);
    buffer_free(&run->path);
    free(run);
}

static bool describe(Collection *levels, MessageId title, Error *error)
{
    message_add(&levels->title, LANGUAGE_ENGLISH, title);
    buffer_add_text(&levels->author, "mapgen");
    for (Language language = LANGUAGE_ENGLISH + 1; language < LANGUAGE_COUNT; language++)
        buffer_printf(&levels->notes, "Title-%s: %s\n", language_code(language),
                      message_text(language, title));
    buffer_add_text(&levels->notes, "These levels were generated by mapgen's search.");
    bool failed = levels->title.failed || levels->author.failed || levels->notes.failed;
    return !failed || error_set(error, MSG_NO_MEMORY);
}

static bool load_levels(const char *path, Collection *levels, Error *error)
{
    Buffer bytes = {0};
    int fault = file_read(path, MAX_FILE_SIZE, &bytes);
    bool read = fault
                    ? error_set(error, MSG_CANNOT_READ, path, system_reason(error->language, fault))
                    : collection_read(levels, &bytes, &(ReadOptions){.name = path}, error);
    buffer_free(&bytes);
    return read || error_set(error, MSG_ENDLESS_UNREADABLE, error->text);
}

static bool begin_levels(App *app, const EndlessRun *run, const SeriesChoice *choice,
                         bool start_over, Collection *levels, Error *error)
{
    if (run->path.size > 0 && !start_over && !choice->seeded && path_exists(run->path.data))
        return load_levels(run->path.data, levels, error);
    uint64_t seed = choice->seeded ? choice->seed : crypto_random_seed();
    if (!describe(levels, MSG_BUNDLED_ENDLESS, error) ||
        !series_complete(series_start_endless(seed, ENDLESS_FIRST_STEP), levels, error))
        return false;
    keep_levels(app, run, levels);
    return true;
}

static bool prepare_endless(App *app, const SeriesChoice *choice, Pack *pack,
                            SessionOptions *options, Error *error)
{
    EndlessRun *run = calloc(1, sizeof *run);
    if (!run)
        return error_set(error, MSG_NO_MEMORY);
    run->error.language = error->language;
    if (!app->script && *app->home)
        buffer_printf(&run->path, "%s/" ENDLESS_FILE, app->home);
    if (!begin_levels(app, run, choice, options->start_over, &pack->levels, error)) {
        close_run(run);
        return false;
    }
    look_ahead(run, &pack->levels);
    options->start_over |= choice->seeded;
    options->hooks = (SessionHooks){.context = run, .cleared = add_successor, .close = close_run};
    return true;
}

bool series_open(App *app, const SeriesChoice *choice, SessionOptions options, Error *error)
{
    Pack pack = {.protection.seal = SEAL_BUILT_IN};
    int32_t day =
        choice->dated ? choice->day : (int32_t)(platform_date_ms() / 1000 / SECONDS_A_DAY);
    bool made =
        strcmp(options.path, "daily") != 0
            ? prepare_endless(app, choice, &pack, &options, error)
            : describe(&pack.levels, MSG_BUNDLED_DAILY, error) &&
                  series_complete(series_start_daily(day > 0 ? day : 0), &pack.levels, error);
    if (!made) {
        pack_free(&pack);
        return false;
    }
    Collection first = pack.levels;
    first.count = 1;
    pack.identity = collection_identity(&first);
    return playing_open(app, &pack, &options, error);
}
