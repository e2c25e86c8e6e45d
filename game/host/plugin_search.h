/* Finding and listing the front ends on the search path. */
#ifndef HOST_PLUGIN_SEARCH_H
#define HOST_PLUGIN_SEARCH_H

#include "base/buffer.h"
#include "base/error.h"

/* Adds the path for a name; an argument with a slash in it is a path already. A failure names the
 * folders searched and the front ends that can be used. */
bool plugin_find(const char *name, Buffer *path, Error *error);
/* The same, but only if the plugin passes its probe. */
bool plugin_find_usable(const char *name, Buffer *path, Error *error);

/* --list-ui */
void plugin_print_list(Language language);

#endif
