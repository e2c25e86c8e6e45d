#include "host/terminal_guard.h"

#include "base/array.h"
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* Every other signal ends the process, the real-time ones too. */
static const int HARMLESS[] = {SIGCHLD, SIGCONT, SIGPIPE, SIGSTOP,  SIGTSTP,
                               SIGTTIN, SIGTTOU, SIGURG,  SIGWINCH,
#ifdef SIGINFO
                               SIGINFO, SIGIO
#endif
};

enum { HANDLER_STACK_SIZE = 128 * 1024 };

/* The only mutable global: signal handlers have no other way to it. */
static struct {
    struct termios original;
    bool has_terminal;
    char enter[GUARD_SEQUENCE_SIZE], leave[GUARD_SEQUENCE_SIZE];
    volatile sig_atomic_t held;    /* a plugin has asked for the terminal */
    volatile sig_atomic_t entered; /* and it is in that plugin's mode now */
    int wake[2];
    struct sigaction earlier[NSIG];
    char stack[HANDLER_STACK_SIZE]; /* so that a stack overflow can be handled */
} guard;

static void enter_mode(void)
{
    struct termios mode = guard.original;
    mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    mode.c_iflag &= ~(tcflag_t)IXON;
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    bool was_entered = guard.entered;
    guard.entered = true;
    if (!was_entered)
        file_write_all(STDOUT_FILENO, span_of(guard.enter));
}

/* In the background, the terminal is another program's. */
static void leave_mode(void)
{
    if (guard.entered)
        file_write_all(STDOUT_FILENO, span_of(guard.leave));
    guard.entered = false;
    pid_t owner = tcgetpgrp(STDIN_FILENO);
    if (guard.has_terminal && (owner <= 0 || owner == getpgrp()))
        tcsetattr(STDIN_FILENO, TCSANOW, &guard.original);
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGCONT);
    sigaction(number, &action, NULL);
}

/* Not one that is ignored, as under nohup, nor a profiler's tick. */
static bool is_fatal(int number)
{
    for (size_t i = 0; i < COUNT_OF(HARMLESS); i++)
        if (number == HARMLESS[i])
            return false;
    void (*earlier)(int) = guard.earlier[number].sa_handler;
    return number == SIGPROF ? earlier == SIG_DFL : earlier != SIG_IGN;
}

static void on_fatal(int number)
{
    leave_mode();
    for (int other = 1; other < NSIG; other++)
        if (is_fatal(other))
            sigaction(other, &guard.earlier[other], NULL);
    raise(number);
}

void guard_wake(void)
{
    file_write_all(guard.wake[1], span_of("!"));
}

static void on_wake(int number)
{
    int saved = errno;
    if (number == SIGCONT && guard.held)
        enter_mode();
    guard_wake();
    errno = saved;
}

static void on_stop(int number)
{
    int saved = errno;
    leave_mode();
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    handle(number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
    handle(number, on_stop);
    on_wake(SIGCONT); /* with no job control, the stop is ignored and no SIGCONT follows */
    errno = saved;
}

static void install_handlers(void)
{
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = guard.stack, .ss_size = sizeof guard.stack}, NULL);
    for (int number = 1; number < NSIG; number++)
        if (sigaction(number, NULL, &guard.earlier[number]) == 0 && is_fatal(number))
            handle(number, on_fatal);
    handle(SIGTSTP, on_stop);
    handle(SIGCONT, on_wake);
    handle(SIGWINCH, on_wake);
    handle(SIGPIPE, SIG_IGN);
}

int guard_install(void)
{
    if (pipe(guard.wake) != 0)
        return -1;
    for (int end = 0; end < 2; end++) {
        fcntl(guard.wake[end], F_SETFL, O_NONBLOCK);
        fcntl(guard.wake[end], F_SETFD, FD_CLOEXEC);
    }
    guard.has_terminal = tcgetattr(STDIN_FILENO, &guard.original) == 0;
    install_handlers();
    atexit(guard_restore);
    return guard.wake[0];
}

bool guard_woken(void)
{
    char bytes[64];
    bool woken = false;
    while (read(guard.wake[0], bytes, sizeof bytes) > 0)
        woken = true;
    return woken;
}

bool guard_acquire(const char *enter, const char *leave)
{
    if (!guard.has_terminal || !isatty(STDOUT_FILENO))
        return false;
    if (guard.held)
        guard_restore();
    strncpy(guard.enter, enter, sizeof guard.enter - 1);
    strncpy(guard.leave, leave, sizeof guard.leave - 1);
    guard.held = true;
    enter_mode();
    return true;
}

bool guard_held(void)
{
    return guard.held;
}

void guard_restore(void)
{
    guard.held = false;
    leave_mode();
}
