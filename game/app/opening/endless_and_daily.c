/* An endless run is an ordinary pack that gains a level whenever its last is cleared or skipped. It
 * is kept in the saves, and known by its first level, so its progress stays its own as it grows.
 * Each level's title holds its step, and its board seeds the next; there is no other state.
 *
 * While the last level is played, jobs make both of its possible successors. */
#include "app/opening/endless_and_daily.h"

#include "app/modes/playing.h"
#include "app/modes/waiting.h"
#include "app/session/progress.h"
#include "base/platform.h"
#include "base/random.h"
#include "generator/series.h"
#include "library/bundled.h"
#include "pack/keyring.h"
#include "saves/played_packs.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { SECONDS_A_DAY = 24 * 60 * 60 };

typedef struct EndlessRun {
    Job *successors[2]; /* by whether the player was helped */
} EndlessRun;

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

/* False while it is still being made. */
static bool add_level(Session *session, EndlessRun *run, bool helped)
{
    Collection *levels = &session->pack.levels;
    Job *job = run->successors[helped];
    if (session->level + 1 < levels->count)
        return true;
    job_cancel(run->successors[!helped]);
    run->successors[!helped] = NULL;
    if (job && !job_is_done(job))
        return false;
    Error error = {.language = app_language(session->app)};
    if (series_finish(job ? job_collect(job) : NULL, levels, &error))
        generated_keep(session->store, "endless", levels, levels->count - 1, 0);
    else
        warn(session->app, MSG_AS_IS, error.text);
    look_ahead(session->app, run, levels);
    return true;
}

static bool add_successor(Session *session, void *context)
{
    return add_level(session, context, session->play.helped);
}

/* A skip counts as a clear with help does, so the next level is an easier one. */
static bool finish_skip(App *app, void *state)
{
    Session *session = app->session;
    if (!add_level(session, session->hooks.context, true))
        return false;
    app_leave_mode(app, state);
    progress_turn(app, &(Command){.value = 1});
    return true;
}

static const Mode SKIPPING_MODE = {
    .name = "search", .kind = IN_WAITING, .key_help = "", .is_ready = finish_skip};

bool series_can_skip(App *app, const Command *command)
{
    (void)command;
    const Session *session = app->session;
    return session->hooks.cleared == add_successor &&
           session->level + 1 == session->pack.levels.count;
}

void series_skip(App *app, const Command *command)
{
    if (series_can_skip(app, command))
        app_enter(app, &SKIPPING_MODE);
    else
        refuse(app, MSG_SKIP_IS_ENDLESS);
}

void series_next(App *app, const Command *command)
{
    (series_can_skip(app, command) ? series_skip : progress_turn)(app, command);
}

static void close_run(void *context)
{
    EndlessRun *run = context;
    job_cancel(run->successors[false]);
    job_cancel(run->successors[true]);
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

static bool is_endless(const SessionOptions *options)
{
    return strcmp(options->path, "endless") == 0;
}

/* Takes the levels over. */
static bool play(App *app, Collection *levels, SessionOptions options, Error *error)
{
    if (!describe(levels, is_endless(&options) ? MSG_BUNDLED_ENDLESS : MSG_BUNDLED_DAILY, error))
        return false;
    Pack pack = {*levels, .protection.seal = SEAL_BUILT_IN};
    levels->count = 1;
    pack.identity = collection_identity(levels);
    *levels = (Collection){0};
    EndlessRun *run = is_endless(&options) ? calloc(1, sizeof *run) : NULL;
    if (run) {
        look_ahead(app, run, &pack.levels);
        options.hooks =
            (SessionHooks){.context = run, .cleared = add_successor, .close = close_run};
    }
    bool opened = playing_open(app, &pack, &options, error);
    if (opened && is_endless(&options))
        say(app, MSG_MAY_SKIP, KEY_FOR(app, "next"));
    return opened;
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
    bool made = series_finish(first->run, &levels, &error);
    first->run = NULL;
    if (made && !app->script)
        generated_keep(app_store(app), first->options.path, &levels, 0, 0);
    if (!made || !play(app, &levels, first->options, &error))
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

/* An endless run of which nothing can be read is begun anew. */
bool series_open(App *app, const SeriesChoice *choice, SessionOptions options, Error *error)
{
    Buffer text = {0};
    Collection levels = {0};
    options.path = bundled_named(options.path)->name; /* which outlasts the wait */
    options.start_over |= choice->seeded;
    if (is_endless(&options) && !options.start_over && !app->script)
        generated_add_run(app_store(app), &text);
    bool resumes =
        text.size > 0 &&
        collection_read(&levels, &text, &(ReadOptions){options.path, .skip_invalid = true}, error);
    bool opened = !resumes || play(app, &levels, options, error);
    if (!resumes)
        make_first(app, choice, options);
    collection_free(&levels);
    buffer_free(&text);
    return opened;
}
