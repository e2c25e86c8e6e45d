/* Running a plugin's code where a crash or a hang does no harm. */
#ifndef HOST_CHILD_PROCESS_H
#define HOST_CHILD_PROCESS_H

#include "base/error.h"

#include <stdbool.h>

typedef bool ChildTask(const void *context, Error *error);

/* Runs `task` in a child process with /dev/null for its standard streams, and gives back its result
 * and the text it left in `error`. A child that crashes, exits or runs out of time has failed. */
bool child_run(ChildTask *task, const void *context, int seconds, Error *error);

#endif
