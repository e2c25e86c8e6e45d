#ifndef PACK_DESTINATION_H
#define PACK_DESTINATION_H

#include "base/error.h"

#include <stdbool.h>

/* For a program that will write plain levels after long work: fails now if the path cannot be
 * written, or holds a key or a pack. It changes nothing. */
bool destination_check(const char *path, Error *error);

#endif
