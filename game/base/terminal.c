#include "base/terminal.h"

#include "base/array.h"
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};

static volatile sig_atomic_t caught;

bool stream_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool stream_takes_colour(FILE *stream)
{
    return stream_is_terminal(stream) && span_of(getenv("NO_COLOR")).size == 0 &&
           !span_equals(span_of(getenv("TERM")), "dumb");
}

static void note_signal(int number)
{
    caught = number;
}

int secret_read(SecretLine *line, int descriptor)
{
    for (line->size = 0; line->size < line->room;) {
        char *next = line->bytes + line->size;
        ssize_t count = caught ? -1 : read(descriptor, next, 1);
        if (count < 0 && (caught || errno != EINTR))
            return caught ? EINTR : errno;
        if (count == 0 || (count > 0 && *next == '\n'))
            return 0;
        line->size += count > 0;
    }
    return EMSGSIZE;
}

static int read_unseen(SecretLine *line, int terminal, const char *prompt)
{
    struct termios usual;
    if (tcgetattr(terminal, &usual) != 0)
        return errno;
    struct termios unseen = usual;
    unseen.c_lflag = (unseen.c_lflag | ICANON) & ~(tcflag_t)(ECHO | ECHONL);
    if (tcsetattr(terminal, TCSANOW, &unseen) != 0)
        return errno;
    file_write_all(terminal, span_of(prompt));
    int fault = secret_read(line, terminal);
    tcsetattr(terminal, fault ? TCSAFLUSH : TCSANOW, &usual);
    file_write_all(terminal, span_of("\n"));
    return fault;
}

/* Holds the signals back until the echo is on again. Returns the one that came, if any did. */
static int read_guarded(SecretLine *line, int terminal, const char *prompt, int *fault)
{
    struct sigaction before[COUNT_OF(SIGNALS)];
    struct sigaction noting = {.sa_handler = note_signal};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &before[i]);
        if (before[i].sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &noting, NULL);
    }
    *fault = read_unseen(line, terminal, prompt);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i], &before[i], NULL);
    int number = caught;
    caught = 0;
    if (number)
        raise(number);
    return number;
}

int secret_ask(SecretLine *line, const char *prompt)
{
    int terminal = open("/dev/tty", O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (terminal < 0)
        return ENOTTY;
    int fault = 0;
    while (read_guarded(line, terminal, prompt, &fault) == SIGTSTP)
        continue;
    close(terminal);
    return fault;
}
