/* Loading one front end. Errors give the reason alone, without the plugin's name. */
#ifndef HOST_PLUGIN_H
#define HOST_PLUGIN_H

#include "base/error.h"
#include "sokoban_ui.h"

#include <stdbool.h>

/* Loads it in a child process, since constructors run before its version can be read and a
 * truncated file kills the loader. On success the error's text is the plugin's summary. */
bool plugin_probe(const char *path, Error *error);

/* For a path that has been probed. It stays loaded until the process ends. NULL on failure. */
const SokobanUi *plugin_load(const char *path, Error *error);

#endif
