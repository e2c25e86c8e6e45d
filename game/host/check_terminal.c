/* A pseudo-terminal for --check-ui. It becomes the standard streams of the process. */
#include "base/array.h"
#include "base/file.h"
#include "host/check_run.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { QUIET_MS = 20, MOST_OUTPUT = 64 << 20, USUAL_COLUMNS = 80, USUAL_ROWS = 24 };

/* A plugin would block on a terminal that nobody reads. */
static void *read_output(void *context)
{
    CheckTerminal *terminal = context;
    for (;;) {
        char bytes[4096];
        bool stopping = terminal->stop;
        bool ready = poll(&(struct pollfd){terminal->master, POLLIN, 0}, 1, QUIET_MS) > 0;
        ssize_t count = ready ? read(terminal->master, bytes, sizeof bytes) : 0;
        if (count <= 0 && stopping)
            return NULL;
        if (count > 0 && terminal->output.size < MOST_OUTPUT)
            buffer_add(&terminal->output, bytes, (size_t)count);
        /* Like any terminal, it says what it is when asked: a VT100. */
        if (count > 0 && memmem(bytes, (size_t)count, "\033[c", 3))
            file_write_all(terminal->master, span_of("\033[?1;2c"));
    }
}

bool check_terminal_open(CheckTerminal *terminal)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    *terminal = (CheckTerminal){.master = master};
    if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0 || setsid() < 0)
        return false;
    const char *name = ptsname(master);
    int slave = name ? open(name, O_RDWR) : -1;
    if (slave < 0)
        return false;
    ioctl(slave, TIOCSCTTY, 0);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(slave, stream);
    signal(SIGHUP, SIG_IGN);
    setenv("TERM", "xterm-256color", 1);
    check_terminal_resize(terminal, USUAL_COLUMNS, USUAL_ROWS);
    threads_start(&terminal->reader, 1, read_output, terminal);
    return terminal->reader.count == 1;
}

void check_terminal_resize(const CheckTerminal *terminal, int columns, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    ioctl(terminal->master, TIOCSWINSZ, &size);
}

void check_terminal_drain(CheckTerminal *terminal)
{
    if (!atomic_exchange(&terminal->stop, true))
        threads_join(&terminal->reader);
}

void check_terminal_start_over(CheckTerminal *terminal)
{
    check_terminal_drain(terminal);
    buffer_clear(&terminal->output);
    terminal->stop = false;
    threads_start(&terminal->reader, 1, read_output, terminal);
}

void check_terminal_hang_up(CheckTerminal *terminal)
{
    check_terminal_drain(terminal);
    close(terminal->master);
}

/* The letter of the last ESC [ ? MODE;MODE... h or l that names `mode`; else `usual`. */
static char last_setting(Span output, const char *mode, char usual)
{
    char setting = usual;
    for (span_split(&output, '\033'); output.size > 0; span_split(&output, '\033')) {
        if (!span_starts_with(output, "[?"))
            continue;
        Span modes = {output.data + 2, strspn(output.data + 2, "0123456789;")};
        char letter = modes.data[modes.size];
        while (modes.size > 0)
            if (span_equals(span_split(&modes, ';'), mode) && (letter == 'h' || letter == 'l'))
                setting = letter;
    }
    return setting;
}

const char *check_terminal_mode_left(const CheckTerminal *terminal)
{
    static const struct {
        const char *mode;
        char usual;
    } MODES[] = {{"1049", 'l'}, {"1047", 'l'}, {"47", 'l'},   {"25", 'h'},   {"7", 'h'},
                 {"1000", 'l'}, {"1002", 'l'}, {"1003", 'l'}, {"1004", 'l'}, {"1006", 'l'},
                 {"1016", 'l'}, {"2004", 'l'}, {"2026", 'l'}};
    Span output = buffer_span(&terminal->output);
    for (size_t i = 0; i < COUNT_OF(MODES); i++)
        if (last_setting(output, MODES[i].mode, MODES[i].usual) != MODES[i].usual)
            return MODES[i].mode;
    return NULL;
}
