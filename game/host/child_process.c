#include "host/child_process.h"

#include "base/file.h"
#include "base/platform.h"
#include "text/message.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct ChildReport {
    int succeeded;
    Error error;
} ChildReport;

static _Noreturn void be_child(ChildTask *task, const void *context, Language language, int channel)
{
    fcntl(channel, F_SETFD, FD_CLOEXEC);
    int nowhere = open("/dev/null", O_RDWR);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(nowhere, stream);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    ChildReport report = {.error = {.language = language}};
    report.succeeded = task(context, &report.error);
    file_write_all(channel, (Span){(const char *)&report, sizeof report});
    exit(0); /* not _exit: a plugin's destructors must be tested too */
}

/* Reads until the child has gone. False if time ran out first. */
static bool read_until_exit(int channel, int seconds, Buffer *received)
{
    double end = platform_seconds() + seconds;
    for (ssize_t count = -1; count != 0;) {
        int left = (int)((end - platform_seconds()) * 1000);
        if (left <= 0)
            return false;
        char bytes[sizeof(ChildReport)];
        bool ready = poll(&(struct pollfd){channel, POLLIN, 0}, 1, left) > 0;
        count = ready ? read(channel, bytes, sizeof bytes) : -1;
        if (count > 0 && received->size <= sizeof(ChildReport))
            buffer_add(received, bytes, (size_t)count);
    }
    return true;
}

static bool collect_result(pid_t child, int channel, int seconds, Error *error)
{
    Buffer received = {0};
    bool ended = read_until_exit(channel, seconds, &received);
    kill(child, SIGKILL);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    ChildReport report = {0};
    bool reported = received.size == sizeof report;
    if (reported)
        memcpy(&report, received.data, sizeof report);
    buffer_free(&received);
    if (!ended)
        return error_set(error, MSG_CHILD_HUNG, NUMBER(seconds));
    if (WIFSIGNALED(status) && WTERMSIG(status) != SIGKILL)
        return error_set(error,
                         WTERMSIG(status) == SIGBUS ? MSG_CHILD_TRUNCATED : MSG_CHILD_CRASHED,
                         strsignal(WTERMSIG(status)));
    if (!reported)
        return error_set(error, MSG_CHILD_EXITED);
    report.error.text[ERROR_TEXT_SIZE - 1] = '\0';
    error_set(error, MSG_AS_IS, report.error.text);
    return report.succeeded;
}

bool child_run(ChildTask *task, const void *context, int seconds, Error *error)
{
    int channel[2];
    fflush(NULL);
    if (pipe(channel) != 0)
        return error_set(error, MSG_NO_CHILD, system_reason(error->language, errno));
    pid_t child = fork();
    if (child == 0)
        be_child(task, context, error->language, channel[1]);
    if (child < 0)
        error_set(error, MSG_NO_CHILD, system_reason(error->language, errno));
    close(channel[1]);
    bool succeeded = child > 0 && collect_result(child, channel[0], seconds, error);
    close(channel[0]);
    return succeeded;
}
