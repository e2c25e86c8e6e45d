#include "app/modes/library/opening.h"

#include "app/modes/playing.h"
#include "app/modes/prompt.h"
#include "app/session/endless.h"
#include "base/platform.h"
#include "library/recent.h"
#include "library/source.h"

/* Opens the source in `app->opening`. `error` is set only if the result is not PACK_OPENED. */
static OpenResult open_and_play(App *app, Span passphrase, SessionOptions options, Error *error)
{
    Pack pack;
    SourceFaults faults = {0};
    Buffer path = {0};
    const char *source = buffer_text(&app->opening);
    options.path = source;
    if (series_is_named(source))
        return series_open(app, &(SeriesChoice){0}, options, error) ? PACK_OPENED : PACK_REFUSED;
    options.path = source_path(source, &path) ? buffer_text(&path) : source;
    OpenResult result = source_open(&pack, source, passphrase, &faults, error);
    options.skip_invalid = faults.levels > 0;
    if (result == PACK_OPENED && !playing_open(app, &pack, &options, error))
        result = PACK_REFUSED;
    if (result == PACK_OPENED && faults.levels > 0)
        warn(app, MSG_LIBRARY_LEFT_OUT, NUMBER(faults.levels), buffer_text(&faults.first));
    else if (result == PACK_REFUSED && faults.first.size > 0)
        error_set(error, MSG_AS_IS, faults.first.data);
    buffer_free(&faults.first);
    buffer_free(&path);
    return result;
}

static void take_passphrase(App *app, void *asker, Span text);

static void ask_for_passphrase(App *app)
{
    platform_forbid_core_files();
    prompt_open(app, &(Prompt){.label = MESSAGE_OF(MSG_LIBRARY_ASK_PASSPHRASE,
                                                   path_name(buffer_text(&app->opening))),
                               .secret = true,
                               .answer = take_passphrase});
}

/* An empty answer gives up; a wrong one is asked for again. */
static void take_passphrase(App *app, void *asker, Span text)
{
    (void)asker;
    Error error = {.language = app_language(app)};
    OpenResult result =
        text.size > 0 ? open_and_play(app, text, (SessionOptions){0}, &error) : PACK_OPENED;
    if (result != PACK_OPENED)
        warn(app, MSG_AS_IS, error.text);
    if (result == PACK_NEEDS_PASSPHRASE)
        ask_for_passphrase(app);
}

void opening_play(App *app, const char *source)
{
    Error error = {.language = app_language(app)};
    buffer_clear(&app->opening);
    buffer_add_text(&app->opening, source);
    OpenResult result = open_and_play(app, span_of(""), (SessionOptions){0}, &error);
    if (result == PACK_NEEDS_PASSPHRASE)
        ask_for_passphrase(app);
    else if (result != PACK_OPENED)
        refuse(app, MSG_AS_IS, error.text);
}

bool opening_resume(App *app, Pack *pack, const SessionOptions *options, Error *error)
{
    Buffer recent = {0};
    recent_read(app->home, &recent);
    buffer_add_text(&app->opening, buffer_text(&recent));
    buffer_free(&recent);
    if (app->opening.size == 0)
        return playing_open(app, pack, options, error);
    Error reason = {.language = app_language(app)};
    OpenResult result = open_and_play(app, span_of(""), *options, &reason);
    if (result == PACK_OPENED) {
        pack_free(pack);
        return true;
    }
    /* A wish to start over was meant for the other pack. */
    if (!playing_open(app, pack, &(SessionOptions){.path = options->path}, error))
        return false;
    if (result == PACK_NEEDS_PASSPHRASE)
        ask_for_passphrase(app);
    else
        warn(app, MSG_LIBRARY_LAST_FAILED, reason.text);
    return true;
}
