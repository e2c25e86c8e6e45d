#include "host/launch.h"

#include "app/modes/editor/editor.h"
#include "app/modes/library/opening.h"
#include "app/modes/playing.h"
#include "app/session/endless.h"
#include "app/skin.h"
#include "base/array.h"
#include "base/places.h"
#include "base/xdg.h"
#include "cli/opener.h"
#include "host/drive.h"
#include "host/plugin.h"
#include "host/plugin_search.h"
#include "library/bundled.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Launch {
    const CommandLine *line;
    Buffer pack_path, plugin_path, home;
    size_t level;
    bool series; /* the pack is yet to be made */
    Pack pack;
    Preferences preferences;
} Launch;

static bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

/* A file in the working directory comes before a bundled pack. */
static void choose_pack(const CommandLine *line, Buffer *path)
{
    const char *file = line->operand_count > 0 ? line->operands[0] : DEFAULT_PACK;
    const char *bundled = line->operand_count > 0 ? file : "map";
    if (is_file(file) || strchr(file, '/') || !places_bundled_pack(bundled, path))
        buffer_add_text(path, file);
}

/* A pack piped in uses up standard input, but the player may still be at a terminal. */
static bool keys_from_terminal(const Launch *launch)
{
    return span_equals(buffer_span(&launch->pack_path), "-") && isatty(STDOUT_FILENO);
}

static bool read_preferences(Launch *launch, Error *error)
{
    Preferences *preferences = &launch->preferences;
    const char *file = option_value(launch->line, "config");
    if (preferences->kept)
        return true;
    preferences->kept = true;
    /* The player's own file must never keep them from playing. */
    if (!config_read(&preferences->config, file, error)) {
        if (file)
            return false;
        buffer_printf(&preferences->config.faults, "%s\n", error->text);
    }
    int language = preference_choice(preferences, PREFER_LANGUAGE);
    if (language > 0)
        preferences->config.language = error->language = (Language)(language - 1);
    return true;
}

/* A script reads no settings unless it names them. */
static bool settle_preferences(Launch *launch, Error *error)
{
    static const struct {
        const char *option;
        Preference which;
    } OPTIONS[] = {{"ui", PREFER_UI}, {"lang", PREFER_LANGUAGE}, {"skin", PREFER_SKIN}};
    const CommandLine *line = launch->line;
    if (!skin_usable(span_of(option_value(line, "skin")), error))
        return false;
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++)
        preference_override(&launch->preferences, OPTIONS[i].which,
                            span_of(option_value(line, OPTIONS[i].option)));
    if (option_given(line, "no-warnings"))
        preference_override(&launch->preferences, PREFER_WARNINGS, span_of("off"));
    bool person = isatty(STDIN_FILENO) || keys_from_terminal(launch);
    return (!person && !option_given(line, "config")) || read_preferences(launch, error);
}

static bool find_front_end(Launch *launch, Error *error)
{
    bool terminal = (isatty(STDIN_FILENO) || keys_from_terminal(launch)) && isatty(STDOUT_FILENO);
    bool screen = terminal && !span_equals(span_of(getenv("TERM")), "dumb");
    Buffer name = {0};
    if (option_given(launch->line, "ui"))
        buffer_add_text(&name, option_value(launch->line, "ui"));
    else if (preference_choice(&launch->preferences, PREFER_UI) == 0)
        buffer_add_text(&name, screen ? "ansi" : "plain");
    else
        xdg_expand_home(preference(&launch->preferences, PREFER_UI), &name);
    bool found = plugin_find_usable(buffer_text(&name), &launch->plugin_path, error);
    buffer_free(&name);
    return found;
}

/* An option that asks for a key or a signer is meant for the default pack. */
static bool returns_to_last_pack(const Launch *launch, const App *app)
{
    static const Option CHOOSING[] = {PACK_OPTIONS};
    bool chosen = launch->line->operand_count > 0 || is_file(DEFAULT_PACK);
    for (size_t i = 0; i < COUNT_OF(CHOOSING); i++)
        chosen |= option_given(launch->line, CHOOSING[i].name);
    return !chosen && !app->script;
}

static bool open_first_mode(Launch *launch, App *app, Error *error)
{
    const CommandLine *line = launch->line;
    const char *encoding = option_value(line, "encoding");
    if (option_given(line, "edit"))
        return editor_open(app, &(EditorOptions){line->operands[0], encoding, launch->level, false},
                           error);
    SessionOptions session = {buffer_text(&launch->pack_path), launch->level,
                              .start_over = option_given(line, "new"), .encoding = encoding,
                              .skip_invalid = option_given(line, "skip-invalid")};
    SeriesChoice choice;
    if (launch->series)
        return series_choose(line, &choice, error) && series_open(app, &choice, session, error);
    if (returns_to_last_pack(launch, app))
        return opening_resume(app, &launch->pack, &session, error);
    return playing_open(app, &launch->pack, &session, error);
}

static bool run_loop(Launch *launch, const SokobanUi *ui, const LoopOptions *options, Error *error)
{
    Loop *loop = loop_new(options, &launch->preferences, error);
    launch->preferences = (Preferences){0};
    if (!loop)
        return false;
    if (!open_first_mode(launch, loop_app(loop), error) || !drive_loop(loop, ui, error))
        app_fail(loop_app(loop), error);
    Buffer parting = {0};
    bool played = loop_finish(loop, &parting, error);
    fputs(buffer_text(&parting), stdout);
    buffer_free(&parting);
    return played;
}

static bool play(Launch *launch, Error *error)
{
    int terminal = keys_from_terminal(launch) ? open("/dev/tty", O_RDWR) : -1;
    if (terminal > STDIN_FILENO) {
        dup2(terminal, STDIN_FILENO);
        close(terminal);
    }
    const SokobanUi *ui = plugin_load(buffer_text(&launch->plugin_path), error);
    if (!ui)
        return false;
    bool script = !isatty(STDIN_FILENO) && !(ui->flags & SOKOBAN_UI_WINDOW);
    if (!script && !read_preferences(launch, error))
        return false;
    xdg_folder(XDG_DATA, &launch->home);
    save_sweep(buffer_text(&launch->home), false);
    return run_loop(launch, ui,
                    &(LoopOptions){error->language, buffer_text(&launch->home), script,
                                   script || ui->flags & SOKOBAN_UI_DIALOGUE},
                    error);
}

/* The plugin is probed before any key is read, and loaded only after the keys are wiped. */
bool launch_game(const CommandLine *line, size_t level, Error *error)
{
    Launch launch = {.line = line, .level = level};
    choose_pack(line, &launch.pack_path);
    const char *path = buffer_text(&launch.pack_path);
    launch.series = series_is_named(path) && !is_file(path);
    bool played = settle_preferences(&launch, error) && find_front_end(&launch, error) &&
                  (option_given(line, "edit") || launch.series ||
                   opener_open_once(&launch.pack, path, line, error));
    if (played) {
        played = play(&launch, error);
        pack_free(&launch.pack);
    }
    preferences_free(&launch.preferences);
    buffer_free(&launch.pack_path);
    buffer_free(&launch.plugin_path);
    buffer_free(&launch.home);
    return played;
}
