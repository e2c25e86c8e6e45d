/* The front ends on the search path. */
#ifndef HOST_CATALOGUE_H
#define HOST_CATALOGUE_H

#include "base/buffer.h"
#include "base/error.h"

/* Adds the path for a name; an argument with a slash in it is a path already. A failure names the
 * folders searched and the front ends that can be used. */
bool catalogue_find(const char *name, Buffer *path, Error *error);
/* The same, but only if the plugin passes its probe. */
bool catalogue_find_usable(const char *name, Buffer *path, Error *error);

/* --list-ui */
void catalogue_print(Language language);

#endif
