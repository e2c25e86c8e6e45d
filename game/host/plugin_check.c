#include "host/plugin_check.h"

#include "base/array.h"
#include "host/check_run.h"
#include "host/child_process.h"
#include "host/plugin.h"
#include "host/terminal_guard.h"
#include "levels/collection.h"
#include "text/message.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

SokobanEvent check_run_next_event(CheckRun *run, int32_t timeout_ms)
{
    SokobanEvent event = {.size = sizeof event};
    guard_woken();
    run->services.ui->next_event(run->services.instance, timeout_ms, &event);
    return event;
}

enum { POINT_SECONDS = 15, MOST_VIEWS = 3 };

static bool opens_again(CheckRun *run)
{
    services_close(&run->services);
    return services_open(&run->services, run->error);
}

static bool fits_any_terminal(CheckRun *run)
{
    static const int SIZES[][2] = {{1, 1}, {0, 0}, {20, 5}, {500, 200}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        check_terminal_resize(&run->terminal, SIZES[i][0], SIZES[i][1]);
        if (!check_run_show(run, (SampleView){9, 7, .flags = SOKOBAN_VIEW_REPAINT}))
            return false;
    }
    return true;
}

static bool restores_terminal(CheckRun *run)
{
    services_close(&run->services);
    fflush(stdout);
    check_terminal_drain(&run->terminal);
    struct termios mode;
    if (guard_held() || tcgetattr(STDIN_FILENO, &mode) != 0 || mode.c_lflag != run->mode.c_lflag ||
        mode.c_iflag != run->mode.c_iflag || mode.c_oflag != run->mode.c_oflag)
        return error_set(run->error, MSG_CHECK_MODE_KEPT);
    const char *left = check_terminal_mode_left(&run->terminal);
    return !left || error_set(run->error, MSG_CHECK_SCREEN_KEPT, left);
}

/* Does what the game does on a fatal signal, when close is never called. */
static bool survives_signal(CheckRun *run)
{
    check_run_next_event(run, 0);
    fflush(stdout);
    guard_restore();
    check_terminal_drain(&run->terminal);
    const char *left = check_terminal_mode_left(&run->terminal);
    check_terminal_start_over(&run->terminal);
    return !left || error_set(run->error, MSG_CHECK_OWN_SCREEN, left);
}

/* Each point is tried once the plugin has drawn a usual view. */
typedef struct CheckPoint {
    MessageId name;
    bool needs_terminal;          /* so a window is not tested on it */
    bool (*holds)(CheckRun *run); /* or NULL, if the plugin need only draw the views */
    SampleView views[MOST_VIEWS];
} CheckPoint;

static const CheckPoint POINTS[] = {
    {MSG_POINT_OPEN, .holds = opens_again},
    {MSG_POINT_TIMEOUTS, .holds = check_timeouts},
    {MSG_POINT_WAKE, .holds = check_waking},
    {MSG_POINT_KEYS, .needs_terminal = true, .holds = check_keys},
    {MSG_POINT_DIRECTIONS, .needs_terminal = true, .holds = check_directions},
    {MSG_POINT_END, .needs_terminal = true, .holds = check_end_of_input},
    {MSG_POINT_DRAWING, .needs_terminal = true, .holds = check_drawing},
    {MSG_POINT_TINY, .views = {{1, .height = 1}, {3, .height = 1}}},
    {MSG_POINT_HUGE,
     .views = {{BOARD_MAX_SIDE, .height = BOARD_MAX_SIDE}, {1, .height = BOARD_MAX_SIDE}}},
    {MSG_POINT_EDITOR, .views = {{9, 7, .flags = SOKOBAN_VIEW_EDITING | SOKOBAN_VIEW_MOTION}}},
    {MSG_POINT_PANELS, .views = {{40, 30, .panel = true},
                                 {40, 30, .list_size = 3, .panel = true, .message = true},
                                 {40, 30, .list_size = MAX_LEVELS, .panel = true}}},
    {MSG_POINT_TEXT, .views = {{9, 7, .long_text = true, .flags = SOKOBAN_VIEW_BUSY},
                               {9, 7, .list_size = 3, .panel = true, .long_text = true}}},
    {MSG_POINT_SIZES, .holds = fits_any_terminal},
    {MSG_POINT_RESTORED, .holds = restores_terminal},
    {MSG_POINT_SIGNAL, .holds = survives_signal},
};

static bool point_holds(const CheckPoint *point, CheckRun *run)
{
    for (int i = 0; i < MOST_VIEWS && point->views[i].width > 0; i++)
        if (!check_run_show(run, point->views[i]))
            return false;
    return !point->holds || point->holds(run);
}

typedef struct CheckTask {
    const char *path;
    const CheckPoint *point;
} CheckTask;

/* Runs in the child. On success, the error's text is a remark or empty. */
static bool try_point(const void *context, Error *error)
{
    const CheckTask *task = context;
    CheckRun run = {.error = error};
    if (!getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY"))
        setenv("SDL_VIDEODRIVER", "dummy", 0);
    if (!check_terminal_open(&run.terminal) || tcgetattr(STDIN_FILENO, &run.mode) != 0)
        return error_set(error, MSG_CHECK_NO_PTY, system_reason(error->language, errno));
    const SokobanUi *ui = plugin_load(task->path, error);
    bool holds = ui && services_init(&run.services, ui, error) &&
                 services_open(&run.services, error) &&
                 check_run_show(&run, (SampleView){9, .height = 7});
    if (holds && task->point->needs_terminal && ui->flags & SOKOBAN_UI_WINDOW)
        error_set(error, MSG_CHECK_WINDOW);
    else
        holds = holds && point_holds(task->point, &run);
    services_close(&run.services);
    check_terminal_drain(&run.terminal);
    buffer_free(&run.terminal.output);
    return holds;
}

static void report(MessageId point, bool holds, const Error *remark)
{
    printf("%-4s  %s%s%s\n", holds ? "ok" : "FAIL", message_text(remark->language, point),
           remark->text[0] ? ": " : "", remark->text);
}

bool check_plugin(const char *path, Error *error)
{
    bool loads = plugin_probe(path, error);
    report(MSG_POINT_LOADS, loads, error);
    int faults = !loads;
    for (size_t i = 0; loads && i < COUNT_OF(POINTS); i++) {
        bool holds = child_run(try_point, &(CheckTask){path, &POINTS[i]}, POINT_SECONDS, error);
        report(POINTS[i].name, holds, error);
        faults += !holds;
    }
    error_set(error, faults ? MSG_CHECK_FAILED : MSG_CHECK_PASSED, path, NUMBER(faults));
    if (faults == 0)
        puts(error->text);
    fflush(stdout);
    return faults == 0;
}
