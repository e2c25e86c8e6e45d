/* What the points of --check-ui share. Each runs in a child process with a terminal of its own. */
#ifndef HOST_CHECK_RUN_H
#define HOST_CHECK_RUN_H

#include "base/buffer.h"
#include "base/threads.h"
#include "host/plugin_services.h"

#include <stdatomic.h>
#include <termios.h>

/* What a made-up view is to show. */
typedef struct SampleView {
    int32_t width, height;
    int32_t list_size; /* rows in the panel */
    bool panel, message;
    bool long_text;
    uint32_t flags;
    bool corridor;      /* the board is a corridor, with the player in the middle */
    int32_t box_column; /* in the corridor; 0 for no box */
} SampleView;

/* A pseudo-terminal, which becomes the standard streams of the process. */
typedef struct CheckTerminal {
    int master;
    Threads reader;
    atomic_bool stop;
    Buffer output; /* complete once check_terminal_drain has returned */
} CheckTerminal;

/* Sets errno on failure. */
bool check_terminal_open(CheckTerminal *terminal);
void check_terminal_resize(const CheckTerminal *terminal, int columns, int rows);
/* Reads what is left of the output, and no more after that. */
void check_terminal_drain(CheckTerminal *terminal);
/* Forgets the output so far, and reads on. */
void check_terminal_start_over(CheckTerminal *terminal);
/* Makes the terminal vanish, as when its window is closed. */
void check_terminal_hang_up(CheckTerminal *terminal);

/* A mode, such as "1049" for the alternate screen, that the output left changed; or NULL. */
const char *check_terminal_mode_left(const CheckTerminal *terminal);

enum { CHECK_WAIT_MS = 200, CHECK_LIMIT_MS = 2000 };

typedef struct CheckRun {
    CheckTerminal terminal;
    Services services;
    struct termios mode; /* before the plugin was opened */
    Error *error;
} CheckRun;

/* The view and all that it points to lie in one mapping, so that a plugin that keeps any of it
 * crashes when it next looks. */
bool check_run_show(CheckRun *run, SampleView sample);
SokobanEvent check_run_next_event(CheckRun *run, int32_t timeout_ms);

/* Whether the front end draws something, shows a panel, and does not mirror the board. */
bool check_drawing(CheckRun *run);

/* The points in check_input.c. */
bool check_timeouts(CheckRun *run);
bool check_waking(CheckRun *run);
bool check_keys(CheckRun *run);
/* A front end need not report arrows, but must not report the wrong one, nor their bytes. */
bool check_directions(CheckRun *run);
bool check_end_of_input(CheckRun *run);

#endif
