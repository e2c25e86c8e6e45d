#include "base/writable.h"

#include "base/file.h"

#include <sys/stat.h>

int writable_check(const char *path)
{
    struct stat status;
    /* Opening a pipe only to close it would end its reader. */
    if (file_is_standard(path) || (stat(path, &status) == 0 && S_ISFIFO(status.st_mode)))
        return 0;
    Output output;
    output_open(&output, path, S_IRUSR | S_IWUSR);
    int fault = output.fault;
    output_discard(&output);
    return fault;
}
