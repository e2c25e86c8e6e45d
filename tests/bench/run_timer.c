/* run_timer COMMAND...: runs it with no input or output, and prints its milliseconds and its peak
 * memory in KiB. */
#include "base/platform.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127 };

int main(int argc, char **argv)
{
    double start = platform_seconds();
    pid_t child = argc > 1 ? fork() : -1;
    if (child == 0) {
        int nothing = open("/dev/null", O_RDWR);
        if (nothing >= 0 && dup2(nothing, STDIN_FILENO) >= 0 && dup2(nothing, STDOUT_FILENO) >= 0)
            execvp(argv[1], argv + 1);
        _exit(CANNOT_RUN);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        return 1;
    printf("%.2f %ld\n", (platform_seconds() - start) * 1000, usage.ru_maxrss);
    return 0;
}
