/* An endless run is an ordinary pack that gains a level whenever its last is cleared. It is kept as
 * a level file among the saves, and known by its first level, so its progress stays its own as it
 * grows. Each level's title holds its step, and its board seeds the next; there is no other state.
 *
 * While the last level is played, jobs make both of its possible successors. */
#include "app/opening/endless_and_daily.h"

#include "app/modes/playing.h"
#include "app/modes/waiting.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/platform.h"
#include "base/random.h"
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
    Buffer path;        /* empty if nothing is kept */
    Job *successors[2]; /* by whether the player was helped */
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

static bool step_level(void *run)
{
    return series_step(run);
}

static void drop_level(void *run)
{
    Collection unwanted = {0};
    series_finish(run, &unwanted, &(Error){0});
    collection_free(&unwanted);
}

static void look_ahead(App *app, EndlessRun *run, const Collection *levels)
{
    static const JobKind KIND = {step_level, drop_level};
    Level last = collection_level(levels, levels->count - 1);
    Span board = collection_board_bytes(levels, levels->count - 1);
    uint64_t seed = levels->count;
    for (size_t i = 0; i < board.size; i++)
        seed = random_next(&(Random){seed + (uint8_t)board.data[i]});
    for (int helped = 0; helped < 2; helped++)
        run->successors[helped] =
            job_start(&app->jobs, &KIND,
                      series_start_endless(seed, series_next_step(series_step_of(&last), helped)));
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

static bool add_successor(Session *session, void *context)
{
    EndlessRun *run = context;
    Collection *levels = &session->pack.levels;
    bool helped = session->play.helped;
    Job *job = run->successors[helped];
    if (session->level + 1 < levels->count)
        return true;
    job_cancel(run->successors[!helped]);
    run->successors[!helped] = NULL;
    if (job && !job_is_done(job))
        return false;
    Error error = {.language = app_language(session->app)};
    if (series_finish(job ? job_collect(job) : NULL, levels, &error))
        keep_levels(session->app, run, levels);
    else
        warn(session->app, MSG_AS_IS, error.text);
    look_ahead(session->app, run, levels);
    return true;
}

static void close_run(void *context)
{
    EndlessRun *run = context;
    job_cancel(run->successors[false]);
    job_cancel(run->successors[true]);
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

static bool is_endless(const SessionOptions *options)
{
    return strcmp(options->path, "endless") == 0;
}

static void add_file_path(const App *app, Buffer *path)
{
    if (!app->script && *app->home)
        path_join(path, span_of(app->home), ENDLESS_FILE);
}

/* Takes the levels over. With `is_new`, they are not in the run's file yet. */
static bool play(App *app, Collection *levels, SessionOptions options, bool is_new, Error *error)
{
    Pack pack = {*levels, .protection.seal = SEAL_BUILT_IN};
    levels->count = 1;
    pack.identity = collection_identity(levels);
    *levels = (Collection){0};
    EndlessRun *run = is_endless(&options) ? calloc(1, sizeof *run) : NULL;
    if (run) {
        add_file_path(app, &run->path);
        if (is_new)
            keep_levels(app, run, &pack.levels);
        look_ahead(app, run, &pack.levels);
        options.hooks =
            (SessionHooks){.context = run, .cleared = add_successor, .close = close_run};
    }
    return playing_open(app, &pack, &options, error);
}

typedef struct FirstLevel {
    SeriesRun *run;
    SessionOptions options;
} FirstLevel;

static bool step_first(void *first)
{
    return series_step(((FirstLevel *)first)->run);
}

static void free_first(void *first)
{
    drop_level(((FirstLevel *)first)->run);
    free(first);
}

static void play_first(App *app, void *state)
{
    FirstLevel *first = state;
    Error error = {.language = app_language(app)};
    Collection levels = {0};
    bool made =
        series_finish(first->run, &levels, &error) &&
        describe(&levels, is_endless(&first->options) ? MSG_BUNDLED_ENDLESS : MSG_BUNDLED_DAILY,
                 &error);
    first->run = NULL;
    if (!made || !play(app, &levels, first->options, true, &error))
        app_report(app, MESSAGE_OF(MSG_AS_IS, error.text));
    collection_free(&levels);
}

static void make_first(App *app, const SeriesChoice *choice, SessionOptions options)
{
    static const WaitKind KIND = {{step_first, free_first}, play_first, .brief = true};
    int32_t day =
        choice->dated ? choice->day : (int32_t)(platform_date_ms() / 1000 / SECONDS_A_DAY);
    uint64_t seed = choice->seeded ? choice->seed : crypto_random_seed();
    FirstLevel *first = malloc(sizeof *first);
    if (first)
        *first = (FirstLevel){is_endless(&options) ? series_start_endless(seed, ENDLESS_FIRST_STEP)
                                                   : series_start_daily(day > 0 ? day : 0),
                              options};
    waiting_open(app, &KIND, first);
}

bool series_open(App *app, const SeriesChoice *choice, SessionOptions options, Error *error)
{
    Buffer path = {0};
    Collection levels = {0};
    options.path = bundled_named(options.path)->name; /* which outlasts the wait */
    options.start_over |= choice->seeded;
    add_file_path(app, &path);
    bool resumes = is_endless(&options) && !options.start_over && path_exists(buffer_text(&path));
    bool opened = !resumes || (load_levels(path.data, &levels, error) &&
                               play(app, &levels, options, false, error));
    if (!resumes)
        make_first(app, choice, options);
    buffer_free(&path);
    return opened;
}
