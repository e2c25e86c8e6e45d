/* What a pack encrypts: a collection's records, and the fields that describe it. */
#ifndef PACK_BODY_H
#define PACK_BODY_H

#include "pack/identity.h"

/* Completes the collection's records to a body, which starts at its first level. */
bool body_complete(Collection *collection, Error *error);

/* Indexes the body that lies in `collection->encoded`, from `start` to their end. The levels
 * themselves are not looked into. */
bool body_index(Collection *collection, size_t start, Identity *identity, Error *error);

#endif
