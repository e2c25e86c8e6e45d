/* The warning of equal levels. */
#ifndef MAPENC_TWINS_H
#define MAPENC_TWINS_H

#include "messages.h"

/* `levels` came from the files `paths`, in order; those of file i end before index `ends[i]`. */
bool warn_of_duplicates(const Invocation *call, const Collection *levels, char *const *paths,
                        const size_t *ends);

#endif
