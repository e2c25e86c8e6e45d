/* --check-ui: puts a plugin through the contract, one child process and terminal a point. */
#ifndef HOST_CHECK_H
#define HOST_CHECK_H

#include "base/error.h"

#include <stdbool.h>

/* Prints a line for each point. False if any failed. */
bool check_plugin(const char *path, Error *error);

#endif
