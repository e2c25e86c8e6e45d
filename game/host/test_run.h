/* One run of a front end under --check-ui, in a child process with a terminal of its own. */
#ifndef HOST_TEST_RUN_H
#define HOST_TEST_RUN_H

#include "base/buffer.h"
#include "base/threads.h"
#include "host/services.h"

#include <stdatomic.h>
#include <termios.h>

/* Made-up views for --check-ui. */
typedef struct TestScene {
    int32_t width, height;
    int32_t list_size; /* rows in the panel */
    bool panel;
    bool long_text;
    uint32_t flags;
    bool corridor;      /* a tidy level, with the player in the middle */
    int32_t box_column; /* in that; 0 for no box */
} TestScene;

/* The view and all that it points to lie in one mapping, so that a plugin that keeps any of it
 * crashes when it next looks. NULL when memory runs out. */
SokobanView *test_view_new(const TestScene *scene);
void test_view_free(SokobanView *view);

/* A pseudo-terminal for --check-ui. It becomes the standard streams of the process. */
typedef struct TestTerminal {
    int master;
    Threads reader;
    atomic_bool stop;
    Buffer output; /* complete once test_terminal_settle has returned */
} TestTerminal;

/* Sets errno on failure. */
bool test_terminal_open(TestTerminal *terminal);
void test_terminal_resize(const TestTerminal *terminal, int columns, int rows);
/* Reads what is left of the output, and no more after that. */
void test_terminal_settle(TestTerminal *terminal);
/* Forgets the output so far, and reads on. */
void test_terminal_start_over(TestTerminal *terminal);
/* Makes the terminal vanish, as when its window is closed. */
void test_terminal_hang_up(TestTerminal *terminal);

/* A mode, such as "1049" for the alternate screen, that the output left changed; or NULL. */
const char *test_terminal_mode_left(const TestTerminal *terminal);

enum { TEST_WAIT_MS = 200, TEST_PATIENCE_MS = 2000 };

typedef struct TestRun {
    TestTerminal terminal;
    Services services;
    struct termios mode; /* before the plugin was opened */
    Error *error;
} TestRun;

bool test_run_show(TestRun *run, TestScene scene);
SokobanEvent test_run_next_event(TestRun *run, int32_t timeout_ms);

/* The point of --check-ui that a front end shows something, and not mirrored. */
bool check_drawing(TestRun *run);

/* The points of --check-ui that concern next_event. */
bool check_timeouts(TestRun *run);
bool check_waking(TestRun *run);
bool check_keys(TestRun *run);
/* It need not report arrows, but must not report the wrong one. */
bool check_directions(TestRun *run);
bool check_end_of_input(TestRun *run);

#endif
