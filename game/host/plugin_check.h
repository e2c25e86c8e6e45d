/* --check-ui: tests a plugin against each point of the contract. */
#ifndef HOST_PLUGIN_CHECK_H
#define HOST_PLUGIN_CHECK_H

#include "base/error.h"

#include <stdbool.h>

/* Prints a line for each point. False if any failed. */
bool check_plugin(const char *path, Error *error);

#endif
