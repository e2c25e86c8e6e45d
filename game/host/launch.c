#include "host/launch.h"

#include "app/opening/open_pack.h"
#include "app/skin.h"
#include "base/array.h"
#include "base/places.h"
#include "base/platform.h"
#include "base/threads.h"
#include "base/xdg.h"
#include "cli/opener.h"
#include "host/event_loop.h"
#include "host/plugin.h"
#include "host/plugin_search.h"
#include "library/bundled.h"
#include "library/source.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct Launch {
    const CommandLine *line;
    Buffer pack_path, plugin_path, home;
    Start start;
    Preferences preferences;
} Launch;

static bool is_file(const char *path)
{
    return path_exists(path) && !path_is_folder(path);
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

/* A terminal is usually open for reading too. /dev/tty is the second choice, because macOS cannot
 * poll it. */
static void take_keys_from_terminal(void)
{
    bool readable = (fcntl(STDOUT_FILENO, F_GETFL) & O_ACCMODE) == O_RDWR;
    int terminal = readable ? dup(STDOUT_FILENO) : open("/dev/tty", O_RDWR);
    if (terminal > STDIN_FILENO) {
        dup2(terminal, STDIN_FILENO);
        close(terminal);
    }
}

static bool read_preferences(Launch *launch, Error *error)
{
    return launch->preferences.kept ||
           preferences_read(&launch->preferences, option_value(launch->line, "config"), error);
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
static bool is_pack_chosen(const CommandLine *line)
{
    static const Option CHOOSING[] = {PACK_OPTIONS};
    bool chosen = line->operand_count > 0 || is_file(DEFAULT_PACK);
    for (size_t i = 0; i < COUNT_OF(CHOOSING); i++)
        chosen |= option_given(line, CHOOSING[i].name);
    return chosen;
}

static bool prepare_start(Launch *launch, size_t level, Error *error)
{
    const CommandLine *line = launch->line;
    const char *path = buffer_text(&launch->pack_path);
    Start *start = &launch->start;
    start->kind = option_given(line, "edit")                    ? START_EDITOR
                  : source_is_generated(path) && !is_file(path) ? START_SERIES
                                                                : START_PACK;
    start->session = (SessionOptions){start->kind == START_EDITOR ? line->operands[0] : path, level,
                                      .start_over = option_given(line, "new"),
                                      .encoding = option_value(line, "encoding"),
                                      .skip_invalid = option_given(line, "skip-invalid")};
    return start->kind == START_PACK ? opener_open_once(&start->pack, path, line, error)
                                     : series_choose(line, &start->series, error);
}

static int job_threads(void)
{
    uint64_t count = (uint64_t)platform_core_count();
    span_to_number(span_of(getenv("SOKOBAN_THREADS")), MAX_THREADS, &count);
    return (int)count;
}

static bool run_loop(Launch *launch, const SokobanUi *ui, const LoopOptions *options, Error *error)
{
    Loop *loop = loop_new(options, &launch->preferences, error);
    launch->preferences = (Preferences){0};
    if (!loop)
        return false;
    if (!options->script && !is_pack_chosen(launch->line))
        launch->start.kind = START_LAST_PACK;
    start_game(loop_app(loop), &launch->start);
    if (loop_runs(loop) && !drive_loop(loop, ui, error))
        app_fail(loop_app(loop), error);
    Buffer parting = {0};
    bool played = loop_finish(loop, &parting, error);
    fputs(buffer_text(&parting), stdout);
    buffer_free(&parting);
    return played;
}

static bool play(Launch *launch, Error *error)
{
    if (keys_from_terminal(launch))
        take_keys_from_terminal();
    const SokobanUi *ui = plugin_load(buffer_text(&launch->plugin_path), error);
    if (!ui)
        return false;
    bool script = !isatty(STDIN_FILENO) && !(ui->flags & SOKOBAN_UI_WINDOW);
    if (!script && !read_preferences(launch, error))
        return false;
    xdg_folder(XDG_DATA, &launch->home);
    Storage storage = storage_in_folder(buffer_text(&launch->home));
    return run_loop(launch, ui,
                    &(LoopOptions){error->language, &storage, script,
                                   script || ui->flags & SOKOBAN_UI_DIALOGUE, job_threads(),
                                   !(ui->flags & SOKOBAN_UI_WINDOW), false},
                    error);
}

/* The plugin is probed before any key is read, and loaded only after the keys are wiped. */
bool launch_game(const CommandLine *line, size_t level, Error *error)
{
    Launch launch = {.line = line};
    choose_pack(line, &launch.pack_path);
    bool played = settle_preferences(&launch, error) && find_front_end(&launch, error) &&
                  prepare_start(&launch, level, error) && play(&launch, error);
    pack_free(&launch.start.pack);
    preferences_free(&launch.preferences);
    buffer_free(&launch.pack_path);
    buffer_free(&launch.plugin_path);
    buffer_free(&launch.home);
    return played;
}
