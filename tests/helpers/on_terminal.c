/* on_terminal COMMAND...: runs it on a pseudo-terminal without echo, types standard input and then
 * Ctrl-D, and passes on its output and its status (128 + N for signal N). */
#include "base/file.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, SIGNALLED = 128 };

static int open_slave(int master)
{
    const char *name = grantpt(master) == 0 && unlockpt(master) == 0 ? ptsname(master) : NULL;
    int slave = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
    struct termios mode;
    if (tcgetattr(slave, &mode) != 0)
        exit(CANNOT_RUN);
    mode.c_lflag &= ~(tcflag_t)ECHO;
    mode.c_oflag &= ~(tcflag_t)OPOST;
    tcsetattr(slave, TCSANOW, &mode);
    return slave;
}

static bool copy_some(int from, int to)
{
    char bytes[1024];
    ssize_t count = read(from, bytes, sizeof bytes);
    if (count > 0)
        file_write_all(to, (Span){bytes, (size_t)count});
    return count > 0;
}

static void relay(int master)
{
    struct pollfd sources[] = {{master, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
    while (poll(sources, 2, -1) > 0 && (!sources[0].revents || copy_some(master, STDOUT_FILENO))) {
        if (sources[1].revents && !copy_some(STDIN_FILENO, master)) {
            file_write_all(master, span_of("\4"));
            sources[1].fd = -1;
        }
    }
}

int main(int argc, char **argv)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    int slave = open_slave(master);
    pid_t child = argc > 1 ? fork() : -1;
    if (child == 0) {
        setsid();
        close(master);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            dup2(slave, stream);
        execvp(argv[1], argv + 1);
        _exit(CANNOT_RUN);
    }
    close(slave);
    int status = 0;
    relay(master);
    if (child < 0 || waitpid(child, &status, 0) < 0)
        return CANNOT_RUN;
    return WIFSIGNALED(status) ? SIGNALLED + WTERMSIG(status) : WEXITSTATUS(status);
}
