/* Where things are. An installed tree is found from the program's own path, so it can be moved. */
#ifndef BASE_PLACES_H
#define BASE_PLACES_H

#include "base/buffer.h"

/* Adds the folders that may hold plugins, in search order, each ended by a NUL. */
void places_plugin_folders(Buffer *out);

/* Adds the path of a file that is installed in share/sokoban, if it is there. */
bool places_shared_file(const char *name, Buffer *out);
/* The same for the bundled pack of that name. */
bool places_bundled_pack(const char *name, Buffer *out);

#endif
