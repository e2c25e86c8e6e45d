#include "app/opening/open_pack.h"

#include "app/modes/editor/editor.h"
#include "app/modes/file_choice.h"
#include "app/modes/playing.h"
#include "app/modes/prompt.h"
#include "app/modes/waiting.h"
#include "base/process.h"
#include "library/source.h"
#include "saves/played_packs.h"

#include <stdlib.h>

/* Opening a source is a job, since a large file or a passphrase takes a while. */
typedef struct OpenJob {
    Buffer source;
    Buffer passphrase, key_file;
    Pack pack;
    SourceFaults faults;
    OpenResult result;
    Error error;
} OpenJob;

static bool read_source(void *state)
{
    OpenJob *job = state;
    SourceSecret secret = {buffer_span(&job->passphrase), job->key_file.data};
    job->result =
        source_open(&job->pack, buffer_text(&job->source), secret, &job->faults, &job->error);
    if (job->result == PACK_REFUSED && job->faults.first.size > 0)
        error_set(&job->error, MSG_AS_IS, job->faults.first.data);
    return job->result != PACK_NEEDS_PASSPHRASE || job->error.cause != MSG_PASSPHRASE_PENDING;
}

static OpenJob *open_job_new(const App *app, Span passphrase)
{
    OpenJob *job = calloc(1, sizeof *job);
    if (job) {
        job->error.language = app_language(app);
        buffer_add_span(&job->source, buffer_span(&app->opening));
        buffer_add_span(&job->passphrase, passphrase);
    }
    return job;
}

static void open_job_free(void *state)
{
    OpenJob *job = state;
    buffer_free(&job->source);
    buffer_wipe(&job->passphrase);
    buffer_free(&job->key_file);
    pack_free(&job->pack);
    buffer_free(&job->faults.first);
    free(job);
}

/* On failure, the job's error says why. */
static bool play_source(App *app, OpenJob *job, SessionOptions options)
{
    Buffer path = {0};
    const char *source = buffer_text(&job->source);
    options.path = source_path(source, &path) ? buffer_text(&path) : source;
    options.skip_invalid = job->faults.levels > 0;
    bool playing =
        job->result == PACK_OPENED && playing_open(app, &job->pack, &options, &job->error);
    if (playing && job->faults.levels > 0)
        warn(app, MSG_LIBRARY_LEFT_OUT, NUMBER(job->faults.levels),
             buffer_text(&job->faults.first));
    buffer_free(&path);
    return playing;
}

static void deliver(App *app, void *state);

static const WaitKind OPENING = {{read_source, open_job_free}, deliver, .brief = true};

/* An empty answer gives up. */
static void take_passphrase(App *app, void *asker, Span text)
{
    (void)asker;
    if (text.size > 0)
        waiting_open(app, &OPENING, open_job_new(app, text));
}

static void ask_for_passphrase(App *app)
{
    process_forbid_core_files();
    prompt_open(app, &(Prompt){.label = MESSAGE_OF(MSG_LIBRARY_ASK_PASSPHRASE,
                                                   path_name(buffer_text(&app->opening))),
                               .secret = true,
                               .answer = take_passphrase});
}

static void take_key_file(App *app, void *asker, Span path)
{
    (void)asker;
    OpenJob *job = open_job_new(app, span_of(""));
    if (job)
        buffer_add_span(&job->key_file, path);
    waiting_open(app, &OPENING, job);
}

/* A web page has no folder of keys, so it asks for the file. */
static void deliver(App *app, void *state)
{
    OpenJob *job = state;
    if (play_source(app, job, (SessionOptions){0}))
        return;
    bool asks_for_key = job->result == PACK_NEEDS_KEY && app->on_web;
    if (job->passphrase.size + job->key_file.size > 0)
        warn(app, MSG_AS_IS, job->error.text);
    else if (asks_for_key)
        say(app, MSG_KEY_NEEDS_TRUST);
    else if (job->result != PACK_NEEDS_PASSPHRASE)
        refuse(app, MSG_AS_IS, job->error.text);
    if (job->result == PACK_NEEDS_PASSPHRASE)
        ask_for_passphrase(app);
    else if (asks_for_key)
        file_choose(app, span_of(""), &(FileChoice){MSG_ASK_KEY_FILE, .answer = take_key_file});
}

void change_pack(App *app, const char *source)
{
    Error error = {.language = app_language(app)};
    buffer_clear(&app->opening);
    buffer_add_text(&app->opening, source);
    if (!source_is_generated(source))
        waiting_open(app, &OPENING, open_job_new(app, span_of("")));
    else if (!series_open(app, &(SeriesChoice){0}, (SessionOptions){.path = source}, &error))
        refuse(app, MSG_AS_IS, error.text);
}

/* If the source in `app->opening` cannot be played, the pack that was given is. */
static bool start_last_pack(App *app, Start *start, Error *error)
{
    OpenJob *job = open_job_new(app, span_of(""));
    if (!job)
        return error_set(error, MSG_NO_MEMORY);
    SessionOptions options = start->session;
    options.path = buffer_text(&app->opening);
    bool resumed = source_is_generated(options.path)
                       ? series_open(app, &start->series, options, &job->error)
                       : read_source(job) && play_source(app, job, options);
    /* A wish to start over, or for a certain level, was meant for the other pack. */
    bool started = resumed || playing_open(app, &start->pack,
                                           &(SessionOptions){.path = start->session.path}, error);
    if (started && job->result == PACK_NEEDS_PASSPHRASE)
        ask_for_passphrase(app);
    else if (started && !resumed)
        warn(app, MSG_LIBRARY_LAST_FAILED, job->error.text);
    open_job_free(job);
    return started;
}

static void open_again(App *app, void *state)
{
    (void)state;
    waiting_open(app, &OPENING, open_job_new(app, span_of("")));
}

/* It lies under the question for a first pack's secret, and stays until the pack is open. */
static const Mode UNOPENED_MODE = {.name = "unopened",
                                   .kind = IN_PROMPT,
                                   .key_help = "select",
                                   .select = open_again,
                                   .cancel = open_again};

static bool open_first_mode(App *app, Start *start, Error *error)
{
    const SessionOptions *session = &start->session;
    if (start->kind == START_SOURCE) {
        if (!app_enter(app, &UNOPENED_MODE))
            return error_set(error, MSG_NO_MEMORY);
        change_pack(app, session->path);
        return true;
    }
    if (start->kind == START_EDITOR)
        return editor_open(
            app, &(EditorOptions){session->path, session->encoding, session->level, false}, error);
    if (start->kind == START_SERIES)
        return series_open(app, &start->series, *session, error);
    if (start->kind == START_LAST_PACK) {
        recent_read(app_store(app), &app->opening);
        buffer_set_size(&app->opening, span_of(app->opening.data).size);
    }
    return app->opening.size > 0 ? start_last_pack(app, start, error)
                                 : playing_open(app, &start->pack, session, error);
}

void start_game(App *app, Start *start)
{
    Error error = {.language = app_language(app)};
    if (!open_first_mode(app, start, &error))
        app_fail(app, &error);
    pack_free(&start->pack);
}
