/* The one seam for what POSIX leaves to each system. */
#ifndef BASE_PLATFORM_H
#define BASE_PLATFORM_H

#include "base/buffer.h"

/* Seconds on a clock that never steps. */
double platform_seconds(void);
/* The cores that this process may run on; at least 1. */
int platform_core_count(void);
/* Adds the running program's absolute path, links resolved. */
bool platform_program_path(Buffer *out);

#endif
